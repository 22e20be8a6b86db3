//! Checks a learner's program on a thread of its own, as `finfang check` does.

use std::{
    path::PathBuf,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use crate::{
    check::{
        self, Progress, Report, Stage, Stop,
        runner::{self, CaughtSignals, INTERRUPTED, SourceRunner},
    },
    support::slicing,
};

/// The game may be about to quit, so it waits this long for a cancelled check to end its processes.
/// One that takes longer is busy with runs of its own, and stops before it starts another process.
const TIME_TO_END: Duration = Duration::from_millis(500);

/// When a check ends it stops all our child processes, so two checks must not overlap.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

#[derive(Clone, Copy, Default)]
pub(in crate::game) struct CheckProgress {
    /// `None` while the program is being built.
    pub(in crate::game) stage: Option<Stage>,
    pub(in crate::game) cases_run: usize,
    pub(in crate::game) cases: Option<usize>,
}

#[derive(Default)]
struct SharedProgress(Mutex<CheckProgress>);

impl SharedProgress {
    fn lock(&self) -> MutexGuard<'_, CheckProgress> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Progress for SharedProgress {
    fn begin(&self, stage: Stage, cases: Option<usize>) {
        *self.lock() = CheckProgress {
            stage: Some(stage),
            cases_run: 0,
            cases,
        };
    }

    fn ran_cases(&self, count: usize) {
        self.lock().cases_run += count;
    }
}

/// Dropping it ends the program's processes.
pub(in crate::game) struct RunningCheck {
    thread: Option<JoinHandle<Result<Report, Stop>>>,
    progress: Arc<SharedProgress>,
    is_cancelled: Arc<AtomicBool>,
}

impl RunningCheck {
    pub(in crate::game) fn start(source: PathBuf) -> Self {
        let (progress, is_cancelled) = (
            Arc::<SharedProgress>::default(),
            Arc::<AtomicBool>::default(),
        );
        let (told, is_unwanted) = (progress.clone(), is_cancelled.clone());
        let thread = thread::spawn(move || {
            let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
            let _signals = CaughtSignals::begin();
            if is_unwanted.load(Ordering::SeqCst) {
                return Err(Stop::Interrupted);
            }
            let runner = SourceRunner::build(runner::Solution::read(&source)?, None, runner::default_jobs())?;
            slicing::finish(check::check(&runner, runner.usual_request(), &*told))
        });
        Self {
            thread: Some(thread),
            progress,
            is_cancelled,
        }
    }

    pub(in crate::game) fn progress(&self) -> CheckProgress {
        *self.progress.lock()
    }

    /// Once, when the check is over.
    pub(in crate::game) fn take_result(&mut self) -> Option<Result<Report, Stop>> {
        let thread = self.thread.take_if(|thread| thread.is_finished())?;
        Some(
            thread
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        )
    }
}

impl Drop for RunningCheck {
    fn drop(&mut self) {
        if let Some(thread) = self.thread.take() {
            self.is_cancelled.store(true, Ordering::SeqCst);
            INTERRUPTED.store(true, Ordering::SeqCst);
            let cancelled = Instant::now();
            while !thread.is_finished() && cancelled.elapsed() < TIME_TO_END {
                thread::sleep(TIME_TO_END / 50);
            }
        }
    }
}
