//! With `edges = "wrap"`, a snake that has finished its script can swim round the board for ever.

use bevy::prelude::*;

use super::{
    chase,
    reef::{self, Hunger},
};
use crate::{
    scenario::{Edges, Ending, Pos, Quarry},
    sim::{ActiveRules, Grid, Shark, Snake, Status, Tick, TickSystems, shark, snake::Script},
};

pub(in crate::sim) fn plugin(app: &mut App) {
    app.add_observer(give_watch).add_systems(
        Tick,
        end_if_endless
            .in_set(TickSystems::Finish)
            .after(shark::end_without_prey)
            .after(reef::judge_reef),
    );
}

fn give_watch(add: On<Add, Script>, rules: Res<ActiveRules>, mut commands: Commands) {
    if rules.edges == Edges::Wrap && rules.time_limit.is_none() {
        commands.entity(add.entity).insert(LoopWatch::default());
    }
}

/// Brent's cycle search.
#[derive(Component, Default)]
pub(in crate::sim) struct LoopWatch {
    /// The snake's length and the number of fish. Neither can come back once it changes.
    progress: (usize, usize),
    /// Seconds since the last turn or progress.
    calm: usize,
    /// The head, the shark, its hunger and whether it rests, as of the last power of two.
    landmark: Option<(Pos, Option<Pos>, u32, bool)>,
}

pub(in crate::sim) fn end_if_endless(
    snake: Single<(&Snake, &Script, &mut LoopWatch)>,
    shark: Option<Single<(&Shark, &Hunger)>>,
    grid: Res<Grid>,
    rules: Res<ActiveRules>,
    mut status: ResMut<Status>,
) {
    let (snake, script, mut watch) = snake.into_inner();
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
    let (shark, hunger) = shark.map(Single::into_inner).unzip();
    let is_chased = shark.is_some() && rules.hunts == Quarry::Head;
    let now = (
        snake.head(),
        shark.map(Shark::at),
        hunger.map_or(0, Hunger::seconds),
        is_chased && chase::rests_in(status.second()),
    );
    if watch.landmark == Some(now) {
        status.end(Ending::Endless);
    } else if straight.is_power_of_two() {
        watch.landmark = Some(now);
    }
}
