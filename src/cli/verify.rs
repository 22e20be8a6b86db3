//! The `verify` command.

use std::path::PathBuf;

use super::{Console, Exit, window};
use crate::{
    check::runner::SourceLanguage,
    solve::verify::{self, Finding},
    support::{
        Error,
        text::{Phrase, text},
    },
};

#[derive(Default)]
struct Tally {
    passed: usize,
    failed: usize,
    unreadable: usize,
    skipped: usize,
}

impl Tally {
    fn add(&mut self, console: &mut Console, finding: Finding) {
        match finding {
            Finding::Passed => self.passed += 1,
            Finding::Failed(failure) => {
                self.failed += 1;
                // With the pipe closed, the exit status must still tell the truth.
                _ = console.say(&failure).and_then(|()| console.flush());
            }
            Finding::Skipped(reason) => {
                self.skipped += 1;
                console.note(reason);
            }
            Finding::Unreadable(error) => {
                self.unreadable += 1;
                console.report(&error);
            }
        }
    }
}

pub(super) fn verify(console: &mut Console, paths: &[PathBuf]) -> Result<(), Exit> {
    let (case_files, findings) = verify::case_files(paths);
    let mut tally = Tally::default();
    for finding in findings {
        tally.add(console, finding);
    }
    let bar = console.progress(&text!("verifying"), case_files.len());
    for case_file in &case_files {
        let (notes, findings) = verify::check(case_file);
        for note in notes {
            bar.suspend(|| console.note(note));
        }
        bar.inc_length(findings.len() as u64 - 1);
        for finding in bar.wrap_iter(findings) {
            match finding {
                Finding::Passed => tally.add(console, finding),
                _ => bar.suspend(|| tally.add(console, finding)),
            }
        }
    }
    bar.finish_and_clear();

    for path in paths {
        window::note_asset_faults(console, path);
        if SourceLanguage::of(path).is_some() {
            console.note(text!("verify-not-run", name = path.as_path()));
        }
    }

    let Tally {
        passed,
        failed,
        unreadable,
        skipped,
    } = tally;
    if passed + failed + unreadable == 0 {
        return Err(Error::new(text!("nothing-to-verify"))
            .fix(text!("nothing-to-verify-fix"))
            .into());
    }
    let mut counts = vec![text!("verify-count", passed = passed, failed = failed)];
    counts.extend((unreadable > 0).then(|| text!("verify-unreadable", count = unreadable)));
    counts.extend((skipped > 0).then(|| text!("verify-skipped", count = skipped)));
    let printed = console.say(&Phrase::join(counts, ", "));
    match (failed, unreadable) {
        (1.., _) => Err(Exit::Failed),
        (0, 1..) => Err(Exit::Reported),
        (0, 0) => printed,
    }
}
