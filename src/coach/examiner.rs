//! Puts cases to a program, several at a time, and remembers its replies.

use std::{
    collections::HashMap,
    num::NonZero,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use super::{Program, Reply, Stop};
use crate::{
    run::Run,
    scenario::{Scenario, judge, named_enum},
};

const MOST_WORKERS: usize = 8;
/// Bounds the memory of a very long search.
const MOST_REMEMBERED: usize = 10_000;

named_enum! {
    pub(crate) enum Stage {
        Find = "find",
        Shrink = "shrink",
        Name = "name",
    }
}

/// Told how the check is going.
pub(crate) trait Progress: Sync {
    fn begin(&self, stage: Stage, cases: Option<usize>);
    fn ran_case(&self);
}

/// A case in the judge's format, with the simulation's answer.
#[derive(Clone)]
pub(super) struct Case {
    pub(super) scenario: Scenario,
    pub(super) input: String,
    pub(super) answer: u64,
}

impl Case {
    pub(super) fn new(scenario: Scenario) -> Self {
        let input = judge::write(&scenario).expect("the coach makes only the judge's own cases");
        Self {
            answer: Run::new(&scenario).finish().time(),
            input,
            scenario,
        }
    }
}

#[derive(Default)]
struct Memory {
    replies: HashMap<String, Reply>,
    quickest_pass: Option<Duration>,
}

pub(super) struct Examiner<'a> {
    program: &'a Program,
    progress: &'a dyn Progress,
    memory: Mutex<Memory>,
}

impl<'a> Examiner<'a> {
    pub(super) fn new(program: &'a Program, progress: &'a dyn Progress) -> Self {
        Self {
            program,
            progress,
            memory: Mutex::default(),
        }
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn workers() -> usize {
        thread::available_parallelism()
            .map_or(1, NonZero::get)
            .min(MOST_WORKERS)
    }

    pub(super) fn full_limit(&self) -> Duration {
        self.program.time_limit()
    }

    /// A limit that this program meets with ease on a small case, unless it hangs.
    pub(super) fn quick_limit(&self) -> Duration {
        let usual = self.memory().quickest_pass.unwrap_or_default();
        (Duration::from_millis(200) + 4 * usual).min(self.full_limit())
    }

    pub(super) fn ask(&self, case: &Case, limit: Duration) -> Result<Reply, Stop> {
        if let Some(reply) = self.memory().replies.get(&case.input) {
            return Ok(reply.clone());
        }
        let started = Instant::now();
        let reply = self.program.run(&case.input, limit)?;
        let mut memory = self.memory();
        if reply.is(case.answer) {
            memory.quickest_pass = Some(
                started
                    .elapsed()
                    .min(memory.quickest_pass.unwrap_or(Duration::MAX)),
            );
        }
        let is_final = reply != Reply::TimedOut || limit == self.full_limit();
        if is_final && memory.replies.len() < MOST_REMEMBERED {
            memory.replies.insert(case.input.clone(), reply.clone());
        }
        Ok(reply)
    }

    /// The replies to all of `cases`, which run at once.
    pub(super) fn ask_all(&self, cases: &[&Case]) -> Result<Vec<Reply>, Stop> {
        thread::scope(|scope| {
            let asked: Vec<_> = cases
                .iter()
                .map(|case| scope.spawn(|| self.ask(case, self.full_limit())))
                .collect();
            let replies = asked
                .into_iter()
                .map(|asked| asked.join().expect("asking does not panic"));
            replies.inspect(|_| self.progress.ran_case()).collect()
        })
    }

    /// The first of `count` cases with a wrong reply that `counts`, whichever run ends first.
    pub(super) fn first_failure(
        &self,
        count: usize,
        case_at: impl Fn(usize) -> Scenario + Sync,
        limit: Duration,
        counts: impl Fn(&Reply) -> bool + Sync,
    ) -> Result<Option<(usize, Case, Reply)>, Stop> {
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(count));
        let work = || loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            if index >= end.load(Ordering::Relaxed) {
                return Ok(None);
            }
            let case = Case::new(case_at(index));
            let reply = self.ask(&case, limit)?;
            self.progress.ran_case();
            if !reply.is(case.answer) && counts(&reply) {
                end.fetch_min(index, Ordering::Relaxed);
                return Ok(Some((index, case, reply)));
            }
        };
        let found: Result<Vec<_>, Stop> = thread::scope(|scope| {
            let workers: Vec<_> = (0..Self::workers()).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .map(|worker| worker.join().expect("asking does not panic"))
                .collect()
        });
        Ok(found?
            .into_iter()
            .flatten()
            .min_by_key(|(index, ..)| *index))
    }
}
