//! Ends the programs that we started, even if we are killed with no chance to do so.
//!
//! On Windows a job object does that. Here a shell waits for our end of a pipe to close, and then ends
//! every process that has our mark in its environment.

use std::{
    os::unix::process::CommandExt,
    process::{self, Child, Command, Stdio},
    sync::LazyLock,
    time::SystemTime,
};

const VARIABLE: &str = "FINFANG_CHECK";
/// A process may start another while it is being ended, hence the rounds.
const SCRIPT: &str = r#"
    read -r _
    for _ in 1 2 3; do
        kill -KILL $(grep -lszxF "$0" /proc/[0-9]*/environ | cut -d/ -f3) || break
    done"#;

/// An id can come round again, but not with the same time.
static MARK: LazyLock<String> = LazyLock::new(|| {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    format!("{}-{}", process::id(), now.as_nanos())
});

/// `None` where there is no shell.
static GUARDIAN: LazyLock<Option<Child>> = LazyLock::new(|| {
    Command::new("/bin/sh")
        .args(["-c", SCRIPT, &format!("{VARIABLE}={}", *MARK)])
        .current_dir("/")
        .process_group(0)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .ok()
});

pub(super) fn mark(command: &mut Command) {
    LazyLock::force(&GUARDIAN);
    command.env(VARIABLE, &*MARK);
}

pub(super) fn id() -> Option<u32> {
    GUARDIAN.as_ref().map(Child::id)
}
