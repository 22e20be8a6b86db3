//! What the shark and the snake do to each other when they share a board.

use bevy::prelude::*;

use super::{Grid, Route, Shark, Snake, Status, Systems, TickEvent, TickSystems, shark, snake};
use crate::scenario::Ending;

pub(super) fn systems() -> Systems {
    (
        collide_with_shark
            .in_set(TickSystems::SnakeCollide)
            .after(snake::collide),
        (bite, starve)
            .chain()
            .in_set(TickSystems::SharkEat)
            .before(shark::eat),
    )
        .into_configs()
}

/// The seconds in a row for which the shark has had no target.
#[derive(Resource, Default)]
pub(crate) struct Hunger(u32);

impl Hunger {
    pub(crate) fn seconds(&self) -> u32 {
        self.0
    }
}

fn collide_with_shark(snake: Single<&Snake>, shark: Single<&Shark>, mut status: ResMut<Status>) {
    if snake.ahead() == shark.at() {
        status.end(Ending::HitShark);
    }
}

fn bite(shark: Single<&Shark>, grid: Res<Grid>, mut status: ResMut<Status>) {
    if grid.has_snake(shark.at()) {
        status.end(Ending::Bitten);
    }
}

fn starve(route: Single<&Route>, mut hunger: ResMut<Hunger>, mut status: ResMut<Status>) {
    if status.is_over() {
        return;
    }
    if route.has_target() {
        hunger.0 = 0;
    } else {
        hunger.0 += 1;
        status.record(TickEvent::Starving { seconds: hunger.0 });
    }
}
