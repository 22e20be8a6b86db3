//! Looks through folders for the files to check.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use super::{
    CaseFile, Finding,
    find::{has_any_extension, holds_cases},
    pairs::input_file,
};
use crate::support::{Error, text::text};

/// The files that `paths` name or hold, each once and in order, and what could not be looked into.
pub(crate) fn case_files(paths: &[PathBuf]) -> (Vec<CaseFile>, Vec<Finding>) {
    let mut search = FolderWalk::default();
    for path in paths {
        if path.is_dir() {
            search.walk(path, holds_cases);
        } else {
            search
                .found
                .insert(input_file(path).unwrap_or_else(|| path.clone()), true);
        }
    }
    let case_files = search
        .found
        .into_iter()
        .map(|(path, named)| CaseFile { path, named });
    (case_files.collect(), search.findings)
}

/// The files in a folder and beneath it that are wanted and not hidden, and what could not be looked into.
pub(crate) fn files_in(
    folder: &Path,
    is_wanted: fn(&Path) -> bool,
) -> (Vec<PathBuf>, Vec<Finding>) {
    let mut search = FolderWalk::default();
    search.walk(folder, is_wanted);
    (search.found.into_keys().collect(), search.findings)
}

#[derive(Default)]
struct FolderWalk {
    /// With whether the user named each.
    found: BTreeMap<PathBuf, bool>,
    findings: Vec<Finding>,
    /// By their real paths.
    walked: BTreeSet<PathBuf>,
    linked_folders: Vec<PathBuf>,
}

impl FolderWalk {
    fn walk(&mut self, folder: &Path, is_wanted: fn(&Path) -> bool) {
        self.walk_below(folder, is_wanted);
        // Links come last, so that a folder goes by its own name if it can.
        while let Some(link) = self.linked_folders.pop() {
            self.walk_below(&link, is_wanted);
        }
    }

    fn walk_below(&mut self, folder: &Path, is_wanted: fn(&Path) -> bool) {
        if !self.walked.insert(real_path(folder)) {
            return;
        }
        let entries = match fs::read_dir(folder) {
            Ok(entries) => entries,
            Err(cause) => {
                let error = Error::new(text!("cannot-read", cause = cause));
                return self
                    .findings
                    .push(Finding::Unreadable(error.in_file(Some(folder))));
            }
        };
        let shown = entries
            .flatten()
            .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
        for path in shown.map(|entry| entry.path()).collect::<BTreeSet<_>>() {
            match (path.is_symlink(), path.is_dir()) {
                (false, true) => self.walk_below(&path, is_wanted),
                (true, true) if real_path(folder).starts_with(real_path(&path)) => {
                    self.findings.push(Finding::Skipped(text!(
                        "verify-link-above",
                        name = path.as_path()
                    )));
                }
                (true, true) => self.linked_folders.push(path),
                (true, false) if !path.exists() => self.findings.push(dangling(&path)),
                _ if is_wanted(&path) => _ = self.found.entry(path).or_insert(false),
                _ => {}
            }
        }
    }
}

fn real_path(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

/// It is an error only if its name says that a case or an answer is missing.
fn dangling(link: &Path) -> Finding {
    let target = fs::read_link(link).unwrap_or_default();
    let problem = text!("dangling-link", target = target.as_path());
    if has_any_extension(link, &["toml", "in", "txt", "out", "ans"]) {
        Finding::Unreadable(Error::new(problem).in_file(Some(link)))
    } else {
        Finding::Skipped(text!("verify-skipped-link", name = link, problem = problem))
    }
}
