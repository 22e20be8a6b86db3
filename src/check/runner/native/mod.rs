//! Runs a learner's program as processes on this machine.

mod capture;
mod command;
mod process;
mod process_tree;
mod signals;
mod source;

use std::{
    num::NonZero,
    sync::{
        Arc, LazyLock, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

pub(crate) use command::CommandRunner;
use rayon::{ThreadPoolBuilder, prelude::*};
pub(crate) use signals::CaughtSignals;
pub(crate) use source::SourceRunner;

use crate::check::{Attempt, Reply, Stop};

const MOST_JOBS_BY_DEFAULT: usize = 8;

/// Setting this ends every running program, and makes the check stop.
pub(crate) static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub(crate) fn default_jobs() -> usize {
    thread::available_parallelism()
        .map_or(1, NonZero::get)
        .min(MOST_JOBS_BY_DEFAULT)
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
        let was_costly = attempt.as_ref().map_or(true, |attempt| {
            matches!(
                attempt.reply,
                Reply::TimedOut | Reply::OutOfMemory | Reply::Flooded
            )
        });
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
