//! What a game leaves in the player's progress: a win, a score, or an attempt to come back to.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{game::GameInProgress, goals::stars};
use crate::{
    game::{
        campaign::{CampaignProgress, DailyReef, Level},
        navigation::Navigation,
        platform::clock::Day,
        runs::VisibleRuns,
        store::{Attempt, Best, KeepAttempt, Progress, RecordScore, RecordWin, Store},
    },
    scenario::Direction,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        // The attempt goes first, so that the write of a win also ends it and leaves nothing to write later.
        (note_score_to_beat, keep_attempt, record_result)
            .chain()
            .in_set(RecordSystems),
    );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct RecordSystems;

/// Tells whether the board being played is a level, a daily reef or part of a pack.
#[derive(SystemParam)]
pub(super) struct BoardContext<'w> {
    pub(super) campaign_progress: CampaignProgress<'w>,
    pub(super) navigation: Res<'w, Navigation>,
    daily: Option<Res<'w, DailyReef>>,
}

impl BoardContext<'_> {
    pub(super) fn level(&self, game: &GameInProgress) -> Option<&Level> {
        self.campaign_progress.campaign().find(game.fingerprint())
    }

    pub(super) fn keeps_attempts_on(&self, fingerprint: &str) -> bool {
        let is_daily = self
            .daily
            .as_ref()
            .is_some_and(|daily| daily.day_of(fingerprint).is_some());
        is_daily
            || self
                .campaign_progress
                .campaign()
                .find(fingerprint)
                .is_some()
    }

    pub(super) fn day(&self, game: &GameInProgress) -> Option<Day> {
        self.daily.as_ref()?.day_of(game.fingerprint())
    }
}

fn note_score_to_beat(mut game: Single<&mut GameInProgress>, progress: Res<Store<Progress>>) {
    if let Some(speed) = game.arcade_speed().filter(|_| game.moves().is_empty()) {
        let best = progress.score(game.fingerprint(), speed).unwrap_or(0);
        game.set_score_to_beat(best);
    }
}

/// A score counts from the moment it is made, and a win before its stars are known, so no way of leaving loses either.
fn record_result(
    runs: VisibleRuns,
    game: Single<&GameInProgress>,
    context: BoardContext,
    mut commands: Commands,
) {
    let Some(run) = runs.get(0).and_then(|first| first.player.settled_run()) else {
        return;
    };
    let (fingerprint, apples) = (
        game.fingerprint().to_owned(),
        run.snake().map_or(0, |snake| snake.eaten()),
    );
    match (
        game.arcade_speed(),
        run.outcome().filter(|outcome| outcome.ending().is_win()),
    ) {
        (Some(speed), _) if apples > 0 && !game.is_assisted() => commands.trigger(RecordScore {
            fingerprint,
            speed,
            apples,
        }),
        (None, Some(outcome)) => {
            let won = Best {
                seconds: outcome.time(),
                stars: stars(outcome.time(), game.goals()),
                hinted: game.hints() > 0,
            };
            commands.trigger(RecordWin {
                fingerprint,
                won,
                day: context.day(&game),
            });
        }
        _ => {}
    }
}

fn keep_attempt(
    runs: VisibleRuns,
    game: Single<&GameInProgress>,
    context: BoardContext,
    mut commands: Commands,
) {
    let is_level = context.level(&game).is_some();
    let run = runs.get(0).and_then(|first| first.player.settled_run());
    if let Some(run) = run.filter(|_| context.keeps_attempts_on(game.fingerprint())) {
        let attempt = match run.status().ending() {
            Some(ending) if ending.is_win() => Attempt::default(),
            _ => Attempt {
                moves: Direction::arrows(game.moves()),
                hints: game.hints(),
            },
        };
        commands.trigger(KeepAttempt {
            fingerprint: game.fingerprint().to_owned(),
            attempt,
            is_level,
        });
    }
}
