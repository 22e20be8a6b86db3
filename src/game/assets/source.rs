//! The game's one asset source, and the poller that reloads whatever has been read from it.
//!
//! Bevy's own watcher misses a file that is renamed over or deleted and restored,
//! and cannot follow a file that is opened later in some other folder.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use bevy::{
    asset::{
        AssetPath,
        io::{
            AssetReader, AssetReaderError, AssetSourceBuilder, AssetSourceId, PathStream, Reader,
            VecReader,
        },
    },
    prelude::*,
};

use super::{
    embedded::EMBEDDED,
    folders::{AssetFolders, DiskFile},
};
use crate::{
    game::{
        platform::{
            Waker,
            storage::{self, FileVersion},
        },
        states::FrameSystems,
    },
    scenario::{Game, file::CHAPTER_FILE},
    support::{
        Error,
        text::{natural_order, text},
    },
};

const POLL: Duration = Duration::from_millis(150);

pub(super) fn plugin(app: &mut App) {
    let shared = Arc::downgrade(&app.world().resource::<AssetFiles>().0);
    let waker = app.world().resource::<Waker>().clone();
    storage::poll(POLL, move || {
        shared
            .upgrade()
            .map(|shared| AssetFiles(shared).note_changes(&waker))
            .is_some()
    });
    app.add_message::<FolderChanged>()
        .add_systems(PreUpdate, reload_changed.in_set(FrameSystems::Receive));
}

/// Where a scenario comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ScenarioSource {
    /// A name under `assets/`.
    BuiltIn(String),
    /// A file, and the game that `--game` asked for.
    File(PathBuf, Option<Game>),
    Pasted(Arc<str>),
    /// The name and the contents of a file that a web page was given.
    Received(PathBuf, Arc<[u8]>),
}

impl ScenarioSource {
    pub(in crate::game) fn file_name(&self) -> Option<&Path> {
        match self {
            Self::BuiltIn(name) => Path::new(name).file_name().map(Path::new),
            Self::File(path, _) | Self::Received(path, _) => path.file_name().map(Path::new),
            Self::Pasted(_) => None,
        }
    }
}

/// A file has changed, come or gone in a folder of assets, or in one that has been listed.
#[derive(Message)]
pub(in crate::game) struct FolderChanged;

#[derive(Default)]
struct FileTable {
    /// The assets that stand in for built-in ones, or add to them.
    on_disk: BTreeMap<String, DiskFile>,
    /// What the names `opened/N` stand for. Real paths cannot be asset paths, as `#` marks a label there.
    opened: Vec<ScenarioSource>,
    watched: BTreeMap<String, (PathBuf, Option<FileVersion>)>,
    unreadable: BTreeMap<String, Error>,
    changed: BTreeSet<String>,
}

struct Shared {
    folders: AssetFolders,
    state: Mutex<FileTable>,
}

#[derive(Resource, Clone)]
pub(in crate::game) struct AssetFiles(Arc<Shared>);

impl AssetFiles {
    pub(in crate::game) fn new(folders: AssetFolders) -> Self {
        let table = FileTable {
            on_disk: folders.scan(),
            ..default()
        };
        Self(Arc::new(Shared {
            folders,
            state: table.into(),
        }))
    }

    /// Must come before `AssetPlugin`.
    pub(in crate::game) fn install(self, app: &mut App) {
        app.insert_resource(self.clone()).register_asset_source(
            AssetSourceId::Default,
            AssetSourceBuilder::new(move || Box::new(self.clone())),
        );
    }

