//! Where the player's own files are kept.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::storage;

/// In characters.
const LONGEST_STEM: usize = 40;

/// The folder for settings, progress and the player's own scenarios, if the system has one.
#[derive(Resource, Clone)]
pub(in crate::game) struct UserFolder(Option<PathBuf>);

impl UserFolder {
    #[cfg(not(target_family = "wasm"))]
    pub(in crate::game) fn new(path: Option<PathBuf>) -> Self {
        Self(path)
    }

    pub(in crate::game) fn of_this_system() -> Self {
        Self(storage::user_folder())
    }

    pub(in crate::game) fn join(&self, name: &str) -> Option<PathBuf> {
        Some(self.0.as_ref()?.join(name))
    }

    /// For pictures and results.
    pub(in crate::game) fn exports(&self) -> PathBuf {
        self.scenarios().with_file_name("exports")
    }

    /// With no folder of the player's, this is in the working folder.
    pub(in crate::game) fn scenarios(&self) -> PathBuf {
        self.0.clone().unwrap_or_default().join("scenarios")
    }
}

/// `NAME.toml` in `folder`, with a number added if that is taken.
pub(in crate::game) fn free_path(folder: &Path, name: &str) -> PathBuf {
    free_path_ending_in(folder, name, "toml")
}

pub(in crate::game) fn free_path_ending_in(folder: &Path, name: &str, extension: &str) -> PathBuf {
    let numbered = (2_u64..).map(|number| format!("{name}-{number}.{extension}"));
    let names = [format!("{name}.{extension}")].into_iter().chain(numbered);
    names
        .map(|name| folder.join(name))
        .find(|path| !storage::is_taken(path))
        .unwrap_or_default()
}

/// A name that every system allows for a file, or `None` if the title has no letter or digit.
pub(in crate::game) fn file_stem_for(title: &str) -> Option<String> {
    let title = title.to_lowercase().replace(['\'', '’'], "");
    let words = title
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty());
    let stem: String = Vec::from_iter(words)
        .join("-")
        .chars()
        .take(LONGEST_STEM)
        .collect();
    let is_windows_device = ["con", "prn", "aux", "nul"].contains(&stem.as_str())
        || stem.chars().count() == 4
            && ["com", "lpt"].contains(&stem.trim_end_matches(char::is_numeric));
    match stem.trim_end_matches('-') {
        "" => None,
        stem if is_windows_device => Some(format!("{stem}-board")),
        stem => Some(stem.to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_title_makes_a_safe_name_or_none() {
        for (title, stem) in [
            ("Tom's Big  Trap!", Some("toms-big-trap")),
            ("../아기 상어: 2", Some("아기-상어-2")),
            ("NUL", Some("nul-board")),
            ("com1", Some("com1-board")),
            ("?!", None),
        ] {
            assert_eq!(file_stem_for(title).as_deref(), stem);
        }
        assert_eq!(
            file_stem_for(&"뱀".repeat(99)),
            Some("뱀".repeat(LONGEST_STEM))
        );
    }
}
