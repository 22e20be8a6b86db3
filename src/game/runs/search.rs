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
    scenario::{Direction, Game, Pos},
};

/// How long a wavefront takes when no clock sets the pace, in seconds.
const LEISURELY_SPREAD: f32 = 0.5;
/// A search that is too slow for one frame waits until the run has stood still this many times as long.
const WAIT_FACTOR: u32 = 4;

#[derive(Component, Default)]
pub(in crate::game) struct ShownSearch {
    /// With the revision of the grid that it explains.
    found: Option<(u64, Explanation)>,
    /// Empty unless the shark's way depends on the player's next move.
    branches: Vec<Branch>,
    spread: Tween,
    /// How long the last search took.
    cost: Duration,
    /// When the run last changed, and how, if by one second.
    last_change: Option<(Instant, Option<Pacing>)>,
}

/// The way that a reef's shark takes after any of these moves of the snake.
pub(in crate::game) struct Branch {
    pub(in crate::game) moves: Vec<Direction>,
    /// Empty if it then has no prey.
    pub(in crate::game) path: Vec<Pos>,
}

/// The moves that the snake may make next without a crash. Only a player has a choice, and in a chase no time for one.
fn next_moves(run: &Run) -> Vec<Direction> {
    let Some(snake) = run.snake() else {
        return Vec::new();
    };
    let known = match run.setup().moves() {
        Some(moves) if !run.scenario().has_chase() => moves.get(run.second() as usize).copied(),
        _ => Some(snake.heading()),
    };
    run.safe_moves()
        .filter(|&way| known.is_none_or(|known| known == way))
        .collect()
}

impl ShownSearch {
    pub(in crate::game) fn branches(&self) -> &[Branch] {
        self.found.as_ref().map_or(&[], |_| &self.branches)
    }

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

    /// What the shark goes for, whatever the player does next.
    pub(in crate::game) fn sure_target(&self) -> Option<Pos> {
        let target = self.explanation()?.target();
        target.filter(|_| {
            self.branches
                .iter()
                .all(|branch| branch.path.last().copied() == target)
        })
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
        let outcomes = next_moves(run)
            .into_iter()
            .filter_map(|way| Some((way, run.explain_after(way)?)));
        let outcomes = Vec::from_iter(outcomes);
        self.branches.clear();
        for (way, found) in &outcomes {
            match self
                .branches
                .iter_mut()
                .find(|branch| branch.path == found.path)
            {
                Some(branch) => branch.moves.push(*way),
                None => self.branches.push(Branch {
                    moves: vec![*way],
                    path: found.path.clone(),
                }),
            }
        }
        if self.branches.len() == 1 {
            self.branches.clear();
        }
        let found = outcomes
            .into_iter()
            .next()
            .map(|(_, found)| found)
            .or_else(|| run.explain());
        self.found = found.map(|found| (run.grid().revision(), found));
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
