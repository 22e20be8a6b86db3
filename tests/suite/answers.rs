//! The numbers around cases: answers, code, and working.

use crate::support::{SHARK, SNAKE, solve, verify};

/// The answers that `verify` takes from a text. None may be right, so that each shows as a failure.
fn noted(text: &str) -> Vec<u32> {
    let ran = verify(&[("notes.txt", text)]);
    assert!(
        ran.status == 1 || ran.errors.contains("states no answer"),
        "{text}\n{ran:?}"
    );
    let stated = ran.out.split("expected ").skip(1);
    stated
        .map(|rest| rest.split(',').next().unwrap().parse().unwrap())
        .collect()
}

#[test]
fn an_answer_may_be_noted_in_many_ways() {
    for answer in [
        "21",
        "answer 21",
        "answer21",
        "정답: 21초",
        "기댓값: 21",
        "예상값: 21",
        "# 21",
        "// 21",
        "=> 21",
        "ans = 21",
        "/* 21 */",
        "21 # checked",
        "**정답:** 21",
        "정답은 21입니다.",
        "출력 1\n21",
        "answer 1\n21",
    ] {
        assert_eq!(noted(&format!("{SHARK}{answer}\n")), [21], "{answer}");
    }
    assert_eq!(noted(&format!("\"\"\"\n{SHARK}\"\"\"\n# 21\n")), [21]);
    assert_eq!(
        noted(&format!("/*\n{SHARK}*/\nint main() {{}}\n// answer: 21\n")),
        [21]
    );
}

#[test]
fn code_is_never_an_answer() {
    for code in [
        "size = 2",
        "answer = 0",
        "if (queue.length\n  === 0",
        "while n > 0",
        "# 크기: 2",
        "x = 1\n# 2",
        "print(\"7\\n\")",
        "const state = {\n  time: 0,\n  result: 0\n}",
        "dx = [\n  0,\n  -1\n]",
        "f(\n  7\n)",
        "best = {\"answer\": 0}",
    ] {
        assert_eq!(
            noted(&format!("\"\"\"\n{SHARK}\"\"\"\n{code}\n")),
            [0; 0],
            "{code}"
        );
        assert_eq!(
            noted(&format!("{code}\n\"\"\"\n{SHARK}\"\"\"\n")),
            [0; 0],
            "{code}"
        );
    }
    assert_eq!(noted(&format!("{SHARK}size = 2")), [0; 0]);
}

#[test]
fn headings_that_number_the_cases_are_not_answers() {
    for heading in ["# ", "## ", "Case: ", "예제 ", "// "] {
        assert_eq!(
            noted(&format!("{heading}1\n{SHARK}\n{heading}2\n{SHARK}")),
            [0; 0],
            "{heading}"
        );
    }
    assert_eq!(noted(&format!("16236\nmy case\n{SHARK}")), [0; 0]);
}

#[test]
fn as_many_numbers_as_cases_are_their_answers() {
    for case in [SHARK, SNAKE] {
        let cases = case.repeat(3);
        for text in [
            format!("21\n22\n23\n\n{cases}"),
            format!("21\n22\n23\ninput\n3\n{cases}"),
            format!("21 22 23\n\n{cases}"),
            format!("3\n{cases}\n21\n22\n23"),
            format!("{cases}\n21 22 23"),
            format!("{cases}정답: 21, 22, 23"),
            format!("answer: 21\n{case}answer: 22\n{case}answer: 23\n{case}"),
            format!("answer 21\n{case}answer 22\n{case}answer 23\n{case}"),
        ] {
            assert_eq!(noted(&text), [21, 22, 23], "{text}");
        }
        solve(format!("{cases}\n21\n22")).assert_refused(&["3 together"]);
    }
}

#[test]
fn working_that_is_set_apart_is_skipped_with_its_line() {
    for working in [
        "\n2 1 2\n1 0 1\n2 1 2\n",
        "distances\n0 -1\n1 2\n",
        "\n0 1 1\n9 0 0\n",
    ] {
        for (answer, line) in [("", 6), ("3\n", 7)] {
            let ran = solve(format!("{SHARK}{answer}{working}\n{SHARK}"));
            assert_eq!(ran.out, "5\n5\n", "{working}");
            assert!(
                ran.errors
                    .contains(&format!("skipped the numbers at line {line},")),
                "{ran:?}"
            );
        }
    }
}

#[test]
fn what_begins_like_a_case_and_is_broken_is_refused() {
    for (good, broken, line) in [
        (SHARK, "3\n0 1\n1 9 0\n0 0 0", 7),
        (SHARK, "3\n\n0 1 1\n1 0 0\n0 0 0", 6),
        (SHARK, "4\n0 1 1\n1 9 0\n0 0 0", 7),
        (SHARK, "2\n\n9 0\n\n0 1\n\n1 1", 12),
        (SNAKE, "5\n1\n9 9\n0", 11),
        (SNAKE, "5\n0\n2\n3 D", 12),
        (SNAKE, "5\n0\n2", 11),
    ] {
        solve(format!("{good}\n{broken}")).assert_refused(&[&format!("<input>:{line}:")]);
    }
}

#[test]
fn the_answer_1_above_a_board_of_side_9_is_no_case() {
    let board = format!(
        "9\n\n9{}\n{}",
        " 0".repeat(8),
        "0 0 0 0 0 0 0 0 0\n".repeat(8)
    );
    let ran = solve(format!("2\n9 1\n0 0\n1\n{board}"));
    assert_eq!((ran.out.as_str(), ran.errors.as_str()), ("1\n0\n", ""));
}
