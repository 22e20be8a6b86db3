//! Best results, filed by what a puzzle is and not by its name, so an edited level starts afresh.

use std::{
    collections::BTreeMap,
    fmt::{self, Write},
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{ArcadeSpeed, Store};
use crate::{
    game::platform::Jobs,
    scenario::{Named, RuleValue, Scenario},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(record_win)
        .add_observer(record_score)
        .add_observer(retry_score)
        .add_systems(Last, flush.run_if(on_message::<AppExit>));
}

/// Keeps a win, if it is quicker or has more stars than the best so far.
#[derive(Event, Clone)]
pub(in crate::game) struct RecordWin {
    pub(in crate::game) fingerprint: String,
    pub(in crate::game) won: Best,
}

/// Keeps an arcade score, if it is the best so far.
#[derive(Event, Clone)]
pub(in crate::game) struct RecordScore {
    pub(in crate::game) fingerprint: String,
    pub(in crate::game) speed: ArcadeSpeed,
    pub(in crate::game) apples: u64,
}

fn record_win(record: On<RecordWin>, mut progress: ResMut<Store<Progress>>) {
    let RecordWin { fingerprint, won } = record.clone();
    if progress
        .best(&fingerprint)
        .is_none_or(|old| won.seconds < old.seconds || won.stars > old.stars)
    {
        progress.update(move |progress| progress.record_win(&fingerprint, won));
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::game) struct Best {
    pub(in crate::game) seconds: u64,
    pub(in crate::game) stars: u8,
}

impl Progress {
    pub(in crate::game) fn best(&self, fingerprint: &str) -> Option<Best> {
        self.levels.get(fingerprint).copied()
    }

    pub(in crate::game) fn record_win(&mut self, fingerprint: &str, won: Best) {
        let best = self.levels.entry(fingerprint.to_owned()).or_insert(won);
        *best = Best {
            seconds: best.seconds.min(won.seconds),
            stars: best.stars.max(won.stars),
        };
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

/// A name for the board and rules. Stored progress depends on it, so it must never change.
pub(in crate::game) fn fingerprint(scenario: &Scenario) -> String {
    let mut hash = Fnv1a(0xcbf2_9ce4_8422_2325);
    let mut feed = |part: fmt::Arguments| _ = write!(hash, "{part};");
    let (board, rules) = (scenario.board(), scenario.rules());
    feed(format_args!(
        "{}x{} {}",
        board.extent().rows,
        board.extent().columns,
        scenario.seed()
    ));
    for (at, piece) in board.pieces() {
        feed(format_args!("{} {} {piece}", at.row(), at.column()));
    }
    // Rules at their defaults are left out, so that a new rule changes no fingerprint.
    for rule in rules.changed(scenario.game()) {
        match rules.get(rule) {
            RuleValue::Number(number) => feed(format_args!("{}={number}", rule.name())),
            RuleValue::Word(word) => feed(format_args!("{}={word}", rule.name())),
        }
    }
    format!("{:016x}", hash.0)
}

struct Fnv1a(u64);

impl Write for Fnv1a {
    fn write_str(&mut self, part: &str) -> fmt::Result {
        self.0 = part.bytes().fold(self.0, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
        Ok(())
    }
}
