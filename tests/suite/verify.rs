//! The `verify` command.

use std::fs;

use crate::support::{Ran, SHARK, finfang, source};

fn verify(files: &[(&str, &str)]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    finfang(&["verify".as_ref(), folder.path()], "")
}

#[test]
fn pairs_notes_and_scenarios_are_found_in_folders() {
    let (notes, scenario) = (
        format!("{SHARK}5\n{SHARK}정답: 5"),
        source("shark", "S 1", "[expect]\ntime = 1"),
    );
    let ran = verify(&[
        ("a/1.in", SHARK),
        ("a/1.out", "5\r\n"),
        ("notes.txt", &notes),
        ("b/c/s.toml", &scenario),
    ]);
    assert_eq!((ran.status, ran.out.as_str()), (0, "4 passed, 0 failed\n"));
}

#[test]
fn every_failure_is_reported_and_counted() {
    let scenario = source(
        "shark",
        "S 1",
        "[expect]\ntime = 1\nsize = 3\nmeals = 2\nending = \"bitten\"",
    );
    let ran = verify(&[
        ("1.in", SHARK),
        ("1.out", "6"),
        ("2.in", "2\n9"),
        ("3.toml", &scenario),
    ]);
    assert_eq!(ran.status, 1);
    for part in [
        "1.in: time: expected 6, got 5",
        "size: expected 3, got 2",
        "meals: expected 2",
        "expected bitten, got no-prey",
    ] {
        assert!(ran.out.contains(part), "{part} in {ran:?}");
    }
    assert!(
        ran.out.ends_with("0 passed, 2 failed, 1 unreadable\n") && ran.errors.contains("2.in:"),
        "{ran:?}"
    );
}

#[test]
fn a_solution_must_win_with_its_last_move() {
    for (moves, fault) in [
        (">", "before the level is won"),
        (">>>", "moves left"),
        ("<", "move 1"),
        (">^", "loses in second 2"),
    ] {
        let ran = verify(&[(
            "level.toml",
            &source("snake", "> . a .", &format!("solution = \"{moves}\"")),
        )]);
        assert!(ran.status == 1 && ran.out.contains(fault), "{ran:?}");
    }
}

#[test]
fn an_out_file_must_hold_one_answer_a_case() {
    let ran = verify(&[("1.in", SHARK), ("1.out", "5 5")]);
    assert!(ran.status == 2 && ran.errors.contains("1.out"), "{ran:?}");
}

#[test]
fn a_mistyped_case_in_a_folder_is_not_passed_over() {
    let ran = verify(&[
        ("good.txt", &format!("{SHARK}5")),
        ("typo.txt", "3\n0 0 1\n0 0\n0 9 0\nanswer: 4"),
    ]);
    assert_eq!(
        (ran.status, ran.out.as_str()),
        (2, "1 passed, 0 failed, 1 unreadable\n")
    );
}

#[test]
fn finding_nothing_to_check_is_an_error() {
    verify(&[]).assert_refused(&["nothing to check"]);
    verify(&[
        ("1.in", SHARK),
        ("readme.txt", "Hello"),
        ("Cargo.toml", "[package]"),
    ])
    .assert_refused(&["nothing to check"]);
}
