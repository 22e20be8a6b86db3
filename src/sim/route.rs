//! The shark's way to its target.

use std::sync::Arc;

use crate::scenario::{Direction, Pos};

/// Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Route {
    target: Pos,
    steps: Arc<[Direction]>,
    taken: usize,
}

impl Route {
    pub(crate) fn new(target: Pos, steps: &[Direction]) -> Self {
        Self {
            target,
            steps: steps.into(),
            taken: 0,
        }
    }

    pub(crate) fn target(&self) -> Pos {
        self.target
    }

    pub(crate) fn steps_taken(&self) -> &[Direction] {
        &self.steps[..self.taken]
    }

    pub(crate) fn steps_left(&self) -> &[Direction] {
        &self.steps[self.taken..]
    }

    pub(super) fn take_step(&mut self) -> Option<Direction> {
        let step = *self.steps_left().first()?;
        self.taken += 1;
        Some(step)
    }

    /// The cells that the steps left lead through, for a shark at `from`.
    pub(crate) fn cells_from(&self, from: Pos) -> impl Iterator<Item = Pos> {
        self.steps_left().iter().scan(from, |at, &step| {
            *at = at.step(step);
            Some(*at)
        })
    }
}
