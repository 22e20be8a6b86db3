//! An open pack follows its folder.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{
    history::{Navigation, ReplacePack},
    packs::OpenPack,
};
use crate::{
    game::{
        assets::{AssetFiles, FolderChanged},
        open_scenario::OpenScenario,
        platform::{Job, Jobs},
        problems::ProblemChanged,
        states::FrameSystems,
    },
    support::{
        Error,
        text::{Phrase, text},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FollowedPack>().add_systems(
        Update,
        (follow_folder, take_reload)
            .chain()
            .in_set(FrameSystems::Follow),
    );
}

#[derive(Resource, Default)]
struct FollowedPack {
    folder: Option<PathBuf>,
    reading: Option<Job<Result<OpenPack, Error>>>,
    /// Whether the open board was not found by the last reading, which is then not taken on.
    has_lost_board: bool,
}

fn problem(problem: Option<Phrase>) -> ProblemChanged {
    ProblemChanged {
        topic: "open pack".into(),
        problem,
    }
}

fn follow_folder(
    navigation: Res<Navigation>,
    mut followed: ResMut<FollowedPack>,
    mut changes: MessageReader<FolderChanged>,
    (files, jobs): (Res<AssetFiles>, Res<Jobs>),
    mut problems: MessageWriter<ProblemChanged>,
) {
    let folder = navigation.pack().and_then(|open| open.pack.folder());
    let has_left_lost_board = followed.has_lost_board && !navigation.current().screen().has_board();
    let is_stale = changes.read().count() > 0 || has_left_lost_board;
    if folder != followed.folder.as_deref() {
        *followed = FollowedPack {
            folder: folder.map(Path::to_owned),
            ..default()
        };
        problems.write(problem(None));
        folder.inspect(|folder| files.watch_contents(folder, "pack"));
    } else if is_stale && let Some((open, folder)) = navigation.pack().zip(folder) {
        files.watch_contents(folder, "pack");
        followed.reading = Some(jobs.start(OpenPack::read(folder.to_owned(), open.mode)));
        followed.has_lost_board = false;
    }
}

fn take_reload(
    navigation: Res<Navigation>,
    mut followed: ResMut<FollowedPack>,
    board: Option<Single<&mut OpenScenario>>,
    mut problems: MessageWriter<ProblemChanged>,
    mut commands: Commands,
) {
    let Some((read, old)) = followed
        .reading
        .as_mut()
        .and_then(Job::take_result)
        .zip(navigation.pack())
    else {
        return;
    };
    let new = match read {
        Ok(new) => new.with_mode(old.mode),
        Err(error) => {
            problems.write(problem(Some(text!("reload-failed", cause = error.prose()))));
            return;
        }
    };
    let place = new.pack.place_of(&old.pack, old.selected);
    match (board, place) {
        (Some(_), None) => {
            followed.has_lost_board = true;
            let cause = Phrase::join(new.pack.left_out().first().cloned(), "");
            problems.write(problem(Some(text!("pack-board-gone", cause = cause))));
            return;
        }
        (Some(mut board), Some(place)) => board.reload_as(&new.pack.boards()[place]),
        (None, _) => {}
    }
    problems.write(problem(None));
    commands.trigger(ReplacePack(new.with_selected(place.unwrap_or(0))));
}
