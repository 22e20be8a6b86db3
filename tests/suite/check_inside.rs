//! `check` follows a program, and points at its lines.

use std::{
    fs,
    io::Write,
    process::{Command, Stdio},
};

use serde_json::{Value, json};

use crate::{
    sources::{QUICK, check_source, report, text_report},
    support::files_under,
};

#[track_caller]
fn assert_says(name: &str, edits: &[(&str, &str)], sentences: &[&str]) {
    if let Some(out) = text_report(name, edits, "20") {
        assert!(sentences.iter().all(|words| out.contains(words)), "{out}");
    }
}

#[test]
fn a_shark_that_stops_early_is_told_what_it_could_eat_and_its_last_line() {
    let late = [("eaten == size", "eaten == size + 1")];
    let story = "Your shark ate (3, 1) and (3, 3), as it should, and then stopped.\n\
        It has eaten 2 fish at size 2, so it is now size 3, and can eat the fish at (2, 1).\n\
        Your last meal was at line 40:  board[row][col] = 0\n";
    assert_says("shark.py", &late, &[story]);
    if let Some(report) = report("shark.py", &late) {
        let steps = json!([{ "at": [3, 1], "line": 40 }, { "at": [3, 3], "line": 40 }]);
        assert_eq!(
            (&report["followed"], &report["lines"]),
            (&json!({ "steps": steps, "departs": 3 }), &json!([40]))
        );
    }
}

#[test]
#[ignore = "a long sweep, which .ci/full runs"]
fn each_way_for_a_shark_to_go_wrong_has_its_reason() {
    for (old, new, reason) in [
        (
            "< size:\n                found",
            "<= size:\n                found",
            "eats only fish that are smaller",
        ),
        (
            " or board[nr][nc] > size",
            "",
            "Larger fish block every way",
        ),
        (
            "min(found)",
            "max(found, key=lambda f: f[0])",
            "The distance to that one is",
        ),
        (
            "min(found)",
            "min(found, key=lambda f: (f[0], -f[1], f[2]))",
            "the higher one comes first",
        ),
        (
            "min(found)",
            "min(found, key=lambda f: (f[0], f[1], -f[2]))",
            "the one on the left comes first",
        ),
        (
            "time += steps",
            "time += steps + (size > 2)",
            "Only its count of seconds is wrong",
        ),
    ] {
        assert_says("shark.py", &[(old, new)], &[reason]);
    }
}

#[test]
fn a_snake_in_java_is_followed_past_a_crash() {
    let edits = [("row <= n &&", "row <= n + 1 &&")];
    assert_says(
        "Snake3190.java",
        &edits,
        &[
            "went on past a crash",
            "That is off the board",
            "line 27:  body.add(row * 128 + col);",
        ],
    );
}

#[test]
fn a_snake_that_takes_the_cell_of_its_crash_only_counts_wrongly() {
    let edits = [
        (
            "    if row < 0 or",
            "    body.append((row, col))\n    if row < 0 or",
        ),
        (
            "in body:\n        break\n    body.append((row, col))",
            "in list(body)[:-1]:\n        break",
        ),
        ("print(time)", "print(time + (time == 4))"),
    ];
    if let Some(report) = report("snake.py", &edits) {
        let followed = &report["followed"];
        assert!(
            followed["departs"].is_null() && followed["steps"].as_array().unwrap().len() == 3,
            "{report}"
        );
    }
}

#[test]
fn a_program_that_answers_otherwise_while_it_is_followed_is_not_shown() {
    let edits = [(
        "print(time)",
        "print(time + (1 if sys.gettrace() is None else 0))",
    )];
    assert_says(
        "snake.py",
        &edits,
        &["could not be followed", "    print(\"@\", row, col)"],
    );
}

#[test]
fn marks_are_the_steps_however_they_count() {
    let wrong = ("eaten === size", "eaten === size + 1");
    assert_says(
        "shark.js",
        &[wrong],
        &[
            "add this line where a fish is eaten",
            "console.log(\"@\", row, col);",
        ],
    );
    for numbers in ["row, col", "col + 1, row + 1"] {
        let marking = format!("console.log('@', {numbers}); eaten += 1;");
        assert_says(
            "shark.js",
            &[wrong, ("eaten += 1;", &marking)],
            &["ate (3, 1) and (3, 3), as it should, and then stopped."],
        );
    }
}

