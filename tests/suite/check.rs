//! The coach, against the stand-alone programs in `tests/programs/`.

use std::{collections::BTreeMap, fs, path::Path, process::Command, sync::LazyLock};

use serde_json::json;

use crate::support::{Ran, finfang, in_project, solve};

static PROGRAMS: LazyLock<BTreeMap<&str, String>> = LazyLock::new(|| {
    let compile = |name| {
        let program = Path::new(env!("CARGO_TARGET_TMPDIR"))
            .join(format!("{name}{}", std::env::consts::EXE_SUFFIX));
        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc
            .args(["--edition", "2024", "-o"])
            .arg(&program)
            .arg(in_project(&format!("tests/programs/{name}.rs")));
        assert!(rustc.status().unwrap().success());
        (name, program.to_str().unwrap().to_owned())
    };
    ["shark", "snake", "unruly"].map(compile).into()
});

fn check(game: &str, flags: &[&str], program: &str, arguments: &[&str]) -> Ran {
    finfang(
        &[
            &["check", game],
            flags,
            &["--", &PROGRAMS[program]],
            arguments,
        ]
        .concat(),
        "",
    )
}

/// The program is caught, the case is legal and small, and the mistake is named.
fn assert_diagnosed(game: &str, behaviour: &str, mistake: Option<&str>, largest_side: u32) {
    let ran = check(game, &["--json"], game, &[behaviour]);
    let report = ran.json();
    assert_eq!(
        (ran.status, report["mistake"].as_str()),
        (1, mistake),
        "{behaviour}: {report}"
    );
    let input = report["input"].as_str().unwrap();
    let solved = solve(input);
    assert_eq!(
        (solved.out, solved.errors),
        (format!("{}\n", report["expected"]), String::new())
    );
    assert_ne!(report["actual"], report["expected"]);
    assert!(
        input.lines().next().unwrap().parse::<u32>().unwrap() <= largest_side,
        "{behaviour}: {input}"
    );
}

#[test]
#[ignore = "a long sweep, which .ci/full runs"]
fn the_sharks_commonest_mistakes_are_caught_shrunk_and_named() {
    for id in [
        "nine-stays",
        "search-order",
        "manhattan",
        "count-kept",
        "smallest-first",
        "equal-blocks",
        "left-first",
    ] {
        assert_diagnosed("shark", id, Some(id), 5);
    }
}

/// The forms of `tie-incomplete` that no case tells from `left-first`, whose advice mends them too.
const LIKE_LEFT_FIRST: [&str; 4] = ["17", "23", "39", "45"];

#[test]
#[ignore = "a long sweep, which .ci/full runs"]
fn every_form_of_every_mistake_is_caught_and_named() {
    let mut misses = Vec::new();
    for line in include_str!("../programs/forms.txt").lines() {
        let [game, id, forms] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        for form in (0..forms.parse().unwrap()).map(|form: u32| form.to_string()) {
            // With no random cases, it is the prepared ones that must catch it.
            let ran = check(game, &["--json", "--cases", "0"], game, &[id, &form]);
            let wanted = match id {
                "starts-small" => json!([]),
                "tie-incomplete" if LIKE_LEFT_FIRST.contains(&form.as_str()) => {
                    json!(["left-first"])
                }
                _ => json!([id]),
            };
            if ran.status != 1 || ran.json()["mistakes"] != wanted {
                misses.push(format!("{id} {form}: {}", ran.out));
            }
        }
    }
    assert!(misses.is_empty(), "{}", misses.concat());
}

#[test]
#[ignore = "a long sweep, which .ci/full runs"]
fn an_unlisted_bug_gets_a_counterexample_and_no_name() {
    for game in ["shark", "snake"] {
        ["unlisted-a", "unlisted-b"]
            .into_iter()
            .for_each(|bug| assert_diagnosed(game, bug, None, 5));
    }
}

#[test]
#[ignore = "a long sweep, which .ci/full runs"]
fn a_bug_that_shows_only_in_long_runs_is_not_taken_for_the_travelling_nine() {
    let report = check(
        "shark",
        &["--json"],
        "unruly",
        &["one-byte", &PROGRAMS["shark"]],
    )
    .json();
    assert!(
        report["verdict"] == "wrong-answer" && report["mistake"].is_null(),
        "{report}"
    );
}

#[test]
fn a_right_program_is_accepted_with_crlf_and_trailing_blanks_too() {
    let flags = ["--json", "--cases", "60", "--time-limit", "20.5"];
    for ran in [
        check("shark", &flags, "shark", &["right"]),
        check("snake", &flags, "unruly", &["crlf", &PROGRAMS["snake"]]),
    ] {
        assert_eq!(
            (ran.status, ran.json()["verdict"].as_str()),
            (0, Some("accepted")),
            "{ran:?}"
        );
    }
}

#[test]
fn the_report_shows_where_the_runs_part_and_save_writes_a_pair_that_verifies() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new").to_str().unwrap().to_owned();
    let ran = check("snake", &["--save", &path], "snake", &["tail-first"]);
    for part in [
        "Right answer: 4",
        "Mistake: tail-first",
        "in second 4",
        "hit its own tail",
    ] {
        assert!(ran.out.contains(part), "{part} in {ran:?}");
    }
    assert_eq!(
        finfang(&["verify", &format!("{path}/snake-tail-first.in")], "").out,
        "1 passed, 0 failed\n"
    );
}

