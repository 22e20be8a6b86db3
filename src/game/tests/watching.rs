//! The timeline, the explanations and hot reload.

use std::{fs, time::Duration};

use bevy::{input::keyboard::Key, prelude::*};

use super::harness::{Player, source};
use crate::{
    game::{
        Start,
        board::Viewport,
        runs::{RunPlayer, ShownSearch},
        states::Screen,
        ui::{Slot, rect_of},
    },
    scenario::Pos,
    solve::wrong_run::WrongRun,
    support::text::Language,
};

const SNAKE: &str = "9\n2\n1 3\n3 5\n1\n4 D\n";

fn paused(name: &str, contents: &str) -> Player {
    let mut player = Player::with_file(name, contents, |subject| Start::Watch(subject, Some(0)));
    player.rest();
    player
}

#[test]
fn a_run_plays_at_four_ticks_a_second_until_space_pauses_it() {
    let mut player = Player::with_file("case.txt", SNAKE, |subject| Start::Watch(subject, None));
    player.frames(21, Duration::from_millis(50));
    assert_eq!(player.run().second(), 4);
    player.press("Space");
    assert_eq!(player.run().second(), 4);
    player.press("Up Up Up Up Up Up Space");
    assert_eq!(player.run().second(), 13);
}

#[test]
fn keys_step_jump_and_visit_events() {
    let mut player = paused("case.txt", SNAKE);
    for (keys, second) in [
        ("Right Right Right", 3),
        ("Left", 2),
        ("]", 4),
        ("]", 6),
        ("[ [", 2),
        ("End", 13),
        ("Right", 13),
        ("Home", 0),
        ("Left", 0),
    ] {
        player.press(keys);
        assert_eq!(player.run().second(), second, "{keys}");
    }
}

#[test]
fn the_scrub_bar_seeks_by_mouse() {
    let mut player = paused("case.txt", SNAKE);
    let world = player.app.world_mut();
    let mut slots = world.query::<(&Slot, &ComputedNode, &UiGlobalTransform)>();
    let bar = slots
        .iter(world)
        .find(|slot| *slot.0 == Slot::ScrubBar)
        .map(|slot| rect_of(slot.1, slot.2))
        .unwrap();
    player.drag(bar.center(), bar.center() + Vec2::X * bar.width() / 4.0);
    assert_eq!(player.run().second(), 10);
}

#[test]
fn the_caption_explains_a_tie_and_the_pointer_a_cell() {
    let mut player = paused("tie.toml", &source("shark", ". S . 1/1 . . 3", ""));
    player.assert_shows("2 fish tie at distance 2. The one at (1, 4) wins: it is the topmost.");
    let found = player.of_run::<ShownSearch>(0).explanation().unwrap();
    assert_eq!(
        (found.reached.len(), &found.path[..]),
        (6, &[Pos::new(1, 3), Pos::new(1, 4)][..])
    );
    player.point(player.cell(2, 1));
    player.rest();
    player.assert_shows("(2, 1): Fish of size 1, edible, distance 2");
}

#[test]
fn the_caption_says_when_the_snake_hit_its_tail() {
    let mut player = paused("tail.txt", "2\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n");
    player.press("End");
    player.assert_shows("hit its own tail at (1, 1)");
}

#[test]
fn a_file_reloads_however_it_is_saved_and_keeps_its_second() {
    const NAME: &str = "상어 #1 notes.toml";
    let board = |fish: u32| source("shark", &format!("S . . . 1 {fish}"), "");
    let shows = |fish| {
        move |player: &mut Player| player.run().grid().sized_fish(Pos::new(1, 6)).unwrap().1 == fish
    };
    let mut player = paused(NAME, &board(3));
    player.press("Right Right");

    fs::write(player.path(NAME), board(4)).unwrap();
    player.wait_until(shows(4));
    fs::write(player.path("other"), board(5)).unwrap();
    fs::rename(player.path("other"), player.path(NAME)).unwrap();
    player.wait_until(shows(5));
    fs::remove_file(player.path(NAME)).unwrap();
    player.wait_for("cannot read the file");
    fs::write(player.path(NAME), board(6)).unwrap();
    player.wait_until(shows(6));
    assert_eq!(player.run().second(), 2);
}

