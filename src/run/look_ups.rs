//! What a pilot can see of a run.

use super::Run;
use crate::{
    scenario::{Direction, Pos},
    sim::{Segment, cell_ahead, pilot},
};

impl Run {
    /// The board's numbers of rows and of columns.
    pub fn size(&self) -> (u16, u16) {
        self.grid().size()
    }

    /// The snake's cells, from head to tail.
    pub fn body(&self) -> impl DoubleEndedIterator<Item = Pos> {
        let segments = self.snake().into_iter().flat_map(|snake| snake.body());
        segments.filter_map(|entity| self.world.get(entity).map(Segment::at))
    }

    /// Where the apples are, in reading order.
    pub fn apples(&self) -> Vec<Pos> {
        let mut apples: Vec<Pos> = self.grid().all_apples().collect();
        apples.sort_unstable();
        apples
    }

    /// Each fish's place and size, in reading order.
    pub fn fish(&self) -> Vec<(Pos, u32)> {
        let mut fish: Vec<_> = self.grid().all_fish().collect();
        fish.sort_unstable();
        fish
    }

    /// Where the steered creature gets by one move from `at`, or `None` off the board. Only the snake wraps round.
    pub fn neighbour(&self, at: Pos, direction: Direction) -> Option<Pos> {
        let extent = self.grid().extent();
        let next = match self.snake() {
            Some(_) => cell_ahead(at, direction, extent, &self.scenario().rules()),
            None => at.step(direction),
        };
        Some(next).filter(|&next| extent.contains(next))
    }

    /// Whether a pilot may make this move now.
    ///
    /// The snake may crash, but its first move follows its heading and it never reverses. The shark may
    /// enter any cell that does not block it.
    pub fn allows(&self, direction: Direction) -> bool {
        let allowed = match (self.snake(), self.shark().zip(self.diet())) {
            (Some(snake), _) => pilot::snake_may(snake.heading(), self.second() == 0, direction),
            (None, Some((shark, diet))) => diet.may_enter(self.grid(), shark.at().step(direction)),
            (None, None) => false,
        };
        allowed && !self.status().is_over()
    }

    /// The moves that are allowed now and are no crash, in the order up, left, right, down.
    pub fn safe_moves(&self) -> impl Iterator<Item = Direction> {
        let crashes = |direction| {
            self.snake().is_some_and(|snake| {
                let ahead = cell_ahead(
                    snake.head(),
                    direction,
                    self.grid().extent(),
                    &self.scenario().rules(),
                );
                let hits_shark = self.shark().is_some_and(|shark| shark.at() == ahead);
                hits_shark
                    || snake
                        .crash_at(ahead, self.grid(), &self.scenario().rules(), || {
                            self.body().next_back()
                        })
                        .is_some()
            })
        };
        Direction::ALL
            .into_iter()
            .filter(move |&direction| self.allows(direction) && !crashes(direction))
    }
}
