//! A designer's changes, made while the game is open.

use std::fs;

use super::harness::{Player, source};
use crate::{game::launch::Start, support::text::Language};

fn modded() -> Player {
    let folder = tempfile::tempdir().unwrap();
    for name in ["levels/85-lagoon", "sprites"] {
        fs::create_dir_all(folder.path().join("home/assets").join(name)).unwrap();
    }
    let mut player = Player::launch(folder, Some(Language::English), Start::Menu);
    player.rest();
    player
}

fn save(player: &Player, name: &str, contents: &str) {
    fs::write(player.path("home/assets").join(name), contents).unwrap();
}

#[test]
fn a_new_folder_is_a_chapter_whose_levels_can_be_tried_at_once() {
    let mut player = modded();
    player.click("Campaign");
    save(
        &player,
        "levels/85-lagoon/1.toml",
        &source("shark", "S 1", "title = \"First dip\""),
    );
    save(
        &player,
        "levels/85-lagoon/chapter.toml",
        "title = \"Lagoon\"\nwins = 30",
    );
    // Until its own file is read, the chapter has its folder's name and no lock.
    player.wait_for("30 more wins");
    player.wait_for("0 / 159");
    player.assert_fits("with one more chapter");
    player.click("Lagoon");
    player.click("Try it now");
    player.wait_for("First dip");
    player.click("First dip");
    player.click("Try it now");
    assert_eq!(player.run().grid().fish_count(), 1);
}

#[test]
fn an_unused_file_and_a_sprite_that_draws_nothing_get_notes() {
    let mut player = modded();
    save(&player, "sprites/aple.svg", "<svg/>");
    player.wait_for("nothing uses");
    fs::remove_file(player.path("home/assets/sprites/aple.svg")).unwrap();
    let picture =
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><image href="a.png"/></svg>"#;
    save(&player, "sprites/apple.svg", picture);
    player.wait_for("draws nothing");
}

#[test]
fn a_wrong_expectation_is_noted_while_watching() {
    let board = source("shark", "S 1", "[expect]\ntime = 7");
    let mut player = Player::with_file("board.toml", &board, |open| Start::Watch(open, None));
    player.wait_for("not as the file states");
}

#[test]
fn a_board_that_cannot_be_won_is_noted_while_playing() {
    let mut player = Player::with_file("board.toml", &source("snake", "> . # a", ""), Start::Play);
    player.wait_for("cannot be won");
}
