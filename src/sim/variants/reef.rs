//! What the shark and the snake do to each other when they share a board.

use bevy::prelude::*;

use crate::{
    scenario::{Ending, Rules},
    sim::{
        ActiveRules, Grid, Loaded, Shark, Snake, Status, Tick, TickEvent, TickSystems, shark, snake,
    },
};

pub(in crate::sim) fn plugin(app: &mut App) {
    app.add_observer(give_hunger).add_systems(
        Tick,
        (
            collide_with_shark
                .in_set(TickSystems::SnakeCollide)
                .after(snake::collide),
            bite_or_starve
                .in_set(TickSystems::SharkEat)
                .before(shark::eat),
            judge_reef
                .in_set(TickSystems::Finish)
                .after(shark::end_without_prey),
        ),
    );
}

/// The seconds in a row for which the shark has had no target.
#[derive(Component, Default)]
pub(crate) struct Hunger(u32);

impl Hunger {
    pub(crate) fn seconds(&self) -> u32 {
        self.0
    }
}

fn give_hunger(add: On<Add, Shark>, loaded: Res<Loaded>, mut commands: Commands) {
    if loaded.scenario.game().has_both() {
        commands.entity(add.entity).insert(Hunger::default());
    }
}

fn collide_with_shark(snake: Single<&Snake>, shark: Single<&Shark>, mut status: ResMut<Status>) {
    if snake.ahead() == shark.at() {
        status.end(Ending::HitShark);
    }
}

fn bite_or_starve(
    shark: Single<(&Shark, &mut Hunger)>,
    grid: Res<Grid>,
    mut status: ResMut<Status>,
) {
    let (shark, mut hunger) = shark.into_inner();
    if grid.has_snake(shark.at()) {
        status.end(Ending::Bitten);
    } else if shark.target().is_some() {
        hunger.0 = 0;
    } else {
        hunger.0 += 1;
        status.record(TickEvent::Starving { seconds: hunger.0 });
    }
}

pub(super) fn judge_reef(
    grid: Res<Grid>,
    hunger: Single<&Hunger>,
    rules: Res<ActiveRules>,
    mut status: ResMut<Status>,
) {
    if let Some(ending) = reef_ending(grid.fish_count(), hunger.seconds(), &rules) {
        status.end(ending);
    }
}

pub(crate) fn reef_ending(fish: usize, hunger: u32, rules: &Rules) -> Option<Ending> {
    if fish < rules.save as usize {
        Some(Ending::FishLost)
    } else {
        (hunger >= rules.starve).then_some(Ending::Starved)
    }
}
