//! The open scenario follows its file.

use bevy::prelude::*;

use super::scenario::OpenScenario;
use crate::{
    game::{
        assets::{AssetFiles, ScenarioFile, ScenarioSource},
        problems::ProblemChanged,
        states::FrameSystems,
    },
    support::{Error, text::text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (follow_source, take_reload)
            .chain()
            .in_set(FrameSystems::Receive),
    )
    .add_observer(
        |_: On<Discard, FollowedFile>, mut problems: MessageWriter<ProblemChanged>| {
            _ = problems.write(problem(None))
        },
    );
}

/// Holding the handle is what keeps the file reloading.
#[derive(Component)]
struct FollowedFile {
    source: ScenarioSource,
    handle: Handle<ScenarioFile>,
}

fn problem(error: Option<Error>) -> ProblemChanged {
    ProblemChanged {
        topic: "open scenario".into(),
        problem: error.map(|error| text!("reload-failed", cause = error.prose())),
    }
}

fn follow_source(
    open: Single<(Entity, &OpenScenario, Option<&FollowedFile>)>,
    files: Res<AssetFiles>,
    server: Res<AssetServer>,
    mut commands: Commands,
) {
    let (entity, open, followed) = *open;
    if let Some(source) = open
        .source()
        .filter(|&source| followed.is_none_or(|followed| followed.source != *source))
    {
        commands.entity(entity).try_insert(FollowedFile {
            source: source.clone(),
            handle: ScenarioFile::load(source, &files, &server),
        });
    }
}

fn take_reload(
    open: Single<(&mut OpenScenario, &FollowedFile)>,
    assets: Res<Assets<ScenarioFile>>,
    mut events: MessageReader<AssetEvent<ScenarioFile>>,
    mut problems: MessageWriter<ProblemChanged>,
) {
    let (mut open, FollowedFile { handle, .. }) = open.into_inner();
    if events
        .read()
        .filter(|event| event.is_added(handle) || event.is_modified(handle))
        .count()
        > 0
        && let Some(file) = assets.get(handle).filter(|file| !file.is_out_of_date())
    {
        let error = file
            .contents()
            .map_err(Error::clone)
            .and_then(|contents| open.reload(contents))
            .err();
        // A new board's file is not expected to exist yet.
        problems.write(problem(error.filter(|_| open.contents().is_some())));
    }
}
