//! The questions about one board, and the answers so far.

use bevy::prelude::*;

use crate::{
    game::{
        runs::RunPlayer,
        store::{Prediction, RecordAnswers, scripted_fingerprint},
    },
    run::{Run, RunSetup},
    scenario::{Direction, Game, Pos, Scenario},
    solve::lesson::{self, Guess, GuessResult},
    support::text::{Phrase, text},
};

pub(super) const LISTED_TURNS: usize = 20;
/// A shark is asked about until its run ends, or this often.
const MOST_QUESTIONS: usize = 10;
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
    Ending(Guess, GuessResult),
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
    /// Whether each was right.
    answers: Vec<bool>,
    is_over: bool,
    /// How many of the answers have been recorded.
    recorded: usize,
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
            answers: Vec::new(),
            is_over: false,
            recorded: 0,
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
        let is_withheld = matches!(self.stage, RoundState::Ending(..));
        Prediction::of_round(if is_withheld { &[] } else { &self.answers })
    }

    pub(super) fn result(&self) -> Option<Prediction> {
        (self.is_over && matches!(self.stage, RoundState::Answered(..))).then(|| self.so_far())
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
                self.answers.push(verdict == GuessResult::Right);
                self.is_over = self.answers.len() == MOST_QUESTIONS || leaves_nothing_to_ask(run);
                self.stage = RoundState::Answered(guess, verdict);
            }
            Game::Snake | Game::Reef => {
                self.stage = RoundState::FindingEnd(guess);
                player.seek(u64::MAX);
                self.follow_end(guess, player);
            }
        }
        Ok(())
    }

    pub(super) fn go_on(&mut self, player: &RunPlayer) {
        if let Some(found) = player.settled_run().and_then(Run::explain) {
            self.second += found.path.len() as u64;
            (self.stage, self.cursor) = (RoundState::Moving, None);
        }
    }

    fn follow_end(&mut self, guess: Guess, player: &mut RunPlayer) {
        if let Some(run) = player.settled_run()
            && let Some(verdict) = lesson::judge_ending(run, guess)
        {
            (self.answers, self.is_over) = (vec![verdict == GuessResult::Right], true);
            (self.second, self.stage) = (run.second(), RoundState::Ending(guess, verdict));
            player.seek(self.second.saturating_sub(MOST_SECONDS_PLAYED));
        }
    }

    /// Keeps the run and the round in step.
    pub(super) fn follow(&mut self, player: &mut RunPlayer) {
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
            (RoundState::Ending(guess, verdict), Some(_)) => {
                self.stage = RoundState::Answered(guess, verdict)
            }
            (RoundState::Moving, Some(_)) => self.stage = RoundState::Asking,
            (RoundState::Moving, None) if player.wanted() + MOST_SECONDS_PLAYED < self.second => {
                player.seek(self.second - MOST_SECONDS_PLAYED);
            }
            (RoundState::Asking, _) if player.wanted() != self.second => player.seek(self.second),
            _ => {}
        }
    }

    /// The answers so far, if there is one that has not been taken yet.
    pub(super) fn take_new_answers(&mut self) -> Option<RecordAnswers> {
        let is_new = std::mem::replace(&mut self.recorded, self.answers.len()) < self.answers.len();
        is_new.then(|| RecordAnswers {
            fingerprint: scripted_fingerprint(&self.opened),
            answers: self.answers.clone(),
            is_finished: self.is_over,
        })
    }
}

/// Whether the shark's next meal is its last, or it never gets there.
fn leaves_nothing_to_ask(run: &Run) -> bool {
    let moves = run.explain().map_or(0, |found| found.path.len());
    run.status().is_over()
        || run.grid().fish_count() <= 1
        || run.cut_short_by(moves).is_some()
        || run.seconds_left() == Some(moves as u64)
}
