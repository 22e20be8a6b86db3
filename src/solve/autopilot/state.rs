//! All that the autopilot knows. A cell is its index in reading order.

use crate::{
    run::Run,
    scenario::{Direction, Extent, Pos},
    sim::Terrain,
};

/// What does not change in a game.
pub(super) struct WaterGraph {
    extent: Extent,
    /// For each cell and direction, the water that a move leads to.
    neighbours: Vec<[Option<u32>; 4]>,
}

impl WaterGraph {
    pub(super) fn of(run: &Run) -> Self {
        let extent = run.grid().extent();
        let water = |at, direction| {
            let next = run
                .neighbour(at, direction)
                .filter(|&next| run.grid().terrain(next) == Some(Terrain::Water));
            next.map(|next| extent.index(next) as u32)
        };
        let neighbours = extent
            .positions()
            .map(|at| std::array::from_fn(|index| water(at, Direction::ALL[index])));
        Self {
            extent,
            neighbours: neighbours.collect(),
        }
    }

    pub(super) fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.neighbours[cell]
            .into_iter()
            .flatten()
            .map(|next| next as usize)
    }

    /// The moves from `from` through `cells`. On a wrapping board two cells wide, two moves lead to one cell.
    pub(super) fn moves(
        &self,
        from: usize,
        cells: &[usize],
    ) -> impl Iterator<Item = (Pos, Direction)> {
        [from]
            .into_iter()
            .chain(cells.iter().copied())
            .zip(cells)
            .filter_map(|(from, &to)| {
                let (from_at, at) = (self.extent.position(from), self.extent.position(to));
                let ways = Direction::ALL.into_iter().filter(|&direction| {
                    self.neighbours[from][direction as usize] == Some(to as u32)
                });
                Some((
                    at,
                    ways.min_by_key(|&direction| from_at.step(direction) != at)?,
                ))
            })
    }
}

/// The snake and the apples, at one moment.
#[derive(Clone)]
pub(super) struct Body {
    /// From the tail to the head.
    pub(super) cells: Vec<usize>,
    /// For each cell of the board, the move after which the snake will have left it if it eats nothing, or else 0.
    pub(super) left_after: Vec<u32>,
    /// Where the head has come from, which even a snake of length 1 may not go back to.
    pub(super) behind: Option<usize>,
    pub(super) apples: Vec<usize>,
    owed: u32,
    growth: u32,
}

impl Body {
    pub(super) fn of(run: &Run, chart: &WaterGraph) -> Self {
        let extent = chart.extent;
        let snake = run.snake().expect("the autopilot steers a snake");
        // More growth than the board has room for changes nothing.
        let capped = |segments: u64| segments.min(extent.area() as u64) as u32;
        let mut body = Self {
            cells: run.body().rev().map(|at| extent.index(at)).collect(),
            left_after: vec![0; extent.area()],
            behind: run
                .neighbour(snake.head(), snake.heading().opposite())
                .map(|at| extent.index(at)),
            apples: run
                .apples()
                .into_iter()
                .map(|at| extent.index(at))
                .collect(),
            owed: capped(snake.owed()),
            growth: capped(run.scenario().rules().growth.into()),
        };
        body.note_times();
        body
    }

    fn note_times(&mut self) {
        self.left_after.fill(0);
        for (&cell, place) in self.cells.iter().zip(1..) {
            self.left_after[cell] = place + self.owed;
        }
    }

    pub(super) fn head(&self) -> usize {
        self.cells[self.cells.len() - 1]
    }

    /// Whether move number `time` from now may enter the cell. A tail that makes way is not counted on.
    pub(super) fn is_open(&self, cell: usize, time: u32) -> bool {
        self.left_after[cell] < time && (time > 1 || Some(cell) != self.behind)
    }

    /// As if it had just eaten this many more apples.
    pub(super) fn fed(mut self, apples: u32) -> Self {
        self.owed += apples * self.growth;
        self.note_times();
        self
    }

    /// How things stand after going through `way`, which has no apple before its end.
    pub(super) fn after(&self, way: &[usize]) -> Self {
        let mut next = self.clone();
        next.cells.extend(way);
        next.behind = next.cells.iter().rev().nth(1).copied();
        let head = next.head();
        let earned =
            next.apples.extract_if(.., |apple| *apple == head).count() as u32 * self.growth;
        let grown_on_way = self.owed.min(way.len() as u32 - 1);
        next.owed = self.owed - grown_on_way + earned;
        let grown = grown_on_way + next.owed.min(1);
        next.owed = next.owed.saturating_sub(1);
        next.cells.drain(..way.len() - grown as usize);
        next.note_times();
        next
    }
}
