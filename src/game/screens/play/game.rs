//! One game on one board: the moves so far, and what it is measured against.

use bevy::prelude::*;

use super::goals::{Analysis, Goals};
use crate::{
    game::{
        assets::ScenarioSource,
        campaign::Medals,
        open_scenario::OpenScenario,
        platform::{Job, Jobs, clock},
        store::{ArcadeSpeed, Attempt, fingerprint},
    },
    run::{Run, RunSetup},
    scenario::{Apples, Direction, Game, Scenario, Turn},
    solve::par::Par,
};

/// On the open scenario's entity, so that it outlasts a look at its replay or at the editor.
#[derive(Component)]
pub(super) struct GameInProgress {
    scenario: Scenario,
    fingerprint: String,
    /// `Some` in the arcade, where the snake moves by the clock.
    arcade_speed: Option<ArcadeSpeed>,
    /// A built-in arcade board draws other apples each game. A player's file keeps its seed.
    reseeds: bool,
    /// The game so far.
    setup: RunSetup,
    /// The attempts that restarts ended, with their hints, for undo.
    attempts: Vec<(Vec<Direction>, u32)>,
    analysis: Job<Analysis>,
    /// Whether the autopilot has had a part in this attempt, whose score then does not count.
    is_assisted: bool,
    /// The hints that were asked for. Only starting again after a win forgets them.
    hints: u32,
    /// Whether the level's idea has taken the place of its guidance.
    shows_idea: bool,
    /// The arcade's best score when this attempt began.
    score_to_beat: u64,
    medals: Medals,
    /// In a level, a move that would crash is refused. On other boards a crash may be just what is wanted, as a test case.
    refuses_crashes: bool,
}

impl GameInProgress {
    pub(super) fn new(open: &OpenScenario, arcade_speed: ArcadeSpeed, jobs: &Jobs) -> Self {
        let scenario = open.scenario().clone();
        let is_arcade = match scenario.game() {
            Game::Snake => scenario.rules().apples == Apples::Respawn,
            Game::Reef => scenario.rules().apples == Apples::Respawn && scenario.has_chase(),
            Game::Shark => false,
        };
        let mut game = Self {
            fingerprint: fingerprint(&scenario),
            arcade_speed: is_arcade.then_some(arcade_speed),
            reseeds: is_arcade
                && matches!(open.source(), Some(ScenarioSource::BuiltIn(name)) if name.starts_with("arcade/")),
            setup: RunSetup::piloted(&scenario, Vec::new()),
            attempts: Vec::new(),
            analysis: jobs.start(Analysis::of(scenario.clone(), is_arcade)),
            is_assisted: false,
            hints: 0,
            shows_idea: false,
            score_to_beat: 0,
            refuses_crashes: false,
            medals: Medals::of(&scenario),
            scenario,
        };
        game.go_back_to(Vec::new());
        game
    }

    pub(super) fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    pub(super) fn fingerprint(&self) -> &str {
        &self.fingerprint
    }

    pub(super) fn arcade_speed(&self) -> Option<ArcadeSpeed> {
        self.arcade_speed
    }

    pub(super) fn setup(&self) -> &RunSetup {
        &self.setup
    }

    pub(super) fn moves(&self) -> &[Direction] {
        self.setup.moves().unwrap_or_default()
    }

    pub(super) fn are_goals_known(&self) -> bool {
        self.analysis.result().is_some()
    }

    /// `None` while they are being worked out, and if the board has none.
    pub(super) fn goals(&self) -> Option<Goals> {
        Goals::of(self.par()?)
    }

    pub(super) fn par(&self) -> Option<&Par> {
        self.analysis.result()?.par.as_ref()
    }

    pub(super) fn is_assisted(&self) -> bool {
        self.is_assisted
    }

    pub(super) fn mark_assisted(&mut self) {
        self.is_assisted = true;
    }

    pub(super) fn medals(&self) -> Medals {
        self.medals
    }

    pub(super) fn refuses_crashes(&self) -> bool {
        self.refuses_crashes
    }

    pub(super) fn set_refuses_crashes(&mut self, refuses: bool) {
        self.refuses_crashes = refuses;
    }

