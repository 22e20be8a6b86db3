//! An interpreter that stays up, and runs the program on one case after another with fresh state.
//!
//! For each line on its standard input it runs the case in one file, with the program's output
//! going to two others, and answers with a line that is the exit status.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::ChildStdin,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use super::toolchain::Tool;
use crate::check::{
    Attempt, Reply,
    runner::native::{
        capture::OutputEnd,
        process::{Limits, Watchdog},
        process_tree::ProcessTree,
    },
};

const POLL: Duration = Duration::from_millis(5);
const START_LIMITS: Limits = Limits {
    time: Duration::from_secs(20),
    output_bytes: usize::MAX,
};

pub(super) struct Worker {
    tree: ProcessTree,
    requests: ChildStdin,
    answers: Receiver<String>,
    case: PathBuf,
    output: PathBuf,
    errors: PathBuf,
}

enum WorkerMessage {
    Status(String),
    /// The worker broke a limit, and cannot be used again.
    Stopped(Reply),
    /// The program ended the interpreter itself.
    Gone,
}

impl Worker {
    /// `script` runs the worker. It keeps its files in `job_folder`. `None` if it does not come up.
    pub(super) fn start(
        script: &Tool,
        job_folder: &Path,
        working_folder: &Path,
    ) -> io::Result<Option<Self>> {
        let [case, output, errors] =
            ["worker-case", "worker-output", "worker-errors"].map(|name| job_folder.join(name));
        let (tree, pipes) = ProcessTree::spawn(
            script
                .with([&case, &output, &errors])
                .command(working_folder),
        )?;
        let (sender, answers) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(pipes.stdout)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        thread::spawn(move || OutputEnd::of(pipes.stderr));
        let worker = Self {
            tree,
            requests: pipes.stdin,
            answers,
            case,
            output,
            errors,
        };
        let first_message = worker.wait(&mut Watchdog::start(START_LIMITS))?;
        let is_ready = matches!(first_message, WorkerMessage::Status(line) if line == "ready");
        Ok(is_ready.then_some(worker))
    }

    pub(super) fn id(&self) -> u32 {
        self.tree.id()
    }

    fn wait(&self, watchdog: &mut Watchdog) -> io::Result<WorkerMessage> {
        loop {
            let answer = self.answers.recv_timeout(POLL);
            // Both streams go to files, so both count.
            let size = |path| fs::metadata(path).map_or(0, |file| file.len() as usize);
            match (
                watchdog.check(&self.tree, size(&self.output) + size(&self.errors))?,
                answer,
            ) {
                (_, Ok(line)) => return Ok(WorkerMessage::Status(line)),
                (_, Err(RecvTimeoutError::Disconnected)) => return Ok(WorkerMessage::Gone),
                (Some(reply), _) => return Ok(WorkerMessage::Stopped(reply)),
                (None, _) => {}
            }
        }
    }

    /// Returns the attempt unless the worker could not make one, and the worker unless it is spent.
    pub(super) fn run(
        mut self,
        input: &str,
        limits: Limits,
    ) -> io::Result<(Option<Attempt>, Option<Self>)> {
        fs::write(&self.case, input)?;
        let mut watchdog = Watchdog::start(limits);
        let answer = if self.requests.write_all(b"\n").is_ok() {
            self.wait(&mut watchdog)?
        } else {
            WorkerMessage::Gone
        };
        let read = |path| File::open(path).map(|file| OutputEnd::of(file).to_text());
        let reply = match answer {
            WorkerMessage::Status(status) if status == "0" => Reply::Printed(read(&self.output)?),
            WorkerMessage::Status(status) if status.parse::<i32>().is_ok() => Reply::Crashed {
                status,
                errors: read(&self.errors)?,
            },
            WorkerMessage::Stopped(reply) => return Ok((Some(watchdog.attempt(reply)), None)),
            WorkerMessage::Status(_) | WorkerMessage::Gone => return Ok((None, None)),
        };
        Ok((Some(watchdog.attempt(reply)), Some(self)))
    }
}
