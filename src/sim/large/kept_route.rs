//! On a reef the board changes in every second, but seldom in a way that alters the shark's choice.

use bevy::platform::collections::HashSet;

use super::Flood;
use crate::{
    scenario::Pos,
    sim::{Diet, FishKind, Grid, Route},
};

#[derive(Default)]
pub(super) struct KeptRoute {
    flood: Flood,
    last: Option<Choice>,
}

struct Choice {
    /// What is left of it for a shark at `from`.
    route: Option<Route>,
    from: Pos,
    diet: Diet,
    /// The last revision of the grid for which it is known to hold.
    revision: u64,
    /// The route's cells, if it would be the best with no snake at all. It is then the best until the
    /// snake enters it. Otherwise the snake matters wherever the search looked.
    best_cells: Option<HashSet<Pos>>,
}

impl KeptRoute {
    /// It searches only if the result could be new.
    pub(super) fn way_to_prey(&mut self, grid: &Grid, diet: Diet, from: Pos) -> Option<Route> {
        if grid.segment_count() == 0 {
            return self.flood.way_to_prey(grid, diet, from);
        } else if !self.follow_last(grid, diet, from) {
            self.last = Some(self.choose(grid, diet, from));
        }
        self.last.as_ref()?.route.clone()
    }

    /// Brings the last choice up to date, and says whether a new search would give the same.
    fn follow_last(&mut self, grid: &Grid, diet: Diet, from: Pos) -> bool {
        let Some(last) = self.last.as_mut().filter(|last| last.diet == diet) else {
            return false;
        };
        if from != last.from
            && let Some(step) = last.route.as_mut().and_then(Route::take_step)
        {
            last.from = last.from.step(step);
        }
        let revision = std::mem::replace(&mut last.revision, grid.revision());
        let matters = |at| match &last.best_cells {
            Some(cells) => cells.contains(&at),
            None => self.flood.has_looked_at(at),
        };
        from == last.from
            && last
                .route
                .as_ref()
                .is_none_or(|route| route.target() != from)
            && grid.changes().are_harmless_since(revision, matters)
    }

    fn choose(&mut self, grid: &Grid, diet: Diet, from: Pos) -> Choice {
        let choice = |route, best_cells| Choice {
            route,
            from,
            diet,
            revision: grid.revision(),
            best_cells,
        };
        if diet.snake == FishKind::Blocking {
            let without_snake = Diet {
                snake: FishKind::Passable,
                ..diet
            };
            let route = self.flood.way_to_prey(grid, without_snake, from);
            let cells = || route.iter().flat_map(|route| route.cells_from(from));
            if !cells().any(|at| grid.has_snake(at)) {
                let cells = cells().collect();
                return choice(route, Some(cells));
            }
        }
        choice(self.flood.way_to_prey(grid, diet, from), None)
    }

    #[cfg(test)]
    pub(super) fn searches(&self) -> u64 {
        self.flood.number
    }
}
