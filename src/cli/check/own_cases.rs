//! The cases that `--tests` names.

use std::path::PathBuf;

use super::note_findings;
use crate::{
    check::OwnCase,
    cli::Console,
    scenario::{file::Document, judge},
    solve::verify,
    support::{
        Error,
        text::{Phrase, text},
    },
};

/// A program is not blamed for a case that the judge would never give, so such a case is left out, with a note.
pub(super) fn read(console: &Console, paths: &[PathBuf]) -> Result<Vec<OwnCase>, Error> {
    let (files, findings) = verify::case_files(paths);
    note_findings(console, findings);
    let mut cases = Vec::new();
    for file in files {
        let path = file.path.as_path();
        let document = match Document::load(path, None) {
            Err(_) if file.may_be_unrelated() => {
                console.note(text!("verify-unrelated", name = path));
                continue;
            }
            loaded => loaded?,
        };
        for (number, scenario) in (1_usize..).zip(document.cases()) {
            let name = match document.cases() {
                [_] => path.into(),
                _ => text!("case-of-file", file = path, number = number),
            };
            let reasons = [judge::inexpressible(scenario), judge::breaches(scenario)].concat();
            if reasons.is_empty() {
                cases.push(OwnCase {
                    scenario: scenario.clone(),
                    name,
                });
            } else {
                console.note(text!(
                    "tests-left-out",
                    name = name,
                    reasons = Phrase::join(reasons, "; ")
                ));
            }
        }
    }
    match paths.first() {
        Some(path) if cases.is_empty() => Err(text!("tests-none", name = path.as_path()).into()),
        _ => Ok(cases),
    }
}
