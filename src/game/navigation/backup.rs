//! One file with the player's progress and boards, which moves between any browser and the desktop.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    game::{
        action::Action,
        input::HoldsInput,
        open_scenario::{ExportFile, WritesFile},
        platform::{Jobs, UserFolder, clock::Day, free_path_ending_in, storage},
        store::{self, Progress, RestoreProgress, Store, Unusable},
        ui::{Dialog, OpenDialog},
    },
    support::{Error, reading, text::text},
};

const ENDING: &str = "ffbackup";
const VERSION: u64 = 1;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(back_up).add_observer(restore);
}

#[derive(Event, Clone)]
pub(in crate::game) struct BackUp;

/// Adds what a backup holds to what is there, and replaces nothing.
#[derive(Event, Clone)]
pub(super) struct RestoreBackup {
    pub(super) path: PathBuf,
    /// With `None`, the file is read.
    pub(super) bytes: Option<Arc<[u8]>>,
}

/// The file, which is JSON.
#[derive(Serialize, Deserialize)]
struct Backup {
    version: u64,
    /// What `progress.toml` holds.
    #[serde(default)]
    progress: String,
    /// Each file's name and its text.
    #[serde(default)]
    boards: BTreeMap<String, String>,
}

/// A phone or a messenger may have added to its name.
pub(super) fn is_backup(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name.to_string_lossy().contains(&format!(".{ENDING}")))
}

fn boards_in(folder: &Path) -> Result<BTreeMap<String, String>, Error> {
    let read = |path: PathBuf| {
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        Ok((name, reading::to_text(&storage::read(&path)?).into_owned()))
    };
    storage::list(folder).into_iter().map(read).collect()
}

impl Backup {
    fn parse(bytes: &[u8]) -> Result<(Self, Progress), Error> {
        let newer = || Error::new(text!("backup-newer")).fix(text!("newer-version-fix"));
        let backup: Self = serde_json::from_str(&reading::decode(bytes)?)
            .map_err(|cause| text!("backup-damaged", cause = cause.to_string()))?;
        match store::parse(backup.progress.as_bytes()) {
            _ if backup.version > VERSION => Err(newer()),
            Ok(progress) => Ok((backup, progress)),
            Err(Unusable::Newer(_)) => Err(newer()),
            Err(Unusable::Damaged(cause)) => Err(text!("backup-damaged", cause = cause).into()),
        }
    }

    /// Writes the boards that `folder` lacks, and returns how many those were.
    fn add_boards_to(&self, folder: &Path) -> Result<usize, Error> {
        let (present, mut added) = (boards_in(folder)?, 0);
        for (name, text) in &self.boards {
            // A name from another system, or from a stranger, must make a plain file in the folder.
            let name = name.replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), "-");
            let name = name.trim_start_matches('.');
            let (stem, ending) = name.rsplit_once('.').unwrap_or((name, "txt"));
            let is_there =
                |(own, its_text): (&String, &String)| own.starts_with(stem) && its_text == text;
            if !present.iter().any(is_there) {
                storage::write(&free_path_ending_in(folder, stem, ending), text.as_bytes())?;
                added += 1;
            }
        }
        Ok(added)
    }
}

fn back_up(
    _: On<BackUp>,
    progress: Res<Store<Progress>>,
    folder: Res<UserFolder>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let (progress, folder) = (store::to_text(&**progress), folder.scenarios());
    let work = async move {
        match boards_in(&folder) {
            Ok(boards) => {
                let backup = Backup {
                    version: VERSION,
                    progress,
                    boards,
                };
                Action::from(ExportFile {
                    name: format!("finfang-{}", Day::today()),
                    extension: ENDING,
                    bytes: serde_json::to_vec_pretty(&backup)
                        .expect("strings serialise")
                        .into(),
                })
            }
            Err(error) => OpenDialog::error(text!("not-exported"), &error).into(),
        }
    };
    commands.spawn((WritesFile, jobs.start_action(work)));
}

fn restore(
    restore: On<RestoreBackup>,
    folder: Res<UserFolder>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let (RestoreBackup { path, bytes }, folder) = (restore.clone(), folder.scenarios());
    let work = async move {
        let bytes = bytes.map_or_else(|| storage::read(&path).map(Arc::from), Ok);
        let (backup, progress) = match bytes.and_then(|bytes| Backup::parse(&bytes)) {
            Ok(read) => read,
            Err(error) => {
                return OpenDialog::error(text!("cannot-open"), &error.in_file(Some(&path))).into();
            }
        };
        let words = match backup.add_boards_to(&folder) {
            Ok(added) => text!("backup-restored", boards = added),
            Err(error) => text!("backup-partly-restored", cause = error.prose()),
        };
        Action::from(RestoreProgress(progress))
            .then(OpenDialog(Dialog::message(text!("backup"), words)))
    };
    commands.spawn((WritesFile, HoldsInput::default(), jobs.start_action(work)));
}
