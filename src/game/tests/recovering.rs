//! Unsaved edits after a kill or a crash.

use std::{fs, path::PathBuf};

use super::harness::{Player, source};
use crate::{
    game::{Start, states::Screen},
    scenario::Scenario,
    support::text::Language,
};

const OFFER: &str = "Restore your changes?";

fn copies(player: &Player) -> Vec<PathBuf> {
    let entries = fs::read_dir(player.path("home/recovery"))
        .into_iter()
        .flatten();
    entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| !path.file_name().unwrap().to_str().unwrap().starts_with('.'))
        .collect()
}

fn with_copied_edits() -> Player {
    let mut player = Player::with_file(
        "상어.toml",
        &source("shark", ". . ./. S .", "# My note."),
        Start::Edit,
    );
    player.press("2 Right 3");
    let edited = player.scenario();
    player.wait_until(|player| {
        copies(player)
            .iter()
            .any(|path| Scenario::load(path).is_ok_and(|copy| copy == edited))
    });
    player.rest();
    player
}

/// Ends the game with no chance to tidy up, and starts it again.
fn kill_and_restart(player: Player) -> Player {
    drop(player.app);
    Player::launch(player.folder, Some(Language::English), Start::Menu)
}

#[test]
fn edits_are_offered_after_a_kill_and_save_to_their_own_file() {
    let player = with_copied_edits();
    let edited = player.scenario();
    let mut player = kill_and_restart(player);
    player.click("Ask next time");
    let mut player = kill_and_restart(player);
    player.click("Restore");
    assert_eq!(
        (player.screen(), player.scenario()),
        (Screen::Edit, edited.clone())
    );
    player.press("Ctrl+s");
    assert_eq!(Scenario::load(player.path("상어.toml")).unwrap(), edited);
    assert!(player.read("상어.toml").contains("My note") && copies(&player).is_empty());
}

#[test]
fn restored_edits_do_not_overwrite_a_file_that_has_changed_since() {
    let player = with_copied_edits();
    fs::write(player.path("상어.toml"), source("shark", "S 6", "")).unwrap();
    let mut player = kill_and_restart(player);
    player.press("Enter Ctrl+s");
    player.assert_shows("Another program has changed");
}

#[test]
fn no_copy_is_left_once_edits_are_saved_undone_or_discarded() {
    for keys in [
        "Ctrl+s",
        "Ctrl+z Ctrl+z",
        "Esc Tab Enter",
        "Ctrl+q Tab Enter",
    ] {
        let mut player = with_copied_edits();
        player.press(keys);
        assert_eq!(copies(&player), Vec::<PathBuf>::new(), "{keys}");
    }
    let mut player = kill_and_restart(with_copied_edits());
    player.click("Discard");
    assert!(!kill_and_restart(player).text().contains(OFFER));
}

#[test]
fn the_copy_of_a_game_that_is_still_running_is_not_offered() {
    let first = with_copied_edits();
    let mut second = Player::launch(first.folder, Some(Language::English), Start::Menu);
    assert!(!second.text().contains(OFFER));
    drop(first.app);
    kill_and_restart(second).assert_shows(OFFER);
}

#[test]
fn a_copy_that_failed_is_tried_again() {
    let mut player = Player::with_file("a.toml", &source("shark", ". S", ""), Start::Edit);
    fs::create_dir_all(player.path("home")).unwrap();
    fs::write(player.path("home/recovery"), "in the way").unwrap();
    player.press("2");
    player.wait_for("recovery");
    fs::remove_file(player.path("home/recovery")).unwrap();
    player.wait_until(|player| !copies(player).is_empty());
}
