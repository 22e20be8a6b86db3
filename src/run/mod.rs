//! One simulation in a world of its own, to step, seek and question.

mod explain;
mod outcome;
mod setup;
pub(crate) mod trace;

use std::sync::Arc;

use bevy::prelude::*;
pub(crate) use explain::Explanation;
pub use outcome::Outcome;
pub(crate) use setup::RunSetup;

use crate::{
    scenario::{Direction, Pos, Scenario},
    sim::{
        Grid, Segment, Shark, Snake, Status,
        pilot::{self, NextMove},
        search::Diet,
    },
    slicing::checkpoint,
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
    /// Held outside the world, which spares each tick a look-up.
    schedule: Schedule,
    shark: Option<Entity>,
    snake: Option<Entity>,
}

impl Run {
    /// A run of `scenario` at second 0.
    pub fn new(scenario: &Scenario) -> Self {
        RunSetup::new(scenario).start()
    }

    /// Plays one second, and returns `false` if the run was already over.
    pub fn step(&mut self) -> bool {
        if self.status().is_over() || !self.feed_next_move() {
            return false;
        }
        self.schedule.run(&mut self.world);
        true
    }

    /// Plays to the end.
    ///
    /// # Panics
    /// If the shark or the snake has been despawned, as nothing could then end the run.
    pub fn finish(&mut self) -> Outcome {
        assert!(
            self.shark.is_some() == self.shark().is_some(),
            "the shark is gone"
        );
        assert!(
            self.snake.is_some() == self.snake().is_some(),
            "the snake is gone"
        );
        while self.step() {}
        self.outcome()
            .expect("a run that nobody steers always ends")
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
        while self.status().second() < second && self.step() {}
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

    /// The entities, to query or change. The next [`Run::step`] plays by any change.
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

    pub(crate) fn scenario(&self) -> &Scenario {
        &self.setup.scenario
    }

    pub(crate) fn second(&self) -> u64 {
        self.status().second()
    }

    /// The snake's cells, from head to tail.
    pub(crate) fn body(&self) -> impl DoubleEndedIterator<Item = Pos> {
        self.snake()
            .into_iter()
            .flat_map(Snake::body)
            .filter_map(|entity| self.world.get(entity).map(Segment::at))
    }

    /// Where the creature that a player would steer is: the snake's head, or else the shark.
    pub(crate) fn lead(&self) -> Option<Pos> {
        self.body().next().or(self.shark().map(Shark::at))
    }

    /// What the shark can eat and pass right now.
    pub(crate) fn diet(&self) -> Option<Diet> {
        Some(
            self.shark()?
                .appetite()
                .diet(&self.scenario().rules(), self.grid().segment_count()),
        )
    }

    /// Whether a pilot may make this move now.
    pub(crate) fn allows(&self, direction: Direction) -> bool {
        let allowed = match (self.snake(), self.shark().zip(self.diet())) {
            (Some(snake), _) => pilot::snake_may(snake.heading(), self.second(), direction),
            (None, Some((shark, diet))) => {
                pilot::shark_may(self.grid(), diet, shark.at().step(direction))
            }
            (None, None) => false,
        };
        allowed && !self.status().is_over()
    }

    /// Plays one second of a piloted run with a new move, in place of any later ones.
    pub(crate) fn steer(&mut self, direction: Direction) -> bool {
        let (second, allowed) = (self.second() as usize, self.allows(direction));
        let Some(moves) = self.setup.moves.as_mut().filter(|_| allowed) else {
            return false;
        };
        let moves = Arc::make_mut(moves);
        moves.truncate(second);
        moves.push(direction);
        self.step()
    }

    /// Plays one second of a piloted shark's run with no move given, and returns its move.
    pub(crate) fn step_unsteered(&mut self) -> Option<Direction> {
        if self.status().is_over() {
            return None;
        }
        self.schedule.run(&mut self.world);
        self.shark()?.last_step()
    }

    /// Hands a piloted run its next move, and says whether the run can go on.
    fn feed_next_move(&mut self) -> bool {
        let Some(moves) = self.setup.moves() else {
            return true;
        };
        let next = moves
            .get(self.second() as usize)
            .copied()
            .filter(|&direction| self.allows(direction));
        self.world.resource_mut::<NextMove>().0 = next;
        next.is_some()
    }
}
