//! The autopilot, and its command.

use finfang::{
    autopilot::Autopilot,
    run::{Pilot, Run},
    scenario::{Direction, Ending},
};
use proptest::{
    prelude::*,
    sample::{Index, select},
};

use crate::support::{SHARK, finfang, piloted, seeded, source};

/// With `/` between its rows. `marks` are symbols, each with the index of its cell.
fn board(rows: usize, columns: usize, marks: &[(usize, char)]) -> String {
    let mut cells = vec!['.'; rows * columns];
    marks.iter().for_each(|&(cell, mark)| cells[cell] = mark);
    let row = |row: &[char]| {
        row.iter()
            .map(|cell| format!("{cell} "))
            .collect::<String>()
    };
    cells.chunks(columns).map(row).collect::<Vec<_>>().join("/")
}

fn arcade(board: &str, seed: u64, rules: &str) -> Run {
    piloted(
        "snake",
        board,
        &format!("seed = {seed}\n[rules]\napples = 'respawn'\n{rules}"),
    )
}

fn ending(run: &mut Run) -> Option<Ending> {
    run.play(&mut Autopilot::default(), u64::MAX)
        .map(|outcome| outcome.ending())
}

#[test]
fn it_fills_each_smallest_board_with_an_even_side_from_every_start() {
    for (rows, columns) in [(2, 2), (2, 3), (3, 2), (2, 4), (5, 2), (3, 4), (4, 3)] {
        let cells = || 0..rows * columns;
        for (start, apple) in cells().flat_map(|start| cells().map(move |apple| (start, apple))) {
            for heading in "^<>v".chars().filter(|_| start != apple) {
                let board = board(rows, columns, &[(start, heading), (apple, 'a')]);
                let mut run = arcade(&board, apple as u64, "");
                if run.safe_moves().next().is_some() {
                    assert_eq!(ending(&mut run), Some(Ending::BoardFull), "{board}");
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn it_fills_an_empty_board_with_an_even_side_under_any_rules(
        (even, other, is_turned) in (1..5_usize, 2..9_usize, any::<bool>()),
        (start, apples) in any::<(Index, [Index; 2])>(),
        heading in select(&['^', '<', '>', 'v'][..]),
        rules in select(&["", "edges = 'wrap'", "tail = 'vacates'", "growth = 3", "growth = 50"][..]),
        seed in 0..1000_u64,
    ) {
        let (rows, columns) = if is_turned { (other, 2 * even) } else { (2 * even, other) };
        let start = start.index(rows * columns);
        let [first, second] = apples.map(|apple| ((start + 1 + apple.index(rows * columns - 1)) % (rows * columns), 'a'));
        let board = board(rows, columns, &[(start, heading), first, if seed % 3 == 0 { second } else { first }]);
        let mut run = arcade(&board, seed, rules);
        prop_assume!(run.safe_moves().next().is_some());
        prop_assert_eq!(ending(&mut run), Some(Ending::BoardFull), "{}", board);
    }
}

#[test]
fn on_an_odd_board_it_comes_within_one_cell_and_among_rocks_it_fills_most() {
    for seed in 0..5 {
        let mut odd = arcade(&board(5, 7, &[(8, '>'), (20, 'a')]), seed, "");
        let mut rocky = arcade(
            &board(7, 7, &[(7, '>'), (20, 'a'), (16, '#'), (32, '#')]),
            seed,
            "",
        );
        assert!(
            ending(&mut odd).is_some() && odd.body().count() >= 34,
            "{seed}"
        );
        assert!(
            ending(&mut rocky).is_some() && rocky.body().count() >= 38,
            "{seed}"
        );
    }
}

#[test]
fn it_gives_up_where_the_game_could_go_on_for_ever() {
    for (board, rules) in [
        ("> . # a/. . # .", ""),
        ("> a/. .", "growth = 0"),
        ("> . .", "edges = 'wrap'"),
    ] {
        assert_eq!(ending(&mut arcade(board, 0, rules)), None, "{board}");
    }
}

#[test]
fn it_does_not_see_the_apples_to_come() {
    let to_first_apple = |seed| {
        let (mut run, mut autopilot) = (
            arcade(&board(8, 8, &[(0, '>'), (53, 'a')]), seed, ""),
            Autopilot::default(),
        );
        while run.body().count() == 1 {
            run.step_with(&mut autopilot);
        }
        run.moves().to_vec()
    };
    assert!((1..20).all(|seed| to_first_apple(seed) == to_first_apple(0)));
}

#[test]
fn it_goes_on_after_a_seek_and_after_another_pilot() {
    let (mut run, mut autopilot) = (
        arcade(&board(8, 8, &[(0, '>'), (53, 'a')]), 1, ""),
        Autopilot::default(),
    );
    run.play(&mut autopilot, 150);
    run.seek(60);
    let mut wanderer = |run: &Run| -> Option<Direction> { run.safe_moves().last() };
    run.play(&mut wanderer as &mut dyn Pilot, 3);
    assert_eq!(
        run.play(&mut autopilot, u64::MAX).unwrap().ending(),
        Ending::BoardFull
    );
}

#[test]
fn the_command_reports_each_game_in_order_and_saves_what_verify_replays() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    let ran = finfang(
        &[
            "autopilot",
            "--size",
            "6",
            "--games",
            "3",
            "--seed",
            "7",
            "--json",
            "--save",
            path,
        ],
        "",
    );
    let games: Vec<serde_json::Value> = ran.out.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(games.len(), 3, "{ran:?}");
    for (game, seed) in games.iter().zip(7..) {
        assert!(
            game["seed"] == seed && game["length"] == 36 && game["ending"] == "board-full",
            "{game}"
        );
        assert!(game["steps"].as_u64() > Some(35));
    }
    let doomed = source("snake", "> . a", "[rules]\napples = 'respawn'");
    let lost = finfang(
        &[
            "autopilot",
            "-",
            "--games",
            "1",
            "--seed",
            "7",
            "--save",
            path,
        ],
        doomed,
    );
    assert!(lost.out.contains("0 won and 1 lost"), "{lost:?}");
    assert_eq!(finfang(&["verify", path], "").out, "4 passed, 0 failed\n");
    finfang(&["autopilot", "-"], SHARK).assert_refused(&["only snake boards"]);
}
