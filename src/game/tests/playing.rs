//! The play screen, on puzzles.

use std::{fs, time::Duration};

use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::*,
};

use super::harness::{Player, source};
use crate::{
    game::{
        Start,
        runs::{Marks, Tween},
        states::Screen,
        store::{Progress, Store, fingerprint},
    },
    scenario::{Direction, Pos},
};

pub(super) const BEATABLE: &str = "3\n0 1 1\n1 9 0\n0 0 0\n";

pub(super) fn playing(contents: &str) -> Player {
    let mut player = Player::with_file("board.txt", contents, Start::Play);
    player.rest();
    player
}

pub(super) fn stars(player: &Player) -> Option<u8> {
    player
        .app
        .world()
        .resource::<Store<Progress>>()
        .best(&fingerprint(&player.scenario()))
        .map(|best| best.stars)
}

#[test]
fn stars_are_for_finishing_matching_the_rival_and_par() {
    let mut player = playing(BEATABLE);
    for (keys, earned, words) in [
        (
            "Down Up Left Up Right Right",
            1,
            "Chomp was quicker, with 5 moves",
        ),
        ("r Up Right Left Left Down", 2, "A tie with Chomp"),
        ("r Left Up Right Right", 3, "You beat Chomp by 1 move!"),
        ("r Down Up Left Up Right Right", 3, "It can be done in 4"),
    ] {
        player.press(keys);
        player.assert_shows(words);
        assert_eq!(stars(&player), Some(earned), "{keys}");
    }
}

#[test]
fn the_ghost_keeps_step_and_a_blocked_move_takes_no_second() {
    let mut player = playing(&source("shark", "S 3 ./. . 1", ""));
    player.press("Up Right Down");
    let ghost = player.ghost();
    assert_eq!((player.run().second(), ghost.second()), (1, 1));
}

#[test]
fn a_click_swims_to_the_cell_and_a_hint_points_on_from_there() {
    let mut player = playing(BEATABLE);
    player.drag(player.cell(3, 1), player.cell(3, 1));
    player.rest();
    assert_eq!((player.head(), player.run().second()), (Pos::new(3, 1), 2));
    player.press("h");
    assert_eq!(player.of_run::<Marks>(0).hint, Some(Direction::Up));
}

#[test]
fn undo_takes_back_a_death_and_a_restart() {
    let mut player = playing(&source("snake", "> . . a", ""));
    player.press("Right Right Up");
    player.assert_shows("Not this way");
    player.press("z");
    assert!(player.head() == Pos::new(1, 3) && !player.text().contains("Not this way"));
    player.press("r");
    assert_eq!(player.run().second(), 0);
    player.press("Ctrl+z z");
    assert_eq!(player.head(), Pos::new(1, 2));
}

#[test]
fn a_game_in_progress_outlasts_a_look_at_the_editor_or_the_replay() {
    let mut player = playing(BEATABLE);
    player.press("Down e e v p");
    assert_eq!(
        (player.screen(), player.head()),
        (Screen::Play, Pos::new(3, 2))
    );
}

#[test]
fn wasd_goes_by_the_physical_key() {
    let mut player = playing(BEATABLE);
    player.send_key(
        KeyCode::KeyS,
        Key::Character("ㄴ".into()),
        ButtonState::Pressed,
    );
    player.send_key(
        KeyCode::KeyD,
        Key::Character("D".into()),
        ButtonState::Pressed,
    );
    player.rest();
    assert_eq!(player.head(), Pos::new(3, 3));
}

#[test]
fn editing_a_level_leaves_no_stale_best() {
    let mut player = playing(BEATABLE);
    player.press("Left Up Right Right");
    fs::write(player.path("board.txt"), BEATABLE.replace("0 0 0", "0 0 1")).unwrap();
    player.wait_until(|player| player.run().grid().fish_count() == 4);
    assert_eq!(stars(&player), None);
}

#[test]
#[cfg(has_sound)]
fn the_sea_a_meal_a_win_and_its_stars_each_play_one_sound() {
    let mut player = playing(BEATABLE);
    let mut sounds_after = |keys| {
        player.press(keys);
        let world = player.app.world_mut();
        world.query::<&AudioPlayer>().iter(world).count()
    };
    // The second meal is also a growth, and the last of each name replaces the one before.
    assert_eq!(
        ["Down Up", "Left", "Up Right Right"].map(&mut sounds_after),
        [1, 2, 5]
    );
    player.press("e");
    let world = player.app.world_mut();
    let mut settings = world.query::<&PlaybackSettings>();
    assert!(
        settings
            .iter(world)
            .all(|sound| !matches!(sound.mode, bevy::audio::PlaybackMode::Loop))
    );
}

#[test]
fn a_game_goes_on_when_only_the_notes_of_its_board_change() {
    let board = |notes| source("shark", "S . ./. . 1", notes);
    let mut player = playing(&board(""));
    player.press("Right");
    fs::write(player.path("board.txt"), board("title = 'Renamed'")).unwrap();
    player.wait_for("Renamed");
    player.press("e x e");
    assert_eq!(
        (player.screen(), player.head()),
        (Screen::Play, Pos::new(1, 2))
    );
}

#[test]
fn the_time_that_the_window_slept_does_not_cut_a_glide_short() {
    let mut player = playing(BEATABLE);
    player.frames(1, Duration::ZERO);
    player.tap("Down");
    player.frames(2, Duration::from_secs(3));
    assert!(player.of_run::<Tween>(0).is_running());
}

#[test]
fn how_to_play_lists_only_the_rules_of_the_board() {
    for (game, board, rules, listed, unlisted) in [
        ("shark", "S . 1", "", "is prey", "Stamina"),
        ("shark", "S . 1", "stamina = 5", "Stamina", "your head"),
        (
            "reef",
            "S . 1/> . .",
            "hunts = 'head'",
            "your head",
            "is prey",
        ),
    ] {
        let contents = source(game, board, &format!("[rules]\n{rules}"));
        let mut player = Player::with_file("board.toml", &contents, Start::Play);
        player.click("How to play");
        player.assert_shows(listed);
        assert!(!player.text().contains(unlisted), "{rules}");
    }
}

#[test]
fn a_refused_move_says_why() {
    for (game, board, keys, reason) in [
        ("shark", "S 3/. 1", "Right", "too large"),
        ("shark", "S 3/. 1", "Up", "off the board"),
        ("reef", "> . ./. . ./S . 1", "Down", "The first move"),
        (
            "reef",
            "> . . . . ./. . . . . ./S . . . . 1",
            "Right Left",
            "straight back",
        ),
    ] {
        let mut player = Player::with_file("board.toml", &source(game, board, ""), Start::Play);
        player.press(keys);
        player.assert_shows(reason);
    }
}

#[test]
fn a_reefs_counters_are_live_and_patience_shows_only_while_it_runs_out() {
    let board = source(
        "reef",
        "> . . . . ./# # # # # #/S 1 # 1 . .",
        "[rules]\nsave = 1\nstarve = 3",
    );
    let mut player = Player::with_file("board.toml", &board, Start::Play);
    player.rest();
    player.assert_shows("2 left, save 1");
    player.press("Right");
    player.assert_shows("1 left, save 1");
    assert!(!player.text().contains("Gives up"));
    player.press("Right");
    player.assert_shows("Gives up in 2");
}

#[test]
fn a_solution_that_was_seen_before_the_game_is_a_hint() {
    let board = source("snake", "> a", "solution = '>'");
    let mut player = Player::with_file("a.toml", &board, |open| Start::Watch(open, Some(0)));
    player.press("p Right");
    player.assert_shows("Won with hints");
}
