//! Fingers, and the portrait layout.

use bevy::{input::touch::TouchPhase, prelude::*};

use super::harness::{Player, source};
use crate::{
    game::{
        Start,
        assets::ChapterId,
        navigation::{BoardList, Destination, GoTo},
        states::Screen,
        window::{SMALLEST_LOW, SMALLEST_PORTRAIT},
    },
    scenario::Pos,
    solve::{mistakes::Mistake, wrong_run::WrongRun},
    support::text::Language,
};

fn on_phone(mut player: Player) -> Player {
    player.resize(SMALLEST_PORTRAIT);
    player.rest();
    player
}

#[test]
#[ignore = "a long sweep, which .ci/full runs"]
fn every_screen_of_every_game_fits_a_phone_in_both_languages() {
    for (language, size) in Language::ALL
        .into_iter()
        .flat_map(|language| [(language, SMALLEST_PORTRAIT), (language, SMALLEST_LOW)])
    {
        let mut player = Player::launch(tempfile::tempdir().unwrap(), Some(language), Start::Menu);
        player.resize(size);
        player.rest();
        player.assert_fits("the menu");
        let open_chapters = ["1-shallows", "2-kelp-forest", "4-blue-water"];
        let levels = open_chapters
            .into_iter()
            .map(|folder| BoardList::Levels(ChapterId::new(folder)));
        for list in levels.chain([BoardList::Arcade]) {
            player
                .app
                .world_mut()
                .trigger(GoTo(Destination::List(list)));
            for keys in ["F2", "Enter", "Esc", "Esc e", "?", "Esc v End"] {
                player.press(keys);
                player.assert_fits(&format!("{keys} in {list:?}"));
            }
            assert_eq!(player.screen(), Screen::Watch);
        }
        for destination in [
            Destination::Settings,
            Destination::Map,
            Destination::Finale,
            Destination::List(BoardList::Examples),
            Destination::List(BoardList::Mistakes),
        ] {
            player.app.world_mut().trigger(GoTo(destination));
            player.rest();
            player.assert_fits("the menu's other screens");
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
            Start::Compare(open, Box::new(WrongRun::Mistaken(forecast)))
        },
    ));
    player.assert_fits("opening");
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

#[test]
fn two_fingers_zoom_steps_and_the_editor_and_paint_nothing() {
    let board = source(
        "shark",
        &format!("S{}", "/.".repeat(19))
            .replace('.', ". . . . . . . 1")
            .replacen('S', "S . . . . . . .", 1),
        "",
    );
    for keys in ["i", "e"] {
        let mut player = on_phone(Player::with_file("a.toml", &board, |open| {
            Start::Watch(open, Some(0))
        }));
        player.press(keys);
        let width = |player: &Player| player.cell(1, 2).x - player.cell(1, 1).x;
        let (before, unpainted, middle) = (width(&player), player.scenario(), player.cell(10, 4));
        let steps = [
            (0, TouchPhase::Started, 0.0),
            (1, TouchPhase::Started, 30.0),
            (1, TouchPhase::Moved, 60.0),
            (1, TouchPhase::Ended, 60.0),
            (0, TouchPhase::Ended, 0.0),
        ];
        for (finger, phase, right) in steps {
            player.finger(finger, phase, middle + Vec2::X * right);
            player.take_input();
        }
        player.rest();
        assert!(width(&player) > 1.5 * before, "{keys}");
        assert_eq!(player.scenario(), unpainted);
    }
}

#[test]
fn held_sideways_a_phone_keeps_its_controls_at_full_size_and_a_finger_scrolls_a_list() {
    let mut player = Player::at_menu();
    player.resize(Vec2::new(844.0, 390.0));
    player.trigger(GoTo(Destination::Settings));
    assert_eq!(player.app.world().resource::<UiScale>().0, 1.0);
    let before = player.place_of("Back up");
    player.touch(&[
        Vec2::new(420.0, 300.0),
        Vec2::new(420.0, 200.0),
        Vec2::new(420.0, 100.0),
    ]);
    player.rest();
    assert!(player.place_of("Back up").y < before.y - 20.0);
}
