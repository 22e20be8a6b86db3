//! `check` builds and runs source files as learners write them.

use serde_json::{Value, json};

use crate::{
    sources::{QUICK, assert_named, check_source, edited, has_toolchain, report},
    support::{self, Ran, SNAKE, finfang, in_project},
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
        &[],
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
#[ignore = "a long sweep, which .ci/full runs"]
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
    finfang(&["check", "sol.kt"], "").assert_refused(&["language of sol.kt"]);
    finfang(&["check", "whale", "sol.py"], "").assert_refused(&["`whale` is no puzzle"]);
    finfang(&["check", "shark"], "").assert_refused(&["no program"]);
}

#[test]
fn visual_studios_cpp_is_checked_and_each_change_is_listed() {
    let source = "#include <Windows.h>\n#include <iostream>\nusing namespace std;\nint time, y1, size;\n\
        int main() { int a[2] = {2, 1}; sort(a, a + 2); memset(a, 0, 8); queue<int> q; Sleep(1);\n\
        size = q.size() + INT_MAX; FILE *f; freopen_s(&f, \"input.txt\", \"r\", stdin); cin >> time; cout << time; }";
    if let Some(ran) = check_source("3190.cpp", source, &["--json"]) {
        let changes = ran.json()["changes"].to_string();
        let wanted =
            "Windows.h `Sleep` `freopen_s` `time` `size` <algorithm> <cstring> <queue> <climits>";
        assert!(
            wanted.split(' ').all(|words| changes.contains(words)) && !changes.contains("y1"),
            "{changes}"
        );
        assert_eq!(
            (&ran.json()["verdict"], &ran.json()["game"]),
            (&"wrong-answer".into(), &"snake".into())
        );
    }
}

#[test]
fn a_solution_is_found_in_a_notebook_in_notes_and_in_a_file_of_the_wrong_kind() {
    let (right, cpp) = (edited("snake.py", &[]), edited("snake.cpp", &[]));
    let wrong = right.replace("print(time)", "print(time - 1)");
    let (imports, rest) = right.split_once("read = ").unwrap();
    let cell = |kind, source: &str| json!({ "cell_type": kind, "source": Vec::from_iter(source.split_inclusive('\n')) });
    let cells = [
        cell("markdown", "# 뱀"),
        cell("code", imports),
        cell("code", &wrong),
        cell("code", &format!("%%time\nread = {rest}")),
    ];
    let notes = format!(
        "# 뱀\n```\n{SNAKE}```\n틀린 풀이\n```py\n{wrong}```\n맞은 풀이\n```python\n{right}```\n```python\nbody.popleft()\n```"
    );
    for (name, contents, words) in [
        (
            "뱀.ipynb",
            json!({ "cells": cells }).to_string(),
            "starts in cell 4",
        ),
        ("뱀.md", notes, "starts at line 53"),
        ("뱀.TXT", right.clone(), "of Snake"),
        ("뱀.c", cpp, "of Snake"),
    ] {
        if let Some(ran) = check_source(name, contents, &QUICK) {
            assert!(
                ran.out.starts_with("No counterexample") && ran.out.contains(words),
                "{ran:?}"
            );
        }
    }
    for (name, contents, words) in [
        ("a.txt", SNAKE, "holds no program"),
        ("a.ipynb", "{\"cells\": [", "not a notebook"),
        ("a.py", " ", "empty"),
    ] {
        if let Some(ran) = check_source(name, contents, &[]) {
            ran.assert_refused(&[words]);
        }
    }
}

#[test]
fn a_program_that_fails_both_puzzles_is_shown_failing_unless_its_name_tells_which() {
    if let Some(ran) = check_source("sol.py", "print(fish)", &[]) {
        ran.assert_refused(&["not clear which puzzle", "NameError"]);
    }
    if let Some(ran) = check_source("BOJ_03190_뱀.py", "print(fish)", &["--json"]) {
        assert!(
            ran.json()["game"] == "snake" && ran.out.contains("NameError"),
            "{ran:?}"
        );
    }
}

