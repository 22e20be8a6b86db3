//! Menus, settings, and the fit of every screen.

use bevy::{input_focus::tab_navigation::TabIndex, prelude::*, window::Monitor};

use super::harness::{Player, source};
use crate::{
    game::{
        Start,
        navigation::{BoardList, Destination, GoTo},
        states::Screen,
        ui::{Notice, rect_of},
        window::SMALLEST_WINDOW,
    },
    scenario::Pos,
    support::text::Language,
};

#[test]
fn every_screen_fits_the_smallest_window_in_both_languages() {
    for language in Language::ALL {
        let mut player = Player::launch(tempfile::tempdir().unwrap(), Some(language), Start::Menu);
        let tour = [
            ("Tab", Screen::Menu),
            ("Enter", Screen::Map),
            ("Enter", Screen::Gallery),
            ("Enter", Screen::Play),
            ("?", Screen::Play),
            ("Esc Esc", Screen::Play),
            ("Esc e", Screen::Edit),
            ("?", Screen::Edit),
            ("Esc v End", Screen::Watch),
            ("?", Screen::Watch),
            (
                "Esc Esc Esc Esc Tab Tab Enter Esc Esc Tab Tab Tab Tab Tab Tab Tab Tab Tab Enter",
                Screen::Settings,
            ),
        ];
        for (keys, screen) in tour {
            player.press(keys);
            assert_eq!(player.screen(), screen, "{keys}");
            assert_eq!(player.cut_labels(), [""; 0], "{keys}");
            let window = Rect::from_corners(Vec2::ZERO, SMALLEST_WINDOW);
            let labels = player.labels();
            assert!(labels.len() > 5);
            for (label, rect) in labels {
                assert!(
                    window.union(rect) == window && (label.is_empty() || !rect.is_empty()),
                    "{label} at {rect:?} after {keys}"
                );
            }
        }
    }
}

#[test]
fn every_built_in_title_shows_whole_on_its_card() {
    for language in Language::ALL {
        let mut player = Player::launch(tempfile::tempdir().unwrap(), Some(language), Start::Menu);
        let levels = player.chapters().into_iter().map(BoardList::Levels);
        for list in levels.chain([BoardList::Arcade, BoardList::Examples, BoardList::Mistakes]) {
            player
                .app
                .world_mut()
                .trigger(GoTo(Destination::List(list)));
            for key in ["PageUp", "PageDown", "PageDown"] {
                player.press(key);
                assert!(player.labels().len() > 6);
                assert_eq!(player.cut_labels(), [""; 0]);
            }
        }
    }
}

#[test]
fn settings_and_rebound_keys_apply_and_outlast_the_game() {
    let mut player = Player::at_menu();
    player.click("Settings");
    player.click("S");
    player.press("e");
    player.click("한국어");
    player.assert_shows("설정");

    let mut player = Player::launch(player.folder, None, Start::Menu);
    player.assert_shows("캠페인");
    player.open_level("4-blue-water", 0);
    player.press("s e");
    assert_eq!(player.head(), Pos::new(3, 2));
    player.press("?");
    assert!(player.text().contains("W  A  E  D") && !player.text().contains("이 보드 편집"));
}

#[test]
fn every_screen_and_dialog_comes_through_a_window_of_any_size() {
    let mut player = Player::at_menu();
    for keys in [
        "Tab",
        "Enter",
        "Enter",
        "Enter Esc",
        "Esc e Ctrl+o",
        "Esc v Home",
    ] {
        player.press(keys);
        let before = player.labels();
        for size in [
            (1100.0, 50.0),
            (1.0, 1.0),
            (40.0, 900.0),
            (0.0, 0.0),
            (5000.0, 3000.0),
            SMALLEST_WINDOW.into(),
        ] {
            player.resize(size.into());
            player.rest();
        }
        assert!(
            before.len() > 5 && before.iter().all(|label| player.labels().contains(label)),
            "{keys}"
        );
    }
}

#[test]
fn the_window_fits_a_small_or_scaled_monitor() {
    for (physical_height, scale_factor, height) in [
        (1080, 1.0, None),
        (1080, 1.5, Some(620.0)),
        (1080, 1.75, Some(517.0)),
    ] {
        let mut player = Player::at_menu();
        let (physical_position, video_modes) = default();
        let monitor = Monitor {
            name: None,
            physical_width: 1920,
            physical_height,
            physical_position,
            refresh_rate_millihertz: None,
            scale_factor,
            video_modes,
        };
        player.app.world_mut().spawn(monitor);
        player.rest();
        let window = player.only::<Window>();
        assert_eq!(window.height(), height.unwrap_or(SMALLEST_WINDOW.y));
        assert!(window.resize_constraints.min_height <= window.height());
    }
}

#[test]
fn a_notice_or_a_problem_covers_no_caption_and_no_control() {
    let board = source("reef", "S . 1/> . .", "guidance = 'Mind the gap.'");
    let mut player = Player::with_file("board.toml", &board, Start::Play);
    std::fs::write(player.path("board.toml"), board.replace('S', "?")).unwrap();
    player.wait_for("has a fault");
    for key in ["b", "v Home", "e"] {
        player.press(key);
        player
            .app
            .world_mut()
            .trigger(Notice("A notice of some length. ".repeat(4).into()));
        player.rest();
        let (cards, mut others): (Vec<_>, Vec<_>) = player
            .labels()
            .into_iter()
            .partition(|(label, _)| label.contains("notice") || label.contains("has a fault"));
        others.retain(|(label, _)| label != "board.toml");
        let world = player.app.world_mut();
        let mut widgets = world.query_filtered::<(&AccessibleLabel, &ComputedNode, &UiGlobalTransform), With<TabIndex>>();
        others.extend(
            widgets
                .iter(world)
                .map(|(label, node, place)| (label.0.clone(), rect_of(node, place))),
        );
        assert_eq!(cards.len(), 2);
        for (label, rect) in others {
            assert!(
                cards
                    .iter()
                    .all(|(_, card)| card.intersect(rect).is_empty()),
                "{label} after {key}"
            );
        }
    }
}
