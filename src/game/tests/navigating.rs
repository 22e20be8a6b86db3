//! The way back, and input that arrives as the screen changes.

use std::fs;

use bevy::{input::ButtonState, prelude::*};

use super::harness::{Player, source};
use crate::{
    game::{Start, states::Screen},
    scenario::{Game, Piece, Pos},
};

fn small_board(start: fn(crate::game::OpenScenario) -> Start) -> Player {
    let mut player = Player::with_file(
        "board.toml",
        &source("shark", ". . ./. S ./. . 1", ""),
        start,
    );
    player.rest();
    player
}

#[test]
fn back_retraces_the_way_between_the_editor_watching_and_playing() {
    let mut player = small_board(Start::Edit);
    for (keys, screen) in [
        ("4 v", Screen::Watch),
        ("Esc", Screen::Edit),
        ("p Esc Tab Tab Enter", Screen::Edit),
        ("v Home Right e Esc", Screen::Watch),
    ] {
        player.press(keys);
        assert_eq!(player.screen(), screen, "{keys}");
    }
    assert_eq!(
        (
            player.run().second(),
            player.scenario().board().get(Pos::new(1, 1))
        ),
        (1, Piece::Fish(4))
    );
}

#[test]
fn the_map_keeps_its_chapter_and_a_list_its_card() {
    let mut player = Player::at_menu();
    player.click("Campaign");
    player.click("Kelp Forest");
    player.press("Right Right Enter");
    let third = player.scenario();
    player.press("Esc Tab Tab Enter Esc Enter Enter");
    assert_eq!((player.scenario(), third.game()), (third, Game::Snake));

    player.win();
    player.press("Enter");
    let fourth = player.scenario();
    player.press("Esc Tab Tab Enter Enter");
    assert_eq!(player.scenario(), fourth);
}

#[test]
fn the_second_that_was_asked_for_outlasts_picking_a_case() {
    let mut player = Player::with_file("cases.txt", "4\n0\n0\n\n5\n0\n0\n", |open| {
        Start::Watch(open, Some(2))
    });
    for keys in ["Enter", "Esc Right Enter"] {
        player.press(keys);
        assert_eq!((player.screen(), player.run().second()), (Screen::Watch, 2));
    }
}

#[test]
fn a_click_just_after_a_key_meets_the_screen_that_the_key_led_to() {
    for frames_between in 0..3 {
        let mut player = small_board(Start::Edit);
        player.press("4 v Home");
        for (button, key, screen) in [
            ("One second back", "e", Screen::Edit),
            ("Undo", "Esc", Screen::Watch),
        ] {
            let place = player.place_of(button);
            player.point(place);
            player.take_input();
            player.tap(key);
            player.frames(frames_between, default());
            player.mouse(ButtonState::Pressed);
            player.mouse(ButtonState::Released);
            player.rest();
            assert_eq!(
                (
                    player.screen(),
                    player.scenario().board().get(Pos::new(1, 1))
                ),
                (screen, Piece::Fish(4))
            );
        }
    }
}

#[test]
fn a_button_fires_on_release_and_not_if_the_pointer_has_left() {
    let mut player = Player::at_menu();
    player.rest();
    let place = player.place_of("Settings");
    player.drag(place, Vec2::ZERO);
    assert_eq!(player.screen(), Screen::Menu);
    player.point(place);
    player.mouse(ButtonState::Pressed);
    player.take_input();
    assert_eq!(player.screen(), Screen::Menu);
    player.mouse(ButtonState::Released);
    player.take_input();
    assert_eq!(player.screen(), Screen::Settings);
}

#[test]
fn every_widget_has_a_role_and_a_name_for_a_screen_reader() {
    use accesskit::Role;
    use bevy::{a11y::AccessibilityNode, input_focus::tab_navigation::TabIndex};
    let mut player = small_board(Start::Edit);
    let mut roles = Vec::new();
    for keys in ["Right", "v", "Ctrl+o"] {
        player.press(keys);
        let world = player.app.world_mut();
        for node in world
            .query_filtered::<Option<&AccessibilityNode>, With<TabIndex>>()
            .iter(world)
            .map(Option::unwrap)
        {
            assert!(node.label().is_some_and(|label| !label.is_empty()));
            roles.push(node.role());
        }
    }
    assert!(
        [Role::Button, Role::Slider, Role::TextInput]
            .iter()
            .all(|role| roles.contains(role))
    );
}

#[test]
fn any_key_can_be_bound_and_then_fires() {
    let mut player = Player::at_menu();
    player.click("Settings");
    for (button, key) in [("S", "Tab"), ("D", "Enter"), ("W", "Space")] {
        player.click(button);
        player.press(key);
    }
    fs::write(
        player.path("board.toml"),
        source("shark", "S . ./. . ./. . 1", ""),
    )
    .unwrap();
    player.drop_file("board.toml");
    player.wait_until(|player| player.screen() == Screen::Watch);
    player.press("p Tab Tab Enter Space");
    assert_eq!(player.head(), Pos::new(2, 2));
    player.press("?");
    player.assert_shows("Shift+Tab");
}

#[test]
fn what_was_skipped_in_a_dropped_file_is_noted() {
    let mut player = Player::at_menu();
    std::fs::write(
        player.path("main.js"),
        "const sea = `2\n9 0\n0 1`;\n/*\n0 1\n1 2\n*/",
    )
    .unwrap();
    player.drop_file("main.js");
    player.rest();
    player.click("Only open its cases");
    player.wait_for("skipped the numbers at line 5");
}
