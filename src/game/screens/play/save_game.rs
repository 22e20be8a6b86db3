//! What can be done with a game: watch it again, or keep it as a scenario, judge text or a script.

use bevy::prelude::*;

use super::game::GameInProgress;
use crate::{
    game::{
        navigation::{Destination, GoTo, WatchMode},
        open_scenario::{Export, OpenScenario},
        platform::UserFolder,
        runs::VisibleRuns,
        ui::{Dialog, OpenDialog, widgets::small},
    },
    scenario::{Game, Scenario, file::Format, judge},
    support::text::{Phrase, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(watch_replay).add_observer(save_game);
}

/// With no move made, this watches the board's own run.
#[derive(Event, Clone, Copy)]
pub(super) struct WatchReplay;

#[derive(Event, Clone, Copy)]
pub(super) enum SaveGame {
    Ask,
    AsFile(Format),
    /// Into the open board, as its turn script and solution.
    InEditor,
}

fn watch_replay(_: On<WatchReplay>, game: Single<&GameInProgress>, mut commands: Commands) {
    commands.trigger(GoTo(match game.moves() {
        [] => Destination::WATCH,
        _ => Destination::Watch(WatchMode::Replay {
            setup: game.setup().clone(),
            paused_at: None,
        }),
    }));
}

fn save_game(
    save: On<SaveGame>,
    game: Single<&GameInProgress>,
    runs: VisibleRuns,
    mut open: Single<&mut OpenScenario>,
    folder: Res<UserFolder>,
    mut commands: Commands,
) {
    let scenario = game.as_played(runs.first_run());
    match *save {
        SaveGame::Ask => commands.trigger(OpenDialog(choices(&scenario))),
        SaveGame::AsFile(format) => {
            let scenario = match scenario.game() {
                // The shark has no script, so only the solution can hold the game.
                Game::Shark if runs.first_run().is_some_and(|run| run.status().is_over()) => {
                    scenario.with_notes(|notes| notes.solution = Some(game.moves().to_vec()))
                }
                Game::Shark | Game::Snake | Game::Reef => scenario,
            };
            commands.trigger(Export {
                scenario,
                format,
                folder: folder.scenarios(),
                name: format!("{}-played", open.stem()),
            });
        }
        SaveGame::InEditor => {
            open.edit(scenario);
            commands.trigger(GoTo(Destination::Edit));
        }
    }
}

fn choices(played: &Scenario) -> Dialog {
    let dialog = Dialog::new(text!("keep-title"))
        .part(small(text!("keep-advice")))
        .choice(text!("keep-scenario"), SaveGame::AsFile(Format::Toml));
    let lost = judge::inexpressible(played);
    let dialog = if lost.is_empty() {
        dialog.choice(text!("keep-judge"), SaveGame::AsFile(Format::Judge))
    } else {
        dialog.part(small(text!(
            "sentence",
            words = text!("inexpressible", things = Phrase::join(lost, ", "))
        )))
    };
    dialog
        .choice(text!("keep-editor"), SaveGame::InEditor)
        .dismiss(text!("cancel"))
        .wide()
}
