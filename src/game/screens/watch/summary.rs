//! One pass over a whole run, in the background, for its length, its outcome and where its events lie.

use std::ops::Range;

use bevy::prelude::*;

use crate::{
    game::platform::{Job, Jobs},
    run::{Outcome, RunSetup},
    sim::TickEvent,
    support::slicing::checkpoint,
};

/// A bucket is one byte of events. In a run with more seconds than this, a bucket covers several, which bounds memory.
const MOST_BUCKETS: usize = 1 << 21;
/// The scrub bar shows this many marks at most.
const BAR_MARKS: u64 = 200;

pub(super) const MEAL: u8 = 1;
pub(super) const TURN: u8 = 2;
pub(super) const GROWTH: u8 = 4;
pub(super) const END: u8 = 8;

#[derive(Component)]
pub(super) struct SummaryJob(Job<RunSummary>);

impl SummaryJob {
    pub(super) fn start(setups: Vec<RunSetup>, jobs: &Jobs) -> Self {
        Self(jobs.start(RunSummary::of(setups, MOST_BUCKETS)))
    }

    pub(super) fn summary(&self) -> Option<&RunSummary> {
        self.0.result()
    }
}

#[derive(Default)]
pub(super) struct RunSummary {
    last_second: u64,
    /// Of the first run.
    outcome: Option<Outcome>,
    /// The kinds of event in each `1 << shift` seconds.
    buckets: Vec<u8>,
    shift: u32,
    bar: Vec<(u64, u8)>,
}

impl RunSummary {
    async fn of(setups: Vec<RunSetup>, most_buckets: usize) -> Self {
        let mut summary = Self::default();
        for (index, setup) in setups.into_iter().enumerate() {
            let mut run = setup.start();
            while run.step() {
                summary.note(
                    run.second(),
                    run.status()
                        .events()
                        .iter()
                        .fold(0, |kinds, event| kinds | kind(event)),
                    most_buckets,
                );
                checkpoint().await;
            }
            summary.last_second = summary.last_second.max(run.second());
            if index == 0 {
                summary.outcome = run.outcome();
            }
        }
        let width = summary.last_second / BAR_MARKS + 1;
        let marks = (0..=summary.last_second)
            .step_by(width as usize)
            .map(|second| (second, summary.kinds(second..second + width)));
        Self {
            bar: marks.filter(|&(_, kinds)| kinds != 0).collect(),
            ..summary
        }
    }

    fn note(&mut self, second: u64, kinds: u8, most_buckets: usize) {
        if self.bucket(second) >= most_buckets {
            self.buckets = self
                .buckets
                .chunks(2)
                .map(|pair| pair.iter().fold(0, |all, kinds| all | kinds))
                .collect();
            self.shift += 1;
        }
        let bucket = self.bucket(second);
        self.buckets.resize(self.buckets.len().max(bucket + 1), 0);
        self.buckets[bucket] |= kinds;
    }

    fn bucket(&self, second: u64) -> usize {
        (second >> self.shift) as usize
    }

    fn kinds(&self, seconds: Range<u64>) -> u8 {
        let buckets = self
            .buckets
            .iter()
            .take(self.bucket(seconds.end - 1) + 1)
            .skip(self.bucket(seconds.start));
        buckets.fold(0, |all, kinds| all | kinds)
    }

    pub(super) fn last_second(&self) -> u64 {
        self.last_second
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Each mark's second, and the kinds of event that it stands for.
    pub(super) fn bar(&self) -> &[(u64, u8)] {
        &self.bar
    }

    pub(super) fn event_before(&self, second: u64) -> u64 {
        let earlier = &self.buckets[..self.bucket(second).min(self.buckets.len())];
        earlier
            .iter()
            .rposition(|&kinds| kinds != 0)
            .map_or(0, |bucket| (bucket as u64) << self.shift)
    }

    pub(super) fn event_after(&self, second: u64) -> u64 {
        let mut later = self
            .buckets
            .iter()
            .enumerate()
            .skip(self.bucket(second).saturating_add(1));
        later
            .find(|(_, kinds)| **kinds != 0)
            .map_or(self.last_second, |(bucket, _)| {
                (bucket as u64) << self.shift
            })
    }
}

fn kind(event: &TickEvent) -> u8 {
    match event {
        TickEvent::AteFish { .. } | TickEvent::AteApple { .. } => MEAL,
        TickEvent::Turned { .. } => TURN,
        TickEvent::Grew { .. } => GROWTH,
        TickEvent::Ended { .. } => END,
        TickEvent::Starving { .. } | TickEvent::AppleLanded { .. } => 0,
    }
}

#[cfg(test)]
mod tests {
    use bevy::tasks::block_on;

    use super::*;
    use crate::scenario::Scenario;

    fn summary(most_buckets: usize) -> RunSummary {
        let scenario = Scenario::parse("40\n1\n1 4\n1\n20 D").unwrap();
        block_on(RunSummary::of(vec![RunSetup::new(&scenario)], most_buckets))
    }

    #[test]
    fn a_summary_finds_meals_turns_and_the_end() {
        let summary = summary(MOST_BUCKETS);
        assert_eq!(summary.bar(), [(3, MEAL), (20, TURN), (60, END)]);
        assert_eq!(
            (
                summary.event_after(3),
                summary.event_before(20),
                summary.event_before(3)
            ),
            (20, 3, 0)
        );
    }

    #[test]
    fn a_long_run_is_summarised_more_coarsely_in_the_same_memory() {
        let summary = summary(8);
        assert_eq!(
            (
                summary.buckets.len(),
                summary.last_second(),
                summary.event_after(3)
            ),
            (8, 60, 16)
        );
    }
}
