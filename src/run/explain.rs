//! The shark's current search, laid open for a viewer.

use super::Run;
use crate::{
    scenario::Pos,
    sim::{Route, StandIn, bfs, large::Flood, variants::chase::way_to_head},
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

        let mut flood = Flood::default();
        let mut reached = Vec::new();
        let chased = self.body().next().filter(|_| self.scenario().has_chase());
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
        let route = match (chased, self.world.get::<StandIn>(self.shark?)) {
            (Some(head), _) => way_to_head(&mut flood, grid, diet, origin, head),
            (None, Some(stand_in)) => stand_in.preview(grid, diet, origin),
            (None, None) => bfs::search(grid, diet, origin).route(diet),
        };
        let tied = match chased {
            Some(_) => route.as_ref().map(|route| vec![route.target()]),
            None => tied,
        };
        let path = route.iter().flat_map(|route| route.cells_from(origin));
        Some(Explanation {
            origin,
            reached,
            tied: tied.unwrap_or_default(),
            path: path.collect(),
            swum: taken.len(),
        })
    }
}
