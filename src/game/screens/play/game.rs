//! One sitting at one board: the moves so far, and those still to be made.

use std::collections::VecDeque;

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use crate::{
    game::{
        OpenScenario,
        assets::ScenarioSource,
        platform::clock,
        runs::{Marks, RunPlayer, VisibleRuns},
        store::{Pace, fingerprint},
    },
    par,
    run::RunSetup,
    scenario::{Apples, Direction, Game, Scenario},
    verify::winning_solution,
};

/// The times that earn the second and the third star.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Goals {
    pub(super) good: u64,
    pub(super) par: u64,
}

enum GoalsJob {
    Working(Task<Option<Goals>>),
    Done(Option<Goals>),
}

#[derive(Resource)]
pub(super) struct GameInProgress {
    scenario: Scenario,
    fingerprint: String,
    /// `Some` in the arcade, where the snake moves by the clock.
    pace: Option<Pace>,
    /// A built-in arcade board draws other apples each game. A player's file keeps its seed.
    reseeds: bool,
    /// The game so far, which outlasts the stage while its replay is watched.
    setup: RunSetup,
    /// The attempts that restarts ended, for undo.
    attempts: Vec<Vec<Direction>>,
    /// Moves that wait for the clock: the arcade's turns, or the way to a clicked cell.
    pub(super) queue: VecDeque<Direction>,
    /// Whether the arcade snake is under way.
    pub(super) is_running: bool,
    /// Whether the end of this game has been shown.
    pub(super) is_reported: bool,
    grading: GoalsJob,
    visit: u64,
}

impl GameInProgress {
    pub(super) fn new(subject: &OpenScenario, pace: Pace) -> Self {
        let scenario = subject.scenario().clone();
        let is_arcade =
            scenario.game() == Game::Snake && scenario.rules().apples == Apples::Respawn;
        let graded = scenario.clone();
        let mut session = Self {
            fingerprint: fingerprint(&scenario),
            pace: is_arcade.then_some(pace),
            reseeds: is_arcade
                && matches!(subject.origin(), Some(ScenarioSource::BuiltIn(name)) if name.starts_with("arcade/")),
            setup: RunSetup::piloted(&scenario, Vec::new()),
            attempts: Vec::new(),
            queue: VecDeque::new(),
            is_running: false,
            is_reported: false,
            grading: GoalsJob::Working(
                AsyncComputeTaskPool::get().spawn(async move { goals(&graded).await }),
            ),
            visit: subject.visit(),
            scenario,
        };
        session.rewind(Vec::new());
        session
    }

    pub(super) fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    pub(super) fn fingerprint(&self) -> &str {
        &self.fingerprint
    }

    pub(super) fn pace(&self) -> Option<Pace> {
        self.pace
    }

    pub(super) fn setup(&self) -> &RunSetup {
        &self.setup
    }

    pub(super) fn moves(&self) -> &[Direction] {
        self.setup.moves().unwrap_or_default()
    }

    /// `None` while they are being worked out, and `Some(None)` if the board has none.
    pub(super) fn goals(&self) -> Option<Option<Goals>> {
        if let GoalsJob::Done(goals) = self.grading {
            Some(goals)
        } else {
            None
        }
    }

    pub(super) fn collect_goals(&mut self) {
        if let GoalsJob::Working(task) = &mut self.grading
            && let Some(goals) = check_ready(task)
        {
            self.grading = GoalsJob::Done(goals);
        }
    }

    pub(super) fn stage(&self) -> VisibleRuns {
        let (game, second) = (self.scenario.game(), self.moves().len() as u64);
        VisibleRuns {
            reels: vec![RunPlayer::new(self.setup.clone(), second)],
            ghost: (game == Game::Shark)
                .then(|| RunPlayer::new(RunSetup::new(&self.scenario), second)),
            marks: Marks {
                path: game == Game::Reef,
                ..default()
            },
        }
    }

    pub(super) fn is_of(&self, subject: &OpenScenario) -> bool {
        self.visit == subject.visit() && self.scenario == *subject.scenario()
    }

    pub(super) fn resume(&mut self) -> VisibleRuns {
        (self.is_reported, self.is_running) = (false, false);
        self.stage()
    }

    /// Plays one second, if the move is allowed.
    pub(super) fn play(
        &mut self,
        stage: &mut VisibleRuns,
        direction: Direction,
        glide: f32,
    ) -> bool {
        let Some(reel) = stage.reels.first_mut() else {
            return false;
        };
        let moved = reel.steer(direction, glide);
        if moved {
            self.setup = reel.setup().clone();
            stage.marks.hint = None;
            stage.ghost.iter_mut().for_each(|ghost| ghost.step(glide));
        }
        moved
    }

    /// Takes back a move or, at the start, the restart that led there.
    pub(super) fn undo(&mut self, stage: &mut VisibleRuns) {
        let earlier = self
            .moves()
            .split_last()
            .map(|(_, earlier)| earlier.to_vec());
        if let Some(moves) = earlier.or_else(|| self.attempts.pop()) {
            self.rewind(moves);
            self.show(stage);
        }
    }

    pub(super) fn restart(&mut self, stage: &mut VisibleRuns) {
        if !self.moves().is_empty() {
            self.attempts.push(self.moves().to_vec());
        }
        self.rewind(Vec::new());
        self.show(stage);
    }

    fn rewind(&mut self, moves: Vec<Direction>) {
        let scenario = self.scenario.clone().with_seed(if self.reseeds {
            clock::fresh_seed()
        } else {
            self.scenario.seed()
        });
        self.setup = RunSetup::piloted(&scenario, moves);
        (self.is_running, self.is_reported) = (false, false);
        self.queue.clear();
    }

    fn show(&self, stage: &mut VisibleRuns) {
        let second = self.moves().len() as u64;
        stage
            .reels
            .iter_mut()
            .for_each(|reel| reel.load(self.setup.clone(), second));
        stage.ghost.iter_mut().for_each(|ghost| ghost.seek(second));
        stage.marks.hint = None;
    }
}

/// The shark is measured against the BFS shark and par, and the snake against the stored solution.
async fn goals(scenario: &Scenario) -> Option<Goals> {
    if scenario.game() == Game::Shark {
        let par = par::par(scenario, &[]).await;
        return Some(Goals {
            good: par.greedy,
            par: par.best,
        });
    }
    let par = winning_solution(scenario).await?.len() as u64;
    Some(Goals {
        good: par + par.div_ceil(2),
        par,
    })
}

pub(super) fn stars(seconds: u64, goals: Option<Goals>) -> u8 {
    1 + goals.map_or(0, |goals| {
        u8::from(seconds <= goals.good) + u8::from(seconds <= goals.par)
    })
}
