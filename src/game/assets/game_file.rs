//! The loader of the game's own files: the theme, sprites, sounds and translations.
//!
//! A copy on disk may be half edited. The built-in one then stands in, so the asset always loads,
//! and the fault is reported as a problem.

use std::{collections::BTreeMap, io, marker::PhantomData};

use bevy::{
    asset::{AssetLoader, AssetPath, LoadContext, io::Reader},
    ecs::system::SystemParam,
    prelude::*,
};

use super::source::{AssetFiles, FolderChanged};
use crate::{
    game::{
        platform::{Awake, Waker},
        problems::ProblemChanged,
        states::FrameSystems,
    },
    scenario::toml,
    support::{
        Error, reading,
        text::{Phrase, text},
    },
};

const MOST_FAULTS: usize = 3;

/// What a kind of file is parsed into.
pub(super) trait FileFormat: TypePath + Default + Send + Sync + Sized {
    /// The files of this kind that are in use, by their names under `assets/`.
    fn names(files: &AssetFiles) -> Vec<String>;

    fn parse(name: &str, bytes: &[u8]) -> Result<Self, Error>;

    /// The faults in a file that can be used all the same.
    fn faults(&self) -> &[Phrase] {
        &[]
    }

    /// The copy that is built into the program.
    fn built_in(name: &str) -> Self {
        Self::parse(name, AssetFiles::embedded(name).unwrap_or_default()).unwrap_or_default()
    }
}

/// For a format that is text.
pub(super) fn source_of(bytes: &[u8]) -> Result<String, Error> {
    let source = reading::decode(bytes)?;
    reading::refuse_empty(&source)?;
    toml::check_size(&source)?;
    Ok(source.into_owned())
}

/// What a file gives, and what is wrong with it.
pub(super) fn interpret<F: FileFormat>(
    name: &str,
    bytes: Result<Vec<u8>, Error>,
) -> (F, Option<Phrase>) {
    match bytes.and_then(|bytes| F::parse(name, &bytes)) {
        Ok(value) => {
            let faults = value.faults().iter().take(MOST_FAULTS).cloned();
            let problem = text!(
                "asset-fault",
                file = name,
                fault = Phrase::join(faults, "\n")
            );
            let problem = (!value.faults().is_empty()).then_some(problem);
            (value, problem)
        }
        Err(error) => {
            let problem = text!(
                "bad-asset",
                file = name,
                cause = error.in_file(None).prose()
            );
            (F::built_in(name), Some(problem))
        }
    }
}

/// Keeps the files of a format loaded, for [`LoadedFiles`] to give out.
pub(super) fn plugin<F: FileFormat>(app: &mut App) {
    let world = app.world();
    let (files, waker) = (
        world.resource::<AssetFiles>().clone(),
        world.resource::<Waker>().clone(),
    );
    app.init_asset::<GameFile<F>>()
        .register_asset_loader(Loader::<F> {
            files,
            waker,
            format: PhantomData,
        })
        .init_resource::<Handles<F>>()
        .add_systems(Startup, list_files::<F>)
        .add_systems(
            PreUpdate,
            (
                list_files::<F>.run_if(on_message::<FolderChanged>),
                report_problems::<F>,
            )
                .chain()
                .in_set(FrameSystems::Receive),
        );
}

#[derive(Asset, TypePath)]
pub(super) struct GameFile<F: FileFormat> {
    value: F,
    problem: Option<Phrase>,
}

#[derive(Resource, Default)]
pub(super) struct Handles<F: FileFormat>(BTreeMap<String, Handle<GameFile<F>>>);

/// The loaded files of one format.
#[derive(SystemParam)]
pub(super) struct LoadedFiles<'w, 's, F: FileFormat> {
    handles: Res<'w, Handles<F>>,
    assets: Res<'w, Assets<GameFile<F>>>,
    events: MessageReader<'w, 's, AssetEvent<GameFile<F>>>,
}

impl<F: FileFormat> LoadedFiles<'_, '_, F> {
    /// Whether a file has loaded, reloaded or gone since this system last asked.
    pub(super) fn have_changed(&mut self) -> bool {
        self.events.read().count() > 0
    }

    /// The files with their names, in that order, once all of them have loaded.
    pub(super) fn all(&self) -> Option<Vec<(&str, &F)>> {
        let handles = self.handles.0.iter();
        handles
            .map(|(name, handle)| Some((name.as_str(), &self.assets.get(handle)?.value)))
            .collect()
    }
}

fn list_files<F: FileFormat>(
    mut handles: ResMut<Handles<F>>,
    files: Res<AssetFiles>,
    server: Res<AssetServer>,
    mut problems: MessageWriter<ProblemChanged>,
) {
    // In a path that is given as a string, `#` would mark a label.
    let load = |name: String| {
        (
            name.clone(),
            server.load(AssetPath::from_path_buf(name.into())),
        )
    };
    let old = std::mem::replace(
        &mut handles.0,
        F::names(&files).into_iter().map(load).collect(),
    );
    let dropped = old.into_keys().filter(|name| !handles.0.contains_key(name));
    problems.write_batch(dropped.map(|topic| ProblemChanged {
        topic,
        problem: None,
    }));
}

fn report_problems<F: FileFormat>(
    mut files: LoadedFiles<F>,
    mut problems: MessageWriter<ProblemChanged>,
    mut awake: ResMut<Awake>,
) {
    awake.keep_if(
        !files
            .handles
            .0
            .values()
            .all(|handle| files.assets.contains(handle)),
    );
    if files.have_changed() {
        problems.write_batch(files.handles.0.iter().filter_map(|(name, handle)| {
            let problem = files.assets.get(handle)?.problem.clone();
            Some(ProblemChanged {
                topic: name.clone(),
                problem,
            })
        }));
        awake.keep();
    }
}

#[derive(TypePath)]
struct Loader<F> {
    files: AssetFiles,
    waker: Waker,
    format: PhantomData<F>,
}

impl<F: FileFormat> AssetLoader for Loader<F> {
    type Asset = GameFile<F>;
    type Settings = ();
    type Error = io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        context: &mut LoadContext<'_>,
    ) -> io::Result<GameFile<F>> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        let name = context.path().path().to_string_lossy();
        let (value, problem) =
            interpret(&name, self.files.read_error(&name).map_or(Ok(bytes), Err));
        self.waker.wake();
        Ok(GameFile { value, problem })
    }
}
