//! `check` marks a class, and runs a teacher's cases.

use std::fs;

use serde_json::{Value, json};

use crate::{
    sources::{QUICK, edited, has_toolchain},
    support::{self, Ran, SHARK, SNAKE, files_under},
};

fn folder_of(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    folder
}

fn check_in(folder: &tempfile::TempDir, arguments: &[&str]) -> Ran {
    let mut command = support::command(&[&["check"], arguments, &QUICK].concat());
    command.current_dir(folder).output().unwrap().into()
}

#[test]
fn every_file_gets_its_row_its_json_line_and_its_csv_line() {
    if !has_toolchain("snake.py") {
        return;
    }
    let short = edited("snake.py", &[("print(time)", "print(time - 1)")]);
    let folder = folder_of(&[
        (
            "1반/2 김.py",
            &edited("snake.py", &[("print(time)", "print('답', time)")]),
        ),
        ("1반/10 이/뱀.py", &short),
        ("1반/11 박.py", "print("),
        ("1반/12 최.kt", "fun main() {}"),
        ("1반/input.txt", SNAKE),
        ("1반/Main.class", ""),
        ("=1+1.py", &short),
    ]);
    let ran = check_in(&folder, &["1반", "=1+1.py", "--csv", "결과.csv"]);
    let marks: Vec<_> = ran.out.lines().take(5).map(|row| &row[..4]).collect();
    assert_eq!(
        (ran.status, marks),
        (1, vec!["edit", "FAIL", "skip", "skip", "FAIL"]),
        "{ran:?}"
    );
    for words in [
        "Files: 5. Passed: 1. Failed: 2. Could not be run: 2.",
        "would refuse 1",
        "   2  second-short (",
    ] {
        assert!(
            ran.out.contains(words) && ran.errors.contains("input.txt holds no program"),
            "{ran:?}"
        );
    }
    let sheet = fs::read_to_string(folder.path().join("결과.csv")).unwrap();
    let rows: Vec<_> = sheet.lines().collect();
    assert!(
        rows.len() == 6
            && rows[0].starts_with("\u{feff}file,verdict,")
            && rows[3].contains(",not-run,"),
        "{sheet}"
    );
    assert!(
        rows[5].starts_with("\"'=1+1.py\",wrong-answer,snake,0,second-short,"),
        "{sheet}"
    );

    let ran = check_in(&folder, &["뱀", "1반/11 박.py", "1반/2 김.py", "--json"]);
    let lines: Vec<Value> = ran.out.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(
        (ran.status, lines.len(), &lines[0]["file"]),
        (2, 2, &json!("1반/11 박.py"))
    );
    assert!(
        lines[0]["verdict"] == "not-run" && lines[0]["error"].to_string().contains("SyntaxError")
    );
    assert_eq!(
        check_in(&folder, &["1반/11 박.py", "--json"]).json(),
        lines[0]
    );

    check_in(&folder, &["--csv", "=1+1.py", "1반"]).assert_refused(&["not a .csv file"]);
    assert_eq!(
        fs::read_to_string(folder.path().join("=1+1.py")).unwrap(),
        short
    );
}

#[test]
fn own_cases_go_first_and_one_that_the_judge_would_not_give_is_left_out() {
    if !has_toolchain("snake.py") {
        return;
    }
    let folder = folder_of(&[
        (
            "sol.py",
            &edited("snake.py", &[("print(time)", "print(time + (n == 77))")]),
        ),
        (
            "cases/mine.txt",
            &format!("{SNAKE}\n101\n0\n1\n5 D\n\n77\n0\n1\n5 D\n"),
        ),
        ("cases/shark.in", SHARK),
        ("reef.toml", "game = 'reef'\nboard = 'S 1 . >'"),
    ]);
    let ran = check_in(&folder, &["sol.py", "--tests", "cases"]);
    assert!(
        ran.status == 1 && ran.out.contains("mine.txt, case 3") && ran.out.contains("    77\n"),
        "{ran:?}"
    );
    assert!(ran.errors.contains("case 2 is left out"), "{ran:?}");
    assert_eq!(
        check_in(&folder, &["sol.py", "--tests", "cases", "--json"]).json()["passed"],
        1
    );
    check_in(&folder, &["sol.py", "--tests", "reef.toml"])
        .assert_refused(&["no case that the judge could give"]);
}

/// What the report on each program in `tests/data/programs/` must have: its verdict, its mistake, and how many changes.
const VERDICTS: [(&str, &str, &str, usize); 15] = [
    ("prints-the-board.py", "accepted", "", 2),
    ("visual-studio.cpp", "accepted", "", 3),
    ("windows-line-ends.js", "accepted", "", 2),
    ("JoinedKey.java", "wrong-answer", "", 1),
    ("endless.py", "timeout", "", 0),
    ("exit-status.js", "crash", "", 0),
    ("float-range.py", "crash", "", 0),
    ("grows-late.py", "wrong-answer", "grows-late", 0),
    ("labelled-answer.py", "wrong-answer", "apple-stays", 1),
    ("layer-creeps.py", "wrong-answer", "layer-too-far", 0),
    // Whether it hangs or crashes is up to the compiler.
    ("missing-return.cpp", "timeout crash", "", 0),
    ("no-fish-is-100.cpp", "wrong-answer", "infinity-small", 0),
    ("row-and-column-tie.py", "wrong-answer", "tie-incomplete", 0),
    ("short-memset.cpp", "wrong-answer", "", 0),
    ("silent-on-long-games.py", "wrong-answer", "clock-capped", 0),
];

#[test]
#[ignore = "a long sweep, which .ci/full runs"]
fn programs_with_learners_habits_get_a_fair_verdict() {
    for file in files_under("tests/data/programs") {
        let name = file.file_name().unwrap().to_str().unwrap();
        let listed = VERDICTS.iter().find(|row| row.0 == name);
        let &(_, verdicts, mistake, changes) = listed.unwrap_or(&("", "accepted", "", 0));
        let report = support::finfang(
            &["check", "--json", "--cases", "100", file.to_str().unwrap()],
            "",
        )
        .json();
        assert!(
            verdicts.contains(report["verdict"].as_str().unwrap()) && report["hint"].is_null(),
            "{report}"
        );
        let found = (
            report["mistake"].as_str().unwrap_or_default(),
            report["changes"].as_array().unwrap().len(),
        );
        assert_eq!(found, (mistake, changes), "{report}");
        if name == "JoinedKey.java" {
            assert!(
                report["input"].as_str().unwrap().lines().count() <= 12,
                "{report}"
            );
        }
    }
}
