//! A player or a replay as the source of moves.

use bevy::prelude::*;

use super::{
    Grid, Route, Shark, Snake, Status, Systems, Terrain, TickSystems,
    search::{Diet, FishKind},
    shark, snake,
};
use crate::scenario::{Direction, Pos};

pub(super) fn snake_systems() -> Systems {
    steer_snake
        .in_set(TickSystems::SnakeMove)
        .before(snake::reach_ahead)
}

pub(super) fn shark_systems() -> Systems {
    steer_shark
        .in_set(TickSystems::SharkChoose)
        .before(shark::choose_target)
}

/// The move for the next second, which must be one that [`snake_may`] or [`shark_may`] make.
#[derive(Resource, Default)]
pub(crate) struct NextMove(pub(crate) Option<Direction>);

/// The snake's first move follows its arrow, and it never reverses.
pub(crate) fn snake_may(heading: Direction, is_first_move: bool, direction: Direction) -> bool {
    if is_first_move {
        direction == heading
    } else {
        direction != heading.opposite()
    }
}

pub(crate) fn shark_may(grid: &Grid, diet: Diet, enter: Pos) -> bool {
    grid.terrain(enter) == Some(Terrain::Water)
        && grid
            .sized_fish(enter)
            .is_none_or(|(_, size)| diet.fish_kind(size) != FishKind::Blocking)
}

fn steer_snake(
    mut snake: Single<&mut Snake>,
    mut next_move: ResMut<NextMove>,
    mut status: ResMut<Status>,
) {
    if let Some(direction) = next_move.0.take() {
        snake.turn(direction, &mut status);
    }
}

fn steer_shark(
    shark: Single<(&Shark, &mut Route)>,
    grid: Res<Grid>,
    mut next_move: ResMut<NextMove>,
) {
    let (shark, mut route) = shark.into_inner();
    if let Some(direction) = next_move.0.take() {
        route.take_over(shark.at(), direction, &grid);
    }
}
