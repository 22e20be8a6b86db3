//! `check` builds and runs source files as learners write them.

use serde_json::Value;

use crate::{
    sources::{QUICK, assert_named, check_source, edited, report},
    support::{self, Ran, finfang, in_project},
};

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

#[test]
#[ignore = "a long sweep, which .ci/full runs"]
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
#[ignore = "a long sweep, which .ci/full runs"]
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
