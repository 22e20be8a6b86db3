//! Prompts: typing, pasting, and the Korean input method.

use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::*,
    text::EditableText,
    window::WindowCloseRequested,
};

use super::harness::{Player, source};
use crate::{
    game::{Start, platform::TextPasted, states::Screen},
    scenario::Game,
};

fn asked_for(button: &str) -> Player {
    let mut player = Player::with_file("board.toml", &source("snake", "> . a", ""), Start::Edit);
    player.press("Right r");
    player.click("Board");
    player.click(button);
    player
}

fn compose(player: &mut Player, value: &str) {
    player.send(Ime::Preedit {
        window: player.window,
        value: value.into(),
        cursor: None,
    });
    player.take_input();
}

fn commit(player: &mut Player, value: &str) {
    compose(player, "");
    player.send(Ime::Commit {
        window: player.window,
        value: value.into(),
    });
    player.take_input();
}

fn paste(player: &mut Player, pasted: &str) {
    player.app.world_mut().trigger(TextPasted(pasted.into()));
    player.rest();
}

fn typed(player: &Player) -> &str {
    player.only::<EditableText>().editor.raw_text()
}

fn title(player: &Player) -> String {
    player.scenario().notes().title.korean.clone()
}

#[test]
fn clicking_ok_keeps_the_syllable_that_is_being_composed() {
    let mut player = asked_for("Title (English)");
    assert!(player.only::<Window>().ime_enabled);
    commit(&mut player, "상");
    compose(&mut player, "어");
    player.click("OK");
    assert_eq!(title(&player), "상어");
    assert!(!player.only::<Window>().ime_enabled);
}

#[test]
fn keys_that_the_input_method_has_used_do_nothing_more() {
    let mut player = asked_for("Title (English)");
    commit(&mut player, "상");
    compose(&mut player, "ㅇ");
    compose(&mut player, "");
    // As Windows delivers them.
    for code in [KeyCode::Backspace, KeyCode::Escape, KeyCode::Enter] {
        player.send_key(code, Key::Process, ButtonState::Pressed);
        player.send_key(code, Key::Process, ButtonState::Released);
    }
    player.rest();
    assert_eq!(typed(&player), "상");
}

#[test]
fn typed_and_composed_text_outlasts_a_dialog_in_front_of_its_prompt() {
    let mut player = asked_for("Title (English)");
    player.press("a b");
    compose(&mut player, "뱀");
    player.app.world_mut().write_message(WindowCloseRequested {
        window: player.window,
    });
    player.wait_for("Save your changes?");
    player.press("Esc c Enter");
    assert_eq!(title(&player), "ab뱀c");
}

#[test]
fn a_dropped_file_does_not_take_away_typed_text() {
    let mut player = asked_for("Title (English)");
    player.press("a b");
    player.drop_file("board.toml");
    player.wait_for("drop the file again");
    player.press("Esc c Enter");
    assert_eq!(title(&player), "abc");
}

#[test]
fn a_path_that_fails_stays_in_its_prompt() {
    let mut player = Player::at_menu();
    player.press("Ctrl+o");
    player.type_line("no such file");
    player.wait_for("cannot read the file");
    assert_eq!(typed(&player), "no such file");
}

#[test]
fn a_case_pasted_into_the_open_prompt_opens() {
    let mut player = Player::at_menu();
    player.press("Ctrl+o");
    paste(&mut player, "case.txt\r\n");
    assert_eq!(typed(&player), "case.txt");
    paste(&mut player, "3\r\n0 1 1\r\n1 9 0\r\n0 0 0\r\n");
    assert_eq!(
        (player.screen(), player.scenario().game()),
        (Screen::Watch, Game::Shark)
    );
}

#[test]
fn lines_pasted_into_another_prompt_become_one() {
    let mut player = asked_for("Turn script (0)");
    paste(&mut player, "3 D\r\n5\tL\u{2028}8 D\n");
    assert_eq!(typed(&player), "3 D 5 L 8 D");
    paste(&mut player, &"9".repeat(20_000));
    player.assert_shows("too long for one line");
    player.press("Enter");
    assert_eq!(player.scenario().turns().len(), 3);
}
