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
        Arc, LazyLock,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
    thread,
};

pub(crate) use command::CommandRunner;
pub(crate) use signals::CaughtSignals;
pub(crate) use source::SourceRunner;

use crate::coach::{Attempt, Reply, Stop};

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
    let (next, is_cut_short) = (AtomicUsize::new(0), AtomicBool::new(false));
    let work = |mut job: J| {
        let mut done = Vec::new();
        while !is_cut_short.load(Ordering::Relaxed) {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(input) = inputs.get(index) else {
                break;
            };
            let attempt = run(&mut job, input);
            let was_costly = attempt.as_ref().map_or(true, |attempt| {
                matches!(
                    attempt.reply,
                    Reply::TimedOut | Reply::OutOfMemory | Reply::Flooded
                )
            });
            is_cut_short.fetch_or(was_costly, Ordering::Relaxed);
            done.push((index, attempt));
        }
        done
    };
    let mut done: Vec<_> = thread::scope(|scope| {
        let threads: Vec<_> = jobs
            .into_iter()
            .take(inputs.len())
            .map(|job| scope.spawn(|| work(job)))
            .collect();
        threads
            .into_iter()
            .flat_map(|thread| thread.join().expect("running a program does not panic"))
            .collect()
    });
    done.sort_by_key(|&(index, _)| index);
    done.into_iter().map(|(_, attempt)| attempt).collect()
}
