//! An interpreter that stays up, and runs the program on one case after another with fresh state.
//!
//! Its standard streams are the program's own, so it is spoken to over a local socket. It is given the port and a
//! password, which it sends back as a line. For each byte that it then gets, it runs the program, and sends a line
//! that is the exit status.

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, BufRead, BufReader, ErrorKind, Write},
    net::{Ipv4Addr, TcpListener, TcpStream},
    path::Path,
    thread,
    time::Duration,
};

use super::tool::Tool;
use crate::check::{
    Attempt, Reply,
    runner::native::{process::Watchdog, process_tree::ProcessTree, streams::Streams},
};

const POLL: Duration = Duration::from_millis(5);
const TIME_TO_START: Duration = Duration::from_secs(20);

pub(super) struct Worker {
    tree: ProcessTree,
    streams: Streams,
    channel: BufReader<TcpStream>,
}

enum WorkerMessage {
    Line(String),
    /// The worker broke a limit, and cannot be used again.
    Stopped(Reply),
    /// The program ended the interpreter itself.
    Gone,
}

impl Worker {
    /// `None` if it does not come up.
    pub(super) fn start(script: &Tool, working_folder: &Path) -> io::Result<Option<Self>> {
        let Ok(listener) = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)) else {
            return Ok(None);
        };
        listener.set_nonblocking(true)?;
        let password = RandomState::new().hash_one(()).to_string();
        let script = script.with([&listener.local_addr()?.port().to_string(), &password]);
        let streams = Streams::with_input("")?;
        let mut tree = ProcessTree::spawn(script.command(working_folder), &streams)?;
        let mut watchdog = Watchdog::start(TIME_TO_START);
        let channel = loop {
            if let Ok((channel, _)) = listener.accept() {
                break channel;
            } else if tree.try_wait()?.is_some() || watchdog.check(&tree, &streams)?.is_some() {
                return Ok(None);
            }
            thread::sleep(POLL);
        };
        channel.set_nonblocking(false)?;
        channel.set_nodelay(true)?;
        channel.set_read_timeout(Some(POLL))?;
        let mut worker = Self {
            tree,
            streams,
            channel: BufReader::new(channel),
        };
        let is_ready =
            matches!(worker.wait(&mut watchdog)?, WorkerMessage::Line(line) if line == password);
        Ok(is_ready.then_some(worker))
    }

    pub(super) fn id(&self) -> u32 {
        self.tree.id()
    }

    fn wait(&mut self, watchdog: &mut Watchdog) -> io::Result<WorkerMessage> {
        let mut line = String::new();
        loop {
            let read = self
                .channel
                .read_line(&mut line)
                .map_err(|cause| cause.kind());
            match (read, watchdog.check(&self.tree, &self.streams)?) {
                (Ok(1..), _) => return Ok(WorkerMessage::Line(line.trim().into())),
                (Err(ErrorKind::WouldBlock | ErrorKind::TimedOut), None) => {}
                (_, Some(reply)) => return Ok(WorkerMessage::Stopped(reply)),
                (_, None) => return Ok(WorkerMessage::Gone),
            }
        }
    }

    /// Returns the attempt unless the worker could not make one, and the worker unless it is spent.
    pub(super) fn run(
        mut self,
        input: &str,
        limit: Duration,
    ) -> io::Result<(Option<Attempt>, Option<Self>)> {
        self.streams.start_over(input)?;
        let mut watchdog = Watchdog::start(limit);
        let message = match self.channel.get_mut().write_all(b"\n") {
            Ok(()) => self.wait(&mut watchdog)?,
            Err(_) => WorkerMessage::Gone,
        };
        let (reply, is_spent) = match message {
            WorkerMessage::Line(status) if status.parse::<i32>().is_ok() => (
                self.streams.reply((status != "0").then_some(status))?,
                false,
            ),
            WorkerMessage::Stopped(reply) => (reply, true),
            WorkerMessage::Line(_) | WorkerMessage::Gone => return Ok((None, None)),
        };
        // What it holds may be left from earlier cases.
        let attempt = Attempt {
            megabytes: 0,
            ..watchdog.attempt(reply, &self.streams)?
        };
        Ok((Some(attempt), (!is_spent).then_some(self)))
    }
}
