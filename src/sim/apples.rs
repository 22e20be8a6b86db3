//! The rule `apples = "respawn"`.

use bevy::prelude::*;

use super::{Apple, Dice, Grid, Shark, Status, Systems, TickEvent, TickSystems, snake};
use crate::scenario::Pos;

/// Blind draws before the free cells are listed, which only a crowded board needs.
const DRAWS: usize = 32;

pub(super) fn systems() -> Systems {
    respawn_apple
        .in_set(TickSystems::SnakeEat)
        .after(snake::eat_and_follow)
}

#[derive(Resource)]
pub(super) struct AppleDice(pub(super) Dice);

impl AppleDice {
    pub(super) fn new(seed: u64) -> Self {
        Self(Dice::new(seed))
    }
}

fn respawn_apple(
    mut dice: ResMut<AppleDice>,
    shark: Option<Single<&Shark>>,
    grid: Res<Grid>,
    mut status: ResMut<Status>,
    mut commands: Commands,
) {
    let ate = status
        .events()
        .iter()
        .any(|event| matches!(event, TickEvent::AteApple { .. }));
    if ate
        && !status.is_over()
        && let Some(at) = draw_free_cell(&grid, shark.map(|shark| shark.at()), &mut dice.0)
    {
        commands.spawn(Apple::new(at));
        status.record(TickEvent::AppleLanded { at });
    }
}

pub(super) fn draw_free_cell(grid: &Grid, shark: Option<Pos>, dice: &mut Dice) -> Option<Pos> {
    let extent = grid.extent();
    let mut draws = (0..DRAWS).map(|_| extent.position(dice.below(extent.area())));
    draws
        .find(|&at| grid.is_free(at) && Some(at) != shark)
        .or_else(|| {
            let mut free: Vec<Pos> = grid.free_cells().filter(|&at| Some(at) != shark).collect();
            free.sort_unstable();
            free.get(dice.below(free.len())).copied()
        })
}
