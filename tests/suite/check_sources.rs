//! `check` on source files: the right ones in `tests/programs/sources/`, and those with something changed.

use std::{fs, process::Command};

use serde_json::{Value, json};

use crate::support::{self, Ran, finfang, in_project};

/// Enough to reach the random cases, and a limit that a busy machine still meets.
const QUICK: [&str; 4] = ["--cases", "20", "--time-limit", "20"];

/// Whether the language's tools are there. Without them the test is skipped, but not in CI.
fn has_toolchain(name: &str) -> bool {
    let tools: &[&str] = match name.rsplit('.').next().unwrap() {
        "py" => &["python3", "py"],
        "js" => &["node"],
        "java" => &["javac"],
        "c" => &["gcc"],
        "cpp" => &["g++"],
        _ => &["rustc"],
    };
    let found = tools.iter().any(|tool| {
        Command::new(tool)
            .arg("--version")
            .output()
            .is_ok_and(|ran| ran.status.success())
    });
    if !found {
        assert!(
            std::env::var_os("CI").is_none(),
            "CI must install {}",
            tools[0]
        );
        // Written past the test harness, which would hide it.
        _ = std::io::Write::write_all(
            &mut std::io::stderr(),
            format!("skipped: {name} needs {}\n", tools[0]).as_bytes(),
        );
    }
    found
}

fn edited(name: &str, edits: &[(&str, &str)]) -> String {
    let source = fs::read_to_string(in_project(&format!(
        "tests/programs/{}{name}",
        if name.ends_with(".rs") {
            ""
        } else {
            "sources/"
        }
    )))
    .unwrap();
    edits.iter().fold(source, |source, (old, new)| {
        assert!(source.contains(old), "{old} in {name}");
        source.replacen(old, new, 1)
    })
}

/// Checks a source in a folder with a Korean name, and makes sure that nothing is left there or in the temporary folder.
fn check_source(name: &str, source: impl AsRef<[u8]>, arguments: &[&str]) -> Option<Ran> {
    let (folder, scratch) = (
        tempfile::Builder::new()
            .prefix("내 풀이")
            .tempdir()
            .unwrap(),
        tempfile::tempdir().unwrap(),
    );
    fs::write(folder.path().join(name), source).unwrap();
    let mut command = support::command(&[&["check"], arguments, &[name]].concat());
    let ran = has_toolchain(name).then(|| {
        Ran::from(
            command
                .current_dir(&folder)
                .env("TMPDIR", scratch.path())
                .output()
                .unwrap(),
        )
    });
    assert_eq!(
        [&folder, &scratch].map(|folder| fs::read_dir(folder).unwrap().count()),
        [1, 0]
    );
    ran
}

fn report(name: &str, edits: &[(&str, &str)]) -> Option<Value> {
    check_source(
        name,
        edited(name, edits),
        &[&QUICK[..], &["--json"]].concat(),
    )
    .map(|ran| ran.json())
}

