//! The shark's way to its target, and when to look for another.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Grid,
    search::{Diet, Search},
};
use crate::scenario::{Direction, Pos};

/// The shark's intent: where it is going, and by which steps.
#[derive(Component, Default)]
pub(crate) struct Route {
    target: Option<Pos>,
    steps: Vec<Direction>,
    taken: usize,
    /// The grid's revision when the route was planned.
    revision: u64,
    /// Whether a pilot chose the steps, and not the search.
    steered: bool,
    planner: Planner,
    search: Search,
}

impl Route {
    pub(super) fn new(planner: Planner) -> Self {
        Self {
            planner,
            ..default()
        }
    }

    /// Whether steps are left, and nothing on the board has changed since they were planned.
    ///
    /// Keeping such a route is the same as choosing afresh: each step brings the target
    /// one nearer, and no other fish more than one.
    pub(crate) fn is_current(&self, grid: &Grid) -> bool {
        self.taken < self.steps.len() && self.revision == grid.revision()
    }

    pub(crate) fn steps_taken(&self) -> &[Direction] {
        &self.steps[..self.taken]
    }

    /// Whether a pilot chose the last step, and nothing on the board has changed since.
    pub(super) fn is_steered_and_unchanged(&self, grid: &Grid) -> bool {
        self.steered && self.revision == grid.revision()
    }

    pub(super) fn target(&self) -> Option<Pos> {
        self.target
    }

    pub(super) fn has_target(&self) -> bool {
        self.target.is_some()
    }

    pub(super) fn take_step(&mut self) -> Option<Direction> {
        let step = *self.steps.get(self.taken)?;
        self.taken += 1;
        Some(step)
    }

    /// Replaces the route with the way to the prey that the planner picks.
    pub(super) fn hunt(&mut self, grid: &Grid, diet: Diet, from: Pos) {
        self.steps.clear();
        self.target = (self.planner.0)(&mut self.search, grid, diet, from, &mut self.steps);
        (self.taken, self.revision, self.steered) = (0, grid.revision(), false);
    }

    /// Replaces the route with the steps that `plan` fills in, towards the target that it returns.
    pub(super) fn plan(
        &mut self,
        plan: impl FnOnce(&mut Search, &mut Vec<Direction>) -> Option<Pos>,
    ) {
        (self.target, self.taken) = (plan(&mut self.search, &mut self.steps), 0);
    }

    /// Replaces the route with a single step.
    pub(super) fn take_over(&mut self, from: Pos, direction: Direction, grid: &Grid) {
        self.steps.clear();
        self.steps.push(direction);
        (self.target, self.taken) = (Some(from.step(direction)), 0);
        (self.revision, self.steered) = (grid.revision(), true);
    }
}

/// Picks a target and the steps to it. One inserted before the plugin replaces the rules' own search.
#[derive(Resource, Clone)]
pub(crate) struct Planner(pub(crate) Arc<Plan>);

type Plan = dyn Fn(&mut Search, &Grid, Diet, Pos, &mut Vec<Direction>) -> Option<Pos> + Send + Sync;

impl Planner {
    pub(crate) fn new(
        plan: impl Fn(&mut Search, &Grid, Diet, Pos, &mut Vec<Direction>) -> Option<Pos>
        + Send
        + Sync
        + 'static,
    ) -> Self {
        Self(Arc::new(plan))
    }
}

impl Default for Planner {
    fn default() -> Self {
        Self::new(Search::hunt)
    }
}
