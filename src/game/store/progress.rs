//! Best results, filed by what a puzzle is and not by its name, so an edited level starts afresh.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{ArcadeSpeed, Store, Stored, attempts::Attempt, predictions::Prediction};
use crate::{
    game::platform::{Jobs, clock::Day},
    support::Named,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(record_win)
        .add_observer(record_score)
        .add_observer(retry_score)
        .add_observer(restore)
        .add_systems(Last, flush.run_if(on_message::<AppExit>));
}

/// Keeps a win, if it is in any way better than the best so far.
#[derive(Event, Clone)]
pub(in crate::game) struct RecordWin {
    pub(in crate::game) fingerprint: String,
    pub(in crate::game) won: Best,
    /// The day whose daily reef this was.
    pub(in crate::game) day: Option<Day>,
}

/// Keeps an arcade score, if it is the best so far.
#[derive(Event, Clone)]
pub(in crate::game) struct RecordScore {
    pub(in crate::game) fingerprint: String,
    pub(in crate::game) speed: ArcadeSpeed,
    pub(in crate::game) apples: u64,
}

/// Adds the progress from a backup to what is there.
#[derive(Event, Clone)]
pub(in crate::game) struct RestoreProgress(pub(in crate::game) Progress);

fn restore(restore: On<RestoreProgress>, mut progress: ResMut<Store<Progress>>) {
    let restored = restore.0.clone();
    progress.update(move |progress| {
        progress.absorb(&restored);
        progress.last_level = progress
            .last_level
            .take()
            .or_else(|| restored.last_level.clone());
        for (fingerprint, attempt) in restored.attempts.clone() {
            progress.attempts.entry(fingerprint).or_insert(attempt);
        }
        for (fingerprint, answers) in restored.first_answers.clone() {
            progress.first_answers.entry(fingerprint).or_insert(answers);
        }
    });
}

fn record_win(record: On<RecordWin>, mut progress: ResMut<Store<Progress>>) {
    let RecordWin {
        fingerprint,
        won,
        day,
    } = record.clone();
    let is_better = progress
        .best(&fingerprint)
        .is_none_or(|old| old.merged(won) != old);
    if is_better || day.is_some_and(|day| !progress.has_won_on(day)) {
        progress.update(move |progress| {
            progress.record_win(&fingerprint, won);
            progress.days.extend(day.map(|day| day.to_string()));
        });
    }
}

fn record_score(
    record: On<RecordScore>,
    mut progress: ResMut<Store<Progress>>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let RecordScore {
        fingerprint,
        speed,
        apples,
    } = record.clone();
    if progress.score(&fingerprint, speed) < Some(apples) {
        let write = progress
            .update_later(move |progress| progress.record_score(&fingerprint, speed, apples));
        commands.spawn(jobs.start_action(async { ScoreWritten(write.await) }));
    }
}

/// Whether the write succeeded.
#[derive(Event, Clone)]
struct ScoreWritten(bool);

fn retry_score(written: On<ScoreWritten>, progress: ResMut<Store<Progress>>) {
    if !written.0 {
        flush(progress);
    }
}

