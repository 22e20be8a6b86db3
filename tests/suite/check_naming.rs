//! `check` names the mistake in a source file, or says what it can without a name.

use crate::{
    sources::{assert_named, check_source, edited, report, text_report},
    support::finfang,
};

#[test]
#[ignore = "a long sweep, which .ci/full runs"]
fn a_recursion_error_and_an_index_error_in_python_are_named() {
    assert_named("snake.py", &[("10001", "10000")], &["table-short"]);
    let recursing = "f = lambda t: t and 1 + f(t - 1)\nprint(f(time))";
    assert_named(
        "snake.py",
        &[("print(time)", recursing)],
        &["recursion-deep"],
    );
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
#[ignore = "a long sweep, which .ci/full runs"]
fn a_near_miss_and_a_fault_of_ones_own_get_no_name() {
    assert_named(
        "snake.py",
        &[("print(time)", "print(time - (time % 11 > 0))")],
        &[],
    );
    assert_named("shark.py", &[("time += steps", "pass")], &[]);
    assert_named(
        "snake.py",
        &[("== \"L\"", "== \"L\" and len(body) != 3")],
        &[],
    );
    if let Some(ran) = check_source("zero.py", "print(0)", &["shark", "--json"]) {
        assert!(
            ran.json()["mistake"].is_null() && ran.out.contains("same answer"),
            "{ran:?}"
        );
    }
}

#[test]
fn with_no_name_the_report_has_the_right_run_and_commands_that_work() {
    let Some(out) = text_report("shark.js", &[("eaten === size", "eaten === 3")], "20") else {
        return;
    };
    for words in [
        "The right run:",
        "grew to size 3",
        "special about this case",
    ] {
        assert!(out.contains(words), "{words} in {out}");
    }
    // The program is not on the PATH here, so the command must say where it is.
    let (program, path) = out
        .lines()
        .find_map(|line| line.trim().split_once(" trace "))
        .unwrap();
    assert!(
        std::path::Path::new(program.trim_matches(['"', '\'', '&', ' '])).is_file(),
        "{program}"
    );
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

#[test]
fn an_endless_loop_that_prints_is_still_named() {
    let looping = "print(found * 999, ' ' * 9999)\n    if not found and any(0 < f < size for r in board for f in r):\n        continue\n    if not found:";
    assert_named(
        "shark.py",
        &[("if not found:", looping)],
        &["unreachable-fish"],
    );
}

#[test]
#[ignore = "a long sweep, which .ci/full runs"]
fn a_label_or_a_line_after_the_answer_does_not_hide_the_mistake() {
    for printing in [
        "print(f'#1 {time}')",
        "print(time, len(body))",
        "print(time); print(n); print('끝')",
        "print(time); print(*apple, sep='\\n')",
    ] {
        assert_named(
            "snake.py",
            &[
                ("print(time)", printing),
                ("apple[row][col] = False", "pass"),
            ],
            &["apple-stays"],
        );
    }
}

#[test]
fn a_debugging_line_that_is_right_does_not_excuse_a_wrong_answer() {
    let edits = [
        ("    time += 1", "    time += 1; print(time)"),
        ("\nprint(time)", "\nprint(time - 1)"),
    ];
    assert_named("snake.py", &edits, &["second-short"]);
}

#[test]
#[ignore = "a long sweep, which .ci/full runs"]
fn the_report_opens_with_its_conclusion_and_ends_with_a_long_case() {
    if let Some(out) = text_report(
        "snake.py",
        &[("print(time)", "print(time + (len(body) > 20))")],
        "20",
    ) {
        let (before, case) = out.split_once("The case:\n").unwrap();
        assert!(
            before.starts_with("Wrong answer: your program prints") && before.contains(" watch "),
            "{out}"
        );
        assert!(
            case.lines().count() > 20 && case.lines().all(|line| line.starts_with("    ")),
            "{out}"
        );
    }
}

#[test]
#[ignore = "a long sweep, which .ci/full runs"]
fn a_queue_that_runs_out_in_a_long_game_on_a_small_board_is_caught() {
    let edits = [("    time += 1", "    time += 1; [0][time // (n + 9) ** 2]")];
    if let Some(ran) = check_source(
        "snake.py",
        edited("snake.py", &edits),
        &["--cases", "0", "--time-limit", "20"],
    ) {
        assert!(ran.out.starts_with("Crash"), "{ran:?}");
    }
}
