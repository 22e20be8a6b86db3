//! The rule `hunts = "head"`: the shark leaves the fish alone and goes for the snake's head.

use bevy::prelude::*;

use crate::{
    scenario::{Direction, Pos},
    sim::{
        ActiveRules, Diet, Grid, Loaded, Route, Shark, Snake, Status, Tick, TickSystems,
        large::Flood, shark,
    },
};

pub(in crate::sim) fn plugin(app: &mut App) {
    // The shark then has a route for this second, so it does not choose a fish.
    app.add_observer(give_chase).add_systems(
        Tick,
        chase_head
            .in_set(TickSystems::SharkChoose)
            .before(shark::choose_target),
    );
}

/// On the shark.
#[derive(Component, Default)]
struct Chase {
    flood: Flood,
    /// While the head is out of reach: the diet, and the grid's revision when that was last known.
    shut_out: Option<(Diet, u64)>,
}

fn give_chase(add: On<Add, Shark>, loaded: Res<Loaded>, mut commands: Commands) {
    if loaded.scenario.has_chase() {
        commands.entity(add.entity).insert(Chase::default());
    }
}

fn chase_head(
    shark: Single<(&mut Shark, &mut Chase)>,
    snake: Single<&Snake>,
    grid: Res<Grid>,
    rules: Res<ActiveRules>,
    status: Res<Status>,
) {
    let (mut shark, mut chase) = shark.into_inner();
    let (diet, from) = (shark.diet(&rules, &grid), shark.at());
    let is_still_shut_out = chase.shut_out.is_some_and(|(old_diet, revision)| {
        old_diet == diet && chase.flood.would_repeat(&grid, from, revision)
    });
    let route = if is_still_shut_out {
        None
    } else {
        way_to_head(&mut chase.flood, &grid, diet, from, snake.head())
    };
    chase.shut_out = route.is_none().then_some((diet, grid.revision()));
    let rest = |route: Route| Route::new(route.target(), &[]);
    let is_resting = rests_in(status.second());
    shark.set_route(if is_resting { route.map(rest) } else { route }, &grid);
}

/// A shark that swam every second would catch any snake.
pub(crate) fn rests_in(second: u64) -> bool {
    second % 2 == 1
}

/// The shortest way round the snake's body to its `head`, if there is one.
pub(crate) fn way_to_head(
    flood: &mut Flood,
    grid: &Grid,
    diet: Diet,
    from: Pos,
    head: Pos,
) -> Option<Route> {
    let is_beside = |at: &Pos| at.manhattan(head) == 1;
    let to_beside = if is_beside(&from) {
        Route::new(from, &[])
    } else {
        flood.way_to(grid, diet, from, |wave| {
            diet.favourite(wave.cells().filter(is_beside))
        })?
    };
    let is_last = |&step: &Direction| to_beside.target().step(step) == head;
    let last = Direction::ALL.into_iter().find(is_last)?;
    Some(Route::new(
        head,
        &[to_beside.steps_left(), &[last]].concat(),
    ))
}
