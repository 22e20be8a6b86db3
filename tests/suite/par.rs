//! The solvers that search positions, against a search that knows nothing but the schedule.

use finfang::{run::Run, scenario::Scenario};
use proptest::{
    collection::vec, prelude::*, sample::select, strategy::ValueTree, test_runner::TestRunner,
};
use serde_json::json;

use crate::support::{finfang, seeded, source};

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
fn with_stamina_par_is_the_earliest_win_that_trying_every_move_finds() {
    let boards = (
        vec(select(&[".", ".", ".", "1", "1", "2", "3", "#"][..]), 8),
        0..8_usize,
        1..4,
    );
    let (mut runner, mut won, mut unwinnable) = (TestRunner::new(seeded(0)), 0, 0);
    for _ in 0..60 {
        let (mut cells, shark, stamina) = boards.new_tree(&mut runner).unwrap().current();
        cells[shark] = "S";
        let board = format!("{}/{}", cells[..4].join(" "), cells[4..].join(" "));
        let text = source("shark", &board, &format!("[rules]\nstamina = {stamina}"));
        let found = finfang(&["par", "--json"], &text).json();
        let brute = earliest_win(&mut Run::piloted(&Scenario::parse(&text).unwrap()), DEPTH);
        assert_eq!(found["proven"], true, "{text}");
        assert_eq!(
            found["best"].as_u64().filter(|&best| best <= DEPTH),
            brute,
            "{text}"
        );
        won += u32::from(brute > Some(2));
        unwinnable += u32::from(found["best"].is_null());
    }
    assert!(won > 10 && unwinnable > 10, "{won} {unwinnable}");
}

#[test]
fn a_shark_with_stamina_wins_where_the_nearest_fish_leads_to_exhaustion() {
    let text = source(
        "shark",
        "# # . . . # #/1 . S 1 . # #/# # # # 1 # #",
        "[rules]\nstamina = 3",
    );
    assert_eq!(
        finfang(&["par", "--json"], &text).json(),
        json!({"best": 7, "proven": true, "route": "<<>>>>v"})
    );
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
