//! The result of a finished run.

use serde::Serialize;

use super::Run;
#[cfg(not(checker_page))]
use crate::{scenario::Expect, support::Named};
use crate::{
    scenario::{Ending, Figure, Game},
    sim::{Shark, Snake},
};

/// How a run ended. It serialises as the object that `finfang solve --json` prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Outcome {
    game: Game,
    answer: Option<u64>,
    time: u64,
    ending: Ending,
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<usize>,
    meals: u64,
}

impl Outcome {
    pub(super) fn of(run: &Run) -> Option<Self> {
        let (game, time, ending) = (run.scenario().game(), run.second(), run.status().ending()?);
        let answer = match (game, ending) {
            (_, Ending::Endless) => None,
            (Game::Reef, Ending::Starved) => Some(run.grid().fish_count() as u64),
            (Game::Reef, _) => Some(0),
            (Game::Shark | Game::Snake, _) => Some(time),
        };
        let meals = run
            .shark()
            .map(Shark::eaten)
            .or(run.snake().map(Snake::eaten))
            .unwrap_or(0);
        Some(Self {
            game,
            answer,
            time,
            ending,
            size: run.shark().map(Shark::size),
            length: run.snake().map(Snake::length),
            meals,
        })
    }

    /// The puzzle's answer: the time, or on a reef the fish saved. An endless run has none.
    pub fn answer(&self) -> Option<u64> {
        self.answer
    }

    /// The last second played.
    pub fn time(&self) -> u64 {
        self.time
    }

    /// Why the run ended.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// The shark's final size, in a game that has one.
    pub fn size(&self) -> Option<u32> {
        self.size
    }

    /// The snake's final length, in a game that has one.
    pub fn length(&self) -> Option<usize> {
        self.length
    }

    /// The fish that the shark ate or, with no shark, the apples that the snake ate.
    pub fn meals(&self) -> u64 {
        self.meals
    }

    pub(crate) fn figure(&self, figure: Figure) -> Option<u64> {
        match figure {
            Figure::Time => self.answer.map(|_| self.time),
            Figure::Answer => self.answer,
            Figure::Size => self.size.map(u64::from),
            Figure::Length => self.length.map(|length| length as u64),
            Figure::Meals => Some(self.meals),
        }
    }

    /// The `[expect]` table that this outcome meets.
    #[cfg(not(checker_page))]
    pub(crate) fn expectation(&self) -> Expect {
        let answer_is_time = match self.game {
            Game::Shark | Game::Snake => true,
            Game::Reef => false,
        };
        let figures = Figure::ALL
            .iter()
            .filter(|&&figure| figure != Figure::Answer || !answer_is_time);
        let figures = figures.filter_map(|&figure| Some((figure, self.figure(figure)?)));
        Expect {
            ending: Some(self.ending),
            figures: figures.collect(),
        }
    }
}
