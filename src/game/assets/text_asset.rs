//! The loader of the game's own text files.
//!
//! A checkout's copy of such a file may be half edited. The embedded copy then stands in, so
//! the asset always loads, and the fault is reported as a problem.

use std::{io, marker::PhantomData};

use bevy::{
    asset::{AssetLoader, LoadContext, io::Reader},
    ecs::system::SystemParam,
    prelude::*,
};

use super::source::AssetFiles;
use crate::{
    game::{
        platform::{Awake, Waker},
        problems::ProblemChanged,
        states::FrameSystems,
    },
    scenario::toml,
    support::{
        reading,
        text::{Phrase, text},
    },
};

/// What a text file is parsed into.
pub(super) trait TextFormat: TypePath + Default + Send + Sync + Sized {
    /// The error is the cause, such as a syntax error with its line.
    fn parse(source: &str) -> Result<Self, String>;

    /// The faults in a file that can be used all the same.
    fn faults(&self) -> Option<Phrase> {
        None
    }
}

/// Loads the files called `names`, for [`TextFiles`] to give out.
pub(super) fn load<F: TextFormat>(app: &mut App, names: impl IntoIterator<Item = String>) {
    let world = app.world();
    let (files, waker) = (
        world.resource::<AssetFiles>().clone(),
        world.resource::<Waker>().clone(),
    );
    app.init_asset::<TextAsset<F>>()
        .register_asset_loader(Loader::<F> {
            files,
            waker,
            format: PhantomData,
        });
    let server = app.world().resource::<AssetServer>();
    let handles = Handles::<F>(names.into_iter().map(|name| server.load(name)).collect());
    app.insert_resource(handles).add_systems(
        PreUpdate,
        report_problems::<F>.in_set(FrameSystems::Receive),
    );
}

#[derive(Asset, TypePath)]
pub(super) struct TextAsset<F: TextFormat> {
    value: F,
    problem: ProblemChanged,
}

#[derive(Resource)]
pub(super) struct Handles<F: TextFormat>(Vec<Handle<TextAsset<F>>>);

/// The loaded files of one format.
#[derive(SystemParam)]
pub(super) struct TextFiles<'w, 's, F: TextFormat> {
    handles: Res<'w, Handles<F>>,
    assets: Res<'w, Assets<TextAsset<F>>>,
    events: MessageReader<'w, 's, AssetEvent<TextAsset<F>>>,
}

impl<F: TextFormat> TextFiles<'_, '_, F> {
    /// Whether a file has loaded or reloaded since this system last asked.
    pub(super) fn have_changed(&mut self) -> bool {
        self.events.read().count() > 0
    }

    /// The files in the order of their names, once all of them have loaded.
    pub(super) fn all(&self) -> Option<Vec<&F>> {
        self.handles
            .0
            .iter()
            .map(|handle| Some(&self.assets.get(handle)?.value))
            .collect()
    }
}

fn report_problems<F: TextFormat>(
    mut files: TextFiles<F>,
    mut problems: MessageWriter<ProblemChanged>,
    mut awake: ResMut<Awake>,
) {
    awake.keep_if(files.assets.len() < files.handles.0.len());
    if files.have_changed() {
        problems.write_batch(files.assets.iter().map(|(_, asset)| asset.problem.clone()));
        awake.keep();
    }
}

#[derive(TypePath)]
struct Loader<F> {
    files: AssetFiles,
    waker: Waker,
    format: PhantomData<F>,
}

impl<F: TextFormat> AssetLoader for Loader<F> {
    type Asset = TextAsset<F>;
    type Settings = ();
    type Error = io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        context: &mut LoadContext<'_>,
    ) -> io::Result<TextAsset<F>> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        let name = context.path().path().to_string_lossy().into_owned();
        let source = self
            .files
            .read_error(&name)
            .map_or_else(|| reading::decode(&bytes), Err);
        let parsed = source
            .and_then(|source| toml::check_size(&source).map(|()| source))
            .map_err(|error| error.prose())
            .and_then(|source| F::parse(&source).map_err(Phrase::from));
        let (problem, value) = match parsed {
            Ok(value) => (value.faults(), value),
            Err(cause) => (
                Some(text!("bad-asset", file = name.as_str(), cause = cause)),
                embedded(&name),
            ),
        };
        self.waker.wake();
        Ok(TextAsset {
            value,
            problem: ProblemChanged {
                topic: name,
                problem,
            },
        })
    }
}

/// The copy of a file that is built into the program.
pub(super) fn embedded<F: TextFormat>(name: &str) -> F {
    F::parse(&String::from_utf8_lossy(
        AssetFiles::embedded(name).unwrap_or_default(),
    ))
    .unwrap_or_default()
}
