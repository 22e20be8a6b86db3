//! Fingers, and the portrait layout.

use bevy::{input_focus::tab_navigation::TabIndex, prelude::*};

use super::harness::{Player, source};
use crate::{
    coach::Mistake,
    game::{
        Start,
        assets::Chapter,
        navigation::{BoardList, Destination, GoTo},
        states::Screen,
        ui::rect_of,
        window::Layout,
    },
    scenario::{Game, Named, Pos},
    text::Language,
};

fn on_phone(mut player: Player) -> Player {
    player.resize(Layout::Portrait.smallest());
    player.rest();
    player
}

#[track_caller]
fn assert_fits(player: &mut Player, step: &str) {
    assert_eq!(player.cut_labels(), [""; 0], "{step}");
    let mut parts = player.labels();
    assert!(parts.len() > 3, "{step}");
    let world = player.app.world_mut();
    let mut widgets = world
        .query_filtered::<(&AccessibleLabel, &ComputedNode, &UiGlobalTransform), With<TabIndex>>();
    parts.extend(
        widgets
            .iter(world)
            .map(|(label, node, place)| (label.0.clone(), rect_of(node, place))),
    );
    let window = Rect::from_corners(Vec2::ZERO, Layout::Portrait.smallest());
    for (name, rect) in parts {
        assert_eq!(window.union(rect), window, "{name} after {step}");
    }
}

#[test]
fn every_screen_of_every_game_fits_a_phone_in_both_languages() {
    for language in Language::ALL {
        let mut player = on_phone(Player::launch(
            tempfile::tempdir().unwrap(),
            Some(language),
            Start::Menu,
        ));
        assert_fits(&mut player, "the menu");
        let levels = Game::ALL
            .iter()
            .map(|&game| BoardList::Levels(Chapter::first_of(game)));
        for list in levels.chain([BoardList::Arcade]) {
            player
                .app
                .world_mut()
                .trigger(GoTo(Destination::List(list)));
            for keys in ["F2", "Enter", "Esc", "Esc e", "?", "Esc v End"] {
                player.press(keys);
                assert_fits(&mut player, &format!("{keys} in {list:?}"));
            }
            assert_eq!(player.screen(), Screen::Watch);
        }
        for destination in [
            Destination::Settings,
            Destination::Map,
            Destination::Finale,
            Destination::List(BoardList::Examples),
        ] {
            player.app.world_mut().trigger(GoTo(destination));
            player.rest();
            assert_fits(&mut player, "the menu's other screens");
        }
    }
}

#[test]
fn a_comparison_fits_a_phone() {
    let mut player = on_phone(Player::with_file(
        "tie.txt",
        "3\n0 0 2\n3 9 0\n1 0 1",
        |open| {
            let forecast = Mistake::SearchOrder.forecast(0, open.scenario());
            Start::Compare(open, forecast)
        },
    ));
    assert_fits(&mut player, "opening");
}

#[test]
fn a_swipe_is_one_move_for_each_way_that_it_goes_and_a_tap_swims_to_its_cell() {
    let board = source("shark", "S . . ./. . . ./. . . ./. . . 1", "");
    let mut player = on_phone(Player::with_file("board.toml", &board, Start::Play));
    let start = player.cell(3, 1);
    let along = |steps: &[(f32, f32)]| {
        steps
            .iter()
            .map(|&step| start + Vec2::from(step))
            .collect::<Vec<_>>()
    };
    player.touch(&along(&[
        (0.0, 0.0),
        (30.0, 2.0),
        (70.0, 6.0),
        (130.0, 9.0),
    ]));
    player.rest();
    assert_eq!(player.head(), Pos::new(1, 2));
    player.touch(&along(&[(0.0, 0.0), (0.0, 40.0), (40.0, 42.0)]));
    player.rest();
    assert_eq!(player.head(), Pos::new(2, 3));
    player.touch(&along(&[(0.0, 0.0), (4.0, 3.0)]));
    player.rest();
    assert_eq!(player.head(), Pos::new(3, 1));
    let undo = player.place_of("Undo");
    player.touch(&[undo]);
    assert_eq!(player.run().second(), 5);
}
