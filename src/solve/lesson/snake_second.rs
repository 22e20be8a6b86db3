//! One second of the snake, phase by phase.

use crate::{
    run::Run,
    scenario::{Direction, Ending, Pos, Turn},
    sim::cell_ahead,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Phase {
    Reach,
    Collide,
    /// The head enters its cell, and the tail has not left yet.
    PushHead,
    EatOrMoveTail,
    Turn,
}

const PHASES: [Phase; 5] = [
    Phase::Reach,
    Phase::Collide,
    Phase::PushHead,
    Phase::EatOrMoveTail,
    Phase::Turn,
];

pub(crate) struct SnakeSecond {
    /// From head to tail, as the second begins.
    body: Vec<Pos>,
    pub(crate) heading: Direction,
    /// It may be just off the board.
    pub(crate) ahead: Pos,
    pub(crate) crash: Option<Ending>,
    pub(crate) eats: bool,
    /// The cell that the tail leaves, unless the snake grows.
    pub(crate) left: Option<Pos>,
    pub(crate) turn: Option<Turn>,
}

impl SnakeSecond {
    /// The second that a snake with a turn script plays next, or `None` if there is none.
    pub(crate) fn of(run: &Run) -> Option<Self> {
        let snake = run.snake().filter(|_| !run.status().is_over())?;
        let (grid, rules, body) = (
            run.grid(),
            run.scenario().rules(),
            Vec::from_iter(run.body()),
        );
        let ahead = cell_ahead(snake.head(), snake.heading(), grid.extent(), &rules);
        let hits_shark = run.shark().is_some_and(|shark| shark.at() == ahead);
        let crash = snake
            .crash_at(ahead, grid, &rules, || body.last().copied())
            .or(hits_shark.then_some(Ending::HitShark));
        let eats = crash.is_none() && grid.apple(ahead).is_some();
        let mut turns = run.scenario().turns().iter().copied();
        Some(Self {
            heading: snake.heading(),
            ahead,
            crash,
            eats,
            left: body
                .last()
                .copied()
                .filter(|_| !snake.would_grow(eats, &rules)),
            turn: turns.find(|turn| u64::from(turn.after) == run.second() + 1),
            body,
        })
    }

    /// A crash cuts them short.
    pub(crate) fn phases(&self) -> &'static [Phase] {
        &PHASES[..if self.crash.is_some() {
            2
        } else {
            PHASES.len()
        }]
    }

    /// The deque, from head to tail.
    pub(crate) fn body_after(&self, phase: Phase) -> Vec<Pos> {
        let head = (phase >= Phase::PushHead).then_some(self.ahead);
        let has_tail_left = phase >= Phase::EatOrMoveTail && self.left.is_some();
        let kept = &self.body[..self.body.len() - usize::from(has_tail_left)];
        head.into_iter().chain(kept.iter().copied()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        scenario::{Edges, Game, Scenario, Tail},
        solve::generate,
        support::Named,
    };

    #[test]
    fn the_phases_end_where_the_simulations_second_does() {
        let reef = Scenario::parse(
            "game = 'reef'\nboard = '> a . S . 1'\nrules.start_size = 1\nrules.starve = 9",
        )
        .unwrap();
        let snakes = (0..90).map(|seed| {
            generate::case(Game::Snake, seed, None).with_rules(|rules| {
                (rules.growth, rules.tail) = (seed as u32 % 3, Tail::ALL[seed as usize % 2]);
                rules.edges = if seed % 5 == 0 {
                    Edges::Wrap
                } else {
                    Edges::Wall
                };
            })
        });
        let (mut meals, mut crashes) = (0, 0);
        for scenario in snakes.chain([reef]) {
            let mut run = Run::new(&scenario);
            while let Some(second) = SnakeSecond::of(&run) {
                let (heading, eaten) =
                    (run.snake().unwrap().heading(), run.snake().unwrap().eaten());
                run.step();
                let (snake, last) = (run.snake().unwrap(), *second.phases().last().unwrap());
                assert_eq!(second.body_after(last), Vec::from_iter(run.body()));
                assert_eq!(
                    second.crash,
                    run.status().ending().filter(|_| snake.has_crashed())
                );
                assert_eq!(snake.eaten(), eaten + u64::from(second.eats));
                let turn = second.turn.filter(|_| last == Phase::Turn);
                assert_eq!(
                    snake.heading(),
                    turn.map_or(heading, |turn| heading.turned(turn.side))
                );
                (meals, crashes) = (
                    meals + u32::from(second.eats),
                    crashes + u32::from(second.crash.is_some()),
                );
            }
        }
        assert!(meals > 20 && crashes > 50, "{meals} {crashes}");
    }
}
