//! A game in a share code.

use bevy::prelude::*;

use super::game::GameInProgress;
use crate::{
    game::{
        navigation::{
            CopyShare, Destination, Navigation, PlayMode, ShareScreen, UpdateDestination,
        },
        runs::VisibleRuns,
        states::Screen,
    },
    share::{Share, View},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(share_game.run_if(in_state(Screen::Play)));
}

pub(super) fn take_shared_moves(
    navigation: Res<Navigation>,
    mut game: Single<&mut GameInProgress>,
    mut commands: Commands,
) {
    if let Destination::Play(PlayMode::After(moves)) = navigation.current() {
        // A kept attempt stays within reach of undo.
        if !moves.is_empty() {
            game.restart();
            game.go_back_to(moves.clone());
        }
        commands.trigger(UpdateDestination(Destination::PLAY));
    }
}

/// A finished game or an arcade score goes as a replay, so that it does not become the other player's own result.
fn share_game(
    _: On<ShareScreen>,
    game: Single<&GameInProgress>,
    runs: VisibleRuns,
    mut commands: Commands,
) {
    let moves = game.moves().to_vec();
    let is_result =
        game.arcade_speed().is_some() || runs.first_run().is_some_and(|run| run.status().is_over());
    let view = if is_result && !moves.is_empty() {
        View::Replay {
            second: moves.len() as u64,
            moves,
        }
    } else {
        View::Play { moves }
    };
    let scenario = game
        .scenario()
        .clone()
        .with_seed(game.setup().scenario().seed());
    commands.trigger(CopyShare(Share { scenario, view }));
}
