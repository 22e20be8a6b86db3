//! The commands that print, and what scripts rely on in their output.

use std::io::{Read, Write};

use serde_json::json;

use crate::support::{SHARK, SNAKE, command, files_under, finfang, solve, source};

#[test]
fn solve_json_adds_the_ending_the_size_or_length_and_the_meals() {
    let shark = json!({"game": "shark", "answer": 5, "time": 5, "ending": "no-prey", "size": 3, "meals": 3});
    let snake = json!({"game": "snake", "answer": 8, "time": 8, "ending": "hit-edge", "length": 3, "meals": 2});
    assert_eq!(
        [SHARK, SNAKE].map(|case| finfang(&["solve", "-", "--json"], case).json()),
        [shark, snake]
    );
}

#[test]
fn game_overrides_detection() {
    finfang(&["solve", "--game", "snake"], SHARK).assert_refused(&["number of apples"]);
    finfang(&["solve", "--game", "snake"], source("shark", "S", ""))
        .assert_refused(&["shark scenario"]);
}

#[test]
fn a_jsonl_trace_has_one_object_a_second() {
    let lines = |case| {
        finfang(&["trace", "--format", "jsonl"], case)
            .out
            .lines()
            .map(String::from)
            .collect::<Vec<_>>()
    };
    let (shark, snake) = (lines(SHARK), lines(SNAKE));
    assert_eq!((shark.len(), snake.len()), (6, 9));
    assert_eq!(
        shark[1],
        r#"{"time":1,"shark":{"at":[1,2],"size":2,"eaten":1},"events":[{"kind":"ate","at":[1,2]}]}"#
    );
    assert_eq!(
        snake[3],
        r#"{"time":3,"snake":{"head":[1,4],"length":2,"heading":"down"},"events":[{"kind":"turned"}]}"#
    );
}

#[test]
fn a_text_trace_shows_each_board_and_what_happened() {
    let expected = "second 0: head at (1, 1), length 1, heading right\n> a\n\n\
        second 1: head at (1, 2), length 2, heading right\n- The snake ate the apple at (1, 2)\no >\n\n\
        second 2: head at (1, 2), length 2, heading right\n- The snake hit the edge of the board\no >\n\nanswer: 2\n";
    assert_eq!(
        finfang(&["trace"], source("snake", "> a", "")).out,
        expected
    );
}

#[test]
fn a_command_that_needs_one_case_takes_case() {
    let two = format!("{SHARK}2\n9 1\n0 0\n");
    finfang(&["trace"], &two).assert_refused(&["2 cases", "--case"]);
    finfang(&["trace", "--case", "3"], &two).assert_refused(&["no case 3"]);
    assert_eq!(
        finfang(&["convert", "--to", "judge", "--case", "2"], &two).out,
        "2\n9 1\n0 0\n"
    );
}

#[test]
fn a_run_that_never_ends_exits_1_with_no_answer() {
    let ran = solve(source("snake", "> . .", "[rules]\nedges = \"wrap\""));
    assert!(
        ran.status == 1 && ran.out.is_empty() && ran.errors.contains("never ends"),
        "{ran:?}"
    );
}

#[test]
fn convert_goes_both_ways_without_loss() {
    for case in [SHARK, SNAKE] {
        let toml = finfang(&["convert", "--to", "toml"], case).out;
        assert_eq!(finfang(&["convert", "--to", "judge"], toml).out, case);
    }
    assert!(
        finfang(&["convert", "--to", "toml"], format!("{SHARK}=> 5"))
            .out
            .contains("[expect]\ntime = 5")
    );
}

#[test]
fn every_shipped_scenario_survives_being_written_again() {
    for folder in ["assets/scenarios", "assets/levels", "assets/arcade"] {
        for path in files_under(folder) {
            let written = finfang(&["convert", path.to_str().unwrap(), "--to", "toml"], "").out;
            assert_eq!(
                finfang::scenario::Scenario::parse(&written).unwrap(),
                finfang::scenario::Scenario::load(path).unwrap()
            );
        }
    }
}

#[test]
fn convert_names_all_that_judge_text_cannot_express() {
    let convert = |source| finfang(&["convert", "--to", "judge"], source);
    convert(source("shark", "S # 9", "[rules]\nstart_size = 3")).assert_refused(&[
        "not square",
        "rocks",
        "size 9",
        "start_size",
    ]);
    convert(source("snake", ". v/. .", "")).assert_refused(&["does not start at (1, 1)"]);
    assert!(
        convert(source("shark", "S 1/. .", "title = \"Hello\""))
            .errors
            .contains("title")
    );
}

#[test]
fn generate_gives_the_same_case_for_a_seed_everywhere() {
    let generate = |game| finfang(&["generate", game, "--seed", "1", "--size", "3"], "").out;
    assert_eq!(
        [generate("shark"), generate("snake")],
        [
            "3\n1 3 1\n1 1 3\n1 9 2\n",
            "3\n5\n1 2\n1 3\n2 3\n3 1\n3 3\n2\n2 D\n4 D\n"
        ]
    );
}

#[test]
fn par_reports_a_route_and_is_only_for_the_shark() {
    let par = finfang(&["par", "--json"], SHARK).json();
    assert_eq!(
        par,
        json!({"greedy": 5, "best": 4, "proven": true, "route": "<^>>"})
    );
}

