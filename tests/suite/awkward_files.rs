//! Files in which a case or an answer is easily lost, or given to another case.

use std::fs;

use crate::support::{finfang, in_project, solve, verify};

#[test]
fn each_file_gives_its_answers_and_passes_verify() {
    for (name, stated) in [
        ("answer-moves.json", None),
        ("italic-case.html", None),
        ("list-literal.py", None),
        ("memory-label.md", None),
        ("twice-commented.py", None),
        ("notebook-answers.ipynb", Some("2 passed")),
        ("notebook-debug-numbers.ipynb", Some("1 passed")),
    ] {
        let path = in_project("tests/data/awkward").join(name);
        let solved = finfang(&["solve".as_ref(), path.as_path()], "");
        let answers = fs::read_to_string(path.with_extension("answers")).unwrap();
        assert_eq!(solved.out.trim(), answers.trim(), "{name}: {solved:?}");
        if let Some(stated) = stated {
            let verified = finfang(&["verify".as_ref(), path.as_path()], "");
            assert!(
                verified.status == 0 && verified.out.contains(stated),
                "{name}: {verified:?}"
            );
        }
    }
}

fn verify_file(name: &str, contents: &str) -> crate::support::Ran {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, contents).unwrap();
    finfang(&["verify".as_ref(), path.as_path()], "")
}

#[test]
fn an_answer_never_moves_to_another_case() {
    let json = r#"[{"expected":"","input":"2\n9 1\n0 0"},{"expected":"1","input":"2\n9 0\n0 1"}]"#;
    assert_eq!(verify_file("tests.json", json).status, 1);
    let in_code = verify_file("tests.js", &format!("const tests = {json};"));
    assert!(!in_code.out.contains("1 passed"), "{in_code:?}");
}

#[test]
fn an_expected_answer_wins_over_what_a_program_printed() {
    let json = r#"{"output":"7","input":"2\n9 1\n0 0","expected_output":"1\n"}"#;
    assert_eq!(verify_file("tests.json", json).status, 0);
}

#[test]
fn a_broken_case_in_json_is_refused_at_its_line() {
    solve("[\n{\"input\":\"2\\n9 1\\n0 0\"},\n{\"input\":\"3\\n9 1 0\\n0 0\"}\n]")
        .assert_refused(&[":3:"]);
}

#[test]
fn a_label_that_means_something_else_is_no_answer() {
    for label in [
        "Memory: 31256",
        "메모리: 31256",
        "time -> 120",
        "Output size: 3",
    ] {
        let ran = verify_file("case.md", &format!("2\n9 1\n0 0\n\n{label}\nanswer: 1\n"));
        assert_eq!(ran.status, 0, "{label}: {ran:?}");
    }
}

#[test]
fn a_board_is_read_from_a_list_of_lists() {
    for text in [
        "[[9,1],[0,0]]",
        "int[][] a = {{9, 1}, {0, 0}};",
        "{\"board\": [\n[9, 1],\n[0, 0]\n]}",
    ] {
        assert_eq!(solve(text).out, "1\n", "{text}");
    }
}

#[test]
fn a_result_file_answers_its_input_file() {
    let case = ("input1.txt", "2\n9 1\n0 0\n");
    assert_eq!(verify(&[case, ("result1.txt", "1")]).status, 0);
    assert_eq!(verify(&[case, ("result1.txt", "2")]).status, 1);
}

#[test]
fn verify_says_that_it_did_not_run_a_program() {
    let ran = verify_file("sol.py", "print(0)\n\n# 2\n# 9 1\n# 0 0\n# answer: 1\n");
    assert!((ran.out + &ran.errors).contains("finfang check"));
}