#[test]
fn a_broken_save_keeps_the_last_good_board_and_shows_the_error_until_it_is_mended() {
    let good = source("shark", "S 1", "");
    let mut player = paused("board.toml", &good);
    fs::write(player.path("board.toml"), source("shark", "S ?", "")).unwrap();
    player.wait_for("board.toml, line 3, column 3");
    assert_eq!(player.run().grid().fish_count(), 1);
    fs::write(player.path("board.toml"), good).unwrap();
    player.wait_until(|player| !player.text().contains("line 3"));
}

#[test]
fn in_a_checkout_the_files_on_disk_win_and_reload() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("assets/scenarios")).unwrap();
    let mut player = Player::launch(folder, Some(Language::English), Start::Menu);
    player.click("Watch");
    player.rest();
    fs::write(
        player.path("assets/scenarios/new.toml"),
        source("shark", "S 1", "title = \"Brand new\""),
    )
    .unwrap();
    player.wait_for("Brand new");
    fs::write(
        player.path("assets/theme.toml"),
        "[normal]\npage = \"#ff0000\"\nwater = 7",
    )
    .unwrap();
    player.wait_for("`water` is 7");
    assert_eq!(
        player.app.world().resource::<ClearColor>().0,
        Srgba::RED.into()
    );
}

#[test]
fn a_dropped_file_of_several_cases_lets_one_pick() {
    let mut player = Player::at_menu();
    fs::write(player.path("notes.txt"), format!("{SNAKE}\n4\n0\n0\n")).unwrap();
    player.drop_file("notes.txt");
    player.wait_for("Case 2");
    player.press("Right Enter");
    assert_eq!((player.screen(), player.run().second()), (Screen::Watch, 4));
    player.press("Esc");
    player.assert_shows("Case 1");
}

#[test]
fn a_typed_path_that_is_no_puzzle_gets_its_error() {
    let mut player = Player::at_menu();
    fs::write(player.path("bad.txt"), "2\n9 0\n0 9\n").unwrap();
    player.press("Ctrl+o");
    player.type_line(player.path("bad.txt").to_str().unwrap());
    player.wait_for("second shark");
}

#[test]
fn a_large_board_loads_and_seeks_in_the_background_and_zooms() {
    let mut player = paused("large.txt", "300\n0\n1\n200 D\n");
    player.press("End Left");
    assert_eq!(player.head(), Pos::new(300, 201));
    let corner = player.cell(1, 1);
    let sees_corner =
        |player: &Player| player.only::<Viewport>().cell_at(corner) == Some((0, Pos::new(1, 1)));
    player.press("+ + +");
    assert!(!sees_corner(&player));
    player.press("f");
    assert!(sees_corner(&player));
}

#[test]
fn a_mistake_opens_beside_the_right_run_at_the_second_that_they_part() {
    use crate::solve::mistakes::Mistake;
    let mut player = Player::with_file("tie.txt", "2\n0 1\n1 9\n", |subject| {
        let forecast = Mistake::LeftFirst.forecast(0, subject.scenario());
        Start::Compare(subject, Box::new(WrongRun::Mistaken(forecast)))
    });
    player.rest();
    let sharks = [0, 1].map(|index| {
        player
            .of_run::<RunPlayer>(index)
            .run()
            .unwrap()
            .shark()
            .unwrap()
            .at()
    });
    assert_eq!(sharks, [Pos::new(1, 2), Pos::new(2, 1)]);
    player.assert_shows("1 / 3");
    player.press("e 1 Esc");
    player.assert_shows("Mistake:");
    let shown = player.of_run::<RunPlayer>(1).setup().scenario();
    assert_eq!(shown.board().fish().count(), 3);
}

#[test]
fn holding_space_starts_the_run_once() {
    let mut player = paused("case.txt", SNAKE);
    player.hold(KeyCode::Space, Key::Space);
    player.frames(21, Duration::from_millis(50));
    assert!(player.run().second() > 0);
}

#[test]
fn a_caption_names_the_snake_as_prey_before_it_has_moved_and_a_fish_that_is_too_far() {
    let cabin = include_str!("../../../assets/levels/5-wreck/3-captains-cabin.toml");
    let tired = source("shark", "S . . 1", "[rules]\nstamina = 2");
    for (board, caption) in [(cabin, "so it is prey"), (&tired, "too little stamina")] {
        let mut player = Player::with_file("a.toml", board, |open| Start::Watch(open, Some(0)));
        player.rest();
        player.assert_shows(caption);
    }
}
