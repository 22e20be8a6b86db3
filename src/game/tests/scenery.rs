//! The board as a place: what it shows, and what moves by itself.

use std::time::Duration;

use bevy::prelude::*;

use super::harness::{Player, source};
use crate::{
    game::{
        Start,
        board::Reach,
        platform::Awake,
        runs::{ClickRoute, IdleClock},
        store::ChangeSetting,
    },
    scenario::Pos,
};

fn playing(game: &str, board: &str, rest: &str) -> Player {
    let mut player = Player::with_file("board.toml", &source(game, board, rest), Start::Play);
    player.rest();
    player
}

#[test]
fn the_autopilot_plays_behind_the_title_until_the_player_has_been_away_for_a_while() {
    let mut player = Player::at_menu();
    player
        .app
        .world_mut()
        .resource_mut::<IdleClock>()
        .set_span(1.0);
    player.frames(10, Duration::from_millis(50));
    assert!(!player.app.world().resource::<Awake>().is_asleep());
    player.rest();
    let asleep_at = player.run().second();
    player.press("Tab");
    let woken_to = player.run().second();
    assert!(0 < asleep_at && asleep_at < woken_to);

    player.trigger(ChangeSetting::ReducedMotion(true));
    let still_at = (
        player.run().second(),
        player.app.world().resource::<IdleClock>().seconds(),
    );
    player.press("Tab");
    assert_eq!(
        (
            player.run().second(),
            player.app.world().resource::<IdleClock>().seconds()
        ),
        still_at
    );
}

#[test]
fn the_water_in_the_shark_s_reach_follows_each_move_and_undo() {
    let mut player = playing("reef", "S . . . . . 1/# # # # . # #/# # > a . # #", "");
    let mut after = |keys| {
        player.press(keys);
        player.of_run::<Reach>(0).count()
    };
    assert_eq!(["Right", "Right", "Up", "z"].map(&mut after), [9, 8, 7, 8]);
}

#[test]
fn a_click_s_route_shows_before_the_click_and_goes_at_a_key() {
    let mut player = playing("shark", "S 1 . ./. . . 1", "[rules]\nstamina = 2");
    for (column, moves, is_fatal) in [(3, 2, false), (4, 3, true)] {
        player.point(player.cell(1, column));
        player.rest();
        let route = player.of_run::<ClickRoute>(0);
        assert_eq!(
            (route.cells.len(), route.cells.last(), route.is_fatal),
            (moves, Some(&Pos::new(1, column)), is_fatal)
        );
    }
    player.press("Right");
    assert_eq!(player.of_run::<ClickRoute>(0).cells, []);
}

#[test]
fn stars_land_one_by_one() {
    let mut player = playing("shark", "S 1", "");
    player.strike("Right");
    let mut counts = Vec::new();
    for _ in 0..60 {
        player.frames(1, Duration::from_millis(50));
        let world = player.app.world_mut();
        let mut scales = world.query::<&UiTransform>();
        counts.push(
            scales
                .iter(world)
                .filter(|transform| transform.scale == Vec2::ZERO)
                .count(),
        );
    }
    counts.dedup();
    assert_eq!(counts, [0, 3, 2, 1, 0]);
}