fn flush(mut progress: ResMut<Store<Progress>>) {
    progress.flush();
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(in crate::game) struct Progress {
    levels: BTreeMap<String, Best>,
    /// Apples eaten, by fingerprint and speed.
    arcade: BTreeMap<String, u64>,
    /// The dates whose daily reef was won.
    days: BTreeSet<String>,
    /// The fingerprint of the level of the campaign that was played last.
    pub(super) last_level: Option<String>,
    /// By fingerprint.
    pub(super) attempts: BTreeMap<String, Attempt>,
    predictions: BTreeMap<String, Prediction>,
    /// Of a board whose questions have never been finished, whether each so far was right when it was first asked.
    pub(super) first_answers: BTreeMap<String, Vec<bool>>,
}

impl Stored for Progress {
    const VERSION: i64 = 3;

    /// The results. An attempt is no result, as a win ends it.
    fn absorb(&mut self, other: &Self) {
        for (fingerprint, &won) in &other.levels {
            self.record_win(fingerprint, won);
        }
        for (board, &apples) in &other.arcade {
            let best = self.arcade.entry(board.clone()).or_default();
            *best = apples.max(*best);
        }
        for (fingerprint, &round) in &other.predictions {
            self.record_prediction(fingerprint, round);
        }
        self.days.extend(other.days.iter().cloned());
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::game) struct Best {
    pub(in crate::game) seconds: u64,
    pub(in crate::game) stars: u8,
    /// Whether those stars have only been earned with hints.
    #[serde(default)]
    pub(in crate::game) hinted: bool,
}

impl Best {
    fn merged(self, other: Self) -> Self {
        std::cmp::max_by_key(self, other, |best| {
            (best.stars, !best.hinted, std::cmp::Reverse(best.seconds))
        })
    }
}

impl Progress {
    pub(in crate::game) fn best(&self, fingerprint: &str) -> Option<Best> {
        self.levels.get(fingerprint).copied()
    }

    pub(in crate::game) fn record_win(&mut self, fingerprint: &str, won: Best) {
        let best = self.levels.entry(fingerprint.to_owned()).or_insert(won);
        *best = best.merged(won);
    }

    pub(super) fn record_prediction(&mut self, fingerprint: &str, round: Prediction) {
        let kept = self
            .predictions
            .entry(fingerprint.to_owned())
            .or_insert(round);
        kept.best = kept.best.max(round.best);
    }

    pub(in crate::game) fn attempt(&self, fingerprint: &str) -> Option<&Attempt> {
        self.attempts.get(fingerprint)
    }

    pub(in crate::game) fn prediction(&self, scripted_fingerprint: &str) -> Option<Prediction> {
        self.predictions.get(scripted_fingerprint).copied()
    }

    pub(in crate::game) fn last_level(&self) -> Option<&str> {
        self.last_level.as_deref()
    }

    pub(in crate::game) fn has_won_on(&self, day: Day) -> bool {
        self.days.contains(&day.to_string())
    }

    /// The days in a row on which the daily reef was won. One that is still to be played `today` breaks nothing.
    pub(in crate::game) fn streak(&self, today: Day) -> usize {
        let earlier = std::iter::successors(today.previous(), |day| day.previous());
        usize::from(self.has_won_on(today))
            + earlier.take_while(|&day| self.has_won_on(day)).count()
    }

    pub(in crate::game) fn score(&self, fingerprint: &str, speed: ArcadeSpeed) -> Option<u64> {
        self.arcade
            .get(&format!("{fingerprint}-{}", speed.name()))
            .copied()
    }

    fn record_score(&mut self, fingerprint: &str, speed: ArcadeSpeed, apples: u64) {
        let best = self
            .arcade
            .entry(format!("{fingerprint}-{}", speed.name()))
            .or_default();
        *best = apples.max(*best);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_stays_marked_as_hinted_until_its_stars_are_earned_alone() {
        let best = |seconds, stars, hinted| Best {
            seconds,
            stars,
            hinted,
        };
        assert_eq!(best(9, 2, false).merged(best(7, 3, true)), best(7, 3, true));
        assert_eq!(best(7, 3, true).merged(best(9, 2, false)), best(7, 3, true));
        assert_eq!(
            best(7, 3, true).merged(best(7, 3, false)),
            best(7, 3, false)
        );
        assert_eq!(
            best(7, 3, false).merged(best(7, 3, true)),
            best(7, 3, false)
        );
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let progress = Progress {
            days: [95, 97, 98, 99].map(|day| Day::new(day).to_string()).into(),
            ..default()
        };
        assert_eq!(
            [99, 100, 101].map(|today| progress.streak(Day::new(today))),
            [3, 3, 0]
        );
    }
}
