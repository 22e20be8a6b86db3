//! The rule `hunts = "head"`: the shark leaves the fish alone and goes for the snake's head.

use bevy::prelude::*;

use super::{
    ActiveRules, Grid, Route, Shark, Snake, Status, Systems, TickSystems,
    search::{Diet, Search},
    shark,
};
use crate::{
    scenario::{Direction, Pos},
    support::Named,
};

pub(super) fn systems() -> Systems {
    // An `App` that has loaded several games holds both, and they must have an order.
    chase_head
        .in_set(TickSystems::SharkChoose)
        .before(shark::choose_target)
}

/// A shark that swam every second would catch any snake.
pub(super) fn rests_in(second: u64) -> bool {
    second % 2 == 1
}

/// Fills `steps` with the shortest way round the snake's body to its `head`, if there is one.
pub(crate) fn way_to_head(
    search: &mut Search,
    grid: &Grid,
    diet: Diet,
    from: Pos,
    head: Pos,
    steps: &mut Vec<Direction>,
) -> Option<Pos> {
    let is_beside = |at: &Pos| at.manhattan(head) == 1;
    steps.clear();
    let beside = Some(from).filter(is_beside).or_else(|| {
        search.route(grid, diet, from, steps, |wave| {
            diet.favourite(wave.cells().filter(is_beside))
        })
    })?;
    steps.extend(
        Direction::ALL
            .iter()
            .find(|&&step| beside.step(step) == head),
    );
    Some(head)
}

fn chase_head(
    shark: Single<(&Shark, &mut Route)>,
    snake: Single<&Snake>,
    grid: Res<Grid>,
    rules: Res<ActiveRules>,
    status: Res<Status>,
) {
    let (shark, mut route) = shark.into_inner();
    let diet = shark.appetite().diet(&rules, snake.length());
    route.chase(&grid, diet, |search, steps| {
        let target = way_to_head(search, &grid, diet, shark.at(), snake.head(), steps);
        steps.retain(|_| !rests_in(status.second()));
        target
    });
}
