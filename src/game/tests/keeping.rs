//! Backups, and the player's own boards.

use std::fs;

use super::harness::{Player, source};
use crate::game::navigation::{BoardList, Destination, GoTo};

fn with_boards(boards: &[(&str, &str)]) -> Player {
    let player = Player::at_menu();
    fs::create_dir_all(player.path("home/scenarios")).unwrap();
    for (name, board) in boards {
        let text = source("shark", board, "title = 'Trap'");
        fs::write(player.path("home/scenarios").join(name), text).unwrap();
    }
    player
}

#[test]
fn a_backup_adds_its_wins_and_boards_once_and_replaces_nothing() {
    let mut first = with_boards(&[("trap.toml", "S 1"), ("상어.toml", "S . 1")]);
    first.open_level("1-shallows", 0);
    first.win();
    first.trigger(GoTo(Destination::Settings));
    first.click("Back up");
    first.rest();
    let backup = first
        .path("home/exports")
        .read_dir()
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();

    let mut second = with_boards(&[("trap.toml", "1 S")]);
    second.open_level("1-shallows", 1);
    second.win();
    fs::copy(backup, second.path("mine.ffbackup")).unwrap();
    for added in ["Boards added: 2", "Boards added: 0"] {
        second.drop_file("mine.ffbackup");
        second.wait_for(added);
    }
    assert_eq!(
        second.read("home/progress.toml").matches("stars =").count(),
        2
    );
    for (name, board) in [("trap", "1 S"), ("trap-2", "S 1"), ("상어", "S . 1")] {
        assert!(
            second
                .read(&format!("home/scenarios/{name}.toml"))
                .contains(board)
        );
    }
}

#[test]
fn a_backup_of_version_1_opens_and_a_bad_one_says_why_and_writes_only_boards() {
    let mut player = Player::at_menu();
    let stored = include_str!("../../../tests/data/version-1/finfang.ffbackup");
    for (text, words) in [
        (stored[..40].into(), "is damaged"),
        (stored.replace(": 1,", ": 2,"), "newer release"),
        (stored.replace("내 보드", "../settings"), "Boards added: 1"),
    ] {
        fs::write(player.path("a.ffbackup"), text).unwrap();
        player.drop_file("a.ffbackup");
        player.wait_for(words);
    }
    assert!(
        player
            .read("home/scenarios/-settings.toml")
            .contains("S . 1")
    );
    assert!(player.read("home/progress.toml").contains("2026-12-26"));
}

#[test]
fn copies_of_a_board_show_their_names_and_one_is_deleted_once_that_is_confirmed() {
    let mut player = with_boards(&[("trap.toml", "S 1"), ("trap-2.toml", "S 1")]);
    player.trigger(GoTo(Destination::List(BoardList::Mine)));
    player.wait_for("trap-2.toml");
    player.click("Delete trap-2.toml");
    player.press("Enter");
    assert!(player.path("home/scenarios/trap-2.toml").exists());
    player.click("Delete trap-2.toml");
    player.click("Delete");
    player.wait_until(|player| !player.text().contains("trap-2.toml"));
    player.assert_shows("trap.toml");
}
