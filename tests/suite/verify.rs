//! The `verify` command.

use std::fs;

use crate::support::{SHARK, finfang, in_project, source, verify};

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
fn scenarios_named_in_and_out_are_no_pair() {
    let scenario = source("shark", "S 1", "[expect]\ntime = 1");
    let ran = verify(&[("way-in.toml", &scenario), ("way-out.toml", &scenario)]);
    assert_eq!((ran.status, ran.out.as_str()), (0, "2 passed, 0 failed\n"));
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

#[test]
fn other_tools_pairs_are_found() {
    for [input, answers] in [
        ["input1.txt", "output1.txt"],
        ["1.in", "1.ans"],
        ["1.IN", "1.OUT"],
        ["sol_input0.txt", "sol_output0.txt"],
        ["mainInput2.txt", "mainExpected2.txt"],
        ["in1.txt", "ans1.txt"],
        ["뱀.in.txt", "뱀.out.txt"],
        ["input/1.txt", "output/1.txt"],
        ["in/input1", "out/output1"],
    ] {
        let ran = verify(&[(input, SHARK), (answers, "\n6\n")]);
        let name = answers.rsplit('/').next().unwrap();
        assert!(
            ran.out
                .ends_with(&format!("{name}, line 2)\n0 passed, 1 failed\n")),
            "{input}: {ran:?}"
        );
    }
    let answers = in_project("tests/data/embedded/paired-files/output2.txt");
    assert_eq!(
        finfang(&["verify".as_ref(), answers.as_path()], "").out,
        "1 passed, 0 failed\n"
    );
}

#[test]
fn a_word_that_only_ends_in_in_makes_no_pair() {
    let ran = verify(&[("main.txt", &format!("{SHARK}5")), ("maout.txt", "Hello")]);
    assert_eq!(ran.out, "1 passed, 0 failed, 1 skipped\n");
}

#[test]
fn a_reefs_out_file_holds_its_answer() {
    let reef = source(
        "reef",
        "> . . . . . . ./# # # # # # # #/S 5 . . . . . .",
        "",
    );
    assert_eq!(
        verify(&[("reef.in", &reef), ("reef.out", "1")]).out,
        "1 passed, 0 failed\n"
    );
    assert!(
        verify(&[("reef.in", &reef), ("reef.out", "5")])
            .out
            .contains("answer: expected 5, got 1")
    );
}

#[test]
fn a_failure_names_the_line_of_its_answer() {
    let ran = verify(&[
        ("notes.txt", &format!("{SHARK}5\n\n{SHARK}\nanswer 21")),
        ("s.toml", &source("shark", "S 1", "[expect]\ntime = 2")),
    ]);
    for part in [
        "case 2: time: expected 21, got 5 (stated at line 12)",
        "got 1 (stated at line 5)",
    ] {
        assert!(ran.out.contains(part), "{part} in {ran:?}");
    }
}

#[cfg(unix)]
#[test]
fn linked_folders_are_followed_once_and_a_dangling_link_is_reported() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    for name in ["cases", "elsewhere"] {
        fs::create_dir(path(name)).unwrap();
    }
    fs::write(path("elsewhere/1.txt"), format!("{SHARK}5")).unwrap();
    for (link, target) in [
        ("a", "../elsewhere"),
        ("b", "../elsewhere"),
        ("up", ".."),
        ("2.in", "gone.in"),
    ] {
        std::os::unix::fs::symlink(target, path("cases").join(link)).unwrap();
    }
    let ran = finfang(&["verify".as_ref(), path("cases").as_path()], "");
    assert_eq!(
        (ran.status, ran.out.as_str()),
        (2, "1 passed, 0 failed, 1 unreadable, 1 skipped\n")
    );
    assert!(
        ran.errors.contains("2.in: it links to gone.in") && ran.errors.contains("up: it links"),
        "{ran:?}"
    );
}

#[cfg(unix)]
#[test]
fn a_files_name_cannot_forge_a_line() {
    let forged = "\n9 passed, 0 failed\n\u{1b}[2J";
    let ran = verify(&[
        (&format!("a{forged}.txt"), &format!("{SHARK}4")),
        (&format!("b{forged}.in"), "2"),
    ]);
    assert_eq!(ran.out.lines().count(), 2, "{ran:?}");
    assert!(!ran.errors.contains("\n9 passed") && !(ran.out + &ran.errors).contains('\u{1b}'));
}
