//! A run that goes to any second without stalling the window.

use bevy::prelude::*;

use super::tick_rate::FRAME_BUDGET;
use crate::{
    game::platform::{Awake, Job, Jobs, clock::Instant},
    run::{Pilot, Run, RunSetup},
    scenario::{Direction, Pos},
    sim::TickEvent,
};

/// A board of up to this many cells is started on the spot, and a larger one by a job.
const SMALL_BOARD: usize = 12_000;
/// A small board plays this many ticks between looks at the clock.
const SMALL_BOARD_BATCH: u64 = 64;
/// Further ahead than this, a replay by a job beats stepping between frames.
const FAR: u64 = 50_000;

/// How a single second was asked for, which decides how long its animation takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::game) enum Pacing {
    ByHand,
    /// By a clock that ticks this often.
    Timed {
        seconds: f32,
    },
}

impl Pacing {
    pub(in crate::game) fn seconds(self) -> f32 {
        match self {
            Self::ByHand => 0.12,
            Self::Timed { seconds } => seconds,
        }
    }
}

/// Triggered on a run's entity, for whatever shows it.
#[derive(EntityEvent)]
pub(in crate::game) struct RunChanged {
    pub(in crate::game) entity: Entity,
    pub(in crate::game) change: RunChange,
}

pub(in crate::game) enum RunChange {
    Stepped(Step),
    /// The same world went on by any number of seconds, which is not animated.
    Jumped,
    /// There is a new world.
    Replaced,
}

/// One second, and how things stood before it.
pub(in crate::game) struct Step {
    pub(in crate::game) pacing: Pacing,
    pub(in crate::game) events: Vec<TickEvent>,
    pub(in crate::game) old_head: Option<Pos>,
    pub(in crate::game) old_tail: Option<Pos>,
    pub(in crate::game) old_shark_step: Option<Direction>,
}

#[derive(Component)]
pub(in crate::game) struct RunPlayer {
    setup: RunSetup,
    /// The last run that is ready to be shown. While `is_stale`, it is of an older setup.
    run: Option<Run>,
    is_stale: bool,
    replay: Option<Job<Run>>,
    wanted: u64,
    halts_at: u64,
    unannounced: Vec<RunChange>,
    jobs: Jobs,
}

impl RunPlayer {
    pub(in crate::game) fn new(setup: RunSetup, second: u64, jobs: &Jobs) -> Self {
        let mut player = Self {
            setup,
            run: None,
            is_stale: true,
            replay: None,
            wanted: second,
            halts_at: u64::MAX,
            unannounced: Vec::new(),
            jobs: jobs.clone(),
        };
        player.catch_up();
        player
    }

    /// A player that goes no further than `second`.
    pub(in crate::game) fn halting_at(mut self, second: Option<u64>) -> Self {
        self.halts_at = second.unwrap_or(u64::MAX);
        self.seek(self.wanted);
        self
    }

    /// Changes the setup. The old run stays up until the new one is ready.
    pub(in crate::game) fn load(&mut self, setup: RunSetup, second: u64) {
        (self.setup, self.is_stale, self.replay) = (setup, true, None);
        self.seek(second);
    }

    pub(in crate::game) fn setup(&self) -> &RunSetup {
        &self.setup
    }

    pub(in crate::game) fn run(&self) -> Option<&Run> {
        self.run.as_ref()
    }

    /// The run, if it is at the wanted second.
    pub(in crate::game) fn settled_run(&self) -> Option<&Run> {
        self.run()
            .filter(|run| !self.is_stale && run.second() == self.wanted)
    }

    /// The second that the run is at, or on its way to.
    pub(in crate::game) fn wanted(&self) -> u64 {
        self.wanted
    }

    pub(in crate::game) fn is_settled(&self) -> bool {
        self.settled_run().is_some()
    }

    pub(in crate::game) fn is_halted(&self) -> bool {
        self.run().is_some_and(|run| run.second() == self.halts_at)
    }

    pub(in crate::game) fn is_at_end(&self) -> bool {
        let is_out_of_moves = |run: &Run| {
            self.setup
                .moves()
                .is_some_and(|moves| run.second() >= moves.len() as u64)
        };
        self.settled_run()
            .is_some_and(|run| self.is_halted() || run.status().is_over() || is_out_of_moves(run))
    }

    pub(in crate::game) fn seek(&mut self, second: u64) {
        let second = second.min(self.halts_at);
        // A replay that overshoots by a little is left to finish, as a large world is slow to start.
        if self.wanted.saturating_sub(second) > FAR {
            self.replay = None;
        }
        self.wanted = second;
        self.catch_up();
    }

