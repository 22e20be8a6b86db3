//! Waits for a program, however it behaves.

use std::{
    io,
    process::Command,
    sync::atomic::Ordering,
    thread,
    time::{Duration, Instant},
};

use super::{INTERRUPTED, process_tree::ProcessTree, streams::Streams};
use crate::check::{Attempt, Reply};

const MOST_MEGABYTES: u64 = 1 << 10;
const MOST_OUTPUT_BYTES: u64 = 16 << 20;
const POLL: Duration = Duration::from_micros(500);
const MEMORY_POLL: Duration = Duration::from_millis(10);
/// Finding a program's descendants takes far longer, so only every tenth look at its memory includes them.
const POLLS_FOR_DESCENDANTS: u32 = 10;

/// Keeps a running program within its limits.
pub(super) struct Watchdog {
    limit: Duration,
    started: Instant,
    next_memory_poll: Duration,
    memory_polls: u32,
    most_megabytes: u64,
}

impl Watchdog {
    pub(super) fn start(limit: Duration) -> Self {
        Self {
            limit,
            started: Instant::now(),
            next_memory_poll: MEMORY_POLL,
            memory_polls: 0,
            most_megabytes: 0,
        }
    }

    /// The reply of a program that must be stopped now. An interrupt is an error of that kind.
    pub(super) fn check(
        &mut self,
        tree: &ProcessTree,
        streams: &Streams,
    ) -> io::Result<Option<Reply>> {
        let elapsed = self.started.elapsed();
        if INTERRUPTED.load(Ordering::Relaxed) {
            return Err(io::ErrorKind::Interrupted.into());
        } else if streams.printed_bytes()? > MOST_OUTPUT_BYTES {
            return Ok(Some(Reply::Flooded));
        } else if elapsed >= self.limit {
            return Ok(Some(Reply::TimedOut));
        } else if elapsed < self.next_memory_poll {
            return Ok(None);
        }
        self.next_memory_poll = elapsed + MEMORY_POLL;
        self.memory_polls += 1;
        let bytes = tree.memory(self.memory_polls.is_multiple_of(POLLS_FOR_DESCENDANTS));
        self.most_megabytes = self.most_megabytes.max(bytes >> 20);
        Ok((self.most_megabytes > MOST_MEGABYTES).then_some(Reply::OutOfMemory))
    }

    pub(super) fn attempt(&self, reply: Reply, streams: &Streams) -> io::Result<Attempt> {
        Ok(Attempt {
            reply,
            time: self.started.elapsed(),
            printed_bytes: streams.printed_bytes()?,
            megabytes: self.most_megabytes,
            output: String::new(),
            log: String::new(),
        })
    }
}

/// Runs a program once. The inner error is why it could not be started, and the outer one is a fault of ours.
pub(super) fn run(
    command: Command,
    input: &str,
    limit: Duration,
) -> io::Result<io::Result<Attempt>> {
    let mut streams = Streams::with_input(input)?;
    let mut tree = match ProcessTree::spawn(command, &streams) {
        Ok(tree) => tree,
        Err(cause) => return Ok(Err(cause)),
    };
    let mut watchdog = Watchdog::start(limit);
    let reply = loop {
        if let Some(status) = tree.try_wait()? {
            break streams.reply((!status.success()).then(|| status.to_string()))?;
        } else if let Some(reply) = watchdog.check(&tree, &streams)? {
            break reply;
        }
        thread::sleep(POLL);
    };
    let attempt = watchdog.attempt(reply, &streams)?;
    drop(tree);
    let [output, log] = streams.ends()?;
    Ok(Ok(Attempt {
        output,
        log,
        ..attempt
    }))
}
