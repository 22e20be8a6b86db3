//! Finds the files to check.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use crate::{
    scenario::{Error, file, judge},
    text::text,
};

pub(crate) struct CaseFile {
    pub(super) path: PathBuf,
    /// Whether the user named it, and did not just name a folder above it.
    named: bool,
}

impl CaseFile {
    /// Whether a file that cannot be read as a puzzle may simply be something else.
    pub(super) fn may_be_unrelated(&self) -> bool {
        let is_ours = |source: &str| {
            let mut keys = source
                .lines()
                .filter_map(|line| line.split_once('='))
                .map(|(key, _)| key.trim().to_lowercase());
            keys.any(|key| key == "game" || key == "board")
                || !file::has_toml_name(&self.path) && judge::has_data(source)
        };
        !self.named
            && !has_extension(&self.path, "in")
            && file::read(&self.path)
                .is_ok_and(|bytes| file::decode(&bytes).is_ok_and(|source| !is_ours(&source)))
    }
}

/// The files that `paths` name or hold, each once and in order, and the folders that could not be read.
pub(crate) fn case_files(paths: &[PathBuf]) -> (Vec<CaseFile>, Vec<Error>) {
    let (mut found, mut errors) = (BTreeMap::new(), Vec::new());
    for path in paths {
        if path.is_dir() {
            walk(path, &mut found, &mut errors);
        } else {
            found.insert(
                partner(path, "out", "in").unwrap_or_else(|| path.clone()),
                true,
            );
        }
    }
    (
        found
            .into_iter()
            .map(|(path, named)| CaseFile { path, named })
            .collect(),
        errors,
    )
}

fn walk(folder: &Path, found: &mut BTreeMap<PathBuf, bool>, errors: &mut Vec<Error>) {
    let entries = match fs::read_dir(folder) {
        Ok(entries) => entries,
        Err(cause) => {
            return errors
                .push(Error::new(text!("cannot-read", cause = cause)).in_file(Some(folder)));
        }
    };
    for entry in entries
        .flatten()
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
    {
        let path = entry.path();
        // The entry's own type, so that a link to a folder above cannot make a loop.
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            walk(&path, found, errors);
        } else if path.is_file()
            && ["toml", "in", "txt"]
                .iter()
                .any(|extension| has_extension(&path, extension))
        {
            found.entry(path).or_insert(false);
        }
    }
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// The other file of a pair, if `path` ends in `from` and a file ending in `to` lies beside it.
pub(super) fn partner(path: &Path, from: &str, to: &str) -> Option<PathBuf> {
    let beside = [to.to_owned(), to.to_uppercase()].map(|extension| path.with_extension(extension));
    beside
        .into_iter()
        .find(|other| has_extension(path, from) && other.is_file())
}
