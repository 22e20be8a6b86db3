//! The pause menu, the results, and the record of best results.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    game::GameInProgress,
    goals::stars,
    save_game::{SaveGame, WatchReplay},
    steering::{MovesChanged, Rewind},
};
use crate::{
    game::{
        action::Action,
        assets::{Art, AssetFiles, ThemeColour},
        navigation::{
            BoardList, Destination, GoBack, LeaveBoard, Navigation, OpenSource, SelectEntry,
        },
        open_scenario::OpenScenario,
        platform::UserFolder,
        runs::{Tween, VisibleRuns},
        states::{FrameSystems, Screen},
        store::{Best, Progress, RecordScore, RecordWin, Store},
        ui::{
            Dialog, Dialogs, OpenDialog, row,
            widgets::{body, pips, small},
        },
    },
    run::Outcome,
    scenario::Game,
    text::{Phrase, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(pause)
        .add_observer(leave)
        .add_observer(
            |_: On<MovesChanged>, mut report: Single<&mut ResultReport>| report.is_made = false,
        )
        .add_systems(
            Update,
            (record_progress, report_result.run_if(nothing_is_moving))
                .chain()
                .run_if(in_state(Screen::Play))
                .after(FrameSystems::Advance)
                .before(FrameSystems::View),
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

fn with_common_choices(dialog: Dialog, game: &GameInProgress) -> OpenDialog {
    let dialog = dialog.choice(text!("restart"), Rewind::Restart);
    let dialog = match game.moves() {
        [] => dialog,
        _ => dialog
            .choice(text!("watch-replay"), WatchReplay)
            .choice(text!("keep-game"), SaveGame::Ask),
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
    } else {
        commands.trigger(with_common_choices(
            Dialog::menu(text!("paused")).dismiss(text!("continue")),
            &game,
        ));
    }
}

/// A game that was started from the editor is left for the editor.
fn leave(_: On<Leave>, navigation: Res<Navigation>, mut commands: Commands) {
    match navigation.previous() {
        Destination::Edit => commands.trigger(GoBack),
        _ => commands.trigger(LeaveBoard),
    }
}

#[derive(SystemParam)]
struct Campaign<'w, 's> {
    open: Single<'w, 's, &'static OpenScenario>,
    navigation: Res<'w, Navigation>,
    files: Res<'w, AssetFiles>,
    folder: Res<'w, UserFolder>,
}

impl Campaign<'_, '_> {
    /// Opens the level after this one, if this is a level and there is another.
    fn next_level(&self) -> Option<Action> {
        let levels = self
            .navigation
            .list()
            .filter(|list| matches!(list, BoardList::Levels(_)))?
            .sources(&self.files, &self.folder);
        let next = levels
            .iter()
            .position(|level| Some(level) == self.open.source())?
            + 1;
        Some(Action::from(SelectEntry(next)).then(OpenSource::new(
            levels.get(next)?.clone(),
            Destination::PLAY,
        )))
    }
}

/// A score counts from the moment it is made, and a win before its stars are known, so no way of leaving loses either.
fn record_progress(runs: VisibleRuns, game: Single<&GameInProgress>, mut commands: Commands) {
    let Some(run) = runs.get(0).and_then(|first| first.player.settled_run()) else {
        return;
    };
    let fingerprint = game.fingerprint().to_owned();
    match (
        game.arcade_speed(),
        run.snake().map_or(0, |snake| snake.eaten()),
    ) {
        (Some(_), 0) => {}
        (Some(_), _) if game.is_assisted() => {}
        (Some(arcade_speed), apples) => commands.trigger(RecordScore {
            fingerprint,
            speed: arcade_speed,
            apples,
        }),
        (None, _) => {
            if let Some(seconds) = run
                .outcome()
                .filter(|outcome| outcome.ending().is_win())
                .map(|outcome| outcome.time())
            {
                commands.trigger(RecordWin {
                    fingerprint,
                    won: Best {
                        seconds,
                        stars: stars(seconds, game.goals()),
                    },
                });
            }
        }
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
    progress: Res<Store<Progress>>,
    campaign: Campaign,
    mut commands: Commands,
) {
    let outcome = runs
        .get(0)
        .and_then(|first| first.player.settled_run()?.outcome());
    if let Some(outcome) = outcome.filter(|_| !report.is_made && game.are_goals_known()) {
        report.is_made = true;
        let next = campaign.next_level();
        commands.trigger(with_common_choices(
            with_first_choice(results(&game, outcome, &progress), &game, outcome, next),
            &game,
        ));
    }
}

fn with_first_choice(
    dialog: Dialog,
    game: &GameInProgress,
    outcome: Outcome,
    next: Option<Action>,
) -> Dialog {
    match (outcome.ending().is_win(), next) {
        (true, Some(next)) => dialog.choice(text!("next-level"), next),
        (false, _) if game.arcade_speed().is_none() => dialog.choice(text!("undo"), Rewind::Undo),
        _ => dialog,
    }
}

fn results(game: &GameInProgress, outcome: Outcome, progress: &Progress) -> Dialog {
    let (won, seconds) = (outcome.ending().is_win(), outcome.time());
    let why = match game.scenario().game() {
        Game::Shark => text!("result-fed"),
        Game::Snake | Game::Reef => outcome.ending().into(),
    };
    let dialog =
        Dialog::menu(if won { text!("won") } else { text!("lost") }).part(small(why).centred());
    let line = |words: Phrase| body(words).centred();
    match (game.arcade_speed(), game.goals()) {
        (Some(_), _) if game.is_assisted() => {
            dialog.part(line(text!("result-assisted", score = outcome.meals())))
        }
        (Some(arcade_speed), _) => {
            let best = progress
                .score(game.fingerprint(), arcade_speed)
                .unwrap_or(0);
            dialog.part(
                line(text!("result-score", score = outcome.meals(), best = best))
                    .paint(ThemeColour::Accent),
            )
        }
        (None, _) if !won => dialog,
        (None, None) => dialog.part(line(text!("seconds", seconds = seconds))),
        (None, Some(goals)) => {
            let times = match game.scenario().game() {
                Game::Shark => text!(
                    "result-shark",
                    seconds = seconds,
                    greedy = goals.good,
                    par = goals.par
                ),
                Game::Snake | Game::Reef => {
                    text!("result-time", seconds = seconds, par = goals.par)
                }
            };
            dialog
                .part(row([pips(Art::Star, 46.0, stars(seconds, Some(goals)).into(), 3)]).centred())
                .part(line(times))
        }
    }
}
