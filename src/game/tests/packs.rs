//! A folder of boards, from opening it to a table of results.

use std::fs;

use super::harness::{Player, source};
use crate::game::{platform::TextPasted, states::Screen};

fn with_pack() -> Player {
    let mut player = Player::at_menu();
    fs::create_dir(player.path("1반")).unwrap();
    for (name, contents) in [
        ("10.toml", source("shark", "S . 1", "title = '=1+1'")),
        ("9.in", "2\n9 1\n0 0\n".into()),
        ("broken.txt", "2\n9 9\n".into()),
    ] {
        fs::write(player.path("1반").join(name), contents).unwrap();
    }
    player.drop_file("1반");
    player.rest();
    player
}

#[test]
fn a_pack_is_played_and_predicted_in_order_and_its_results_are_exported() {
    let mut player = with_pack();
    player.assert_shows("Left out: 1");
    player.press("Enter");
    player.press("Right");
    player.click("Next board");
    player.press("Right Left Right Right");
    player.click("To the list");
    player.click("Predict");
    player.press("Enter");
    assert_eq!(player.screen(), Screen::Predict);
    player.press("Right Right Enter");
    player.press("i");
    assert_eq!(player.screen(), Screen::Steps);
    player.press("Esc Enter");
    player.click("Save results (CSV)");
    player.type_line("");
    player.rest();
    assert_eq!(
        player.read("home/exports/1반-results.csv"),
        "\u{feff}title,game,stars,moves,hints,questions,right_first,right_best\r\n\
         \"'9\",shark,3,1,no,,,\r\n\"'=1+1\",shark,1,4,no,1,1,1\r\n"
    );
    player.click("Save results (CSV)");
    player.type_line("김하늘");
    player.rest();
    let named = player.read("home/exports/1반-results-김하늘.csv");
    assert!(
        named.contains("right_best,name\r\n") && named.ends_with(",\"김하늘\"\r\n"),
        "{named}"
    );
    player.resize(crate::game::window::SMALLEST_PORTRAIT);
    player.rest();
    player.assert_fits("a pack on a phone");
}

#[test]
fn a_packs_code_opens_it_elsewhere_in_the_same_mode() {
    let mut teacher = with_pack();
    teacher.click("Predict");
    teacher.click("Copy the whole pack as a share code");
    let mut pupil = Player::at_menu();
    pupil.trigger(TextPasted(teacher.copied()));
    pupil.assert_shows("1반");
    pupil.press("Right Enter");
    pupil.assert_shows("Predict: =1+1");
    pupil.trigger(TextPasted("1\n9".into()));
    pupil.press("n");
    assert_eq!(pupil.screen(), Screen::Watch);
}

#[test]
fn a_folder_with_no_boards_is_refused_by_name() {
    let mut player = Player::at_menu();
    fs::create_dir(player.path("empty")).unwrap();
    player.drop_file("empty");
    player.wait_for("no boards in the folder");
}

#[test]
fn an_open_pack_follows_its_folder() {
    let mut player = with_pack();
    let added = source("shark", "S 1", "title = 'Brand new'");
    fs::write(player.path("1반/11.toml"), added).unwrap();
    player.wait_for("Brand new");
}
