//! Runs a program once, however it behaves.

use std::{
    io::{self, Write},
    process::Command,
    sync::atomic::Ordering,
    thread,
    time::{Duration, Instant},
};

use super::{INTERRUPTED, capture::Capture, process_tree::ProcessTree};
use crate::check::{Attempt, Reply};

const MOST_MEMORY_BYTES: u64 = 1 << 30;
const MEMORY_POLL: Duration = Duration::from_millis(100);
pub(super) const POLL: Duration = Duration::from_micros(500);
/// How long to wait for a pipe that some stray process still holds open.
const PIPE_GRACE: Duration = Duration::from_millis(250);

#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub(super) time: Duration,
    pub(super) output_bytes: usize,
}

/// Keeps a running program within its limits.
pub(super) struct Watchdog {
    limits: Limits,
    started: Instant,
    next_memory_poll: Duration,
}

impl Watchdog {
    pub(super) fn start(limits: Limits) -> Self {
        Self {
            limits,
            started: Instant::now(),
            next_memory_poll: MEMORY_POLL,
        }
    }

    /// The reply of a program that must be stopped now. An interrupt is an error of that kind.
    pub(super) fn check(
        &mut self,
        tree: &ProcessTree,
        printed_bytes: usize,
    ) -> io::Result<Option<Reply>> {
        let elapsed = self.started.elapsed();
        if INTERRUPTED.load(Ordering::Relaxed) {
            return Err(io::ErrorKind::Interrupted.into());
        } else if printed_bytes > self.limits.output_bytes {
            return Ok(Some(Reply::Flooded));
        } else if elapsed >= self.limits.time {
            return Ok(Some(Reply::TimedOut));
        } else if elapsed < self.next_memory_poll {
            return Ok(None);
        }
        self.next_memory_poll = elapsed + MEMORY_POLL;
        Ok((tree.memory() > MOST_MEMORY_BYTES).then_some(Reply::OutOfMemory))
    }

    pub(super) fn attempt(&self, reply: Reply) -> Attempt {
        Attempt {
            reply,
            time: self.started.elapsed(),
        }
    }
}

pub(super) fn run(command: Command, input: &str, limits: Limits) -> io::Result<Attempt> {
    let (mut tree, mut pipes) = ProcessTree::spawn(command)?;
    let input = input.to_owned();
    // A program is free to leave its input unread.
    thread::spawn(move || pipes.stdin.write_all(input.as_bytes()));
    let (output, errors) = (Capture::start(pipes.stdout), Capture::start(pipes.stderr));
    let mut watchdog = Watchdog::start(limits);
    let status = loop {
        if let Some(status) = tree.try_wait()? {
            break status;
        } else if let Some(reply) = watchdog.check(&tree, output.total())? {
            return Ok(watchdog.attempt(reply));
        }
        thread::sleep(POLL);
    };
    drop(tree);
    let (exited, wanted) = (
        Instant::now(),
        if status.success() { &output } else { &errors },
    );
    while !wanted.is_closed() && exited.elapsed() < PIPE_GRACE {
        thread::sleep(POLL);
    }
    Ok(watchdog.attempt(match status.success() {
        false => Reply::Crashed {
            status: status.to_string(),
            errors: errors.to_text(),
        },
        true if output.total() > limits.output_bytes => Reply::Flooded,
        true => Reply::Printed(output.to_text()),
    }))
}
