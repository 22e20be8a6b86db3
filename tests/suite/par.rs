//! The solver for the snake and the reef, against a search that knows nothing but the schedule.

use std::fs;

use finfang::{
    run::{Run, RunSetup},
    scenario::{Direction, Scenario},
};
use proptest::{
    collection::vec, prelude::*, sample::select, strategy::ValueTree, test_runner::TestRunner,
};
use serde_json::json;

use crate::support::{finfang, in_project, seeded, source};

/// The brute force looks this many moves ahead.
const DEPTH: u64 = 7;

/// The second of the earliest win, up to `limit`, by trying every move.
fn earliest_win(run: &mut Run, mut limit: u64) -> Option<u64> {
    let now = run.status().second();
    if let Some(outcome) = run.outcome() {
        return outcome.ending().is_win().then_some(now);
    }
    let mut earliest = None;
    for mut direction in run.safe_moves().collect::<Vec<_>>() {
        if now < limit {
            run.seek(now);
            run.step_with(&mut direction);
            earliest = earliest_win(run, limit).or(earliest);
            limit = earliest.map_or(limit, |second| second - 1);
        }
    }
    earliest
}

fn small_boards() -> impl Strategy<Value = String> {
    let cells = vec(
        select(&[".", ".", ".", ".", "a", "a", "#", "1", "2"][..]),
        9,
    );
    let rules = [
        &["", "", "edges = 'wrap'"][..],
        &["", "tail = 'vacates'"],
        &["", "growth = 0", "growth = 3"],
        &["", "", "apples = 'respawn'"],
        &["starve = 2", "starve = 4\nsave = 0"],
        &["", "start_size = 1"],
    ];
    (cells, any::<bool>(), rules.map(select)).prop_map(|(mut cells, is_reef, rules)| {
        (cells[0], cells[1], cells[8]) = (">", "a", "S");
        let shown = |cell: &&'static str| {
            if is_reef || "> a #".contains(cell) {
                *cell
            } else {
                "."
            }
        };
        let rows: Vec<String> = cells
            .chunks(3)
            .map(|row| row.iter().map(shown).collect::<Vec<_>>().join(" "))
            .collect();
        source(
            if is_reef { "reef" } else { "snake" },
            &rows.join("/"),
            &format!("[rules]\n{}", rules.join("\n")),
        )
    })
}

#[test]
fn par_is_the_earliest_win_that_trying_every_move_finds() {
    let mut runner = TestRunner::new(seeded(0));
    let (mut won, mut unwinnable) = (0, 0);
    for _ in 0..120 {
        let text = small_boards().new_tree(&mut runner).unwrap().current();
        let ran = finfang(&["par", "--json"], &text);
        let (found, best) = (ran.json(), ran.json()["best"].as_u64());
        assert!(
            found["proven"] == true && ran.status == i32::from(best.is_none()),
            "{text}{ran:?}"
        );
        let brute = earliest_win(&mut Run::piloted(&Scenario::parse(&text).unwrap()), DEPTH);
        assert_eq!(best.filter(|&best| best <= DEPTH), brute, "{text}");
        won += u32::from(brute > Some(2));
        unwinnable += u32::from(best.is_none());
    }
    assert!(won > 25 && unwinnable > 15, "{won} {unwinnable}");
}

#[test]
fn every_snake_and_reef_level_is_proven_and_stores_a_shortest_solution() {
    let paths = fs::read_dir(in_project("assets/levels"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let levels: Vec<String> = paths
        .map(|path| fs::read_to_string(path).unwrap())
        .filter(|text| !text.contains("\"shark\""))
        .collect();
    assert!(levels.len() >= 16);
    for text in levels {
        let found = finfang(&["par", "--json"], &text).json();
        let stored = text
            .split("solution = \"")
            .nth(1)
            .unwrap()
            .split('"')
            .next()
            .unwrap();
        assert_eq!(
            (&found["proven"], &found["best"]),
            (&json!(true), &json!(stored.len())),
            "{text}"
        );
        let direction = |arrow| {
            [
                Direction::Up,
                Direction::Left,
                Direction::Right,
                Direction::Down,
            ]["^<>v".find(arrow).unwrap()]
        };
        let route = found["route"]
            .as_str()
            .unwrap()
            .chars()
            .map(direction)
            .collect();
        assert!(
            RunSetup::piloted(&Scenario::parse(&text).unwrap(), route)
                .start()
                .finish()
                .ending()
                .is_win()
        );
    }
}

#[test]
fn a_board_that_cannot_be_won_exits_1() {
    let walled_off = source("snake", "> . # a/. . # .", "");
    let ran = finfang(&["par", "--json"], &walled_off);
    assert_eq!(
        (ran.status, ran.json()),
        (1, json!({"best": null, "proven": true, "route": null}))
    );
    assert_eq!(
        finfang(&["par"], &walled_off).out,
        "This board cannot be won.\n"
    );
}
