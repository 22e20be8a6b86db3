//! The pause menu, the results, and the record of best results.

use bevy::prelude::*;

use super::{
    GameInProgress,
    game::stars,
    save_game::{SaveGame, WatchReplay},
    steering::Rewind,
};
use crate::{
    game::{
        FrameSystems, OpenScenario, Screen,
        assets::{Art, ThemeColour},
        navigation::{Destination, Leave},
        platform::Awake,
        runs::VisibleRuns,
        screens::gallery::Gallery,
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
    app.add_observer(pause).add_systems(
        Update,
        report_result
            .in_set(FrameSystems::Follow)
            .run_if(in_state(Screen::Play)),
    );
}

#[derive(Event, Clone, Copy)]
pub(super) struct Pause;

fn with_common_choices(dialog: Dialog, session: &GameInProgress) -> Dialog {
    let dialog = dialog.choice(text!("restart"), Rewind::Restart);
    let dialog = match session.moves() {
        [] => dialog,
        _ => dialog
            .choice(text!("watch-replay"), WatchReplay)
            .choice(text!("keep-game"), SaveGame::Ask),
    };
    dialog.choice(text!("leave"), Leave(Destination::Back))
}

fn pause(
    _: On<Pause>,
    stage: Res<VisibleRuns>,
    mut session: ResMut<GameInProgress>,
    mut commands: Commands,
) {
    if stage.run().is_some_and(|run| run.status().is_over()) {
        session.is_reported = false;
    } else {
        commands.trigger(OpenDialog(with_common_choices(
            Dialog::menu(text!("paused")).dismiss(text!("continue")),
            &session,
        )));
    }
}

fn report_result(
    (stage, subject, gallery): (Res<VisibleRuns>, If<Res<OpenScenario>>, Res<Gallery>),
    (mut session, progress): (ResMut<GameInProgress>, Res<Store<Progress>>),
    mut commands: Commands,
    (dialogs, mut awake): (Res<Dialogs>, ResMut<Awake>),
) {
    let Some(reel) = stage
        .reel()
        .filter(|reel| reel.is_settled() && !session.is_reported)
    else {
        return;
    };
    let Some((outcome, goals)) = reel
        .run()
        .and_then(|run| run.outcome())
        .zip(session.goals())
    else {
        return;
    };
    awake.keep();
    let (won, name) = (outcome.ending().is_win(), session.fingerprint().to_owned());
    let best = Best {
        seconds: outcome.time(),
        stars: stars(outcome.time(), goals),
    };
    // The record is made at once, and the dialog waits until the last move has been seen.
    match session.pace() {
        Some(pace) => commands.trigger(RecordScore {
            fingerprint: name,
            pace,
            apples: outcome.meals(),
        }),
        None if won => commands.trigger(RecordWin {
            fingerprint: name,
            won: best,
        }),
        None => {}
    }
    if reel.is_animating() || dialogs.is_open() {
        return;
    }
    session.is_reported = true;
    let mut dialog = results(&session, outcome, best.stars, &progress);
    match subject
        .origin()
        .and_then(|origin| gallery.level_after(origin))
    {
        Some(next) if won => {
            dialog = dialog.choice(
                text!("next-level"),
                Leave(Destination::Open(next, Screen::Play)),
            )
        }
        _ if !won && session.pace().is_none() => {
            dialog = dialog.choice(text!("undo"), Rewind::Undo)
        }
        _ => {}
    }
    commands.trigger(OpenDialog(with_common_choices(dialog, &session)));
}

fn results(session: &GameInProgress, outcome: Outcome, stars: u8, progress: &Progress) -> Dialog {
    let (won, game) = (outcome.ending().is_win(), session.scenario().game());
    let why = if won && game == Game::Shark {
        text!("result-fed")
    } else {
        outcome.ending().into()
    };
    let dialog =
        Dialog::menu(if won { text!("won") } else { text!("lost") }).part(small(why).centred());
    let line = |text: Phrase| body(text).centred();
    match (session.pace(), session.goals().flatten()) {
        (Some(pace), _) => {
            let best = progress
                .score(session.fingerprint(), pace)
                .unwrap_or(0)
                .max(outcome.meals());
            dialog.part(
                line(text!("result-score", score = outcome.meals(), best = best))
                    .paint(ThemeColour::Accent),
            )
        }
        (None, _) if !won => dialog,
        (None, None) => dialog.part(line(text!("seconds", seconds = outcome.time()))),
        (None, Some(goals)) => {
            let times = match game {
                Game::Shark => text!(
                    "result-shark",
                    seconds = outcome.time(),
                    greedy = goals.good,
                    par = goals.par
                ),
                _ => text!("result-time", seconds = outcome.time(), par = goals.par),
            };
            dialog
                .part(row([pips(Art::Star, 46.0, stars.into(), 3)]).centred())
                .part(line(times))
        }
    }
}
