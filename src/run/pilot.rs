//! Steering a run. A player's key, a replay and a bot all come through here.

use std::sync::Arc;

use super::{Outcome, Run, RunSetup};
use crate::{
    scenario::{Direction, Expect, Scenario, Turn},
    sim::pilot::NextMove,
};

/// Chooses the moves of the snake, or of the shark in a game that has no snake.
///
/// A closure is a pilot too, and so is a [`Direction`], which always chooses itself. The example `bot` is a whole one.
///
/// ```
/// use finfang::{run::Run, scenario::{Direction, Ending, Scenario}};
///
/// let mut right_then_down = |run: &Run| match run.snake()?.head().column() {
///     1 | 2 => Some(Direction::Right),
///     _ => Some(Direction::Down),
/// };
/// let mut run = Run::piloted(&Scenario::parse("5\n2\n1 3\n4 3\n0")?);
/// let outcome = run.play(&mut right_then_down, 100).expect("it ends within 100 moves");
/// assert_eq!((outcome.ending(), run.moves().len()), (Ending::Cleared, 5));
///
/// run.seek(2);
/// assert_eq!(run.snake().unwrap().length(), 2);
/// assert!(run.to_scenario().to_toml().contains(r#"solution = ">>vvv""#));
/// # Ok::<(), finfang::scenario::Error>(())
/// ```
pub trait Pilot {
    /// The move for the next second. `None`, or a move that [`Run::allows`] refuses, leaves the run waiting.
    fn next_move(&mut self, run: &Run) -> Option<Direction>;
}

impl<F: FnMut(&Run) -> Option<Direction>> Pilot for F {
    fn next_move(&mut self, run: &Run) -> Option<Direction> {
        self(run)
    }
}

impl Pilot for Direction {
    fn next_move(&mut self, _: &Run) -> Option<Direction> {
        Some(*self)
    }
}

/// Makes the run's recorded moves again.
struct Replay;

impl Pilot for Replay {
    fn next_move(&mut self, run: &Run) -> Option<Direction> {
        run.moves().get(run.second() as usize).copied()
    }
}

impl Run {
    /// A run of `scenario` that waits for a [`Pilot`]. The turn script is not used, and a snake can win.
    pub fn piloted(scenario: &Scenario) -> Self {
        RunSetup::piloted(scenario, Vec::new()).start()
    }

    /// Plays one second with the pilot's move, and returns `false` if it made none or the run was over.
    ///
    /// The move is recorded in place of any later ones, so the pilot is never asked again on a [`Run::seek`].
    ///
    /// # Panics
    /// If the run is not a piloted one.
    pub fn step_with(&mut self, pilot: &mut (impl Pilot + ?Sized)) -> bool {
        assert!(
            self.setup.moves.is_some(),
            "only a run from `Run::piloted` or `RunSetup::piloted` takes a pilot"
        );
        let second = self.second() as usize;
        let Some((direction, moves)) = self.obey(pilot).zip(self.setup.moves.as_mut()) else {
            return false;
        };
        let moves = Arc::make_mut(moves);
        moves.truncate(second);
        moves.push(direction);
        true
    }

    /// Lets the pilot make up to `most_moves` more moves, and returns the outcome if the run is then over.
    ///
    /// # Panics
    /// If the run is not a piloted one.
    pub fn play(&mut self, pilot: &mut (impl Pilot + ?Sized), most_moves: u64) -> Option<Outcome> {
        for _ in 0..most_moves {
            if !self.step_with(pilot) {
                break;
            }
        }
        self.outcome()
    }

    /// The recorded moves, one a second. After a [`Run::seek`] back, the later ones are still there.
    pub fn moves(&self) -> &[Direction] {
        self.setup.moves().unwrap_or_default()
    }

    /// The scenario with the recorded moves in it, to save with [`Scenario::to_toml`].
    ///
    /// They become its `solution`, unless they are a snake's and do not win. Those become its turn script.
    pub fn to_scenario(&self) -> Scenario {
        let scenario = self.scenario().clone();
        let Some(moves) = self.setup.moves() else {
            return scenario;
        };
        let mut replay = self.setup.start();
        replay.seek(u64::MAX);
        let is_solution = !scenario.game().has_snake()
            || replay
                .status()
                .ending()
                .is_some_and(|ending| ending.is_win());
        let turns = if is_solution {
            Vec::new()
        } else {
            Turn::script_for(moves)
        };
        scenario
            .with_turns(turns)
            .with_notes(|notes| notes.solution = is_solution.then(|| moves.to_vec()))
            .with_expected(Expect::default())
    }

    /// Plays one second with a new move, if that is allowed.
    pub(crate) fn steer(&mut self, mut direction: Direction) -> bool {
        self.step_with(&mut direction)
    }

    pub(super) fn replay_step(&mut self) -> bool {
        self.obey(&mut Replay).is_some()
    }

    fn obey(&mut self, pilot: &mut (impl Pilot + ?Sized)) -> Option<Direction> {
        if self.status().is_over() {
            return None;
        }
        let direction = pilot
            .next_move(self)
            .filter(|&direction| self.allows(direction))?;
        self.world.resource_mut::<NextMove>().0 = Some(direction);
        self.tick();
        Some(direction)
    }
}
