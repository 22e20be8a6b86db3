//! The clock, the ending, and what happened in the last second.

use bevy::prelude::*;

use super::{Tick, TickSystems};
use crate::scenario::{Direction, Ending, Pos};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<TickEvent>()
        .add_systems(Tick, begin_second.in_set(TickSystems::Begin));
}

/// A run condition, for systems that should stop once the run has ended.
pub fn is_running(status: Res<Status>) -> bool {
    !status.is_over()
}

fn begin_second(mut status: ResMut<Status>) {
    status.second += 1;
    status.events.clear();
}

/// Something that happened in a tick. In an `App`, each is also sent as a message.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TickEvent {
    /// The shark ate a fish.
    AteFish {
        /// Where the fish was.
        at: Pos,
        /// How large the fish was.
        size: u32,
    },
    /// The shark grew by one.
    Grew {
        /// Its new size.
        size: u32,
    },
    /// The shark on a reef had nothing to go for.
    Starving {
        /// For how many seconds in a row.
        seconds: u32,
    },
    /// The snake ate an apple.
    AteApple {
        /// Where the apple was.
        at: Pos,
    },
    /// An apple respawned.
    AppleLanded {
        /// Where it is.
        at: Pos,
    },
    /// The snake turned.
    Turned {
        /// Its new heading.
        heading: Direction,
    },
    /// The run ended.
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
    pub fn end(&mut self, ending: Ending) {
        if !self.is_over() {
            self.ending = Some(ending);
            self.record(TickEvent::Ended { ending });
        }
    }

    /// Ends the run with the last second, as nothing turned out to move in this one.
    pub(super) fn end_a_second_ago(&mut self, ending: Ending) {
        if !self.is_over() {
            self.second = self.second.saturating_sub(1);
            self.end(ending);
        }
    }
}
