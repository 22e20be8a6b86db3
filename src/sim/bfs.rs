//! The breadth-first search that the puzzle describes.

use std::collections::VecDeque;

use super::{Diet, Grid, Route};
use crate::scenario::{Direction, Pos};

/// Visits cells in the order of their distance from `start`, until it has met all the nearest prey.
pub(crate) fn search(grid: &Grid, diet: Diet, start: Pos) -> Search {
    let mut queue = VecDeque::from_iter(grid.terrain(start).map(|_| Queued::start(start)));
    let mut seen = vec![false; grid.extent().area()];
    let (mut visited, mut prey) = (Vec::new(), Vec::new());
    let mut prey_distance = u32::MAX;

    while let Some(cell) = queue.pop_front_if(|cell| cell.distance <= prey_distance) {
        let number = visited.len();
        visited.push(cell);
        if cell.at != start && diet.has_prey(grid, cell.at) {
            prey.push(number);
            prey_distance = cell.distance;
            continue;
        }
        for direction in Direction::ALL {
            let next = cell.at.step(direction);
            if next != start && diet.may_enter(grid, next) && !seen[grid.extent().index(next)] {
                seen[grid.extent().index(next)] = true;
                queue.push_back(Queued {
                    at: next,
                    distance: cell.distance + 1,
                    parent: Some((number, direction)),
                });
            }
        }
    }
    Search {
        visited,
        queue,
        prey,
    }
}

/// A cell that has entered the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Queued {
    pub(crate) at: Pos,
    pub(crate) distance: u32,
    /// The number of the visited cell that it was reached from, and the step from there.
    pub(crate) parent: Option<(usize, Direction)>,
}

impl Queued {
    fn start(at: Pos) -> Self {
        Self {
            at,
            distance: 0,
            parent: None,
        }
    }
}

/// A finished search.
pub(crate) struct Search {
    /// The cells in the order that they left the queue, which numbers them from 0.
    pub(crate) visited: Vec<Queued>,
    /// The cells that were still waiting.
    #[cfg_attr(
        not(feature = "desktop"),
        expect(dead_code, reason = "only the lesson shows it")
    )]
    pub(crate) queue: VecDeque<Queued>,
    /// The numbers of the cells that hold the nearest prey.
    pub(crate) prey: Vec<usize>,
}

impl Search {
    /// The way to the prey that wins the tie-break, found by following the parents back.
    pub(crate) fn route(&self, diet: Diet) -> Option<Route> {
        let tied = self.prey.iter().map(|&number| self.visited[number]);
        let target = tied.min_by_key(|cell| diet.tie_rank(cell.at))?;
        let (mut cell, mut steps) = (target, Vec::new());
        while let Some((parent, step)) = cell.parent {
            steps.push(step);
            cell = self.visited[parent];
        }
        steps.reverse();
        Some(Route::new(target.at, &steps))
    }
}
