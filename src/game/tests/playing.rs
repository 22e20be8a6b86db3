//! The play screen, on puzzles and in the arcade.

use std::{fs, time::Duration};

use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::*,
    window::WindowFocused,
};

use super::harness::{Player, source};
use crate::{
    game::{
        Start,
        runs::{Marks, Tween},
        states::Screen,
        store::{Progress, Store, fingerprint},
    },
    run::Run,
    scenario::{Direction, Ending, Named, Pos, Scenario, toml},
    slicing::finish,
    verify,
};

const BEATABLE: &str = "3\n0 1 1\n1 9 0\n0 0 0\n";
const ARCADE_TICK: Duration = Duration::from_millis(143);

fn playing(contents: &str) -> Player {
    let mut player = Player::with_file("board.txt", contents, Start::Play);
    player.rest();
    player
}

fn arcade(board: &str) -> Player {
    playing(&source("snake", board, "[rules]\napples = \"respawn\""))
}

fn stars(player: &Player) -> Option<u8> {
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
fn a_game_can_be_replayed_and_saved_as_test_cases() {
    let mut player = playing("3\n1\n2 2\n1\n9 D\n");
    player.press("Right Down");
    player.click("Watch the replay");
    player.rest();
    assert_eq!(
        (player.screen(), player.head()),
        (Screen::Watch, Pos::new(2, 2))
    );
    player.press("Esc");
    for choice in ["As a scenario", "As judge text"] {
        player.click("Save this game…");
        player.click(choice);
        player.press("Esc");
    }
    let saved = Scenario::load(player.path("home/scenarios/board-played.toml")).unwrap();
    assert_eq!(
        (
            finish(verify::faults(&saved)),
            Run::new(&saved).finish().time()
        ),
        (Some(Vec::new()), 4)
    );
    let pair =
        ["in", "out"].map(|ending| player.read(&format!("home/scenarios/board-played.{ending}")));
    assert_eq!(pair, ["3\n1\n2 2\n1\n1 D\n", "4\n"]);
}

#[test]
fn editing_a_level_leaves_no_stale_best() {
    let mut player = playing(BEATABLE);
    player.press("Left Up Right Right");
    fs::write(player.path("board.txt"), BEATABLE.replace("0 0 0", "0 0 1")).unwrap();
    player.wait_until(|player| player.run().grid().fish_count() == 4);
    assert_eq!(stars(&player), None);
}

#[cfg(feature = "gamepad")]
fn press_pad(player: &mut Player, buttons: &[GamepadButton]) {
    use bevy::input::gamepad::{RawGamepadButtonChangedEvent, RawGamepadEvent};
    let pad = player.app.world_mut().spawn(Gamepad::default()).id();
    for (&button, value) in buttons
        .iter()
        .flat_map(|button| [(button, 1.0), (button, 0.0)])
    {
        player
            .app
            .world_mut()
            .write_message(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(
                pad, button, value,
            )));
        player.rest();
    }
}

#[test]
#[cfg(feature = "gamepad")]
fn a_gamepad_steers() {
    let mut player = playing(BEATABLE);
    press_pad(&mut player, &[GamepadButton::DPadDown]);
    assert_eq!(player.head(), Pos::new(3, 2));
}

#[test]
#[cfg(feature = "gamepad")]
fn a_gamepad_works_the_menus_and_has_shortcuts_of_its_own() {
    use GamepadButton::*;
    let mut player = Player::at_menu();
    press_pad(
        &mut player,
        &[South, DPadRight, DPadRight, West, North, North],
    );
    assert_eq!(
        (player.run().second(), player.of_run::<Marks>(0).hint),
        (1, Some(Direction::Right))
    );
    press_pad(&mut player, &[Start, DPadRight, South]);
    assert_eq!(player.run().second(), 0);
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
fn a_recording_is_in_the_board_however_play_is_left() {
    for (keys, words) in [
        ("Esc Tab Tab Tab Tab Enter", "Turn script (2)"),
        ("Ctrl+q", "Save your changes?"),
        ("e Ctrl+z", "Turn script (0)"),
    ] {
        let mut player = Player::with_file(
            "board.toml",
            &source("snake", "> . ./. . ./. . a", ""),
            Start::Edit,
        );
        player.click("Board");
        player.click("Record by playing");
        player.press("Right Down Right");
        assert_eq!(player.scenario().turns().len(), 2);
        player.press(keys);
        player.assert_shows(words);
    }
}

#[test]
fn a_slow_win_becomes_par_neither_in_the_editor_nor_in_a_copy() {
    const SLOW: &str = "Right Down Left Down Right Right Right Up Up";
    let mut player = playing(&source(
        "snake",
        "> . . a/. . . ./. . . .",
        "solution = '>>>'",
    ));
    player.press(SLOW);
    player.click("Save this game…");
    player.click("Into the editor");
    player.press("e");
    assert_eq!(
        (
            stars(&player),
            player.scenario().notes().solution.as_ref().unwrap().len()
        ),
        (Some(1), 3)
    );

    // A level's copy whose solution is a slower win.
    let level = Scenario::parse(include_str!(
        "../../../assets/levels/9-extras/snake-first-apples.toml"
    ))
    .unwrap();
    let best = level.notes().solution.clone().unwrap();
    let detours = (1..best.len()).flat_map(|at| Direction::ALL.iter().map(move |&way| (at, way)));
    let mut slower = detours.map(|(at, way)| {
        [
            &best[..at],
            &[way, best[at], way.opposite()],
            &best[at + 1..],
        ]
        .concat()
    });
    let slow = slower
        .find(|moves| finish(verify::solution_fault(&level, moves)).is_none())
        .unwrap();
    let mut player = playing(&toml::write(
        &level.with_notes(|notes| notes.solution = Some(slow)),
    ));
    player.win();
    assert_eq!(stars(&player), Some(2));
}

#[test]
fn a_built_in_arcade_board_can_be_recorded_on() {
    let mut player = Player::at_menu();
    player.click("Arcade");
    player.press("Enter e");
    player.click("Board");
    player.click("Record by playing");
    player.strike("Right");
    player.wait_until(|player| player.run().second() == 2);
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
        ("shark", "S . 1", "", "is prey", "stamina"),
        ("shark", "S . 1", "stamina = 5", "stamina", "your head"),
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
