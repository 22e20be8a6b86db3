//! Checks the solutions in `tests/programs/`, with edits.

use std::{fs, process::Command};

use serde_json::{Value, json};

use crate::support::{self, Ran, in_project};

/// Enough to reach the random cases, and a limit that a busy machine still meets.
pub const QUICK: [&str; 4] = ["--cases", "20", "--time-limit", "20"];

/// Whether the language's tools are there. Without them the test is skipped, but not in CI.
pub fn has_toolchain(name: &str) -> bool {
    let tools: &[&str] = match name.rsplit('.').next().unwrap() {
        "py" | "ipynb" | "md" | "txt" | "TXT" => &["python3", "py"],
        "js" => &["node"],
        "java" => &["javac"],
        "c" => &["gcc"],
        "cpp" => &["g++"],
        _ => &["rustc"],
    };
    let found = tools.iter().any(|tool| {
        Command::new(tool)
            .arg("--version")
            .output()
            .is_ok_and(|ran| ran.status.success())
    });
    if !found {
        assert!(
            std::env::var_os("CI").is_none(),
            "CI must install {}",
            tools[0]
        );
        // Written past the test harness, which would hide it.
        _ = std::io::Write::write_all(
            &mut std::io::stderr(),
            format!("skipped: {name} needs {}\n", tools[0]).as_bytes(),
        );
    }
    found
}

pub fn edited(name: &str, edits: &[(&str, &str)]) -> String {
    let source = fs::read_to_string(in_project(&format!(
        "tests/programs/{}{name}",
        if name.ends_with(".rs") {
            ""
        } else {
            "sources/"
        }
    )))
    .unwrap();
    edits.iter().fold(source, |source, (old, new)| {
        assert!(source.contains(old), "{old} in {name}");
        source.replacen(old, new, 1)
    })
}

/// Checks a source in a folder with a Korean name, and makes sure that nothing is left there or in the temporary folder.
pub fn check_source(name: &str, source: impl AsRef<[u8]>, arguments: &[&str]) -> Option<Ran> {
    let (folder, scratch) = (
        tempfile::Builder::new()
            .prefix("내 풀이")
            .tempdir()
            .unwrap(),
        tempfile::tempdir().unwrap(),
    );
    fs::write(folder.path().join(name), source).unwrap();
    let mut command = support::command(&[&["check"], arguments, &[name]].concat());
    let ran = has_toolchain(name).then(|| {
        Ran::from(
            command
                .current_dir(&folder)
                .env("TMPDIR", scratch.path())
                .output()
                .unwrap(),
        )
    });
    assert_eq!(
        [&folder, &scratch].map(|folder| fs::read_dir(folder).unwrap().count()),
        [1, 0]
    );
    ran
}

pub fn report(name: &str, edits: &[(&str, &str)]) -> Option<Value> {
    check_source(
        name,
        edited(name, edits),
        &[&QUICK[..], &["--json"]].concat(),
    )
    .map(|ran| ran.json())
}

#[track_caller]
pub fn assert_named(name: &str, edits: &[(&str, &str)], mistakes: &[&str]) {
    if let Some(report) = report(name, edits) {
        assert_ne!(report["verdict"], "accepted", "{edits:?}");
        assert_eq!(
            (&report["mistakes"], &report["mistake"]),
            (&json!(mistakes), &json!(mistakes.first())),
            "{report}"
        );
    }
}

pub fn text_report(name: &str, edits: &[(&str, &str)], time_limit: &str) -> Option<String> {
    check_source(
        name,
        edited(name, edits),
        &["--cases", "20", "--time-limit", time_limit],
    )
    .map(|ran| ran.out)
}
