//! Which files hold cases.

use std::path::{Path, PathBuf};

use super::pairs::has_extension;
#[cfg(not(checker_page))]
use super::pairs::{answer_file, input_file};
use crate::{
    scenario::{file, judge},
    support::reading,
};

pub(crate) struct CaseFile {
    pub(crate) path: PathBuf,
    /// Whether the user named it, and did not just name a folder above it.
    pub(super) named: bool,
}

impl CaseFile {
    pub(super) fn named(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            named: true,
        }
    }

    /// Whether a file that cannot be read as a puzzle may simply be something else.
    pub(crate) fn may_be_unrelated(&self) -> bool {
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
            && reading::read(&self.path)
                .is_ok_and(|bytes| reading::decode(&bytes).is_ok_and(|source| !is_ours(&source)))
    }
}

#[cfg(not(checker_page))]
pub(super) fn has_any_extension(path: &Path, extensions: &[&str]) -> bool {
    extensions
        .iter()
        .any(|extension| has_extension(path, extension))
}

/// Going by its name, and those of the files beside it.
#[cfg(not(checker_page))]
pub(crate) fn holds_cases(path: &Path) -> bool {
    let is_input = || path.extension().is_none() && answer_file(path).is_some();
    let is_answers = || input_file(path).is_some();
    path.is_file()
        && !path.ends_with(file::CHAPTER_FILE)
        && (has_any_extension(path, &["toml", "in"])
            || has_extension(path, "txt") && !is_answers()
            || is_input())
}
