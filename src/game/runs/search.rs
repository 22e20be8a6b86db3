//! The shark's search as it is shown: what it found, and how far its wavefront has spread.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Marks,
    player::{Pacing, RunChange, RunChanged, RunPlayer},
    tick_rate::FRAME_BUDGET,
    tween::{ARRIVAL, Tween},
};
use crate::{
    game::{
        platform::{Awake, clock::Instant},
        store::{Settings, Store},
    },
    run::{Explanation, Run},
    scenario::Game,
};

/// How long a wavefront takes when no clock sets the pace, in seconds.
const LEISURELY_SPREAD: f32 = 0.5;
/// A search that is too slow for one frame waits until the run has stood still this many times as long.
const WAIT_FACTOR: u32 = 4;

#[derive(Component, Default)]
pub(in crate::game) struct ShownSearch {
    /// With the revision of the grid that it explains.
    found: Option<(u64, Explanation)>,
    spread: Tween,
    /// How long the last search took.
    cost: Duration,
    /// When the run last changed, and how, if by one second.
    last_change: Option<(Instant, Option<Pacing>)>,
}

impl ShownSearch {
    pub(in crate::game) fn explanation(&self) -> Option<&Explanation> {
        self.found.as_ref().map(|(_, explanation)| explanation)
    }

    /// How far the wavefront has spread.
    pub(in crate::game) fn spread(&self) -> Tween {
        self.spread
    }

    pub(in crate::game) fn finish_spreading(&mut self) {
        self.spread = default();
    }

    /// Moves the shark along the known path, if that still holds.
    fn follow(&mut self, run: &Run) -> bool {
        let Some(((revision, found), shark)) = self.found.as_mut().zip(run.shark()) else {
            return false;
        };
        let swum = [found.origin]
            .iter()
            .chain(&found.path)
            .position(|&at| at == shark.at());
        swum.filter(|_| *revision == run.grid().revision())
            .map(|swum| found.swum = swum)
            .is_some()
    }

    fn must_wait(&self) -> bool {
        self.cost > FRAME_BUDGET
            && self
                .last_change
                .is_some_and(|(when, _)| when.elapsed() < WAIT_FACTOR * self.cost)
    }

    fn search(&mut self, run: &Run) {
        let started = Instant::now();
        self.found = run.explain().map(|found| (run.grid().revision(), found));
        self.cost = started.elapsed();
        let is_fresh = |found: &&Explanation| match run.scenario().game() {
            Game::Shark => found.swum == 0,
            // A reef's shark may choose again in any second, and a wave each time would only flicker.
            Game::Snake | Game::Reef => false,
        };
        let pacing = self.last_change.and_then(|(_, pacing)| pacing);
        self.spread = self
            .explanation()
            .filter(is_fresh)
            .map_or_else(default, |found| wavefront(found.path.len(), pacing));
    }
}

/// The animation of the search's waves. It starts once the shark has arrived, and is faster when the run is.
fn wavefront(steps: usize, pacing: Option<Pacing>) -> Tween {
    let seconds = match pacing {
        Some(Pacing::Timed { seconds }) => seconds * (steps as f32 / 5.0).clamp(0.3, 1.0),
        Some(Pacing::ByHand) | None => LEISURELY_SPREAD,
    };
    Tween::new(seconds).after(pacing.map_or(0.0, |pacing| ARRIVAL * pacing.seconds()))
}

pub(super) fn note_change(changed: On<RunChanged>, mut searches: Query<&mut ShownSearch>) {
    let Ok(mut search) = searches.get_mut(changed.entity) else {
        return;
    };
    let pacing = match &changed.change {
        RunChange::Stepped(step) => Some(step.pacing),
        RunChange::Jumped => None,
        RunChange::Replaced => {
            search.found = None;
            None
        }
    };
    search.last_change = Some((Instant::now(), pacing));
}

/// Searches again only when the shark would.
pub(super) fn explain(
    runs: Query<(&RunPlayer, &Marks, &mut ShownSearch)>,
    mut awake: ResMut<Awake>,
) {
    for (player, marks, mut search) in runs {
        match player
            .run()
            .filter(|run| marks.path && run.shark().is_some())
        {
            Some(run) if search.follow(run) => {}
            Some(run) if !search.must_wait() => search.search(run),
            waiting => {
                (search.found, search.spread) = (None, default());
                awake.keep_if(waiting.is_some());
            }
        }
    }
}

pub(super) fn spread(
    mut searches: Query<&mut ShownSearch>,
    time: Res<Time>,
    settings: Res<Store<Settings>>,
    mut awake: ResMut<Awake>,
) {
    for mut search in searches
        .iter_mut()
        .filter(|search| search.spread.is_running())
    {
        search.spread.advance(&time, &settings);
        awake.keep();
    }
}
