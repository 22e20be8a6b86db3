//! Runs a learner's program as processes on this machine.

mod command;
#[cfg(target_os = "linux")]
mod guardian;
mod output_end;
mod process;
mod process_tree;
mod signals;
mod source;
mod streams;

use std::{
    env, io,
    num::NonZero,
    path::PathBuf,
    sync::{
        Arc, LazyLock, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

pub(crate) use command::CommandRunner;
use rayon::{ThreadPoolBuilder, prelude::*};
pub(crate) use signals::CaughtSignals;
pub(crate) use source::{Solution, SourceRunner};

use crate::{
    check::{Attempt, Stop},
    support::{Error, text::text},
};

const MOST_JOBS_BY_DEFAULT: usize = 8;

/// Setting this ends every running program, and makes the check stop.
pub(crate) static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub(crate) fn default_jobs() -> usize {
    thread::available_parallelism()
        .map_or(1, NonZero::get)
        .min(MOST_JOBS_BY_DEFAULT)
}

/// The program that a shell would start by this name, with links followed. On Windows that would give a path in a
/// form that Java cannot start from.
pub(crate) fn find_on_path(name: &str) -> Option<PathBuf> {
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    let path = env::var_os("PATH")?;
    let mut files = env::split_paths(&path).map(|folder| folder.join(&file));
    let found = files.find(|file| file.is_file())?;
    if cfg!(windows) {
        Some(found)
    } else {
        found.canonicalize().ok()
    }
}

/// A fault in our own files or processes, for which the program is not to blame.
impl From<io::Error> for Stop {
    fn from(cause: io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::Interrupted => Self::Interrupted,
            _ => Error::new(text!("scratch-failed", cause = cause))
                .fix(text!("scratch-failed-fix"))
                .into(),
        }
    }
}

/// Runs `inputs` in order on a thread for each of `jobs`, and starts no more once one has run out of time or memory.
fn side_by_side<J: Send>(
    jobs: impl IntoIterator<Item = J>,
    inputs: &[&str],
    run: impl Fn(&mut J, &str) -> Result<Attempt, Stop> + Sync,
) -> Result<Vec<Attempt>, Stop> {
    let jobs: Vec<_> = jobs
        .into_iter()
        .take(inputs.len())
        .map(Mutex::new)
        .collect();
    let threads = ThreadPoolBuilder::new().num_threads(jobs.len()).build();
    let is_cut_short = AtomicBool::new(false);
    let attempt = |(index, input): (usize, &&str)| {
        let job = &jobs[rayon::current_thread_index().expect("this is one of the threads")];
        let attempt = run(&mut job.lock().expect("no run has panicked"), input);
        let was_costly = attempt
            .as_ref()
            .map_or(true, |attempt| attempt.reply.is_endless());
        is_cut_short.fetch_or(was_costly, Ordering::Relaxed);
        (index, attempt)
    };
    let waiting = (inputs.iter().enumerate()).take_while(|_| !is_cut_short.load(Ordering::Relaxed));
    let mut done: Vec<_> = threads
        .expect("the system can start a thread")
        .install(|| waiting.par_bridge().map(attempt).collect());
    done.sort_by_key(|&(index, _)| index);
    done.into_iter().map(|(_, attempt)| attempt).collect()
}
