//! Scenario files and judge text as a Bevy asset.

use std::{io, path::Path, sync::Arc};

use bevy::{
    asset::{AssetLoader, LoadContext, io::Reader},
    prelude::*,
};

use super::{AssetFiles, ScenarioSource};
use crate::{
    game::platform::Waker,
    scenario::{Error, file::Document},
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
pub(in crate::game) struct ScenarioFile(pub(in crate::game) Result<FileContents, Error>);

impl ScenarioFile {
    pub(in crate::game) fn load(
        origin: &ScenarioSource,
        files: &AssetFiles,
        server: &AssetServer,
    ) -> Handle<Self> {
        server.load(files.name_of(origin))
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
        let document = match (self.files.read_error(&name), self.files.origin_of(&name)) {
            (Some(error), _) => Err(error),
            (None, Some(ScenarioSource::File(path, game))) => {
                Document::parse(&bytes, Some(&path), game)
            }
            (None, Some(ScenarioSource::BuiltIn(name))) => {
                Document::parse(&bytes, Some(Path::new(&name)), None)
            }
            (None, _) => Document::parse(&bytes, None, None),
        };
        let contents = document.map(|document| FileContents {
            document: document.into(),
            bytes: bytes.into(),
        });
        self.waker.wake();
        Ok(ScenarioFile(contents))
    }
}
