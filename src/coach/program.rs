//! Runs a learner's program once, however it behaves.

use std::{
    ffi::OsString,
    io::{self, Read, Write},
    path::Path,
    process::{Command, ExitStatus, Stdio},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::process_tree::ProcessTree;
use crate::{
    scenario::{Error, named_enum},
    text::{Phrase, shortened, text},
};

/// A program that prints more than this is stopped.
const OUTPUT_CAP_BYTES: usize = 1 << 20;
/// Only the end of each stream is kept.
const KEPT_BYTES: usize = 8 << 10;
const POLL: Duration = Duration::from_millis(1);
/// How long to wait for a pipe that some stray process still holds open.
const PIPE_GRACE: Duration = Duration::from_millis(500);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Ends every running program, and makes the check stop.
pub(crate) fn interrupt() {
    INTERRUPTED.store(true, Ordering::Relaxed);
}

/// Why a check could not go on.
#[derive(Clone, Debug)]
pub(crate) enum Stop {
    Interrupted,
    CannotRun(Error),
}

named_enum! {
    pub(crate) enum Verdict {
        Accepted = "accepted",
        WrongAnswer = "wrong-answer",
        Crash = "crash",
        Timeout = "timeout",
    }
}

/// What a program did with one input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    /// It ended well, and this is the end of its output.
    Printed(String),
    Flooded,
    Crashed {
        status: String,
        errors: String,
    },
    TimedOut,
    OutOfMemory,
}

impl Reply {
    /// The output, if it is one whole number and nothing else.
    pub(crate) fn number(&self) -> Option<i64> {
        let Self::Printed(output) = self else {
            return None;
        };
        let output = output.trim_start_matches('\u{feff}').trim();
        output
            .parse()
            .ok()
            .filter(|number: &i64| number.to_string() == output)
    }

    pub(crate) fn is(&self, answer: u64) -> bool {
        self.number()
            .is_some_and(|number| u64::try_from(number) == Ok(answer))
    }

    pub(crate) fn is_stack_overflow(&self) -> bool {
        const SIGNS: [&str; 4] = [
            "RecursionError",
            "Maximum call stack",
            "StackOverflowError",
            "overflowed its stack",
        ];
        matches!(self, Self::Crashed { errors, .. } if SIGNS.iter().any(|sign| errors.contains(sign)))
    }

    /// The verdict on this reply, given that it is not the right one.
    pub(crate) fn fault(&self) -> Verdict {
        match self {
            Self::Printed(_) | Self::Flooded => Verdict::WrongAnswer,
            Self::Crashed { .. } | Self::OutOfMemory => Verdict::Crash,
            Self::TimedOut => Verdict::Timeout,
        }
    }

    /// The last few lines of the output or, after a crash, of the error output.
    pub(crate) fn tail(&self) -> Option<String> {
        let (Self::Printed(stream) | Self::Crashed { errors: stream, .. }) = self else {
            return None;
        };
        let lines: Vec<_> = stream
            .trim_end()
            .lines()
            .map(|line| shortened(line, 200))
            .collect();
        Some(lines[lines.len().saturating_sub(12)..].join("\n"))
    }
}

pub(crate) struct Program {
    name: OsString,
    arguments: Vec<OsString>,
    time_limit: Duration,
}

impl Program {
    pub(crate) fn new(name: OsString, arguments: Vec<OsString>, time_limit: Duration) -> Self {
        Self {
            name,
            arguments,
            time_limit,
        }
    }

    pub(super) fn time_limit(&self) -> Duration {
        self.time_limit
    }

    pub(super) fn run(&self, input: &str, limit: Duration) -> Result<Reply, Stop> {
        let mut command = Command::new(&self.name);
        command
            .args(&self.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut tree = ProcessTree::spawn(command).map_err(|cause| self.cannot_run(cause))?;
        let (stdin, stdout, stderr) = tree.take_pipes();
        let input = input.to_owned();
        // A program is free to leave its input unread.
        thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
        let (output, errors) = (Capture::start(stdout), Capture::start(stderr));

        let started = Instant::now();
        let status: ExitStatus = loop {
            if INTERRUPTED.load(Ordering::Relaxed) {
                return Err(Stop::Interrupted);
            }
            match tree.try_wait().map_err(|cause| self.cannot_run(cause))? {
                Some(status) => break status,
                None if output.overflowed() => return Ok(Reply::Flooded),
                None if started.elapsed() >= limit => return Ok(Reply::TimedOut),
                None => thread::sleep(POLL),
            }
        };
        drop(tree);
        if !status.success() {
            return Ok(Reply::Crashed {
                status: status.to_string(),
                errors: errors.finish(),
            });
        }
        let printed = output.finish();
        Ok(if output.overflowed() {
            Reply::Flooded
        } else {
            Reply::Printed(printed)
        })
    }

    fn cannot_run(&self, cause: io::Error) -> Stop {
        let name = Path::new(&self.name);
        let is_source = name
            .extension()
            .and_then(|extension| extension.to_str())
            .is_some_and(|extension| {
                ["py", "js", "java", "kt", "c", "cc", "cpp", "rs", "go"].contains(&extension)
            });
        let fix: Phrase = match cause.kind() {
            _ if is_source => text!("run-source-fix"),
            io::ErrorKind::NotFound if name.is_file() => text!("run-local-fix", name = name),
            io::ErrorKind::NotFound if self.name.to_string_lossy().contains(' ') => {
                text!("run-quoted-fix")
            }
            io::ErrorKind::NotFound => text!("run-missing-fix"),
            _ => text!("run-source-fix"),
        };
        Stop::CannotRun(Error::new(text!("cannot-run", name = name, cause = cause)).fix(fix))
    }
}

/// Drains a pipe on a thread of its own, keeping the end and counting the rest.
struct Capture {
    seen: Arc<Mutex<(Vec<u8>, usize)>>,
    reader: JoinHandle<()>,
}

impl Capture {
    fn start(pipe: Option<impl Read + Send + 'static>) -> Self {
        let seen = Arc::new(Mutex::new((Vec::new(), 0)));
        let shared = Arc::clone(&seen);
        let reader = thread::spawn(move || {
            let (Some(mut pipe), mut chunk) = (pipe, [0; KEPT_BYTES]) else {
                return;
            };
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                let (kept, total) = &mut *shared.lock().unwrap_or_else(PoisonError::into_inner);
                kept.extend_from_slice(&chunk[..length]);
                kept.drain(..kept.len().saturating_sub(KEPT_BYTES));
                *total += length;
            }
        });
        Self { seen, reader }
    }

    fn overflowed(&self) -> bool {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner).1 > OUTPUT_CAP_BYTES
    }

    fn finish(&self) -> String {
        let started = Instant::now();
        while !self.reader.is_finished() && started.elapsed() < PIPE_GRACE {
            thread::sleep(POLL);
        }
        String::from_utf8_lossy(&self.seen.lock().unwrap_or_else(PoisonError::into_inner).0)
            .into_owned()
    }
}
