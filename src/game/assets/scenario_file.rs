//! Scenario files and judge text as a Bevy asset.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::{
    asset::{AssetLoader, LoadContext, io::Reader},
    prelude::*,
};

use super::source::{AssetFiles, ScenarioSource};
use crate::{
    game::platform::{Waker, storage::FileVersion},
    scenario::file::Document,
    support::Error,
};

pub(super) fn plugin(app: &mut App) {
    let files = app.world().resource::<AssetFiles>().clone();
    let waker = app.world().resource::<Waker>().clone();
    app.init_asset::<ScenarioFile>()
        .register_asset_loader(Loader { files, waker });
}

/// A file's cases, with the bytes that they were read from.
#[derive(Clone)]
pub(crate) struct FileContents {
    pub(crate) document: Arc<Document>,
    pub(crate) bytes: Arc<[u8]>,
}

/// A broken file loads too, as its error, which the window shows until the file is mended.
#[derive(Asset, TypePath)]
pub(in crate::game) struct ScenarioFile {
    contents: Result<FileContents, Error>,
    /// The file on disk, as it was when it was read.
    read_from: Option<(PathBuf, Option<FileVersion>)>,
}

impl ScenarioFile {
    pub(in crate::game) fn contents(&self) -> Result<&FileContents, &Error> {
        self.contents.as_ref()
    }

    /// Whether the file has changed again while it was loading. Another reload is then on its way.
    pub(in crate::game) fn is_out_of_date(&self) -> bool {
        self.read_from
            .as_ref()
            .is_some_and(|(path, version)| FileVersion::of(path) != *version)
    }

    pub(in crate::game) fn load(
        source: &ScenarioSource,
        files: &AssetFiles,
        server: &AssetServer,
    ) -> Handle<Self> {
        server.load(files.name_of(source))
    }
}

#[derive(TypePath)]
struct Loader {
    files: AssetFiles,
    /// A long reload can finish after the window has gone back to sleep.
    waker: Waker,
}

impl AssetLoader for Loader {
    type Asset = ScenarioFile;
    type Settings = ();
    type Error = io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        context: &mut LoadContext<'_>,
    ) -> io::Result<ScenarioFile> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        let name = context.path().path().to_string_lossy();
        let read_from = self.files.watched(&name);
        let document = match (self.files.read_error(&name), self.files.source_of(&name)) {
            (Some(error), _) => Err(error),
            (None, Some(ScenarioSource::File(path, game))) => {
                Document::parse(&bytes, Some(&path), game)
            }
            (None, Some(ScenarioSource::BuiltIn(name))) => {
                Document::parse(&bytes, Some(Path::new(&name)), None)
            }
            (None, Some(ScenarioSource::Received(name, _))) => {
                Document::parse(&bytes, Some(&name), None)
            }
            (None, _) => Document::parse(&bytes, None, None),
        };
        let contents = document.map(|document| FileContents {
            document: document.into(),
            bytes: bytes.into(),
        });
        self.waker.wake();
        Ok(ScenarioFile {
            contents,
            read_from,
        })
    }
}
