//! Hints, the autopilot, and par in the editor.

use super::harness::{Player, source};
use crate::{
    game::{
        Start,
        runs::{Marks, Plan},
        store::{ArcadeSpeed, Progress, Store, fingerprint},
    },
    scenario::{Direction, Ending, Pos},
};

const WITH_DEAD_END: &str = "> . . . . ./. a . # # #";

fn opened(start: fn(crate::game::OpenScenario) -> Start, board: &str, rest: &str) -> Player {
    let mut player = Player::with_file("board.toml", &source("snake", board, rest), start);
    player.rest();
    player
}

#[test]
fn a_hint_says_what_is_in_reach_until_the_next_move() {
    let mut player = opened(Start::Play, WITH_DEAD_END, "");
    for (keys, words, arrow) in [
        ("Right h", "Par is still in reach", Some(Direction::Down)),
        (
            "Right h",
            "a win, of 4 moves in all. Undo 1 move to make par",
            Some(Direction::Down),
        ),
        (
            "Right h",
            "no way to win from here. Undo 1 move to win, or 2 to make par",
            None,
        ),
        ("z", "Eat every apple", None),
    ] {
        player.press(keys);
        player.assert_shows(words);
        assert_eq!(player.of_run::<Marks>(0).hint, arrow, "{words}");
    }
}

#[test]
fn the_autopilot_shows_its_plan_gives_way_to_a_key_and_earns_no_score() {
    let mut player = opened(
        Start::Play,
        "> . . ./. . . ./. . . ./. . a .",
        "[rules]\napples = 'respawn'",
    );
    player.strike("h");
    player.wait_until(|player| player.of_run::<Plan>(0).0.last() == Some(&Pos::new(4, 3)));
    player.strike("Down");
    assert!(player.of_run::<Plan>(0).0.is_empty() && !player.text().contains("Take over"));
    player.strike("r h");
    player.wait_for("with the autopilot");
    assert_eq!(player.run().status().ending(), Some(Ending::BoardFull));
    let progress = player.app.world().resource::<Store<Progress>>();
    assert_eq!(
        progress.score(&fingerprint(&player.scenario()), ArcadeSpeed::Normal),
        None
    );
}

#[test]
fn the_editor_shows_par_or_that_there_is_none_and_stores_the_solution() {
    let mut player = opened(Start::Edit, WITH_DEAD_END, "");
    player.assert_shows("2 s");
    player.click("Store solution");
    assert_eq!(
        player.scenario().notes().solution,
        Some(vec![Direction::Right, Direction::Down])
    );
    player.press("Right r");
    player.wait_for("cannot be won");
}

#[test]
fn a_board_with_a_solution_and_no_script_is_watched_by_its_solution() {
    for (script, ending) in [
        ("", Ending::Cleared),
        ("turns = [[3, 'L']]", Ending::HitEdge),
    ] {
        let mut player = opened(
            |open| Start::Watch(open, Some(0)),
            WITH_DEAD_END,
            &format!("solution = '>v'\n{script}"),
        );
        player.press("End");
        assert_eq!(player.run().status().ending(), Some(ending));
    }
}