#[test]
#[ignore = "a long sweep, which .ci/full runs"]
fn unruly_programs_are_told_apart_and_get_hints() {
    for (behaviour, verdict, words) in [
        ("crash", "crash", "the last words"),
        ("flood", "wrong-answer", "\"output\":null"),
        ("debug", "wrong-answer", "debugging lines"),
        ("read-file", "crash", "standard input"),
        ("constant", "wrong-answer", "same answer"),
        ("escape", "wrong-answer", "whole number"),
        ("no-class", "crash", "could not find your program"),
    ] {
        let ran = check("shark", &["--json"], "unruly", &[behaviour]);
        assert!(
            ran.json()["verdict"] == verdict
                && ran.json()["mistake"].is_null()
                && ran.out.contains(words),
            "{ran:?}"
        );
    }
}

#[test]
fn one_slow_start_or_runs_that_clash_over_a_file_are_no_failure() {
    let folder = tempfile::tempdir().unwrap();
    for behaviour in ["slow-start", "clash"] {
        let file = folder.path().join(behaviour);
        let ran = check(
            "snake",
            &["--cases", "10", "--jobs", "4"],
            "unruly",
            &[behaviour, &PROGRAMS["snake"], file.to_str().unwrap()],
        );
        assert!(
            ran.status == 0 && ran.out.contains("passed alone") == (behaviour == "clash"),
            "{ran:?}"
        );
    }
}

#[test]
fn a_right_answer_after_other_output_does_not_pass() {
    for behaviour in ["hidden", "debug-right"] {
        let ran = check(
            "shark",
            &["--json", "--cases", "5"],
            "unruly",
            &[behaviour, &PROGRAMS["shark"]],
        );
        assert!(
            ran.status == 1
                && ran.json()["actual"].is_null()
                && ran.out.contains("debugging lines"),
            "{ran:?}"
        );
    }
}

#[test]
#[ignore = "a long sweep, which .ci/full runs"]
fn an_answer_of_zero_is_no_evidence_of_a_count_or_of_a_small_shark() {
    assert!(
        !check("shark", &[], "unruly", &["counted-zero"])
            .out
            .contains("count of cases")
    );
    let report = check("shark", &["--json"], "shark", &["starts-small"]).json();
    assert!(
        report["mistake"].is_null() && report.get("guess").is_none(),
        "{report}"
    );
}

#[test]
fn a_missing_command_is_a_usage_error_with_a_hint() {
    finfang(&["check", "shark", "--", "no-such-command"], "")
        .assert_refused(&["no-such-command", "PATH"]);
    finfang(&["check", "shark", "--", "solution.py"], "").assert_refused(&["python3"]);
    finfang(&["check", "solution.py", "--", "./a.out"], "").assert_refused(&["but not both"]);
}

#[test]
fn arguments_arrive_untouched_and_output_cannot_steer_the_terminal() {
    assert!(
        check("shark", &[], "unruly", &["echo", "$HOME;*", "--json", "'"])
            .out
            .contains("$HOME;*|--json|'")
    );
    for flags in [&[][..], &["--json"]] {
        assert!(
            !check("shark", flags, "unruly", &["escape"])
                .out
                .contains(['\u{1b}', '\u{9b}', '\u{7}'])
        );
    }
}

#[cfg(target_os = "linux")]
mod process_trees {
    use std::{thread::sleep, time::Duration};

    use super::*;

    fn eventually(condition: impl Fn() -> bool) -> bool {
        (0..500).any(|_| condition() || (sleep(Duration::from_millis(20)), false).1)
    }

    fn assert_all_ended(folder: &Path) {
        let ids: Vec<_> = fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().file_name())
            .collect();
        let is_gone = |id| {
            fs::read_to_string(Path::new("/proc").join(id).join("stat"))
                .map_or(true, |stat| stat.contains(") Z"))
        };
        assert!(!ids.is_empty() && eventually(|| ids.iter().all(is_gone)));
    }

    #[test]
    fn a_time_out_ends_the_whole_tree() {
        let folder = tempfile::tempdir().unwrap();
        let ran = check(
            "shark",
            &["--json", "--time-limit", "0.5"],
            "unruly",
            &["family", folder.path().to_str().unwrap()],
        );
        assert_eq!(ran.json()["verdict"], "timeout");
        assert_all_ended(folder.path());
    }

    #[test]
    fn an_orphan_is_ended() {
        let folder = tempfile::tempdir().unwrap();
        check(
            "shark",
            &[],
            "unruly",
            &["orphan", folder.path().to_str().unwrap()],
        );
        assert_all_ended(folder.path());
    }

    #[test]
    fn an_interrupt_ends_the_whole_tree() {
        use nix::sys::signal::Signal::*;
        [SIGINT, SIGQUIT, SIGTERM, SIGHUP]
            .into_iter()
            .for_each(assert_signal_ends_the_whole_tree);
    }

    #[test]
    fn a_check_that_is_killed_leaves_no_program_running() {
        assert_signal_ends_the_whole_tree(nix::sys::signal::Signal::SIGKILL);
    }

    fn assert_signal_ends_the_whole_tree(signal: nix::sys::signal::Signal) {
        let folder = tempfile::tempdir().unwrap();
        let arguments = [
            "check",
            "shark",
            "--time-limit",
            "60",
            "--",
            &PROGRAMS["unruly"],
            "family",
            folder.path().to_str().unwrap(),
        ];
        let mut coach = crate::support::command(&arguments).spawn().unwrap();
        assert!(eventually(|| fs::read_dir(&folder).unwrap().count() > 0));
        nix::sys::signal::kill(nix::unistd::Pid::from_raw(coach.id() as i32), signal).unwrap();
        let is_caught = signal != nix::sys::signal::Signal::SIGKILL;
        assert_eq!(coach.wait().unwrap().code(), is_caught.then_some(130));
        assert_all_ended(folder.path());
    }
}
