//! A player, a bot or a replay as the source of moves.

use bevy::prelude::*;

use super::{
    Driver, Grid, Loaded, Route, Shark, Snake, Status, Tick, TickSystems, shark, snake,
    variants::endless,
};
use crate::scenario::{Direction, Ending, Game};

pub(super) fn plugin(app: &mut App) {
    let Loaded { scenario, driver } = app.world().resource::<Loaded>().clone();
    if driver != Driver::Pilot {
        return;
    }
    let steer_shark = steer_shark
        .in_set(TickSystems::SharkChoose)
        .before(shark::choose_target);
    let steer_snake = steer_snake
        .in_set(TickSystems::SnakeMove)
        .before(snake::reach_ahead);
    let judge_snake = judge_snake
        .in_set(TickSystems::Finish)
        .before(endless::end_if_endless);
    app.init_resource::<NextMove>();
    match scenario.game() {
        Game::Shark => app.add_systems(Tick, steer_shark),
        Game::Snake => app.add_systems(Tick, (steer_snake, judge_snake)),
        Game::Reef => app.add_systems(Tick, steer_snake),
    };
}

/// The move for the next second, which the rules must allow.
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

fn steer_snake(
    mut snake: Single<&mut Snake>,
    mut next_move: ResMut<NextMove>,
    mut status: ResMut<Status>,
) {
    if let Some(direction) = next_move.0.take() {
        snake.turn(direction, &mut status);
    }
}

fn steer_shark(mut shark: Single<&mut Shark>, grid: Res<Grid>, mut next_move: ResMut<NextMove>) {
    if let Some(direction) = next_move.0.take() {
        let one_step = Route::new(shark.at().step(direction), &[direction]);
        shark.set_route(Some(one_step), &grid);
    }
}

/// Only a steered snake can win.
pub(super) fn judge_snake(snake: Single<&Snake>, grid: Res<Grid>, mut status: ResMut<Status>) {
    let has_cleared = snake.eaten() > 0 && grid.apple_count() == 0;
    if let Some(ending) = snake_ending(snake.length(), grid.water_count(), has_cleared) {
        status.end(ending);
    }
}

pub(crate) fn snake_ending(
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
