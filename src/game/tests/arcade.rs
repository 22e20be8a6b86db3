//! The play screen in the arcade, where the clock moves the snake.

use std::time::Duration;

use bevy::{prelude::*, window::WindowFocused};

use super::{
    harness::{Player, source},
    playing::playing,
};
use crate::scenario::{Direction, Ending};

const ARCADE_TICK: Duration = Duration::from_millis(143);

fn arcade(board: &str) -> Player {
    playing(&source("snake", board, "[rules]\napples = \"respawn\""))
}

#[test]
fn the_arcade_waits_for_a_key_and_two_quick_presses_both_count() {
    let mut player = arcade("> . . . ./. . . . ./. . . . a");
    player.frames(5, ARCADE_TICK);
    assert_eq!(player.run().second(), 0);
    player.strike("Left");
    player.wait_until(|player| player.run().second() == 2);
    player.strike("Left Down Left Right");
    player.wait_until(|player| player.run().second() == 5);
    assert_eq!(
        Direction::arrows(player.run().setup().moves().unwrap()),
        ">>v<<"
    );
}

#[test]
fn the_arcade_pauses_when_the_window_loses_focus() {
    let mut player = arcade("> . . . . . a");
    player.strike("Right");
    player.wait_until(|player| player.run().second() == 1);
    player.app.world_mut().write_message(WindowFocused {
        window: Entity::PLACEHOLDER,
        focused: false,
    });
    player.frames(1, Duration::ZERO);
    player.rest();
    player.assert_shows("Paused");
    assert_eq!(player.run().second(), 1);
}

#[test]
fn filling_the_board_wins_the_arcade_and_sets_a_best_score() {
    let mut player = arcade("> a");
    player.press("Right");
    assert_eq!(player.run().status().ending(), Some(Ending::BoardFull));
    player.assert_shows("Best: 1  ·  Gold medal");
    player.assert_shows("New best!");
    assert!(player.read("home/progress.toml").contains("-normal = 1"));
    player.press("r Right");
    assert!(player.text().contains("Well done!") && !player.text().contains("New best!"));
}

#[test]
fn a_reef_with_a_chasing_shark_and_fresh_apples_is_an_arcade_game() {
    let rules = "[rules]\nhunts = 'head'\napples = 'respawn'\nsave = 0";
    let mut player = playing(&source("reef", "> a . . ./# # S # #", rules));
    player.press("Right");
    assert_eq!(player.run().status().ending(), Some(Ending::Bitten));
    player.assert_shows("New best!");
}

#[test]
fn a_record_score_is_kept_before_the_game_is_over() {
    let mut player = arcade("> a . . . . . . . . . ./. . . . . . . . . . . .");
    player.strike("Right");
    player.wait_until(|player| player.run().second() == 1);
    while player.jobs() > 0 {
        player.take_input();
    }
    assert!(
        !player.run().status().is_over()
            && player.read("home/progress.toml").contains("-normal = 1")
    );
}
