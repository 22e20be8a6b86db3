//! The next step of the best route from where the player is, and what is still in reach.

use bevy::prelude::*;

use super::{
    autopilot::ToggleAutopilot, game::GameInProgress, progress::BoardContext,
    steering::MovesChanged,
};
use crate::{
    game::{
        navigation::{Destination, WatchMode},
        open_scenario::OpenScenario,
        platform::{Job, Jobs},
        runs::{Ghost, Marks, VisibleRuns},
        states::{FrameSystems, Screen},
        store::{KeepAttempt, fingerprint},
    },
    run::RunSetup,
    scenario::Ending,
    solve::par::{self, Budget, Hint, Standing},
    support::text::{Phrase, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask)
        .add_observer(forget)
        .add_systems(OnEnter(Screen::Watch), count_solution)
        .add_systems(OnEnter(Screen::Steps), count_solution)
        .add_systems(OnEnter(Screen::Predict), count_solution)
        .add_systems(Update, show_hint.in_set(FrameSystems::Follow));
}

#[derive(Event, Clone, Copy)]
pub(super) struct AskHint;

/// The search for a hint, from the time it is asked for until the player moves.
#[derive(Component, Default)]
pub(super) struct HintSearch(Option<Job<Hint>>);

impl HintSearch {
    pub(super) fn words(&self) -> Option<Phrase> {
        Some(
            self.0
                .as_ref()?
                .result()
                .map_or_else(|| text!("hint-searching"), |hint| describe(hint.standing)),
        )
    }
}

fn describe(standing: Standing) -> Phrase {
    let sentences = match standing {
        Standing::ParInReach => vec![text!("hint-par")],
        Standing::WinInReach {
            best,
            is_sure,
            undo_for_par,
        } => vec![
            if is_sure {
                text!("hint-win", moves = best)
            } else {
                text!("hint-win-unsure", moves = best)
            },
            text!("hint-undo-par", moves = undo_for_par),
        ],
        Standing::NoWin {
            is_sure,
            undo_for_win,
            undo_for_par,
        } => vec![
            if is_sure {
                text!("hint-lost")
            } else {
                text!("hint-lost-unsure")
            },
            if undo_for_win == undo_for_par {
                text!("hint-undo-par", moves = undo_for_par)
            } else {
                text!("hint-undo-both", moves = undo_for_win, more = undo_for_par)
            },
        ],
        Standing::NoWinAtAll { is_sure: true } => vec![text!("par-no-win")],
        Standing::NoWinAtAll { is_sure: false } => vec![text!("par-unknown")],
    };
    Phrase::join(sentences, " ")
}

fn ask(
    _: On<AskHint>,
    open: Single<&OpenScenario>,
    mut game: Single<&mut GameInProgress>,
    runs: VisibleRuns,
    mut search: Single<&mut HintSearch>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    if game.arcade_speed().is_some() {
        return commands.trigger(ToggleAutopilot);
    }
    if runs
        .first_run()
        .and_then(|run| run.status().ending())
        .is_some_and(Ending::is_win)
    {
        return;
    }
    game.count_hint();
    // The first hint is the level's idea, which the view then shows in place of the guidance.
    if !game.show_idea() && open.hint().is_some() {
        return;
    }
    let (scenario, played, known) = (
        game.scenario().clone(),
        game.moves().to_vec(),
        game.par().cloned(),
    );
    let work = async move {
        let from_start = match known {
            Some(par) => par,
            None => par::par(&scenario, &[], Budget::WINDOW).await,
        };
        par::hint(&scenario, &played, &from_start, Budget::WINDOW).await
    };
    search.0.get_or_insert_with(|| jobs.start(work));
}

/// On an open board whose solution was shown before a game on it had begun.
#[derive(Component)]
pub(super) struct SolutionSeen;

/// To watch a board's solution is to take a hint, even before a game on it has begun.
fn count_solution(
    open: Single<(Entity, &OpenScenario, Option<&mut GameInProgress>)>,
    context: BoardContext,
    mut commands: Commands,
) {
    let (entity, open, game) = open.into_inner();
    let is_other_run = matches!(context.navigation.current(), Destination::Watch(mode) if !matches!(mode, WatchMode::OwnRun { .. }));
    if is_other_run || RunSetup::to_watch(open.scenario()).moves().is_none() {
        return;
    }
    match game {
        Some(mut game) => game.count_hint(),
        None => _ = commands.entity(entity).insert(SolutionSeen),
    }
    let fingerprint = fingerprint(open.scenario());
    if context.keeps_attempts_on(&fingerprint) {
        let mut attempt = context
            .campaign_progress
            .progress()
            .attempt(&fingerprint)
            .cloned()
            .unwrap_or_default();
        attempt.hints = attempt.hints.saturating_add(1);
        commands.trigger(KeepAttempt {
            fingerprint,
            attempt,
            is_level: false,
        });
    }
}

fn forget(
    _: On<MovesChanged>,
    mut search: Single<&mut HintSearch>,
    mut marks: Single<&mut Marks, Without<Ghost>>,
) {
    (search.0, marks.hint) = (None, None);
}

fn show_hint(search: Single<&HintSearch>, mut marks: Single<&mut Marks, Without<Ghost>>) {
    if let Some(hint) = search.0.as_ref().and_then(Job::result) {
        marks.hint = hint.step;
    }
}