#[test]
fn more_memory_than_the_judge_gives_is_a_failure() {
    let hoard = "hoard = b'x' * (400 << 20) if time == 10_000 else 0\nimport time as clock; clock.sleep(0.5 if hoard else 0)\nprint(time)";
    if let Some(ran) = check_source(
        "snake.py",
        edited("snake.py", &[("print(time)", hoard)]),
        &QUICK,
    ) {
        assert!(
            ran.status == 1 && ran.out.contains("the judge gives 288 MB"),
            "{ran:?}"
        );
    }
}

#[test]
fn java_runs_case_after_case_in_one_machine_with_fresh_statics_and_may_exit() {
    let folder = tempfile::tempdir().unwrap();
    let noting = format!(
        "if (++runs > 1) time = 0; try {{ new java.io.File({:?}, java.lang.management.ManagementFactory.getRuntimeMXBean().getName()).createNewFile(); }} \
         catch (Exception e) {{ time = 0; }} System.out.println(time); in.close(); System.exit(0); System.out.println(0);",
        folder.path()
    );
    let edits = [
        (
            "static final int[] DR",
            "static int runs; static final int[] DR",
        ),
        ("System.out.println(time);", &noting),
    ];
    let flags = ["--json", "--cases", "200", "--time-limit", "20"];
    if let Some(ran) = check_source("Snake3190.java", edited("Snake3190.java", &edits), &flags) {
        assert_eq!(ran.json()["verdict"], "accepted", "{ran:?}");
        assert!((1..40).contains(&folder.path().read_dir().unwrap().count()));
    }
}

#[test]
#[ignore = "a long sweep, which .ci/full runs"]
fn once_a_fresh_run_contradicts_a_warm_one_the_search_starts_over_without_them() {
    // Only a warm worker has this module, so only fresh runs are wrong.
    let late = "print(time - ('socket' not in sys.modules))";
    assert_named("snake.py", &[("print(time)", late)], &["second-short"]);
}

#[cfg(unix)]
#[test]
#[ignore = "a long sweep, which .ci/full runs"]
fn the_machines_own_faults_are_not_the_learners() {
    use std::{env, fs, os::unix::fs::PermissionsExt};
    let tools = tempfile::tempdir().unwrap();
    let broken = "[ $1 = --version ] || { echo 'cannot find crt1.o' >&2; exit 1; }";
    for (name, script) in [("java", "exit 1"), ("gcc", broken), ("g++", broken)] {
        fs::write(tools.path().join(name), format!("#!/bin/sh\n{script}")).unwrap();
        fs::set_permissions(tools.path().join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let path = format!("{}:{}", tools.path().display(), env::var("PATH").unwrap());
    let check = |name: &str, variable, value: &str| {
        let source = in_project("tests/programs/sources").join(name);
        let mut command = support::command(&["check", "--cases", "0", source.to_str().unwrap()]);
        Ran::from(command.env(variable, value).output().unwrap())
    };
    check("shark.c", "PATH", &path)
        .assert_refused(&["cannot build even an empty program", "crt1.o"]);
    check("shark.py", "TMPDIR", "/no/such/folder").assert_refused(&["scratch folder"]);
    if has_toolchain("Snake3190.java") {
        assert_eq!(check("Snake3190.java", "PATH", &path).status, 0);
    }
}

#[test]
fn colours_that_the_terminal_forces_are_not_the_learners() {
    if has_toolchain("recursive.js") {
        let source = in_project("tests/data/programs/right/recursive.js");
        let mut command =
            support::command(&["check", "--json", "--cases", "0", source.to_str().unwrap()]);
        let ran = Ran::from(command.env("FORCE_COLOR", "1").output().unwrap());
        assert_eq!(ran.json()["changes"], serde_json::json!([]));
    }
}
