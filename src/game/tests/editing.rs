//! The editor's tools: painting, undo, grading and the board's notes and rules.

use super::harness::{Player, source};
use crate::{
    game::{Start, states::Screen},
    scenario::{Extent, Figure, Piece, Pos, Scenario},
};

pub(super) const COMMENTED: &str = "# Above.\ntitle = 'Mine'  # Beside.\nGame = \"shark\"\n\n# The board.\nboard = \"\"\"\n. . .\n. S .\n. . 1\n\"\"\"\n\n[rules]\n# Why.\nstart_size = 3 # Three.\n";

pub(super) fn editing(name: &str, contents: &str) -> Player {
    let mut player = Player::with_file(name, contents, Start::Edit);
    player.rest();
    player
}

pub(super) fn piece(player: &Player, row: u16, column: u16) -> Piece {
    player.scenario().board().get(Pos::new(row, column))
}

#[test]
fn keys_paint_and_a_save_keeps_comments_and_key_order() {
    let mut player = editing("mine.toml", COMMENTED);
    player.press("2 Right Right r Ctrl+s");
    assert_eq!(
        player.read("mine.toml"),
        COMMENTED.replace(". . .\n. S", "2 . #\n. S")
    );
    assert_eq!(
        Scenario::load(player.path("mine.toml")).unwrap(),
        player.scenario()
    );
}

#[test]
fn a_drag_paints_every_cell_on_its_way_and_undoes_as_one() {
    let mut player = editing("mine.toml", COMMENTED);
    let before = player.scenario();
    player.drag(player.cell(1, 1), player.cell(1, 3));
    assert_eq!(
        [1, 2, 3].map(|column| piece(&player, 1, column)),
        [Piece::Fish(1); 3]
    );
    player.press("Ctrl+z");
    assert_eq!(player.scenario(), before);
}

#[test]
fn undo_and_redo_cross_a_resize() {
    let mut player = editing("mine.toml", COMMENTED);
    let before = player.scenario();
    player.press("Ctrl+Left Ctrl+Left Ctrl+Up");
    let after = player.scenario();
    assert_eq!(
        (after.board().extent(), piece(&player, 2, 1)),
        (
            Extent {
                rows: 2,
                columns: 1
            },
            Piece::Shark
        )
    );
    player.press("Ctrl+z Ctrl+z Ctrl+z Ctrl+z");
    assert_eq!(player.scenario(), before);
    player.press("Ctrl+y Ctrl+y Ctrl+y");
    assert_eq!(player.scenario(), after);
}

#[test]
fn the_panel_grades_the_board_and_one_key_writes_the_answer() {
    let mut player = editing("mine.toml", &source("shark", ". 1 1/1 S ./. . .", ""));
    ["4 s", "Legal for the judge", "left-first"]
        .into_iter()
        .for_each(|words| player.assert_shows(words));
    player.press("x 7");
    assert_eq!(player.scenario().expected().figure(Figure::Time), Some(5));
    player.assert_shows("the largest fish is 7");
    player.press("1");
    player.assert_shows("Out of date: time: expected 5");
}

#[test]
fn the_title_the_rules_the_game_and_the_script_can_be_changed() {
    let mut player = editing("mine.toml", COMMENTED);
    for label in ["Board", "Reef", "Title (English)"] {
        player.click(label);
    }
    player.type_line("\"뱀\" # \\ 하나");
    player.click("Turn script (0)");
    player.type_line("2 d, 1 L");
    player.wait_for("does not come after");
    player.type_line("2d 3 L");
    player.click("Rules");
    player.press(
        "Tab Tab Tab Tab Tab Tab Tab Tab Tab Tab Tab Tab Tab Tab Tab Tab Tab Tab Tab Enter Esc Ctrl+s",
    );
    let saved = Scenario::load(player.path("mine.toml")).unwrap();
    assert_eq!(
        (
            saved.notes().title.english.as_str(),
            saved.turns().len(),
            saved.rules().start_size
        ),
        ("\"뱀\" # \\ 하나", 2, 4)
    );
    assert!(
        ["Above", "Beside", "The board", "Why", "Three"]
            .iter()
            .all(|comment| player.read("mine.toml").contains(comment))
    );
}

#[test]
fn one_key_leads_to_play_and_back_and_playing_records_the_script() {
    let mut player = editing("mine.toml", &source("snake", "> . ./. . .", ""));
    player.press("Right Down a p");
    assert_eq!(player.screen(), Screen::Play);
    player.press("Right Down");
    player.click("Save this game…");
    player.click("Into the editor");
    player.rest();
    assert_eq!(
        (player.screen(), player.scenario().turns().len()),
        (Screen::Edit, 1)
    );
    player.press("e");
    assert_eq!(player.screen(), Screen::Play);
}

#[test]
fn a_title_is_taken_in_both_languages_and_names_the_file() {
    let mut player = Player::at_menu();
    player.click("Editor");
    player.click("Board");
    for (button, title) in [
        ("Title (한국어)", "좁은 문"),
        ("Title (English)", "Narrow gate"),
    ] {
        player.click(button);
        player.type_line(title);
    }
    player.press("Ctrl+s");
    assert!(
        player
            .read("home/scenarios/narrow-gate.toml")
            .contains(r#"title = { en = "Narrow gate", ko = "좁은 문" }"#)
    );
}

#[test]
fn a_snake_can_be_given_a_body() {
    let mut player = editing("mine.toml", "game = 'snake'\nboard = '. . > a'\n");
    player.click("Board");
    player.click("Body");
    player.type_line("<<");
    player.press("Ctrl+s");
    assert!(player.read("mine.toml").contains("body = \"<<\""));
}
