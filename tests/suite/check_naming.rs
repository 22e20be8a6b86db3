//! `check` names the mistake in a source file, or says what it can without a name.

use crate::{
    sources::{assert_named, check_source, report, text_report},
    support::finfang,
};

#[test]
#[ignore = "a long sweep, which .ci/full runs"]
fn the_sharks_mistakes_from_public_programs_are_named() {
    let choose = "steps, row, col = min(found)";
    let nearest = "[f for f in found if f[0] == min(found)[0]]";
    assert_named("shark.js", &[("= 1000", "= 100")], &["infinity-small"]);
    assert_named(
        "shark.py",
        &[(choose, "steps, row, col = min(found, key=lambda f: f[:2])")],
        &["tie-incomplete"],
    );
    let both = format!(
        "steps, row, col = found[0]\n    for f in {nearest}:\n        if f[1] <= row and f[2] <= col: steps, row, col = f"
    );
    assert_named("shark.py", &[(choose, &both)], &["tie-incomplete"]);
    assert_named(
        "shark.py",
        &[(
            choose,
            "steps, row, col = min((f for f in found if f[0] <= found[0][0] + 1), key=lambda f: f[1:])",
        )],
        &["layer-too-far"],
    );
    let write_off = "for r, c in [(r, c) for r in range(n) for c in range(n) if 0 < board[r][c] < size and (r, c) not in [f[1:] for f in found]]:\n        board[r][c] = 0\n    if not found:";
    assert_named(
        "shark.py",
        &[("if not found:", write_off)],
        &["written-off"],
    );
    let missed = [
        (
            "cells.includes(9));",
            "cells.indexOf(9) > 0);\nlet col = row < 0 ? 0 : board[row].indexOf(9);\nrow = Math.max(row, 0);",
        ),
        ("let col = board[row].indexOf(9);\nboard", "board"),
    ];
    assert_named("shark.js", &missed, &["first-column-missed"]);
}

#[test]
#[ignore = "a long sweep, which .ci/full runs"]
fn the_snakes_mistakes_from_public_programs_are_named() {
    assert_named(
        "snake.js",
        &[("next += 1;", "next += 1; if (next === turns.length) break;")],
        &["stops-at-last-turn"],
    );
    assert_named("snake.py", &[("10001", "10000")], &["table-short"]);
    assert_named(
        "snake.py",
        &[(
            "print(time)",
            "f = lambda t: t and 1 + f(t - 1)\nprint(f(time))",
        )],
        &["recursion-deep"],
    );
    let from_one = [
        ("= 0, 0, 0, 0", "= 0, 0, 0, 1"),
        ("    time += 1\n", ""),
        (
            "    if turns[time] == \"D\"",
            "    time += 1\n    if turns[time] == \"D\"",
        ),
    ];
    assert_named("snake.py", &from_one, &["clock-from-one"]);
}

#[test]
#[ignore = "a long sweep, which .ci/full runs"]
fn an_endless_loop_and_a_runaways_memory_are_told_as_such() {
    if let Some(out) = text_report(
        "snake.py",
        &[(
            "    if (row, col) in body:\n        break",
            "    while (row, col) in body:\n        pass",
        )],
        "2",
    ) {
        assert!(out.contains("most likely an endless loop"), "{out}");
    }
    let hoard = "hoard = []\nwhile n == 100:\n    hoard.append(b'x' * 10**7)\nprint(time)";
    if let Some(out) = text_report("snake.py", &[("print(time)", hoard)], "60") {
        assert!(out.contains("over 1 GiB of memory"), "{out}");
    }
}

#[test]
fn two_mistakes_are_named_together() {
    let shifted = [
        ("r - 1][c - 1", "r][c"),
        (
            "[False] * n for _ in range(n)",
            "[False] * 101 for _ in range(101)",
        ),
    ];
    assert_named(
        "snake.py",
        &[
            &shifted[..],
            &[("in body:", "in list(body)[0 if apple[row][col] else 1:]:")],
        ]
        .concat(),
        &["tail-first", "apples-shifted"],
    );
    assert_named(
        "shark.js",
        &[("board[row][col] = 0;", ""), ("    eaten = 0;", "")],
        &["nine-stays", "count-kept"],
    );
}

#[test]
fn a_near_miss_is_only_a_guess_and_a_fault_of_ones_own_gets_no_name() {
    let mostly_short = report(
        "snake.py",
        &[("print(time)", "print(time - (time % 11 > 0))")],
    );
    let always_zero = report("shark.py", &[("time += steps", "pass")]);
    for (report, guess) in [
        (mostly_short, "second-short"),
        (always_zero, "starts-small"),
    ] {
        assert!(
            report
                .as_ref()
                .is_none_or(|report| report["mistake"].is_null() && report["guess"] == guess),
            "{report:?}"
        );
    }
    assert_named(
        "snake.py",
        &[("== \"L\"", "== \"L\" and len(body) != 3")],
        &[],
    );
    if let Some(ran) = check_source("zero.py", "print(0)", &["shark", "--json"]) {
        assert!(
            ran.json()["mistake"].is_null()
                && ran.json()["guess"].is_null()
                && ran.out.contains("same answer"),
            "{ran:?}"
        );
    }
}

#[test]
fn with_no_name_the_report_has_the_right_run_the_nearest_pass_and_commands_that_work() {
    let Some(out) = text_report("shark.py", &[("eaten == size", "eaten == size + 1")], "20") else {
        return;
    };
    for words in [
        "The right run:",
        "grew to size 3",
        "special about this case",
        "you are right",
        "finfang watch ",
    ] {
        assert!(out.contains(words), "{words} in {out}");
    }
    let path = out
        .lines()
        .find_map(|line| line.trim().strip_prefix("finfang trace "))
        .unwrap();
    let answer = out
        .lines()
        .find_map(|line| line.strip_prefix("Right answer: "))
        .unwrap();
    assert!(
        finfang(&["trace", path.trim_matches(['"', '\''])], "")
            .out
            .contains(&format!("answer: {answer}"))
    );
}

#[test]
fn a_mistake_that_the_judge_misses_is_said_to_be_one() {
    if let Some(out) = text_report("snake.py", &[("deque([(0, 0)])", "deque([None])")], "20") {
        assert!(
            out.contains("judge has accepted") && out.contains("start-unmarked"),
            "{out}"
        );
    }
}

#[test]
fn a_program_whose_answers_vary_is_called_flaky() {
    let counting =
        "import os\nprint(time + len(os.listdir('.')) % 2)\nopen(str(len(os.listdir('.'))), 'w')";
    if let Some(report) = report("snake.py", &[("print(time)", counting)]) {
        assert!(
            report["flaky"] == true && report["mistake"].is_null(),
            "{report}"
        );
    }
}
