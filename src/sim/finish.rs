//! The endings that are not a crash: out of prey, won, lost or endless.

use bevy::{ecs::system::RunSystemOnce, prelude::*};

use super::{
    ActiveRules, Grid, Hunger, Shark, Snake, Status, Systems, TickSystems, chase, shark::Hunt,
    snake::Script, status,
};
use crate::scenario::{Ending, Pos, Quarry, Rules};

pub(super) fn lone_shark_systems() -> Systems {
    // An `App` that has loaded several games holds all of these, and they must have an order.
    end_without_prey
        .in_set(TickSystems::Finish)
        .before(judge_reef)
        .before(end_if_endless)
}

pub(super) fn reef_systems() -> Systems {
    judge_reef.in_set(TickSystems::Finish)
}

pub(super) fn apple_systems() -> Systems {
    judge_snake.in_set(TickSystems::Finish)
}

pub(super) fn loop_systems() -> Systems {
    end_if_endless.in_set(TickSystems::Finish).after(judge_reef)
}

pub(super) fn end_if_no_prey_at_start(world: &mut World) {
    world
        .run_system_once(end_without_prey)
        .expect("a shark game has one shark");
    status::announce(world);
}

/// Looks for the next target at once, since finding none takes no second.
fn end_without_prey(mut hunt: Hunt, mut status: ResMut<Status>) {
    if !status.is_over() && !hunt.has_prey() {
        // The shark stays still only if its prey was taken away between two ticks.
        if hunt.shark().last_step().is_none() {
            status.refund_second();
        }
        status.end(Ending::NoPrey);
    }
}

fn judge_reef(
    grid: Res<Grid>,
    hunger: Res<Hunger>,
    rules: Res<ActiveRules>,
    mut status: ResMut<Status>,
) {
    if let Some(ending) = reef_ending(grid.fish_count(), hunger.seconds(), &rules) {
        status.end(ending);
    }
}

pub(super) fn reef_ending(fish: usize, hunger: u32, rules: &Rules) -> Option<Ending> {
    if fish < rules.save as usize {
        Some(Ending::FishLost)
    } else {
        (hunger >= rules.starve).then_some(Ending::Starved)
    }
}

fn judge_snake(snake: Single<&Snake>, grid: Res<Grid>, mut status: ResMut<Status>) {
    let has_cleared = snake.eaten() > 0 && grid.apple_count() == 0;
    if let Some(ending) = snake_ending(snake.length(), grid.water_count(), has_cleared) {
        status.end(ending);
    }
}

pub(super) fn snake_ending(
    length: usize,
    water: usize,
    has_eaten_last_apple: bool,
) -> Option<Ending> {
    if length == water {
        Some(Ending::BoardFull)
    } else {
        has_eaten_last_apple.then_some(Ending::Cleared)
    }
}

/// Brent's cycle search, for a snake that swims straight on round a wrapping board.
#[derive(Resource, Default)]
pub(super) struct LoopWatch {
    /// The snake's length and the number of fish. Neither can come back once it changes.
    progress: (usize, usize),
    /// Seconds since the last turn or progress.
    calm: usize,
    /// The head, the shark, its hunger and whether it rests, as of the last power of two.
    landmark: Option<(Pos, Option<Pos>, u32, bool)>,
}

fn end_if_endless(
    snake: Single<(&Snake, &Script)>,
    shark: Option<Single<&Shark>>,
    hunger: Option<Res<Hunger>>,
    grid: Res<Grid>,
    rules: Res<ActiveRules>,
    mut watch: ResMut<LoopWatch>,
    mut status: ResMut<Status>,
) {
    let (snake, script) = *snake;
    let progress = (snake.length(), grid.fish_count());
    if !script.is_finished() || progress != watch.progress {
        *watch = LoopWatch {
            progress,
            ..default()
        };
        return;
    }
    watch.calm += 1;
    // Once the body has straightened out, the head alone says where all of it is.
    let Some(straight) = watch.calm.checked_sub(snake.length()) else {
        return;
    };
    let is_chased = shark.is_some() && rules.hunts == Quarry::Head;
    let now = (
        snake.head(),
        shark.map(|shark| shark.at()),
        hunger.map_or(0, |hunger| hunger.seconds()),
        is_chased && chase::rests_in(status.second()),
    );
    if watch.landmark == Some(now) {
        status.end(Ending::Endless);
    } else if straight.is_power_of_two() {
        watch.landmark = Some(now);
    }
}
