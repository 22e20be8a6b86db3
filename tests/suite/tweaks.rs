//! What a designer can change in a scenario, and what is said when a change does nothing.

use crate::support::{finfang, in_project, solve, source, verify};

fn long_snake(body: &str) -> String {
    source(
        "snake",
        ". . > ./. . . .",
        &format!("body = \"{body}\"\nturns = [[1, \"D\"]]"),
    )
}

#[test]
fn a_body_must_fit_the_board() {
    assert_eq!(solve(long_snake("<<v")).out, "3\n");
    solve(long_snake("<<<")).assert_refused(&["arrow 3", "off the board"]);
    solve(long_snake("<>")).assert_refused(&["arrow 2", "back onto the snake"]);
}

#[test]
fn a_time_limit_ends_only_a_run_that_outlasts_it() {
    for (limit, ending) in [(2, "out-of-time"), (3, "no-prey")] {
        let rest = format!(
            "[rules]\ntime_limit = {limit}\n[expect]\ntime = {limit}\nending = \"{ending}\""
        );
        let ran = verify(&[("board.toml", &source("shark", "S . . 1", &rest))]);
        assert_eq!(ran.status, 0, "{ran:?}");
    }
}

#[test]
fn convert_says_what_judge_text_cannot_hold() {
    let timed = source("shark", "S 1/. .", "[rules]\ntime_limit = 5");
    finfang(&["convert", "--to", "judge"], timed).assert_refused(&["time_limit"]);
    let long = source("snake", ". >/. .", "body = \"<\"");
    finfang(&["convert", "--to", "judge"], long).assert_refused(&["starts longer"]);
}

#[test]
fn a_rule_with_no_effect_and_a_wrong_expectation_get_notes() {
    for (rest, note) in [
        ("[rules]\nedges = \"wrap\"", "`edges` has no effect"),
        ("[expect]\ntime = 7", "not as the file states"),
    ] {
        let ran = solve(source("shark", "S 1", rest));
        assert!(ran.out == "1\n" && ran.errors.contains(note), "{ran:?}");
    }
}

#[test]
fn only_a_near_key_is_suggested() {
    let with_key = |key: &str| solve(source("shark", "S 1", &format!("[rules]\n{key} = 1")));
    let far = with_key("diagonal");
    far.assert_refused(&["start_size", "time_limit"]);
    assert!(!far.errors.contains("did you mean"), "{far:?}");
    with_key("stamnia").assert_refused(&["did you mean `stamina`"]);
}

#[test]
fn curly_quotes_and_an_empty_file_are_named() {
    solve("game = “shark”\nboard = \"S 1\"").assert_refused(&["curly quote"]);
    solve("").assert_refused(&["empty"]);
}

#[test]
fn no_shipped_file_is_unused_or_has_an_idle_rule() {
    let ran = finfang(&["verify".as_ref(), in_project("assets").as_path()], "");
    let is_skipping = |line: &str| line.starts_with("note: skipped");
    assert!(
        ran.status == 0 && ran.errors.lines().all(is_skipping),
        "{ran:?}"
    );
}
