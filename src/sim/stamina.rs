//! The rule `stamina`, which limits a lone shark's moves from one meal to the next.

use bevy::prelude::*;

use super::{Shark, Status, Systems, TickEvent, TickSystems, shark};
use crate::scenario::Ending;

pub(super) fn systems() -> Systems {
    tire.in_set(TickSystems::SharkEat).after(shark::eat)
}

#[derive(Resource)]
pub(crate) struct Stamina {
    full: u32,
    left: u32,
}

impl Stamina {
    pub(super) fn new(full: u32) -> Self {
        Self { full, left: full }
    }

    pub(crate) fn full(&self) -> u32 {
        self.full
    }

    /// The moves within which the next meal must come.
    pub(crate) fn left(&self) -> u32 {
        self.left
    }
}

fn tire(shark: Single<&Shark>, mut stamina: ResMut<Stamina>, mut status: ResMut<Status>) {
    if status.is_over() || shark.last_step().is_none() {
        return;
    }
    let is_meal = |event: &TickEvent| matches!(event, TickEvent::AteFish { .. });
    stamina.left = if status.events().iter().any(is_meal) {
        stamina.full
    } else {
        stamina.left - 1
    };
    if stamina.left == 0 {
        status.end(Ending::Exhausted);
    }
}
