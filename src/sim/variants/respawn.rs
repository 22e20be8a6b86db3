//! The rule `apples = "respawn"`.

use bevy::prelude::*;

use crate::{
    scenario::{Apples, Pos},
    sim::{Apple, Dice, Grid, Loaded, Shark, Snake, Status, Tick, TickEvent, TickSystems, snake},
};

/// Blind draws before the free cells are listed, which only a crowded board needs.
const DRAWS: usize = 32;

pub(in crate::sim) fn plugin(app: &mut App) {
    app.add_observer(give_dice).add_systems(
        Tick,
        respawn_apple
            .run_if(snake_has_eaten)
            .in_set(TickSystems::SnakeEat)
            .after(snake::eat_and_follow),
    );
}

/// On the snake. They decide where its next apple lands.
#[derive(Component, Deref)]
pub(crate) struct AppleDice(Dice);

fn give_dice(add: On<Add, Snake>, loaded: Res<Loaded>, mut commands: Commands) {
    if loaded.scenario.rules().apples == Apples::Respawn {
        let dice = Dice::new(loaded.scenario.seed());
        commands.entity(add.entity).insert(AppleDice(dice));
    }
}

fn snake_has_eaten(status: Res<Status>) -> bool {
    let is_meal = |event: &TickEvent| matches!(event, TickEvent::AteApple { .. });
    status.events().iter().any(is_meal)
}

fn respawn_apple(
    mut dice: Single<&mut AppleDice>,
    shark: Option<Single<&Shark>>,
    grid: Res<Grid>,
    mut status: ResMut<Status>,
    mut commands: Commands,
) {
    if let Some(at) = draw_free_cell(&grid, shark.map(|shark| shark.at()), &mut dice.0) {
        commands.spawn(Apple::new(at));
        status.record(TickEvent::AppleLanded { at });
    }
}

pub(crate) fn draw_free_cell(grid: &Grid, shark: Option<Pos>, dice: &mut Dice) -> Option<Pos> {
    let extent = grid.extent();
    let is_free = |&at: &Pos| grid.is_free(at) && Some(at) != shark;
    let mut draws = (0..DRAWS).map(|_| extent.position(dice.below(extent.area())));
    draws.find(is_free).or_else(|| {
        let free: Vec<Pos> = extent.positions().filter(is_free).collect();
        free.get(dice.below(free.len())).copied()
    })
}
