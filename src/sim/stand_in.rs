//! A search that takes the place of [`bfs`](super::bfs): a faster one, or one with a learner's mistake.

use std::sync::{Mutex, PoisonError};

use bevy::prelude::*;

use super::{Diet, Grid, Route};
use crate::scenario::Pos;

/// On the shark.
#[derive(Component)]
pub(crate) struct StandIn {
    /// The lock lets a viewer ask too, with only a shared borrow of the world.
    search: Mutex<Box<SearchFn>>,
    /// A lone shark asks the same twice: whether it has prey at the end of one second, and which in the next.
    last: Option<(Question, Option<Route>)>,
}

type SearchFn = dyn FnMut(&Grid, Diet, Pos) -> Option<Route> + Send;
/// The grid's revision, the diet and the start.
type Question = (u64, Diet, Pos);

impl StandIn {
    pub(crate) fn new(
        search: impl FnMut(&Grid, Diet, Pos) -> Option<Route> + Send + 'static,
    ) -> Self {
        Self {
            search: Mutex::new(Box::new(search)),
            last: None,
        }
    }

    pub(super) fn route(&mut self, grid: &Grid, diet: Diet, from: Pos) -> Option<Route> {
        let question = (grid.revision(), diet, from);
        if let Some((_, route)) = self.last.take().filter(|(last, _)| *last == question) {
            return route;
        }
        let search = self
            .search
            .get_mut()
            .unwrap_or_else(PoisonError::into_inner);
        let route = search(grid, diet, from);
        self.last = Some((question, route.clone()));
        route
    }

    pub(crate) fn preview(&self, grid: &Grid, diet: Diet, from: Pos) -> Option<Route> {
        self.search.lock().unwrap_or_else(PoisonError::into_inner)(grid, diet, from)
    }
}
