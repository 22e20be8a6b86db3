//! The editor's saves and exports, and each way in which work could be lost.

use std::fs;

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{
    editing::{COMMENTED, editing, piece},
    harness::{Player, source},
};
use crate::{
    game::{
        OpenScenario, Start,
        navigation::{BoardList, Destination, GoTo},
    },
    scenario::{Game, Piece, Scenario},
    support::text::Language,
};

fn close_window(player: &mut Player) {
    player.app.world_mut().write_message(WindowCloseRequested {
        window: Entity::PLACEHOLDER,
    });
    player.frames(3, default());
}

#[test]
fn judge_text_is_not_replaced_and_exports_as_a_pair() {
    const NOTES: &str = "my notes\n2\n0 0\n0 9\n";
    let mut player = editing("notes.txt", NOTES);
    player.press("1 Ctrl+e Ctrl+s");
    player.assert_shows("left as it is");
    player.press("Enter");
    assert_eq!(
        [
            player.read("notes.txt"),
            player.read("notes.in"),
            player.read("notes.out")
        ],
        [NOTES, "2\n1 0\n0 9\n", "2\n"]
    );
    assert_eq!(
        Scenario::load(player.path("notes.toml")).unwrap(),
        player.scenario()
    );
}

#[test]
fn a_change_by_another_program_is_not_overwritten_unasked() {
    let mut player = editing("mine.toml", COMMENTED);
    player.press("1");
    let theirs = format!("{COMMENTED}# Theirs.\n");
    fs::write(player.path("mine.toml"), &theirs).unwrap();
    player.press("Ctrl+s");
    player.assert_shows("Another program has changed");
    player.press("Esc");
    assert_eq!(
        (player.read("mine.toml"), piece(&player, 1, 1)),
        (theirs, Piece::Fish(1))
    );
    player.press("Ctrl+s");
    player.click("Replace");
    assert_eq!(
        Scenario::load(player.path("mine.toml")).unwrap(),
        player.scenario()
    );
}

#[test]
fn quitting_or_leaving_with_unsaved_work_asks_first() {
    let mut player = editing("mine.toml", COMMENTED);
    player.press("1 Esc");
    player.assert_shows("Save your changes?");
    player.press("Esc v");
    close_window(&mut player);
    assert_eq!(player.app.should_exit(), None);
    player.strike("Enter");
    assert!(player.app.should_exit().is_some() && player.read("mine.toml").contains("1 . ."));
}

#[test]
fn a_failed_save_says_why_keeps_the_work_and_does_not_quit() {
    let mut player = Player::at_menu();
    fs::write(player.path("home"), "a file where the folder should be").unwrap();
    player.click("Editor");
    player.press("4");
    close_window(&mut player);
    player.strike("Enter");
    player.assert_shows("cannot write");
    assert_eq!(
        (player.app.should_exit(), piece(&player, 1, 1)),
        (None, Piece::Fish(4))
    );
    player.click("Save as…");
    player.type_line(player.path("rescued").to_str().unwrap());
    assert_eq!(
        Scenario::load(player.path("rescued.toml")).unwrap(),
        player.scenario()
    );
}

#[test]
fn edits_to_a_built_in_board_go_to_the_players_folder_under_a_free_name() {
    let mut player = Player::at_menu();
    fs::create_dir_all(player.path("home/scenarios")).unwrap();
    fs::write(
        player.path("home/scenarios/first-bite.toml"),
        "earlier work",
    )
    .unwrap();
    player.open_level("4-blue-water", 0);
    player.press("e 5 Ctrl+s");
    assert_eq!(
        player.read("home/scenarios/first-bite.toml"),
        "earlier work"
    );
    assert_eq!(
        Scenario::load(player.path("home/scenarios/first-bite-2.toml")).unwrap(),
        player.scenario()
    );
    player.press("Esc Esc");
    player.click("Leave");
    player.press("Esc Esc");
    player.click("Watch");
    player.click("My boards");
    player.wait_for("First bite");
    player.wait_for("Cannot be read");
}

#[test]
fn a_question_about_one_file_is_dropped_when_another_is_opened() {
    let mut player = editing("notes.txt", "2\n0 0\n0 9\n");
    player.press("Ctrl+s");
    fs::write(player.path("other.toml"), COMMENTED).unwrap();
    player.drop_file("other.toml");
    player.wait_for("Mine");
    assert!(!player.text().contains("Keep both"));
}

#[test]
fn a_change_on_disk_shows_once_the_edits_are_undone() {
    let mut player = editing("mine.toml", COMMENTED);
    player.press("1");
    fs::write(player.path("mine.toml"), "broken").unwrap();
    player.wait_for("has a fault");
    fs::write(
        player.path("mine.toml"),
        COMMENTED.replace(". . 1", ". . 6"),
    )
    .unwrap();
    player.wait_until(|player| !player.text().contains("has a fault"));
    assert_eq!(
        (piece(&player, 1, 1), piece(&player, 3, 3)),
        (Piece::Fish(1), Piece::Fish(1))
    );
    player.press("Ctrl+z");
    assert_eq!(
        (piece(&player, 1, 1), piece(&player, 3, 3)),
        (Piece::Water, Piece::Fish(6))
    );
}

