//! The TOML format.

use finfang::{run::Run, scenario::Scenario};

use crate::support::{SHARK, files_under, finfang, in_project, solve, source};

const ROUND_THE_ROCK: &str = r#"version = 1
game = "shark"
title = { en = "Round the rock", ko = "바위를 돌아서" }   # or one plain string
board = """
1 . . 2
. # # .
. S # 1
"""

[rules]
start_size = 2

[expect]
time = 10
"#;

#[test]
fn every_shipped_file_passes_verify() {
    for (folder, least) in [("assets/scenarios", 12), ("assets/levels", 24)] {
        let count = files_under(folder).len();
        let ran = finfang(&["verify".into(), in_project(folder)], "");
        assert_eq!(
            (ran.status, ran.out),
            (0, format!("{count} passed, 0 failed\n")),
            "{}",
            ran.errors
        );
        assert!(count >= least);
    }
}

#[test]
fn version_one_files_load() {
    assert_eq!(solve(ROUND_THE_ROCK).out, "10\n");
    let snake = source(
        "snake",
        "> . a ./. # . a/. . . .",
        "turns = [[3, \"D\"], [5, \"D\"]]\n[rules]\nedges = \"wall\"",
    );
    assert_eq!(solve(snake).out, "9\n");
}

#[test]
fn letter_case_spacing_and_line_ends_are_forgiven() {
    let tidy = Scenario::parse(&source(
        "reef",
        "S . 12/a v #",
        "turns = [[1, \"D\"]]\n[rules]\nedges = \"wrap\"",
    ))
    .unwrap();
    let messy = "\u{feff}Game\u{a0}= 'REEF'\r\nBOARD = '''\r\n\r\n  s,0,\t12 \r\n\r\nAV#'''\r\nturns = [[1, 'r']]\r\n[Rules]\r\nEdges = ' Wrap'";
    assert_eq!(Scenario::parse(messy), Ok(tidy));
}

#[test]
fn a_lone_nine_is_the_shark_only_where_there_is_no_s() {
    let meals = |board| {
        Run::new(&Scenario::parse(&source("shark", board, "[rules]\nstart_size = 10")).unwrap())
            .finish()
            .meals()
    };
    assert_eq!((meals("9 1"), meals("S 9 1")), (1, 2));
    solve(source("shark", "9 9", "")).assert_refused(&["no shark"]);
}

#[test]
fn an_unknown_key_suggests_the_nearest_known_one() {
    solve(ROUND_THE_ROCK.replace("start_size", "strat_size")).assert_refused(&[
        ":11:1:",
        "strat_size = 2",
        "`start_size`",
    ]);
    solve(ROUND_THE_ROCK.replace("title", "titel")).assert_refused(&["`title`"]);
    solve(ROUND_THE_ROCK.replace("[rules]", "")).assert_refused(&["in the table `rules`"]);
}

#[test]
fn a_newer_version_is_refused_by_name_before_its_keys() {
    solve(ROUND_THE_ROCK.replace("version = 1", "shiny = true\nversion = 7"))
        .assert_refused(&["version 7"]);
}

#[test]
fn a_fault_is_placed_within_the_board() {
    solve(ROUND_THE_ROCK.replace(". # # .", ". # x ."))
        .assert_refused(&[":6:5:", "`x` is not a cell"]);
    solve(ROUND_THE_ROCK.replace(". # # .", ". # #")).assert_refused(&[":6:1:", "3 cells"]);
    solve(ROUND_THE_ROCK.replace(". # # .", ". # a .")).assert_refused(&[":6:5:", "shark game"]);
}

#[test]
fn a_bad_value_says_what_would_do() {
    for (rest, fix) in [
        ("[rules]\nstart_size = 0", "from 1 to"),
        ("[rules]\nmeals_to_grow = \"many\"", "\"size\""),
        ("[rules]\nedges = \"warp\"", "\"wall\", \"wrap\""),
        ("turns = [3, \"D\"]", "[[3, \"D\"]"),
        ("turns = [[3, \"D\"], [3, \"L\"]]", "later than the last"),
        (
            "turns = [[99999999, \"D\"]]\n[rules]\nedges = \"wrap\"",
            "to 10000000",
        ),
        ("solution = \"up\"", "arrows"),
        ("[expect]\nending = \"boom\"", "\"hit-tail\""),
        ("rules = 3", "[rules]"),
    ] {
        solve(source("reef", "S > 1", rest)).assert_refused(&[fix]);
    }
}

#[test]
fn deep_nesting_and_huge_boards_are_refused() {
    solve(source(
        "shark",
        "S",
        &format!("turns = {}", "[".repeat(100_000)),
    ))
    .assert_refused(&["TOML"]);
    solve(source("shark", &format!("S{}", "/.".repeat(2048)), "")).assert_refused(&["2048 rows"]);
    solve(source("shark", &format!("S{}", " .".repeat(2048)), "")).assert_refused(&["2048 cells"]);
}

#[test]
fn scenarios_are_read_from_markdown_fences_with_the_lines_of_the_whole_file() {
    let fenced = |rest: &str| {
        format!(
            "Try this:\n```toml\n{}```\n",
            source("shark", "S . 1", rest)
        )
    };
    assert_eq!(solve(fenced("").repeat(2)).out, "2\n2\n");
    assert_eq!(
        Scenario::parse(&fenced("seed = 'x'")).unwrap_err().line(),
        Some(7)
    );
    let beside = solve(fenced("") + SHARK);
    assert!(
        beside.out == "2\n" && beside.errors.contains("skipped the judge text"),
        "{beside:?}"
    );
}

#[test]
fn a_turn_script_of_any_length_is_read_but_other_bulk_is_refused() {
    let turns: String = (1..=80_000)
        .map(|second| format!("[{second}, \"D\"],\n"))
        .collect();
    let long = |rest: &str| source("snake", "> ./. .", &format!("turns = [\n{turns}]\n{rest}"));
    assert_eq!(solve(long("")).out, "80002\n");
    assert_eq!(
        Scenario::parse(&long("seed = 'x'")).unwrap_err().line(),
        Some(80_008)
    );
    solve(long("").replace("[70000,", "[7,")).assert_refused(&[":70006:", "does not come after"]);
    solve(source("shark", "S 1", &"\n".repeat(500_000))).assert_refused(&["limit of 500000"]);
}