#[test]
#[ignore = "a long sweep, which .ci/full runs"]
fn a_crash_has_the_learners_innermost_line_and_its_meaning() {
    for (name, old, new, sentences) in [
        (
            "snake.py",
            "row >= n or",
            "row > n or",
            ["line 29:  if apple[row][col]:", "An index is out of range"],
        ),
        (
            "Snake3190.java",
            "turns.getOrDefault(time, 0)",
            "turns.get(time)",
            ["line 31:  heading = ", "There is no value here"],
        ),
        (
            "shark.js",
            "board[row][col] = 0;",
            "board[-1][col] = 0;",
            [":  board[-1][col] = 0;", "Something is undefined"],
        ),
    ] {
        assert_says(name, &[(old, new)], &sentences);
    }
}

#[test]
#[ignore = "a long sweep, which .ci/full runs"]
fn a_hang_has_its_loop_and_its_last_output() {
    for (name, old, new, line) in [
        (
            "snake.py",
            "print(time)",
            "print('기다림')\nwhile time == 3:\n    for _ in range(9):\n        pass\nprint(time)",
            "while time == 3:",
        ),
        (
            "Snake3190.java",
            "System.out.println(time);",
            "System.out.println(\"기다림\");\nwhile (time == 3) {\nfor (int i = 0; i < 9; i++) n++;\n}\nSystem.out.println(time);",
            "while (time == 3) {",
        ),
        (
            "snake.js",
            "console.log(time);",
            "console.log('기다림');\n  while (time === 3) {\n    time += 0;\n  }\n  console.log(time);",
            "while (time === 3) {",
        ),
        (
            "snake.cpp",
            "std::cout << seconds",
            "std::cout << \"기다림\\n\";\n    volatile int t = seconds;\n    while (t == 3) {\n        t = t;\n    }\n    std::cout << seconds",
            "while (t == 3) {",
        ),
    ] {
        if let Some(out) = text_report(name, &[(old, new)], "4") {
            let is_named = out
                .lines()
                .any(|row| row.contains("it was in the loop at line") && row.ends_with(line));
            assert!(is_named && out.contains("printed:\n    기다림"), "{out}");
        }
    }
}

#[cfg(unix)]
#[test]
fn in_c_a_bare_signal_gets_its_line_and_a_stray_read_is_told_of_though_the_answers_are_right() {
    let crashing = "int n, *none = 0;\nif (scanf(\"%d\", &n)) *(volatile int *)none = n;\nn == 1;";
    if let Some(ran) = check_source(
        "a.c",
        format!("#include <stdio.h>\nint main() {{\n{crashing}\n}}"),
        &["shark", "--json"],
    ) {
        assert_eq!(ran.json()["lines"], json!([4, 5]), "{ran:?}");
    }
    let source = fs::read(crate::support::in_project(
        "tests/data/programs/wrong/reads-outside.cpp",
    ))
    .unwrap();
    if let Some(ran) = check_source("a.cpp", source, &QUICK) {
        assert!(
            ran.status == 0
                && ran.out.contains("may fail on the judge")
                && ran.out.contains("array at line 32:  if (a[nx][ny]"),
            "{ran:?}"
        );
    }
}

/// What the twin lines of a program in `tests/data/twins/` log on `input`.
fn true_steps(name: &str, source: &str, input: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let command = |words: &[&str]| {
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).current_dir(&folder);
        command
    };
    let mut command = if name.ends_with(".py") {
        command(&["python3", name])
    } else {
        assert!(
            command(&["javac", "-encoding", "UTF-8", name])
                .status()
                .unwrap()
                .success()
        );
        command(&["java", "Main"])
    };
    let mut twin = command
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    twin.stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    let log = String::from_utf8(twin.wait_with_output().unwrap().stderr).unwrap();
    let cell = |line: &str| {
        Some(Value::from_iter(
            line.strip_prefix("@ ")?
                .split(' ')
                .map(|number| number.parse::<u16>().unwrap()),
        ))
    };
    log.lines().filter_map(cell).collect()
}

#[test]
#[ignore = "a long sweep, which .ci/full runs"]
fn programs_in_many_idioms_are_followed_as_their_twins_log() {
    for file in files_under("tests/data/twins") {
        let source = fs::read_to_string(&file).unwrap();
        let name = if file.extension().unwrap() == "py" {
            "sol.py"
        } else {
            "Main.java"
        };
        let plain = Vec::from_iter(
            source
                .lines()
                .map(|line| if line.ends_with(" TWIN") { "" } else { line }),
        )
        .join("\n");
        let Some(ran) = check_source(name, plain, &["--json", "--time-limit", "20"]) else {
            continue;
        };
        let report = ran.json();
        let steps = report["followed"]["steps"]
            .as_array()
            .unwrap_or_else(|| panic!("{file:?}: {report}"));
        let followed = Value::from_iter(steps.iter().map(|step| step["at"].clone()));
        assert_eq!(
            followed,
            true_steps(name, &source, report["input"].as_str().unwrap()),
            "{file:?}"
        );
    }
}