#[test]
fn undoing_past_another_programs_change_asks_before_it_is_overwritten() {
    for undo_and_redo in [
        "Ctrl+z",
        "Ctrl+z Ctrl+z",
        "Ctrl+z Right 5",
        "Right 5 Ctrl+s Ctrl+z Ctrl+z",
    ] {
        let mut player = editing("mine.toml", COMMENTED);
        player.press("2 Ctrl+s");
        fs::write(
            player.path("mine.toml"),
            player.read("mine.toml").replace(". . 1", ". . 6"),
        )
        .unwrap();
        player.wait_until(|player| piece(player, 3, 3) == Piece::Fish(6));
        player.press(undo_and_redo);
        player.press("Ctrl+s");
        player.assert_shows("Another program has changed");
        assert!(player.read("mine.toml").contains(". . 6"));
        player.click("Replace");
        player.press("Down Down 3 Ctrl+s");
        assert_eq!(
            Scenario::load(player.path("mine.toml")).unwrap(),
            player.scenario()
        );
    }
}

#[test]
fn save_as_asks_again_for_a_name_that_is_no_files() {
    let mut player = editing("mine.toml", COMMENTED);
    fs::create_dir(player.path("folder")).unwrap();
    player.click("Save as…");
    for typed in [" ", "\"\"", ".", "..", "new/", "folder"] {
        player.type_line(typed);
        player.assert_shows("names no file");
    }
    player.type_line("good");
    assert_eq!(
        Scenario::load(player.path("good.toml")).unwrap(),
        player.scenario()
    );
    assert!(!player.folder.path().with_extension("toml").exists());
}

#[test]
#[cfg(unix)]
fn a_pipe_is_neither_read_nor_replaced() {
    let mut player = editing("mine.toml", COMMENTED);
    fs::remove_file(player.path("mine.toml")).unwrap();
    let pipe = player.path("mine.toml");
    assert!(
        std::process::Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    player.wait_for("a pipe or a device");
    player.press("2 Ctrl+s");
    player.assert_shows("Not saved");
    assert!(pipe.exists() && !pipe.is_file());
}

#[test]
fn a_held_key_exports_once() {
    use bevy::input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    };
    let mut player = editing("notes.txt", "2\n0 0\n0 9\n");
    player.send_key(KeyCode::ControlLeft, Key::Control, ButtonState::Pressed);
    let (key_code, logical_key, window) =
        (KeyCode::KeyE, Key::Character("e".into()), player.window);
    let held = KeyboardInput {
        key_code,
        logical_key,
        state: ButtonState::Pressed,
        text: None,
        repeat: true,
        window,
    };
    for (repeat, is_exported) in [(true, false), (false, true)] {
        player.send(KeyboardInput {
            repeat,
            ..held.clone()
        });
        player.rest();
        assert_eq!(player.path("notes.in").exists(), is_exported);
    }
}

#[test]
fn a_typed_path_comes_back_when_its_save_is_cancelled_or_fails() {
    let mut player = editing("mine.toml", COMMENTED);
    fs::write(player.path("taken.toml"), COMMENTED).unwrap();
    player.click("Save as…");
    for (typed, choice) in [
        ("taken.toml", "Cancel"),
        ("taken.toml/inside.toml", "Save as…"),
    ] {
        player.type_line(player.path(typed).to_str().unwrap());
        player.click(choice);
        assert_eq!(
            player.only::<bevy::text::EditableText>().editor.raw_text(),
            player.path(typed).to_str().unwrap()
        );
    }
}

const PROGRAM: &str = "# 2\n# 0 0\n# 0 9\nprint(int(input()))\n";

#[test]
fn a_file_that_holds_more_than_the_board_is_saved_beside_and_never_replaced() {
    let post = format!("My post\n```toml\n{}```\n", source("shark", ". S", ""));
    for (name, contents) in [
        ("main.py", PROGRAM),
        ("main.md", &post),
        ("main.txt", "2\n0 0\n0 9\n\n1\n9\n"),
    ] {
        let mut player = Player::with_file(name, contents, Start::Edit);
        if name == "main.txt" {
            player.press("Enter");
        }
        player.press("4 Ctrl+s");
        player.assert_shows("left as it is");
        assert!(!player.text().contains("Replace"));
        player.click("Keep both");
        assert_eq!(player.read(name), contents);
        assert_eq!(
            Scenario::load(player.path("main.toml")).unwrap(),
            player.scenario()
        );
    }
}

#[test]
fn a_program_is_not_replaced_by_save_as_or_when_it_arrives_during_the_question() {
    let mut player = editing("mine.toml", COMMENTED);
    fs::write(player.path("main.toml"), COMMENTED).unwrap();
    player.click("Save as…");
    player.type_line("main.toml");
    fs::write(player.path("main.toml"), PROGRAM).unwrap();
    player.click("Replace");
    player.assert_shows("left as it is");
    player.click("Cancel");
    player.type_line("main.toml");
    assert!(!player.text().contains("Replace"));
    assert_eq!(player.read("main.toml"), PROGRAM);
}

#[test]
fn save_as_keeps_a_dot_in_a_name_and_the_board_is_listed() {
    let mut player = Player::launch(
        tempfile::tempdir().unwrap(),
        Some(Language::English),
        Start::Edit(OpenScenario::blank(None, Game::Shark)),
    );
    for name in ["1. 상어 문제", "case1.out"] {
        player.click("Save as…");
        player.type_line(name);
    }
    player.trigger(GoTo(Destination::List(BoardList::Mine)));
    player.assert_shows("1. 상어 문제");
    player.assert_shows("case1.out");
}