    /// Plays one second.
    pub(in crate::game) fn step(&mut self, pacing: Pacing) {
        if !self.is_halted() {
            self.play(pacing, Run::step);
        }
    }

    /// Plays one second, if the pilot makes a move that is allowed.
    pub(in crate::game) fn step_with(&mut self, pilot: &mut impl Pilot, pacing: Pacing) -> bool {
        let has_moved = self.play(pacing, |run| run.step_with(pilot));
        if let Some(run) = self.run.as_ref().filter(|_| has_moved) {
            self.setup = run.setup().clone();
        }
        has_moved
    }

    /// Plays as many seconds as one frame has time for.
    pub(in crate::game) fn fast_forward(&mut self) {
        if self.is_settled() {
            self.step_towards(self.halts_at);
            self.wanted = self.run().map_or(0, Run::second);
        }
    }

    fn play(&mut self, pacing: Pacing, tick: impl FnOnce(&mut Run) -> bool) -> bool {
        let is_settled = self.is_settled();
        let Some(run) = self.run.as_mut().filter(|_| is_settled) else {
            return false;
        };
        let (old_head, old_tail) = (run.body().next(), run.body().next_back());
        let old_shark_step = run.shark().and_then(|shark| shark.last_step());
        if !tick(run) {
            return false;
        }
        self.wanted = run.second();
        let events = run.status().events().to_vec();
        self.unannounced.push(RunChange::Stepped(Step {
            pacing,
            events,
            old_head,
            old_tail,
            old_shark_step,
        }));
        true
    }

    /// Works towards the wanted second for at most a frame's budget.
    fn catch_up(&mut self) {
        if let Some(replay) = &mut self.replay {
            let Some(run) = replay.take_result() else {
                return;
            };
            self.show(run);
        }
        if self
            .run()
            .is_none_or(|run| self.is_stale || run.second() > self.wanted)
        {
            self.start_again();
        }
        if self.replay.is_none() && self.step_towards(self.wanted) > FAR {
            self.replay_by_job(None);
        }
    }

    /// What is shown stays as it is until the new run has got to the wanted second.
    fn start_again(&mut self) {
        if !is_small(&self.setup) {
            return self.replay_by_job(None);
        }
        let mut run = self.setup.start();
        if step_within_budget(&mut run, self.wanted) && run.second() < self.wanted {
            self.replay_by_job(Some(run));
        } else {
            self.show(run);
        }
    }

    fn replay_by_job(&mut self, begun: Option<Run>) {
        let (setup, second) = (self.setup.clone(), self.wanted);
        self.replay = Some(self.jobs.start(async move {
            let mut run = begun.unwrap_or_else(|| setup.start());
            run.advance_in_slices(second).await;
            run
        }));
    }

    fn show(&mut self, run: Run) {
        (self.run, self.is_stale, self.replay) = (Some(run), false, None);
        self.unannounced.push(RunChange::Replaced);
    }

    /// Returns the seconds that are still to go.
    fn step_towards(&mut self, second: u64) -> u64 {
        let Some(run) = self.run.as_mut().filter(|run| run.second() < second) else {
            return 0;
        };
        let first = run.second();
        let can_go_on = step_within_budget(run, second);
        if run.second() != first {
            self.unannounced.push(RunChange::Jumped);
        }
        if !can_go_on {
            self.wanted = run.second();
        }
        if can_go_on { second - run.second() } else { 0 }
    }
}

fn is_small(setup: &RunSetup) -> bool {
    setup.scenario().board().extent().area() <= SMALL_BOARD
}

/// Plays towards `second` for a frame's budget, and returns `false` if the run has stopped short of it for good.
fn step_within_budget(run: &mut Run, second: u64) -> bool {
    let (started, batch) = (
        Instant::now(),
        if is_small(run.setup()) {
            SMALL_BOARD_BATCH
        } else {
            1
        },
    );
    for played in 1_u64.. {
        if run.second() >= second {
            break;
        } else if !run.step() {
            return false;
        } else if played.is_multiple_of(batch) && started.elapsed() > FRAME_BUDGET {
            break;
        }
    }
    true
}

pub(super) fn catch_up(
    players: Query<(Entity, &mut RunPlayer)>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (entity, mut player) in players {
        player.catch_up();
        awake.keep_if(!player.is_settled() || !player.unannounced.is_empty());
        for change in player.unannounced.drain(..) {
            commands.trigger(RunChanged { entity, change });
        }
    }
}
