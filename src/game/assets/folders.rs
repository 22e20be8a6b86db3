//! The folders whose files stand in for the built-in assets.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use crate::game::platform::storage::{self, FileVersion};

/// Nothing that the game uses lies deeper, and a link could lead round in a circle.
const MOST_LEVELS: usize = 4;
/// What systems leave in a folder unasked.
const LITTER: [&str; 2] = ["Thumbs.db", "desktop.ini"];

#[derive(Clone, Default)]
pub(in crate::game) struct AssetFolders {
    /// A file here wins over all others.
    pub(in crate::game) modded: Option<PathBuf>,
    /// A clone's `assets/`. It is whole, so a level that it lacks is no level.
    pub(in crate::game) checkout: Option<PathBuf>,
}

#[derive(Clone, PartialEq)]
pub(super) struct DiskFile {
    pub(super) path: PathBuf,
    pub(super) is_modded: bool,
    version: Option<FileVersion>,
}

impl AssetFolders {
    /// The file that wins for each name, such as `sprites/apple.svg`.
    pub(super) fn scan(&self) -> BTreeMap<String, DiskFile> {
        let mut files = BTreeMap::new();
        for (folder, is_modded) in [(&self.checkout, false), (&self.modded, true)] {
            if let Some(folder) = folder {
                scan(folder, "", is_modded, &mut files);
            }
        }
        files
    }
}

fn scan(folder: &Path, prefix: &str, is_modded: bool, files: &mut BTreeMap<String, DiskFile>) {
    for path in storage::entries(folder) {
        let own_name = path.file_name().unwrap_or_default().to_string_lossy();
        let name = format!("{prefix}{own_name}");
        if storage::is_folder(&path) {
            if name.split('/').count() < MOST_LEVELS {
                scan(&path, &format!("{name}/"), is_modded, files);
            }
        } else if !own_name.ends_with('~') && !LITTER.contains(&&*own_name) {
            let version = FileVersion::of(&path);
            files.insert(
                name,
                DiskFile {
                    path,
                    is_modded,
                    version,
                },
            );
        }
    }
}
