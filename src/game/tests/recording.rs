//! A played game, kept as a replay, a test case or a board's script.

use super::{
    harness::{Player, source},
    playing::{playing, stars},
};
use crate::{
    game::{Start, states::Screen},
    run::Run,
    scenario::{Direction, Pos, Scenario, toml},
    solve::verify,
    support::slicing::finish,
};

#[test]
fn a_game_can_be_replayed_and_saved_as_test_cases() {
    let mut player = playing("3\n1\n2 2\n1\n9 D\n");
    player.press("Right Down");
    player.click("Watch the replay");
    player.rest();
    assert_eq!(
        (player.screen(), player.head()),
        (Screen::Watch, Pos::new(2, 2))
    );
    player.press("Esc");
    for choice in ["As a scenario", "As judge text"] {
        player.click("Save this game…");
        player.click(choice);
        player.press("Esc");
    }
    let saved = Scenario::load(player.path("home/scenarios/board-played.toml")).unwrap();
    assert_eq!(
        (
            finish(verify::faults(&saved)),
            Run::new(&saved).finish().time()
        ),
        (Some(Vec::new()), 4)
    );
    let pair =
        ["in", "out"].map(|ending| player.read(&format!("home/scenarios/board-played.{ending}")));
    assert_eq!(pair, ["3\n1\n2 2\n1\n1 D\n", "4\n"]);
}

#[test]
fn a_recording_is_in_the_board_however_play_is_left() {
    for (keys, words) in [
        ("Esc Tab Tab Tab Tab Enter", "Turn script (2)"),
        ("Ctrl+q", "Save your changes?"),
        ("e Ctrl+z", "Turn script (0)"),
    ] {
        let mut player = Player::with_file(
            "board.toml",
            &source("snake", "> . ./. . ./. . a", ""),
            Start::Edit,
        );
        player.click("Board");
        player.click("Record by playing");
        player.press("Right Down Right");
        assert_eq!(player.scenario().turns().len(), 2);
        player.press(keys);
        player.assert_shows(words);
    }
}

#[test]
fn a_slow_win_becomes_par_neither_in_the_editor_nor_in_a_copy() {
    const SLOW: &str = "Right Down Left Down Right Right Right Up Up";
    let mut player = playing(&source(
        "snake",
        "> . . a/. . . ./. . . .",
        "solution = '>>>'",
    ));
    player.press(SLOW);
    player.click("Save this game…");
    player.click("Into the editor");
    player.press("e");
    assert_eq!(
        (
            stars(&player),
            player.scenario().notes().solution.as_ref().unwrap().len()
        ),
        (Some(1), 3)
    );

    // A level's copy whose solution is a slower win.
    let level = Scenario::parse(include_str!(
        "../../../assets/levels/9-extras/snake-first-apples.toml"
    ))
    .unwrap();
    let best = level.notes().solution.clone().unwrap();
    let detours = (1..best.len()).flat_map(|at| Direction::ALL.iter().map(move |&way| (at, way)));
    let mut slower = detours.map(|(at, way)| {
        [
            &best[..at],
            &[way, best[at], way.opposite()],
            &best[at + 1..],
        ]
        .concat()
    });
    let slow = slower
        .find(|moves| finish(verify::solution_fault(&level, moves)).is_none())
        .unwrap();
    let mut player = playing(&toml::write(
        &level.with_notes(|notes| notes.solution = Some(slow)),
    ));
    player.win();
    assert_eq!(stars(&player), Some(2));
}

#[test]
fn a_built_in_arcade_board_can_be_recorded_on() {
    let mut player = Player::at_menu();
    player.click("Arcade");
    player.press("Enter e");
    player.click("Board");
    player.click("Record by playing");
    player.strike("Right");
    player.wait_until(|player| player.run().second() == 2);
}
