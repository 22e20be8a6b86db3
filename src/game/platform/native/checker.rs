//! Checks a learner's program on a thread of its own, as `finfang check` does.

use std::{
    path::{Path, PathBuf},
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
        runner::{self, CaughtSignals, INTERRUPTED, Solution, SourceRunner},
    },
    support::slicing,
};

/// The game may be about to quit, so it waits this long for a cancelled check to end its processes.
/// One that takes longer is busy with runs of its own, and stops before it starts another process.
const TIME_TO_END: Duration = Duration::from_millis(500);

/// When a check ends it stops all the programs that we have started, so two checks must not overlap.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

#[derive(Clone)]
pub(in crate::game) enum Submission {
    File(PathBuf),
    Pasted(Arc<str>),
}

impl Submission {
    pub(in crate::game) fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Pasted(_) => None,
        }
    }

    fn check(&self, progress: &dyn Progress) -> Result<Report, Stop> {
        let solution = match self {
            Self::File(path) => Solution::read(path)?,
            Self::Pasted(text) => Solution::pasted(text)?,
        };
        let runner = SourceRunner::build(solution, None, runner::default_jobs())?;
        slicing::finish(check::check(&runner, runner.usual_request(), progress))
    }
}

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
    /// Until it has its turn, an interrupt would end another check.
    has_turn: Arc<AtomicBool>,
}

impl RunningCheck {
    pub(in crate::game) fn start(submission: Submission) -> Self {
        let progress = Arc::<SharedProgress>::default();
        let [is_cancelled, has_turn] = <[Arc<AtomicBool>; 2]>::default();
        let (told, is_unwanted, is_running) =
            (progress.clone(), is_cancelled.clone(), has_turn.clone());
        let thread = thread::spawn(move || {
            let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
            let _signals = CaughtSignals::begin();
            is_running.store(true, Ordering::SeqCst);
            let result = if is_unwanted.load(Ordering::SeqCst) {
                Err(Stop::Interrupted)
            } else {
                submission.check(&*told)
            };
            is_running.store(false, Ordering::SeqCst);
            result
        });
        Self {
            thread: Some(thread),
            progress,
            is_cancelled,
            has_turn,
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
            if !self.has_turn.load(Ordering::SeqCst) {
                return;
            }
            INTERRUPTED.store(true, Ordering::SeqCst);
            let cancelled = Instant::now();
            while !thread.is_finished() && cancelled.elapsed() < TIME_TO_END {
                thread::sleep(TIME_TO_END / 50);
            }
        }
    }
}