    fn state(&self) -> MutexGuard<'_, FileTable> {
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn embedded(name: &str) -> Option<&'static [u8]> {
        EMBEDDED.get(name).copied()
    }

    /// The asset name under which `source` loads.
    pub(super) fn name_of(&self, source: &ScenarioSource) -> String {
        let opened = &mut self.state().opened;
        let index = opened
            .iter()
            .position(|known| known == source)
            .unwrap_or_else(|| {
                opened.push(source.clone());
                opened.len() - 1
            });
        format!("opened/{index}")
    }

    pub(super) fn source_of(&self, name: &str) -> Option<ScenarioSource> {
        self.state()
            .opened
            .get(name.strip_prefix("opened/")?.parse::<usize>().ok()?)
            .cloned()
    }

    /// Why the last read of `name` through the asset server failed, if it did.
    pub(super) fn read_error(&self, name: &str) -> Option<Error> {
        self.state().unreadable.get(name).cloned()
    }

    pub(super) fn watched(&self, name: &str) -> Option<(PathBuf, Option<FileVersion>)> {
        self.state().watched.get(name).cloned()
    }

    fn watch(&self, name: &str, path: &Path) {
        let version = FileVersion::of(path);
        self.state()
            .watched
            .insert(name.to_owned(), (path.to_owned(), version));
    }

    pub(super) fn read_bytes(&self, name: &str) -> Result<Vec<u8>, Error> {
        let built_in = match self.source_of(name) {
            Some(ScenarioSource::Pasted(pasted)) => return Ok(pasted.as_bytes().to_vec()),
            Some(ScenarioSource::Received(_, bytes)) => return Ok(bytes.to_vec()),
            Some(ScenarioSource::File(path, _)) => {
                self.watch(name, &path);
                return storage::read(&path);
            }
            Some(ScenarioSource::BuiltIn(built_in)) => built_in,
            None => name.to_owned(),
        };
        match (self.disk_file(&built_in), Self::embedded(&built_in)) {
            (Some(file), _) => storage::read(&file.path),
            (None, Some(bytes)) => Ok(bytes.to_vec()),
            (None, None) => Err(text!("cannot-read", cause = built_in).into()),
        }
    }

    pub(super) fn disk_file(&self, name: &str) -> Option<DiskFile> {
        self.state().on_disk.get(name).cloned()
    }

    pub(super) fn names_on_disk(&self) -> Vec<String> {
        self.state().on_disk.keys().cloned().collect()
    }

    /// Whether a designer could be at work on it.
    pub(in crate::game) fn is_on_disk(&self, source: &ScenarioSource) -> bool {
        matches!(source, ScenarioSource::BuiltIn(name) if self.disk_file(name).is_some())
    }

    /// The rest of the name of each asset in `folder` or beneath it, with `2` before `10`.
    pub(super) fn names_in(&self, folder: &str) -> Vec<String> {
        let embedded = EMBEDDED
            .keys()
            .filter(|name| self.0.folders.checkout.is_none() && !name.contains("/."));
        let all: BTreeSet<String> = embedded.cloned().chain(self.names_on_disk()).collect();
        let inside = |name: &String| Some(name.strip_prefix(folder)?.strip_prefix('/')?.to_owned());
        let mut names: Vec<String> = all.iter().filter_map(inside).collect();
        names.sort_by_cached_key(|name| natural_order(name));
        names
    }

    /// The scenarios in a folder of `assets/`, in the order of their names.
    pub(in crate::game) fn built_in(&self, folder: &str) -> Vec<ScenarioSource> {
        let names = self.names_in(folder).into_iter();
        names
            .filter(|name| name.ends_with(".toml") && !name.contains('/') && name != CHAPTER_FILE)
            .map(|name| ScenarioSource::BuiltIn(format!("{folder}/{name}")))
            .collect()
    }

    /// Sends [`FolderChanged`] whenever a file in `folder` is saved, too.
    pub(in crate::game) fn watch_contents(&self, folder: &Path, label: &str) {
        let prefix = format!("folders/{label}/");
        self.state()
            .watched
            .retain(|name, _| !name.starts_with(&prefix));
        for (index, path) in self.list(folder, label).iter().enumerate() {
            self.watch(&format!("{prefix}{index}"), path);
        }
    }

    /// The files in a folder, which from now on is watched as `folders/{label}`.
    pub(in crate::game) fn list(&self, folder: &Path, label: &str) -> Vec<PathBuf> {
        self.watch(&format!("folders/{label}"), folder);
        storage::list(folder)
    }
}

impl AssetReader for AssetFiles {
    /// A file that cannot be read loads as empty, so that the loader can report our own error for it.
    async fn read<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        let name = path.to_string_lossy().into_owned();
        let read = self.read_bytes(&name);
        match &read {
            Ok(_) => self.state().unreadable.remove(&name),
            Err(error) => self.state().unreadable.insert(name, error.clone()),
        };
        Ok(VecReader::new(read.unwrap_or_default()))
    }

    async fn read_meta<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        Err::<VecReader, _>(AssetReaderError::NotFound(path.to_owned()))
    }

    async fn read_directory<'a>(
        &'a self,
        path: &'a Path,
    ) -> Result<Box<PathStream>, AssetReaderError> {
        Err(AssetReaderError::NotFound(path.to_owned()))
    }

    async fn is_directory<'a>(&'a self, _: &'a Path) -> Result<bool, AssetReaderError> {
        Ok(false)
    }
}

impl AssetFiles {
    fn note_changes(&self, waker: &Waker) {
        let now = self.0.folders.scan();
        let before = std::mem::replace(&mut self.state().on_disk, now.clone());
        for name in now
            .keys()
            .chain(before.keys())
            .filter(|&name| now.get(name) != before.get(name))
        {
            let as_scenario = self.name_of(&ScenarioSource::BuiltIn(name.clone()));
            self.state()
                .changed
                .extend([name.clone(), as_scenario, "folders/assets".into()]);
            waker.wake();
        }
        let watched = self.state().watched.clone();
        for (name, (path, version)) in watched {
            if FileVersion::of(&path) != version {
                self.watch(&name, &path);
                self.state().changed.insert(name);
                waker.wake();
            }
        }
    }
}

/// The one way in which anything reloads.
fn reload_changed(
    files: Res<AssetFiles>,
    server: Res<AssetServer>,
    mut folders: MessageWriter<FolderChanged>,
) {
    let changed = std::mem::take(&mut files.state().changed);
    for name in changed {
        let path = AssetPath::from_path_buf(name.clone().into());
        if name.starts_with("folders/") {
            folders.write(FolderChanged);
        } else if server.get_path_id(&path).is_some() {
            server.reload(path);
        } else {
            files.state().watched.remove(&name);
        }
    }
}