#[track_caller]
fn assert_passes(name: &str, edits: &[(&str, &str)], changes: &[&str]) {
    let Some(report) = report(name, edits) else {
        return;
    };
    assert!(
        report["verdict"] == "accepted"
            && name
                .to_lowercase()
                .contains(report["game"].as_str().unwrap()),
        "{name}: {report}"
    );
    let listed: Vec<&str> = report["changes"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(Value::as_str)
        .collect();
    assert!(
        listed.len() == changes.len()
            && listed
                .iter()
                .zip(changes)
                .all(|(change, words)| change.contains(words)),
        "{edits:?}: {listed:?}"
    );
}

#[track_caller]
fn assert_named(name: &str, edits: &[(&str, &str)], mistakes: &[&str]) {
    if let Some(report) = report(name, edits) {
        assert_ne!(report["verdict"], "accepted", "{edits:?}");
        assert_eq!(
            (&report["mistakes"], &report["mistake"]),
            (&json!(mistakes), &json!(mistakes.first())),
            "{report}"
        );
    }
}

fn text_report(name: &str, edits: &[(&str, &str)], time_limit: &str) -> Option<String> {
    check_source(
        name,
        edited(name, edits),
        &["--cases", "20", "--time-limit", time_limit],
    )
    .map(|ran| ran.out)
}

#[test]
fn a_right_source_in_each_language_has_its_puzzle_found_and_no_counterexample() {
    for name in [
        "shark.py",
        "snake.py",
        "shark.js",
        "snake.js",
        "shark.c",
        "snake.cpp",
    ] {
        assert_passes(name, &[], &[]);
    }
    assert_passes(
        "snake.rs",
        &[(
            "env::args().nth(1).unwrap_or_default()",
            "String::from(\"right\")",
        )],
        &[],
    );
    assert_passes("Snake3190.java", &[], &["package", "Snake3190 to Main"]);
}

#[test]
fn a_source_in_cp949_with_crlf_is_read() {
    let source =
        format!("# coding: cp949\n# 뱀 풀이\n{}", edited("snake.py", &[])).replace('\n', "\r\n");
    if let Some(ran) = check_source(
        "queue.py",
        encoding_rs::EUC_KR.encode(&source).0,
        &[&["뱀"], &QUICK[..]].concat(),
    ) {
        assert!(
            ran.status == 0 && ran.out.contains("No counterexample in"),
            "{ran:?}"
        );
    }
}

#[test]
fn a_program_that_opens_a_file_gets_the_case_there_and_is_told() {
    let read = "read = sys.stdin.readline";
    for path in [
        "'뱀/input.txt'",
        "'/home/nobody/input.txt'",
        "'data' + '.' + 'txt'",
    ] {
        assert_passes(
            "snake.py",
            &[(read, &format!("read = open({path}).readline"))],
            &["Read standard input"],
        );
    }
    assert_passes(
        "snake.py",
        &[(read, &format!("# sys.stdin = open('input.txt')\n{read}"))],
        &[],
    );
    assert_passes(
        "shark.js",
        &[("\"/dev/stdin\"", "__dirname + '/dev/stdin'")],
        &["dev/stdin"],
    );
    assert_passes(
        "snake.cpp",
        &[(
            "std::cin >> n",
            "freopen(\"in.txt\", \"r\", stdin); std::cin >> n",
        )],
        &["in.txt"],
    );
}

#[test]
fn debugging_lines_and_leading_blanks_are_told_of_and_the_diagnosis_goes_on() {
    let debugging = ("    time += 1", "    time += 1; print('초', time)");
    assert_passes("snake.py", &[debugging], &["debugging lines"]);
    assert_passes(
        "snake.py",
        &[("print(time)", "print('', time)")],
        &["before the answer"],
    );
    assert_named(
        "snake.py",
        &[debugging, ("apple[row][col] = False", "pass")],
        &["apple-stays"],
    );
}

#[test]
fn programs_that_a_warm_worker_cannot_run_are_still_judged_rightly() {
    assert_passes(
        "snake.py",
        &[(
            "print(time)",
            "print(time, flush=True); import os; os._exit(0)",
        )],
        &[],
    );
    assert_passes(
        "snake.py",
        &[("print(time)", "import atexit; atexit.register(print, time)")],
        &[],
    );
    assert_passes(
        "snake.js",
        &[("const lines = [];", "const lines = (Array.kept ??= []);")],
        &[],
    );
}

#[test]
fn what_keeps_a_program_from_running_is_said_plainly() {
    for (name, old, new, words) in [
        ("shark.py", "while True:", "while True", "SyntaxError"),
        ("snake.js", "time += 1;", "time += ;", "SyntaxError"),
        ("shark.c", "int shark = 0,", "int", "shark.c:"),
        ("Snake3190.java", "time++;", "time++", "Snake3190.java:"),
    ] {
        if let Some(ran) = check_source(name, edited(name, &[(old, new)]), &[]) {
            ran.assert_refused(&["syntax or compile error", words]);
        }
    }
    if let Some(ran) = check_source("sol.py", edited("snake.py", &[]), &["16236"]) {
        ran.assert_refused(&["solves Snake (3190), not Baby Shark"]);
    }
    let source = in_project("tests/programs/sources/shark.py");
    let without_tools = support::command(&["check", source.to_str().unwrap()])
        .env("PATH", "")
        .output()
        .unwrap();
    Ran::from(without_tools).assert_refused(&["Python is not installed"]);
    finfang(&["check", "notes.txt"], "").assert_refused(&["language of notes.txt"]);
    finfang(&["check", "whale", "sol.py"], "").assert_refused(&["`whale` is no puzzle"]);
    finfang(&["check", "shark"], "").assert_refused(&["no program"]);
}

#[test]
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
fn a_search_for_each_fish_is_named_and_other_slowness_is_not() {
    let per_fish = "for _ in [f for line in board for f in line if 0 < f < size]:\n        search(row, col, size)\n    if not found:";
    let slow = "for _ in range(n**3 // 40):\n        search(row, col, size) if time > 50 else None\n    if not found:";
    for (edit, words) in [
        (per_fish, "Mistake: search-per-fish"),
        (slow, "No known mistake"),
    ] {
        if let Some(out) = text_report("shark.py", &[("if not found:", edit)], "2") {
            assert!(
                out.contains(words) && out.contains("most likely slowness"),
                "{out}"
            );
        }
    }
}

#[test]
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
