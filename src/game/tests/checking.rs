//! Checking a program in the window.

use std::{fs, process::Command};

use super::harness::Player;
use crate::game::{platform::TextPasted, states::Screen, window::SMALLEST_WINDOW};

const RIGHT: &str = include_str!("../../../tests/programs/sources/snake.py");

fn at_the_way_in() -> Player {
    let mut player = Player::at_menu();
    player.click("Check my code");
    player.assert_shows("Check only code that you trust");
    player
}

#[test]
fn pasted_text_that_is_no_program_is_said_to_be_none() {
    let mut player = at_the_way_in();
    player.trigger(TextPasted("3\n0 0 2\n3 9 0\n1 0 1".into()));
    player.wait_for("the pasted text is no program");
}

#[test]
fn a_program_is_drawn_beside_the_right_run_shared_without_its_source_and_checked_again_when_saved()
{
    if !Command::new("python3")
        .arg("--version")
        .output()
        .is_ok_and(|ran| ran.status.success())
    {
        return assert!(std::env::var_os("CI").is_none(), "CI must install python3");
    }
    let mut player = at_the_way_in();
    // Marks are followed with no limit of time, however busy the machine is.
    let marking = RIGHT.replace(
        "    if apple[row]",
        "    print('@', row, col)\n    if apple[row]",
    );
    fs::write(
        player.path("뱀.txt"),
        marking.replace("apple[row][col] = False", "pass"),
    )
    .unwrap();
    player.drop_file("뱀.txt");
    player.wait_for("Your snake moved as it should up to second 5");
    player.click("Copy the input");
    assert!(player.copied().starts_with("2\n2\n"));
    for size in [crate::game::window::SMALLEST_PORTRAIT, SMALLEST_WINDOW] {
        player.resize(size);
        player.rest();
        player.click("Watch the case");
        player.wait_for("Yours: answers 6");
        player.assert_fits("the comparison");
        player.press("Esc");
        player.rest();
    }

    player.click("Watch the case");
    player.rest();
    player.click("Copy a share code");
    let code = player.copied();
    player.trigger(TextPasted(code));
    player.wait_for("Yours: answers 6");
    player.assert_shows("That cell is on the board and free");
    player.press("Esc");
    assert!(player.screen() == Screen::Check);

    fs::write(player.path("뱀.txt"), RIGHT).unwrap();
    player.wait_for("Every case passed!");
}
