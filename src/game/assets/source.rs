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
    asset::io::{
        AssetReader, AssetReaderError, AssetSourceBuilder, AssetSourceId, PathStream, Reader,
        VecReader,
    },
    prelude::*,
};

use super::embedded::EMBEDDED;
use crate::{
    game::{
        platform::{
            Waker,
            storage::{self, FileVersion},
        },
        states::FrameSystems,
    },
    scenario::Game,
    support::{Error, text::text},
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

/// A folder that has been listed has changed on disk.
#[derive(Message)]
pub(in crate::game) struct FolderChanged;

#[derive(Default)]
struct FileTable {
    /// What the names `opened/N` stand for. Real paths cannot be asset paths, as `#` marks a label there.
    opened: Vec<ScenarioSource>,
    watched: BTreeMap<String, (PathBuf, Option<FileVersion>)>,
    unreadable: BTreeMap<String, Error>,
    changed: BTreeSet<String>,
}

struct Shared {
    /// The `assets/` folder of a checkout, whose files win over the embedded ones.
    checkout: Option<PathBuf>,
    state: Mutex<FileTable>,
}

#[derive(Resource, Clone)]
pub(in crate::game) struct AssetFiles(Arc<Shared>);

impl AssetFiles {
    pub(in crate::game) fn new(checkout: Option<PathBuf>) -> Self {
        Self(Arc::new(Shared {
            checkout,
            state: Mutex::default(),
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

    fn read_bytes(&self, name: &str) -> Result<Vec<u8>, Error> {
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
        let on_disk = self
            .0
            .checkout
            .as_ref()
            .map(|assets| assets.join(&built_in));
        if let Some(path) = &on_disk {
            self.watch(name, path);
        }
        match (on_disk, Self::embedded(&built_in)) {
            (Some(path), embedded) if !storage::is_missing(&path) || embedded.is_none() => {
                storage::read(&path)
            }
            (_, Some(bytes)) => Ok(bytes.to_vec()),
            (_, None) => Err(text!("cannot-read", cause = built_in).into()),
        }
    }

    /// The scenarios in a folder of `assets/`, in the order of their names.
    pub(in crate::game) fn built_in(&self, folder: &str) -> Vec<ScenarioSource> {
        let names: Vec<String> = match &self.0.checkout {
            Some(assets) => (self.list(&assets.join(folder), folder).iter())
                .filter_map(|path| Some(format!("{folder}/{}", path.file_name()?.to_str()?)))
                .collect(),
            None => EMBEDDED
                .keys()
                .filter(|name| name.starts_with(folder) && !name.contains("/."))
                .cloned()
                .collect(),
        };
        names
            .into_iter()
            .filter(|name| name.ends_with(".toml"))
            .map(ScenarioSource::BuiltIn)
            .collect()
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
        if name.starts_with("folders/") {
            folders.write(FolderChanged);
        } else if server.get_path_id(&name).is_some() {
            server.reload(name);
        } else {
            files.state().watched.remove(&name);
        }
    }
}
