//! The shark's current search, laid open for a viewer.

use super::Run;
use crate::{
    scenario::Pos,
    sim::{Diet, Grid, Route, StandIn, bfs, large::Flood, variants::chase::way_to_head},
};

/// Why the shark is going where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Explanation {
    /// Where the search began, which is behind the shark once it is under way.
    pub(crate) origin: Pos,
    /// Each cell that the search reached, with its distance, nearest first.
    pub(crate) reached: Vec<(Pos, u32)>,
    /// All the nearest prey.
    pub(crate) tied: Vec<Pos>,
    /// The cells after `origin`, up to the target. Empty with no prey in reach.
    pub(crate) path: Vec<Pos>,
    /// How many cells of `path` the shark has swum.
    pub(crate) swum: usize,
}

impl Explanation {
    /// The waves from `origin` up to the first that has prey or, in a chase, that touches the `chased` head.
    fn of(
        grid: &Grid,
        diet: Diet,
        origin: Pos,
        chased: Option<Pos>,
        route_to_prey: impl FnOnce(&mut Flood) -> Option<Route>,
    ) -> Self {
        let (mut flood, mut reached) = (Flood::default(), Vec::new());
        let tied = flood.spread(grid, diet, origin, |wave| {
            reached.extend(wave.cells().map(|at| (at, wave.distance())));
            match chased {
                Some(head) => wave
                    .cells()
                    .any(|at| at.manhattan(head) == 1)
                    .then(Vec::new),
                None => Some(wave.prey().collect::<Vec<_>>()).filter(|prey| !prey.is_empty()),
            }
        });
        let route = match chased {
            Some(head) => way_to_head(&mut flood, grid, diet, origin, head),
            None => route_to_prey(&mut flood),
        };
        let tied = match chased {
            Some(_) => route.as_ref().map(|route| vec![route.target()]),
            None => tied,
        };
        let path = route.iter().flat_map(|route| route.cells_from(origin));
        Self {
            origin,
            reached,
            tied: tied.unwrap_or_default(),
            path: path.collect(),
            swum: 0,
        }
    }

    pub(crate) fn target(&self) -> Option<Pos> {
        self.path.last().copied()
    }
}

impl Run {
    /// Repeats the simulation's search for the shark's next target, keeping every wave.
    pub(crate) fn explain(&self) -> Option<Explanation> {
        let (shark, diet, grid) = (self.shark()?, self.diet()?, self.grid());
        let keeps_route = !self.scenario().game().has_snake();
        let route = shark
            .route()
            .filter(|_| keeps_route && shark.keeps_route(grid));
        let taken = route.map_or(&[][..], Route::steps_taken);
        let origin = taken
            .iter()
            .fold(shark.at(), |at, step| at.step(step.opposite()));
        let chased = self.body().next().filter(|_| self.scenario().has_chase());
        let stand_in = self.world.get::<StandIn>(self.shark?);
        let found = Explanation::of(grid, diet, origin, chased, |_| match stand_in {
            Some(stand_in) => stand_in.preview(grid, diet, origin),
            None => bfs::search(grid, diet, origin).route(diet),
        });
        Some(Explanation {
            swum: taken.len(),
            ..found
        })
    }

    /// The search that a reef's shark will make in the next second, for the snake moves first.
    #[cfg(feature = "desktop")]
    pub(crate) fn explain_after(
        &self,
        snake_move: crate::scenario::Direction,
    ) -> Option<Explanation> {
        let (shark, snake, rules) = (self.shark()?, self.snake()?, self.scenario().rules());
        let head = self.neighbour(snake.head(), snake_move)?;
        let kept = snake.length()
            - usize::from(!snake.would_grow(self.grid().apple(head).is_some(), &rules));
        let grid = self
            .grid()
            .with_snake([head].into_iter().chain(self.body().take(kept)));
        let (diet, chased) = (
            shark.diet(&rules, &grid),
            self.scenario().has_chase().then_some(head),
        );
        Some(Explanation::of(&grid, diet, shark.at(), chased, |flood| {
            flood.way_to_prey(&grid, diet, shark.at())
        }))
    }
}
