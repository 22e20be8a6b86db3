//! Where the player's own files are kept.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::storage;

/// The folder for settings, progress and the player's own scenarios, if the system has one.
#[derive(Resource, Clone)]
pub(in crate::game) struct UserFolder(Option<PathBuf>);

impl UserFolder {
    pub(in crate::game) fn new(path: Option<PathBuf>) -> Self {
        Self(path)
    }

    pub(in crate::game) fn of_this_system() -> Self {
        Self(storage::user_folder())
    }

    pub(in crate::game) fn join(&self, name: &str) -> Option<PathBuf> {
        Some(self.0.as_ref()?.join(name))
    }

    /// With no folder of the player's, this is in the working folder.
    pub(in crate::game) fn scenarios(&self) -> PathBuf {
        self.0.clone().unwrap_or_default().join("scenarios")
    }
}

/// `NAME.toml` in `folder`, with a number added if that is taken.
pub(in crate::game) fn free_path(folder: &Path, name: &str) -> PathBuf {
    let numbered = (2_u64..).map(|number| format!("{name}-{number}.toml"));
    let names = [format!("{name}.toml")].into_iter().chain(numbered);
    names
        .map(|name| folder.join(name))
        .find(|path| !storage::is_taken(path))
        .unwrap_or_default()
}
