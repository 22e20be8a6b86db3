//! One simulation in a world of its own, to step, seek and question.

mod explain;
mod look_ups;
mod outcome;
mod pilot;
mod setup;
pub(crate) mod trace;

use bevy::prelude::*;
#[cfg(feature = "desktop")]
pub(crate) use explain::Explanation;
pub use outcome::Outcome;
pub use pilot::Pilot;
pub use setup::RunSetup;

#[cfg(feature = "desktop")]
use crate::scenario::Rule;
#[cfg(not(checker_page))]
use crate::{
    scenario::Direction,
    sim::variants::{reef::Hunger, stamina::Stamina},
};
use crate::{
    scenario::{Pos, Scenario},
    sim::{Diet, Grid, Shark, Snake, Status, Tick},
    support::slicing::checkpoint,
};

/// A scenario in play. Any number of runs can exist at once.
///
/// ```
/// use finfang::{run::Run, scenario::{Ending, Pos, Scenario}, sim::Fish};
///
/// let mut run = Run::new(&Scenario::parse("3\n0 1 1\n1 9 0\n0 0 0")?);
/// run.step();
/// assert_eq!(run.shark().unwrap().at(), Pos::new(1, 2));
///
/// let world = run.world_mut();
/// assert_eq!(world.query::<&Fish>().iter(world).count(), 2);
///
/// let outcome = run.finish();
/// assert_eq!((outcome.answer(), outcome.ending()), (Some(5), Ending::NoPrey));
/// # Ok::<(), finfang::scenario::Error>(())
/// ```
pub struct Run {
    setup: RunSetup,
    world: World,
    shark: Option<Entity>,
    snake: Option<Entity>,
}

impl Run {
    /// A run of `scenario` at second 0.
    pub fn new(scenario: &Scenario) -> Self {
        RunSetup::new(scenario).start()
    }

    /// Plays one second, and returns `false` if the run was already over.
    ///
    /// A piloted run plays its next recorded move, and also returns `false` if it has none.
    pub fn step(&mut self) -> bool {
        if self.setup.moves.is_some() {
            return self.replay_step();
        }
        let is_on = !self.status().is_over();
        if is_on {
            self.tick();
        }
        is_on
    }

    fn tick(&mut self) {
        self.world.run_schedule(Tick);
    }

    /// Plays to the end.
    ///
    /// # Panics
    /// If the shark or the snake has been despawned, as nothing could then end the run. Likewise if a
    /// piloted run's moves end before the run does: [`Run::play`] is for that.
    pub fn finish(&mut self) -> Outcome {
        // A rule may despawn a creature in any second, so this looks now and then.
        loop {
            assert!(
                self.shark.is_some() == self.shark().is_some(),
                "the shark is gone"
            );
            assert!(
                self.snake.is_some() == self.snake().is_some(),
                "the snake is gone"
            );
            if !self.step() {
                break;
            }
            self.seek(self.second() + 4_096);
        }
        self.outcome().expect("a piloted run has run out of moves")
    }

    /// Goes to `second`, or to the end if that comes first.
    ///
    /// Going back plays the scenario again from the start, which undoes any change
    /// made through [`Run::world_mut`]. A run keeps no history, so its memory is bounded.
    pub fn seek(&mut self, second: u64) {
        if second < self.status().second() {
            // Drop the old world first, so that two never stand at once.
            self.world = World::new();
            *self = self.setup.start();
        }
        if self.setup.moves.is_some() {
            while self.second() < second && self.replay_step() {}
        } else {
            let is_due = |status: &Status| status.second() < second && !status.is_over();
            self.world.schedule_scope(Tick, |world, tick| {
                while is_due(world.resource()) {
                    tick.run(world);
                }
            });
        }
    }

    /// How the run ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        Outcome::of(self)
    }

    /// The clock, and what happened in the last second.
    pub fn status(&self) -> &Status {
        self.world.resource()
    }

    /// Look-ups by position.
    pub fn grid(&self) -> &Grid {
        self.world.resource()
    }

    /// The shark, in a game that has one.
    pub fn shark(&self) -> Option<&Shark> {
        self.world.get(self.shark?)
    }

    /// The snake, in a game that has one.
    pub fn snake(&self) -> Option<&Snake> {
        self.world.get(self.snake?)
    }

    /// The entities.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The entities, to query or change. Unless the run is over, the next [`Run::step`] plays by any change,
    /// and runs any system that is added to [`Tick`] in the world's [`Schedules`].
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    /// Plays on to `second`, or to the end if that comes first, as work that can be stopped.
    pub(crate) async fn advance_in_slices(&mut self, second: u64) {
        while self.second() < second && self.step() {
            checkpoint().await;
        }
    }

    /// [`Run::finish`] as work that can be stopped.
    pub(crate) async fn finish_in_slices(mut self) -> Outcome {
        self.advance_in_slices(u64::MAX).await;
        self.finish()
    }

    pub(crate) fn setup(&self) -> &RunSetup {
        &self.setup
    }

    /// What is being played.
    pub fn scenario(&self) -> &Scenario {
        &self.setup.scenario
    }

    pub(crate) fn second(&self) -> u64 {
        self.status().second()
    }

    /// Where the creature that a player would steer is: the snake's head, or else the shark.
    pub(crate) fn lead(&self) -> Option<Pos> {
        self.body().next().or(self.shark().map(Shark::at))
    }

    /// What the shark can eat and pass right now.
    pub(crate) fn diet(&self) -> Option<Diet> {
        Some(self.shark()?.diet(&self.scenario().rules(), self.grid()))
    }

    /// The shark's, on a reef.
    #[cfg(not(checker_page))]
    pub(crate) fn hunger(&self) -> Option<&Hunger> {
        self.world.get(self.shark?)
    }

    /// The shark's, on a board that limits it.
    #[cfg(not(checker_page))]
    pub(crate) fn stamina(&self) -> Option<&Stamina> {
        self.world.get(self.shark?)
    }

    /// On a board with a time limit.
    #[cfg(not(checker_page))]
    pub(crate) fn seconds_left(&self) -> Option<u64> {
        Some(u64::from(self.scenario().rules().time_limit?).saturating_sub(self.second()))
    }

    /// The rule that ends the run before the shark has made this many moves to a meal, if one does.
    #[cfg(feature = "desktop")]
    pub(crate) fn cut_short_by(&self, moves: usize) -> Option<Rule> {
        let stamina = self
            .stamina()
            .map(|stamina| (stamina.left().into(), Rule::Stamina));
        let time = self
            .seconds_left()
            .map(|seconds| (seconds, Rule::TimeLimit));
        let (left, rule) = stamina
            .into_iter()
            .chain(time)
            .min_by_key(|&(left, _)| left)?;
        (moves as u64 > left).then_some(rule)
    }

    /// Plays one second of a piloted shark's run with no move given, and returns its move.
    #[cfg(not(checker_page))]
    pub(crate) fn step_unsteered(&mut self) -> Option<Direction> {
        if self.status().is_over() {
            return None;
        }
        self.tick();
        self.shark()?.last_step()
    }
}