#[test]
fn messages_come_in_korean_too() {
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_finfang"))
        .args(["solve", "--lang", "ko", "no-such-file"])
        .output();
    assert!(
        String::from_utf8(output.unwrap().stderr)
            .unwrap()
            .contains("파일을 읽을 수 없습니다")
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = command(&["trace"]).spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(b"100\n0\n1\n99 D\n")
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 8])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
#[cfg(any(target_os = "linux", not(feature = "desktop")))]
fn with_no_display_the_game_points_to_solve() {
    finfang(&["watch", "-"], SHARK).assert_refused(&["finfang solve"]);
    finfang(&[] as &[&str], "").assert_refused(&["finfang solve"]);
}

#[test]
fn help_and_usage_errors_are_in_korean_too() {
    let in_korean = |arguments: &[&str]| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_finfang"));
        crate::support::Ran::from(command.arg("--lang=ko").args(arguments).output().unwrap())
    };
    let help = in_korean(&["check", "--help"]);
    assert!(
        help.status == 0 && help.out.contains("사용법:") && help.out.contains("반례"),
        "{help:?}"
    );
    in_korean(&["slove"]).assert_refused(&["그런 명령은 없습니다", "solve"]);
    in_korean(&["check", "--jobs", "0"]).assert_refused(&["--jobs", "쓸 수 없는 값"]);
    in_korean(&["watch"]).assert_refused(&["빠졌습니다"]);
    assert!(
        finfang(&["check", "--help"], "")
            .out
            .contains("counterexample")
    );
}

#[test]
fn a_usage_error_does_not_pass_on_control_characters() {
    let name = "a\nforged\u{1b}]0;title\u{7}";
    for arguments in [
        &[name][..],
        &["solve", "1.in", name],
        &["solve", "--case", name],
    ] {
        let ran = finfang(arguments, "");
        ran.assert_refused(&["forged"]);
        assert!(
            !ran.errors.contains(['\u{1b}', '\u{7}']) && !ran.errors.contains("\nforged"),
            "{ran:?}"
        );
    }
}

#[cfg(feature = "desktop")]
#[test]
fn render_refuses_a_size_or_a_last_second_that_makes_no_picture() {
    for (flags, cause) in [
        ("-o a.gif --size 10x10", "from 200 to 4096"),
        ("-o a.gif --size 640", "1280x720"),
        ("-o a.png --until 3", "is for a GIF"),
        ("-o a.gif --at 3 --until 2", "comes before"),
    ] {
        let words: Vec<&str> = ["render", "-"]
            .into_iter()
            .chain(flags.split(' '))
            .collect();
        finfang(&words, SHARK).assert_refused(&[cause]);
    }
}

#[cfg(feature = "desktop")]
#[test]
fn render_draws_a_moving_picture_of_the_asked_size() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.gif");
    let flags = ["render", "-", "--size", "240x200", "--until", "2", "-o"];
    let ran = finfang(&[&flags[..], &[path.to_str().unwrap()]].concat(), SHARK);
    assert_eq!((ran.status, ran.errors.as_str()), (0, ""));

    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options
        .read_info(std::fs::File::open(path).unwrap())
        .unwrap();
    assert_eq!((decoder.width(), decoder.height()), (240, 200));
    let frames: Vec<_> = decoder.into_iter().map(Result::unwrap).collect();
    let colours: std::collections::HashSet<_> = frames[0].buffer.chunks(4).collect();
    assert!(frames.len() > 4 && colours.len() > 20);
}

#[cfg(feature = "desktop")]
#[test]
fn render_makes_a_worksheet_of_a_pack_with_its_key_and_keeps_titles_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let pack = folder.path().join("1반");
    std::fs::create_dir(&pack).unwrap();
    std::fs::write(pack.join("a.txt"), SNAKE).unwrap();
    std::fs::write(
        pack.join("b.toml"),
        "game = 'shark'\ntitle = '<b>\"'\nboard = 'S 1'",
    )
    .unwrap();
    let sheet = folder.path().join("sheet.html");
    let [pack, path] = [&pack, &sheet].map(|path| path.to_str().unwrap());
    finfang(&["render", pack, "-o", "a.png"], "").assert_refused(&["is a folder", ".html"]);
    let ran = finfang(&["render", pack, "--size", "240x240", "-o", path], "");
    assert_eq!((ran.status, ran.errors.as_str()), (0, ""));
    let page = std::fs::read_to_string(sheet).unwrap();
    let pictures: std::collections::HashSet<_> = page
        .split("base64,")
        .skip(1)
        .map(|rest| rest.split('"').next())
        .collect();
    assert_eq!(pictures.len(), 4);
    assert!(page.contains("<h1>1반</h1><p>Key</p>") && page.contains("alt=\"&lt;b>&quot;\""));
}

#[cfg(feature = "desktop")]
#[test]
fn render_does_not_write_over_its_input() {
    let file = tempfile::Builder::new().suffix(".png").tempfile().unwrap();
    std::fs::write(&file, SHARK).unwrap();
    let path = file.path().to_str().unwrap();
    for input in [path, "-"] {
        finfang(&["render", input, "-o", path], SHARK).assert_refused(&["holds the input"]);
    }
    assert_eq!(std::fs::read_to_string(&file).unwrap(), SHARK);
}
