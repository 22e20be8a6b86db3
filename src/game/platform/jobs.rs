//! Work in the background.
//!
//! A job is a future that awaits [`slicing::checkpoint`] in its loops. It runs for one slice of
//! time and then lets the other jobs have a turn, on a pool of threads or else between frames.

use std::{
    future::poll_fn,
    pin::{Pin, pin},
    sync::{
        Arc, OnceLock, Weak,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use bevy::{
    platform::sync::{Mutex, MutexGuard, PoisonError},
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::now_or_never},
};

use super::{Awake, Waker, clock::Instant};
use crate::{
    game::{action::Action, states::FrameSystems},
    support::slicing,
};

/// How long a job on a thread runs at a time, and how long all jobs together get in a frame with no threads.
const SLICE: Duration = Duration::from_millis(8);

pub(super) fn plugin(app: &mut App) {
    let threads = *app.world().resource::<Threads>();
    let waker = app.world().resource::<Waker>().clone();
    app.insert_resource(Jobs(Arc::new(Shared {
        threads,
        waker,
        unfinished: default(),
        between_frames: default(),
    })))
    .add_systems(
        PreUpdate,
        (run_slices, perform_finished_actions)
            .chain()
            .in_set(FrameSystems::Receive),
    );
}

/// Whether work can leave the main thread.
#[derive(Resource, Clone, Copy, PartialEq, Eq)]
pub(in crate::game) enum Threads {
    Available,
    Unavailable,
}

impl Threads {
    pub(in crate::game) const OF_THIS_SYSTEM: Self = if super::IS_IN_PAGE {
        Self::Unavailable
    } else {
        Self::Available
    };
}

/// Starts jobs. Its clones share them.
#[derive(Resource, Clone)]
pub(in crate::game) struct Jobs(Arc<Shared>);

struct Shared {
    threads: Threads,
    waker: Waker,
    unfinished: AtomicUsize,
    between_frames: Mutex<Vec<Weak<SlicedWork>>>,
}

type SlicedWork = Mutex<Pin<Box<dyn Future<Output = ()> + Send>>>;

/// Work under way, and then its result. Dropping it cancels the work, so a job that is kept
/// in a component ends with its entity.
pub(in crate::game) struct Job<T> {
    sent: Arc<Mutex<Option<T>>>,
    received: OnceLock<T>,
    _work: Work,
}

enum Work {
    OnThread { _task: Task<()> },
    BetweenFrames { _future: Arc<SlicedWork> },
}

/// A job whose result is an event. Its entity goes once that has been triggered.
#[derive(Component)]
pub(in crate::game) struct PendingAction(Job<Action>);

/// Counts a job until it is finished or cancelled, and then wakes the window.
struct Unfinished(Jobs);

impl Drop for Unfinished {
    fn drop(&mut self) {
        self.0.0.waker.wake();
        self.0.0.unfinished.fetch_sub(1, Ordering::SeqCst);
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Jobs {
    pub(in crate::game) fn start<T: Send + 'static>(
        &self,
        work: impl Future<Output = T> + Send + 'static,
    ) -> Job<T> {
        let sent = Arc::new(Mutex::new(None));
        self.0.unfinished.fetch_add(1, Ordering::SeqCst);
        let (sender, unfinished) = (sent.clone(), Unfinished(self.clone()));
        let work = async move {
            let result = work.await;
            *lock(&sender) = Some(result);
            drop(unfinished);
        };
        let work = match self.0.threads {
            Threads::Available => Work::OnThread {
                _task: AsyncComputeTaskPool::get().spawn(in_slices(work)),
            },
            Threads::Unavailable => {
                let future: Arc<SlicedWork> = Arc::new(Mutex::new(Box::pin(work)));
                lock(&self.0.between_frames).push(Arc::downgrade(&future));
                Work::BetweenFrames { _future: future }
            }
        };
        Job {
            sent,
            received: OnceLock::new(),
            _work: work,
        }
    }

    /// Starts a job that ends in an event. It lasts as long as the entity that it is put on.
    pub(in crate::game) fn start_action<A: Into<Action>>(
        &self,
        work: impl Future<Output = A> + Send + 'static,
    ) -> PendingAction {
        PendingAction(self.start(async { work.await.into() }))
    }

    /// The number of jobs that are neither finished nor cancelled.
    #[cfg(test)]
    pub(in crate::game) fn unfinished(&self) -> usize {
        self.0.unfinished.load(Ordering::SeqCst)
    }
}

impl<T> Job<T> {
    /// The result, once the work is done.
    pub(in crate::game) fn result(&self) -> Option<&T> {
        match lock(&self.sent).take() {
            Some(result) => Some(self.received.get_or_init(|| result)),
            None => self.received.get(),
        }
    }

    /// Takes the result out, once the work is done.
    pub(in crate::game) fn take_result(&mut self) -> Option<T> {
        self.result()?;
        self.received.take()
    }
}

async fn in_slices(work: impl Future<Output = ()>) {
    let mut work = pin!(work);
    poll_fn(|context| {
        slicing::with_deadline(Instant::now() + SLICE, || work.as_mut().poll(context))
    })
    .await;
}

fn run_slices(jobs: Res<Jobs>, mut awake: ResMut<Awake>) {
    let mut waiting = std::mem::take(&mut *lock(&jobs.0.between_frames));
    let share = SLICE / waiting.len().max(1) as u32;
    waiting.retain(|work| {
        let Some(work) = work.upgrade() else {
            return false;
        };
        slicing::with_deadline(Instant::now() + share, || {
            now_or_never(lock(&work).as_mut()).is_none()
        })
    });
    awake.keep_if(!waiting.is_empty());
    lock(&jobs.0.between_frames).append(&mut waiting);
}

fn perform_finished_actions(pending: Query<(Entity, &mut PendingAction)>, mut commands: Commands) {
    for (entity, mut pending) in pending {
        if let Some(action) = pending.0.take_result() {
            commands.entity(entity).try_despawn();
            commands.queue(action);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn app(threads: Threads) -> (App, Jobs) {
        let mut app = App::new();
        app.insert_resource(threads).add_plugins((
            TaskPoolPlugin::default(),
            super::super::sleep::plugin,
            plugin,
        ));
        let jobs = app.world().resource::<Jobs>().clone();
        (app, jobs)
    }

    async fn endless() {
        loop {
            slicing::checkpoint().await;
        }
    }

    #[test]
    fn endless_jobs_do_not_block_another_and_stop_when_they_are_dropped() {
        for threads in [Threads::Available, Threads::Unavailable] {
            let (mut app, jobs) = app(threads);
            let crowd: Vec<_> = (0..12).map(|_| jobs.start(endless())).collect();
            let short = jobs.start(async { 7 });
            while jobs.unfinished() > crowd.len() {
                app.update();
            }
            assert_eq!(short.result(), Some(&7));
            drop(crowd);
            while jobs.unfinished() > 0 {
                app.update();
            }
        }
    }

    #[test]
    fn with_no_threads_work_is_done_only_in_frames() {
        let (mut app, jobs) = app(Threads::Unavailable);
        let mut job = jobs.start(async { 7 });
        std::thread::sleep(2 * SLICE);
        assert_eq!(job.result(), None);
        app.update();
        assert_eq!(job.take_result(), Some(7));
    }
}