    pub(super) fn hints(&self) -> u32 {
        self.hints
    }

    pub(super) fn count_hint(&mut self) {
        self.hints = self.hints.saturating_add(1);
    }

    pub(super) fn shows_idea(&self) -> bool {
        self.shows_idea
    }

    /// Returns whether it was on show already.
    pub(super) fn show_idea(&mut self) -> bool {
        std::mem::replace(&mut self.shows_idea, true)
    }

    pub(super) fn forget_hints(&mut self) {
        self.hints = 0;
    }

    pub(super) fn set_score_to_beat(&mut self, score: u64) {
        self.score_to_beat = score;
    }

    pub(super) fn is_new_best(&self, score: u64) -> bool {
        score > self.score_to_beat && !self.is_assisted
    }

    /// Whether there was a best score to beat.
    pub(super) fn has_score_to_beat(&self) -> bool {
        self.score_to_beat > 0
    }

    /// Goes on from a kept attempt, as far as its moves are allowed and do not end the game.
    pub(super) fn resume(&mut self, attempt: &Attempt) {
        let mut run = Run::piloted(&self.scenario);
        let moves = attempt.moves.chars().map_while(Direction::from_arrow);
        let kept = moves
            .take_while(|&step| run.steer(step) && !run.status().is_over())
            .collect();
        self.go_back_to(kept);
        self.hints = attempt.hints;
    }

    /// Takes on a new title, script or solution for the same board.
    pub(super) fn take_notes(&mut self, scenario: &Scenario, jobs: &Jobs) {
        if self.scenario != *scenario {
            if self.scenario.notes().solution != scenario.notes().solution {
                self.analysis =
                    jobs.start(Analysis::of(scenario.clone(), self.arcade_speed.is_some()));
            }
            self.scenario = scenario.clone();
        }
    }

    /// The board with the player's moves as its script, and as its solution if they won and are worth keeping.
    pub(super) fn as_played(&self, run: Option<&Run>) -> Scenario {
        let scenario = self
            .scenario
            .clone()
            .with_seed(self.setup.scenario().seed());
        let turns = if scenario.game().has_snake() {
            Turn::script_for(self.moves())
        } else {
            Vec::new()
        };
        let is_broken = self
            .analysis
            .result()
            .is_some_and(|analysis| !analysis.has_winning_solution);
        let is_worth_keeping = is_broken
            || scenario
                .notes()
                .solution
                .as_ref()
                .is_none_or(|stored| self.moves().len() < stored.len());
        let is_won = run
            .and_then(Run::outcome)
            .is_some_and(|outcome| outcome.ending().is_win());
        let scenario = scenario.with_turns(turns);
        if is_won && is_worth_keeping {
            scenario.with_notes(|notes| notes.solution = Some(self.moves().to_vec()))
        } else {
            scenario
        }
    }

    /// Takes on the game as it stands after a move.
    pub(super) fn go_on_to(&mut self, setup: &RunSetup) {
        self.setup = setup.clone();
    }

    /// Takes back a move or, at the start, the restart that led there.
    pub(super) fn undo(&mut self) {
        if let Some((_, earlier)) = self.moves().split_last() {
            self.go_back_to(earlier.to_vec());
        } else if let Some((moves, hints)) = self.attempts.pop() {
            self.hints = self.hints.max(hints);
            self.go_back_to(moves);
        }
    }

    /// Starts again on the scenario's own seed, which a recording must be replayed with.
    pub(super) fn restart_to_record(&mut self) {
        self.reseeds = false;
        self.restart();
    }

    pub(super) fn restart(&mut self) {
        if !self.moves().is_empty() {
            self.attempts.push((self.moves().to_vec(), self.hints));
        }
        (self.is_assisted, self.shows_idea) = (false, false);
        self.go_back_to(Vec::new());
    }

    pub(super) fn go_back_to(&mut self, moves: Vec<Direction>) {
        let seed = if self.reseeds {
            clock::fresh_seed()
        } else {
            self.scenario.seed()
        };
        self.setup = RunSetup::piloted(&self.scenario.clone().with_seed(seed), moves);
    }
}
