//! What can be done with a game: watch it again, or keep it as a scenario, judge text or a script.

use bevy::prelude::*;

use super::GameInProgress;
use crate::{
    game::{
        OpenScenario, Screen,
        navigation::GoTo,
        platform::{
            UserFolder,
            storage::{self, free_path},
        },
        runs::VisibleRuns,
        screens::edit::{Record, export_pair},
        screens::watch::WatchMode,
        ui::{Dialog, Notice, OpenDialog, widgets::small},
    },
    run::Run,
    scenario::{Scenario, Turn, judge, toml},
    text::{Phrase, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(watch_replay).add_observer(keep);
}

/// With no move made, this watches the board's own run.
#[derive(Event, Clone, Copy)]
pub(super) struct WatchReplay;

#[derive(Event, Clone, Copy)]
pub(super) enum SaveGame {
    Ask,
    AsScenario,
    AsJudgeText,
    /// Into the open board, as its turn script and solution.
    InEditor,
}

fn watch_replay(
    _: On<WatchReplay>,
    session: Single<&GameInProgress>,
    mut showing: ResMut<WatchMode>,
    mut commands: Commands,
) {
    if !session.moves().is_empty() {
        *showing = WatchMode::Replay(session.setup().clone());
    }
    commands.trigger(GoTo(Screen::Watch));
}

/// The board with the player's moves as its script, and as its solution if they won.
fn as_played(session: &GameInProgress, won: bool) -> Scenario {
    let scenario = session.setup().scenario().clone();
    let turns = if scenario.game().has_snake() {
        Turn::script_for(session.moves())
    } else {
        Vec::new()
    };
    scenario.with_turns(turns).with_notes(|notes| {
        notes.solution = won
            .then(|| session.moves().to_vec())
            .or(notes.solution.take())
    })
}

fn keep(
    keep: On<SaveGame>,
    session: Single<&GameInProgress>,
    runs: VisibleRuns,
    subject: Single<&OpenScenario>,
    home: Res<UserFolder>,
    mut commands: Commands,
) {
    let played = as_played(
        &session,
        runs.first_run()
            .and_then(Run::outcome)
            .is_some_and(|outcome| outcome.ending().is_win()),
    );
    let name = format!("{}-played", subject.stem());
    let saved = match *keep {
        SaveGame::Ask => return commands.trigger(OpenDialog(choices(&played))),
        SaveGame::InEditor => return commands.trigger(Record(played)),
        SaveGame::AsJudgeText => export_pair(&played, &home.scenarios(), &name),
        SaveGame::AsScenario => {
            let (expect, path) = (
                Run::new(&played).finish().expectation(),
                free_path(&home.scenarios(), &name),
            );
            let source = toml::write(&played.with_notes(|notes| notes.expect = expect));
            storage::write(&path, source.as_bytes()).map(|()| text!("saved", path = path.as_path()))
        }
    };
    match saved {
        Ok(notice) => commands.trigger(Notice(notice)),
        Err(error) => commands.trigger(OpenDialog(Dialog::message(
            text!("not-saved"),
            error.prose(),
        ))),
    }
}

fn choices(played: &Scenario) -> Dialog {
    let dialog = Dialog::new(text!("keep-title"))
        .part(small(text!("keep-advice")))
        .choice(text!("keep-scenario"), SaveGame::AsScenario);
    let lost = judge::inexpressible(played);
    let dialog = match lost.is_empty() {
        true => dialog.choice(text!("keep-judge"), SaveGame::AsJudgeText),
        false => dialog.part(small(text!(
            "sentence",
            words = text!("inexpressible", things = Phrase::join(lost, ", "))
        ))),
    };
    dialog
        .choice(text!("keep-editor"), SaveGame::InEditor)
        .dismiss(text!("cancel"))
        .wide()
}
