//! The questions about one board, and the answers so far.

use bevy::prelude::*;

use crate::{
    game::{board::LISTED_TURNS, runs::RunPlayer, store::Prediction},
    run::{Run, RunSetup},
    scenario::{Direction, Ending, Game, Pos, Scenario},
    solve::lesson::{self, Guess, GuessResult},
    support::text::{Phrase, text},
};

/// A shark is asked about until its run ends, or this often.
const MOST_QUESTIONS: u32 = 10;
/// Of a longer stretch, only the end is played out.
const MOST_SECONDS_PLAYED: u64 = 24;

#[derive(Clone)]
pub(super) enum RoundState {
    Asking,
    /// The shark swims to the next question.
    Moving,
    /// The snake's last second is being worked out.
    FindingEnd(Guess),
    /// The snake plays its last seconds.
    Ending(Guess),
    Answered(Guess, GuessResult),
}

#[derive(Component)]
pub(super) struct Round {
    opened: Scenario,
    scripted: Scenario,
    /// The second that the run is at, or on its way to.
    second: u64,
    stage: RoundState,
    /// `None` until an arrow key is pressed.
    cursor: Option<Pos>,
    /// Of a script that is too long to list at once.
    first_listed_turn: usize,
    asked: u32,
    right: u32,
    is_over: bool,
    is_recorded: bool,
}

impl Round {
    pub(super) fn new(scenario: &Scenario) -> Self {
        Self {
            opened: scenario.clone(),
            scripted: lesson::scripted(scenario),
            second: 0,
            stage: RoundState::Asking,
            cursor: None,
            first_listed_turn: 0,
            asked: 0,
            right: 0,
            is_over: false,
            is_recorded: false,
        }
    }

    pub(super) fn is_of(&self, scenario: &Scenario) -> bool {
        self.opened == *scenario
    }

    pub(super) fn scenario(&self) -> &Scenario {
        &self.opened
    }

    pub(super) fn setup(&self) -> RunSetup {
        RunSetup::new(&self.scripted)
    }

    pub(super) fn second(&self) -> u64 {
        self.second
    }

    pub(super) fn stage(&self) -> &RoundState {
        &self.stage
    }

    pub(super) fn cursor(&self) -> Option<Pos> {
        self.cursor
            .filter(|_| matches!(self.stage, RoundState::Asking))
    }

    pub(super) fn first_listed_turn(&self) -> usize {
        self.first_listed_turn
    }

    /// After the last turns come the first again.
    pub(super) fn list_more_turns(&mut self) {
        let next = self.first_listed_turn + LISTED_TURNS;
        self.first_listed_turn = if next < self.scripted.turns().len() {
            next
        } else {
            0
        };
    }

    pub(super) fn so_far(&self) -> Prediction {
        Prediction::of_round(self.right, self.asked)
    }

    pub(super) fn result(&self) -> Option<Prediction> {
        self.is_over.then(|| self.so_far())
    }

    pub(super) fn move_cursor(&mut self, way: Direction, player: &RunPlayer) {
        let from = self.cursor.or_else(|| player.run()?.lead());
        let to = from
            .map(|at| at.step(way))
            .filter(|&at| self.scripted.board().extent().contains(at));
        self.cursor = to.or(from);
    }

    /// Says why, if this is no guess at all.
    pub(super) fn guess(&mut self, guess: Guess, player: &mut RunPlayer) -> Result<(), Phrase> {
        let run = player.settled_run().ok_or_else(|| text!("loading"))?;
        match self.scripted.game() {
            Game::Shark => {
                let verdict =
                    lesson::judge_next_fish(run, guess).ok_or_else(|| text!("pick-a-fish"))?;
                self.answer(guess, verdict, run);
            }
            Game::Snake | Game::Reef => {
                self.stage = RoundState::FindingEnd(guess);
                player.seek(u64::MAX);
                self.follow_end(guess, player);
            }
        }
        Ok(())
    }

    fn answer(&mut self, guess: Guess, verdict: GuessResult, run: &Run) {
        self.asked += 1;
        self.right += u32::from(verdict == GuessResult::Right);
        self.is_over = run.status().is_over() || self.asked == MOST_QUESTIONS;
        self.stage = RoundState::Answered(guess, verdict);
    }

    pub(super) fn go_on(&mut self, player: &RunPlayer) {
        if let Some(found) = player.settled_run().and_then(Run::explain) {
            self.second += found.path.len() as u64;
            (self.stage, self.cursor) = (RoundState::Moving, None);
        }
    }

    fn follow_end(&mut self, guess: Guess, player: &mut RunPlayer) {
        if let Some(run) = player.settled_run() {
            (self.second, self.stage) = (run.second(), RoundState::Ending(guess));
            player.seek(self.second.saturating_sub(MOST_SECONDS_PLAYED));
        }
    }

    /// Keeps the run and the round in step, and returns the result once, when the round is over.
    pub(super) fn follow(&mut self, player: &mut RunPlayer) -> Option<Prediction> {
        if *player.setup().scenario() != self.scripted {
            player.load(self.setup(), self.second);
        }
        let arrived = player
            .settled_run()
            .filter(|run| run.second() == self.second || run.status().is_over());
        match (self.stage.clone(), arrived) {
            (RoundState::FindingEnd(guess), Some(run)) if run.status().is_over() => {
                self.follow_end(guess, player)
            }
            (RoundState::FindingEnd(_), _) => player.seek(u64::MAX),
            (RoundState::Ending(guess), Some(run)) => {
                self.answer(guess, lesson::judge_ending(run, guess)?, run)
            }
            (RoundState::Moving, Some(run)) if leaves_nothing_to_ask(run) => {
                (self.second, self.is_over) = (run.second(), true);
            }
            (RoundState::Moving, Some(_)) => self.stage = RoundState::Asking,
            (RoundState::Moving, None) if player.wanted() + MOST_SECONDS_PLAYED < self.second => {
                player.seek(self.second - MOST_SECONDS_PLAYED);
            }
            (RoundState::Asking, _) if player.wanted() != self.second => player.seek(self.second),
            _ => {}
        }
        self.result()
            .filter(|_| !std::mem::replace(&mut self.is_recorded, true))
    }
}

fn leaves_nothing_to_ask(run: &Run) -> bool {
    run.grid().fish_count() == 0
        || matches!(
            run.status().ending(),
            Some(Ending::Exhausted | Ending::OutOfTime)
        )
}
