//! Where the player's own files are kept.

use std::path::PathBuf;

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
