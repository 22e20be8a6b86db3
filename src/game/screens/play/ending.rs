//! The pause menu, and when the results are shown.

use bevy::prelude::*;

use super::{
    game::GameInProgress,
    progress::{BoardContext, RecordSystems},
    results::results,
    save_game::{SaveGame, WatchReplay},
    steering::{MovesChanged, Rewind},
};
use crate::{
    game::{
        assets::Art,
        board::ungauged_rules,
        navigation::{Destination, GoBack, GoTo, LeaveBoard, Navigation, share_button},
        runs::{Tween, VisibleRuns},
        states::{FrameSystems, Screen},
        ui::{
            Dialog, Dialogs, OpenDialog, row,
            widgets::{icon_button, small},
        },
    },
    support::text::{Phrase, text},
};

pub(super) fn plugin(app: &mut App) {
    let is_playing = || in_state(Screen::Play);
    app.add_observer(pause)
        .add_observer(leave)
        .add_observer(
            |_: On<MovesChanged>, mut report: Single<&mut ResultReport>| report.is_made = false,
        )
        .configure_sets(
            Update,
            RecordSystems
                .run_if(is_playing())
                .in_set(FrameSystems::Derive),
        )
        .add_systems(
            Update,
            report_result
                .run_if(is_playing())
                .run_if(nothing_is_moving)
                .after(RecordSystems)
                .in_set(FrameSystems::Derive),
        );
}

#[derive(Event, Clone, Copy)]
pub(super) struct Pause;

#[derive(Event, Clone, Copy)]
struct Leave;

#[derive(Component, Default)]
pub(super) struct ResultReport {
    is_made: bool,
}

fn with_common_choices(dialog: Dialog, game: &GameInProgress, offers_saving: bool) -> OpenDialog {
    let dialog = dialog.choice(text!("restart"), Rewind::Restart);
    let dialog = match game.moves() {
        [] => dialog,
        _ if offers_saving => dialog
            .choice(text!("watch-replay"), WatchReplay)
            .choice(text!("keep-game"), SaveGame::Ask),
        _ => dialog.choice(text!("watch-replay"), WatchReplay),
    };
    OpenDialog(dialog.choice(text!("leave"), Leave))
}

fn pause(
    _: On<Pause>,
    runs: VisibleRuns,
    game: Single<&GameInProgress>,
    mut report: Single<&mut ResultReport>,
    mut commands: Commands,
) {
    if runs.first_run().is_some_and(|run| run.status().is_over()) && game.are_goals_known() {
        report.is_made = false;
        return;
    }
    let scenario = game.scenario();
    let rules = ungauged_rules(scenario).map(|rule| {
        Phrase::join(
            [Phrase::from(rule), scenario.rules().get(rule).into()],
            ": ",
        )
    });
    let tools = row([
        icon_button(Art::Edit, text!("key-edit"), GoTo(Destination::Edit)),
        share_button(),
    ]);
    let dialog = Dialog::menu(text!("paused"))
        .part(small(Phrase::join(rules, "  ·  ")).grow())
        .part(tools);
    commands.trigger(with_common_choices(
        dialog.dismiss(text!("continue")),
        &game,
        true,
    ));
}

/// A game that was started from the editor is left for the editor.
fn leave(_: On<Leave>, navigation: Res<Navigation>, mut commands: Commands) {
    match navigation.previous() {
        Destination::Edit => commands.trigger(GoBack),
        _ => commands.trigger(LeaveBoard),
    }
}

/// The results wait until the last move has been seen.
fn nothing_is_moving(tweens: Query<&Tween>, dialogs: Res<Dialogs>) -> bool {
    !dialogs.is_open() && !tweens.iter().any(|tween| tween.is_running())
}

fn report_result(
    runs: VisibleRuns,
    game: Single<&GameInProgress>,
    mut report: Single<&mut ResultReport>,
    context: BoardContext,
    mut commands: Commands,
) {
    let run = runs.get(0).and_then(|first| first.player.settled_run());
    if !report.is_made
        && game.are_goals_known()
        && let Some(dialog) = run.and_then(|run| results(&game, run, &context))
    {
        report.is_made = true;
        commands.trigger(with_common_choices(
            dialog,
            &game,
            context.level(&game).is_none(),
        ));
    }
}
