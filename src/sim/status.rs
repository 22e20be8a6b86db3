//! The clock, the ending, and what happened in the last second.

use bevy::prelude::*;

use super::Tick;
use crate::scenario::{Direction, Ending, Pos};

/// Something that happened in a tick. In an `App`, each is also sent as a message.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TickEvent {
    /// The shark ate a fish.
    #[non_exhaustive]
    AteFish {
        /// Where the fish was.
        at: Pos,
        /// How large the fish was.
        size: u32,
    },
    /// The shark grew by one.
    #[non_exhaustive]
    Grew {
        /// Its new size.
        size: u32,
    },
    /// The shark on a reef had nothing to go for.
    #[non_exhaustive]
    Starving {
        /// For how many seconds in a row.
        seconds: u32,
    },
    /// The snake ate an apple.
    #[non_exhaustive]
    AteApple {
        /// Where the apple was.
        at: Pos,
    },
    /// An apple respawned.
    #[non_exhaustive]
    AppleLanded {
        /// Where it is.
        at: Pos,
    },
    /// The snake turned.
    #[non_exhaustive]
    Turned {
        /// Its new heading.
        heading: Direction,
    },
    /// The run ended.
    #[non_exhaustive]
    Ended {
        /// Why it did.
        ending: Ending,
    },
}

/// How far the run has come.
#[derive(Resource, Debug, Default)]
pub struct Status {
    second: u64,
    ending: Option<Ending>,
    events: Vec<TickEvent>,
}

impl Status {
    /// The seconds played so far.
    pub fn second(&self) -> u64 {
        self.second
    }

    /// Why the run ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Whether the run has ended.
    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    /// What happened in the last second, in order.
    pub fn events(&self) -> &[TickEvent] {
        &self.events
    }

    pub(super) fn record(&mut self, event: TickEvent) {
        self.events.push(event);
    }

    /// Ends the run, unless something earlier in the second already has.
    pub(super) fn end(&mut self, ending: Ending) {
        if !self.is_over() {
            self.ending = Some(ending);
            self.record(TickEvent::Ended { ending });
        }
    }

    /// Takes back a second in which nothing turned out to move.
    pub(super) fn refund_second(&mut self) {
        self.second = self.second.saturating_sub(1);
    }
}

pub(super) fn begin_second(mut status: ResMut<Status>) {
    if !status.is_over() {
        status.second += 1;
        status.events.clear();
    }
}

pub(super) fn tick(world: &mut World) {
    world.run_schedule(Tick);
    announce(world);
}

/// Sends the last second's events as messages.
pub(super) fn announce(world: &mut World) {
    let events = world.resource::<Status>().events.clone();
    world.write_message_batch(events);
}
