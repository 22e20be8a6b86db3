//! The shark and the snake on one board.

use finfang::scenario::{Ending, Pos};

use crate::support::{finfang, finish, source, start};

/// The script that makes a snake take `moves`.
fn script(moves: &str) -> String {
    let heading = |arrow| b"^>v<".iter().position(|other| *other == arrow).unwrap();
    let turn = |(pair, second): (&[u8], u32)| match (heading(pair[1]) + 4 - heading(pair[0])) % 4 {
        0 => None,
        quarters => Some(format!(
            "[{second}, \"{}\"]",
            if quarters == 1 { 'D' } else { 'L' }
        )),
    };
    format!(
        "turns = [{}]",
        moves
            .as_bytes()
            .windows(2)
            .zip(1..)
            .filter_map(turn)
            .collect::<Vec<_>>()
            .join(", ")
    )
}

/// The moves win both as a script and as a steered solution.
fn assert_wins(board: &str, save: u64, moves: &str) {
    let rest = format!(
        "{}\nsolution = \"{moves}\"\n[rules]\nsave = {save}",
        script(moves)
    );
    let outcome = finish("reef", board, &rest);
    assert_eq!(
        (outcome.ending(), outcome.time(), outcome.answer()),
        (Ending::Starved, moves.len() as u64, Some(save))
    );
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, source("reef", board, &rest)).unwrap();
    assert_eq!(
        finfang(&["verify".as_ref(), file.path()], "").out,
        "1 passed, 0 failed\n"
    );
}

#[test]
fn a_fence_starves_the_shark() {
    assert_wins(
        ". . . . S/. > a . ./# . . a ./. . . # ./# . 1 1 #",
        2,
        ">>v<<v>^<",
    );
}

#[test]
fn a_shield_hides_the_fish() {
    assert_wins(
        "S a # . ./. 1 . . ./1 a < . #/. # a . #/. 2 a 2 #",
        3,
        "<^^<v>>vvv",
    );
}

#[test]
fn a_lure_works_by_the_tie_break() {
    assert_wins(
        ". . . # 2/1 # 4 < ./. a . a ./. 1 . a ./# . . . S",
        4,
        "<v>vv<^^<v<^",
    );
}

fn loss(board: &str) -> (u64, Ending) {
    let outcome = finish("reef", board, "");
    assert_eq!(outcome.answer(), Some(0));
    (outcome.time(), outcome.ending())
}

#[test]
fn a_snake_shorter_than_the_sharks_size_is_bitten() {
    assert_eq!(loss("> . S 5"), (1, Ending::Bitten));
}

#[test]
fn the_snake_moves_first_and_loses_by_hitting_the_shark() {
    assert_eq!(loss("> S 5"), (1, Ending::HitShark));
}

#[test]
fn the_snake_loses_once_too_few_fish_remain() {
    assert_eq!(loss("> a . . ./# # # # #/S . 1 . ."), (2, Ending::FishLost));
}

#[test]
fn the_snake_swims_over_fish_and_apples_are_water_to_the_shark() {
    let mut run = start("reef", "> 5 . ./# # # #/S a . 1", "");
    run.seek(2);
    assert_eq!(
        (run.snake().unwrap().head(), run.shark().unwrap().at()),
        (Pos::new(1, 3), Pos::new(3, 3))
    );
    assert!(
        run.grid().fish(Pos::new(1, 2)).is_some() && run.grid().apple(Pos::new(3, 2)).is_some()
    );
}

#[test]
fn starve_sets_the_seconds_that_the_shark_lasts() {
    let outcome = finish(
        "reef",
        "> . . . ./# # # # #/S # 1 1 .",
        "[rules]\nstarve = 3",
    );
    assert_eq!((outcome.time(), outcome.answer()), (3, Some(2)));
}

#[test]
fn the_body_is_prey_again_once_the_shark_has_outgrown_it() {
    let rest = "turns = [[3, 'D'], [4, 'D']]\n[rules]\nsave = 0";
    let outcome = finish("reef", "> a . . ./. . . . ./S 1 1 . .", rest);
    assert_eq!(outcome.ending(), Ending::Bitten);
}

#[test]
fn a_shark_that_hunts_the_head_swims_in_even_seconds_and_leaves_the_fish() {
    let mut run = start(
        "reef",
        "> a a a . . . ./# # # # # # 1 #/# # # # # # S #",
        "[rules]\nhunts = 'head'\nstarve = 1",
    );
    let places = [1, 2, 3, 4].map(|second| {
        run.seek(second);
        run.shark().unwrap().at().row()
    });
    assert_eq!(places, [3, 2, 2, 1]);
    assert_eq!(
        (run.finish().ending(), run.fish().len()),
        (Ending::HitShark, 1)
    );
}

#[test]
fn a_shark_that_hunts_the_head_bites_a_snake_of_any_length() {
    let outcome = finish(
        "reef",
        "> a a . ./# # S # #",
        "[rules]\nhunts = 'head'\nsave = 0",
    );
    assert_eq!(
        (outcome.ending(), outcome.time(), outcome.length()),
        (Ending::Bitten, 2, Some(3))
    );
}
