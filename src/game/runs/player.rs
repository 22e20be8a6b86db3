//! A run that goes to any second without stalling the window, and remembers enough to animate.

use std::time::{Duration, Instant};

use bevy::tasks::{
    AsyncComputeTaskPool, Task, futures::check_ready, futures_lite::future::yield_now,
};

use crate::{
    run::{Explanation, Run, RunSetup},
    scenario::{Direction, Game, Pos},
    sim::TickEvent,
};

/// The most that one frame spends on ticks.
const FRAME_BUDGET: Duration = Duration::from_millis(10);
/// A replay of up to this many cells, and as many seconds, is done on the spot.
const QUICK: u64 = 12_000;
/// Further ahead than this, a replay in the background beats stepping between frames.
const FAR: u64 = 50_000;
/// In seconds, after the glide.
pub(in crate::game) const EFFECT_TIME: f32 = 0.45;

/// How the last second began, so that the creatures can glide from there.
#[derive(Clone, Copy)]
pub(in crate::game) struct Motion {
    pub(in crate::game) head: Option<Pos>,
    pub(in crate::game) tail: Option<Pos>,
    pub(in crate::game) facing: Option<Direction>,
    /// Both in seconds of real time.
    age: f32,
    duration: f32,
}

impl Motion {
    /// From 0 at the old cells to 1 at the new.
    pub(in crate::game) fn progress(self) -> f32 {
        (self.age / self.duration).min(1.0)
    }
}

pub(in crate::game) struct RunPlayer {
    setup: RunSetup,
    /// The last run that is ready to be shown. While `stale`, it is of an older setup.
    run: Option<Run>,
    stale: bool,
    replay: Option<Task<Run>>,
    wanted: u64,
    last_second: u64,
    /// When `run` was started, which tells one world from the next.
    born: Instant,
    motion: Option<Motion>,
    /// Recent events, with the seconds since the creature arrived at each.
    effects: Vec<(TickEvent, f32)>,
    unheard: Vec<TickEvent>,
    explanation: Option<(u64, Explanation)>,
    search_age: f32,
}

impl RunPlayer {
    pub(in crate::game) fn new(setup: RunSetup, second: u64) -> Self {
        let mut reel = Self {
            setup,
            run: None,
            stale: true,
            replay: None,
            wanted: second,
            last_second: u64::MAX,
            born: Instant::now(),
            motion: None,
            effects: Vec::new(),
            unheard: Vec::new(),
            explanation: None,
            search_age: 0.0,
        };
        reel.catch_up();
        reel
    }

    /// A reel that goes no further than `second`.
    pub(in crate::game) fn halting_at(self, second: Option<u64>) -> Self {
        Self {
            last_second: second.unwrap_or(u64::MAX),
            ..self
        }
    }

    /// Changes the setup. The old run stays up until the new one is ready.
    pub(in crate::game) fn load(&mut self, setup: RunSetup, second: u64) {
        (self.setup, self.stale, self.replay) = (setup, true, None);
        self.seek(second);
    }

    pub(in crate::game) fn setup(&self) -> &RunSetup {
        &self.setup
    }

    pub(in crate::game) fn run(&self) -> Option<&Run> {
        self.run.as_ref()
    }

    /// The second that the reel is at, or on its way to.
    pub(in crate::game) fn wanted(&self) -> u64 {
        self.wanted
    }

    pub(in crate::game) fn is_settled(&self) -> bool {
        !self.stale && self.run().is_some_and(|run| run.second() == self.wanted)
    }

    pub(in crate::game) fn is_halted(&self) -> bool {
        self.run()
            .is_some_and(|run| run.second() == self.last_second)
    }

    pub(in crate::game) fn is_at_end(&self) -> bool {
        let is_out_of_moves = |run: &Run| {
            self.setup
                .moves()
                .is_some_and(|moves| run.second() >= moves.len() as u64)
        };
        self.is_settled()
            && (self.is_halted()
                || self
                    .run()
                    .is_some_and(|run| run.status().is_over() || is_out_of_moves(run)))
    }

    pub(in crate::game) fn seek(&mut self, second: u64) {
        self.wanted = second.min(self.last_second);
        self.catch_up();
    }

    /// Plays one second, gliding for `glide` seconds of real time.
    pub(in crate::game) fn step(&mut self, glide: f32) {
        if !self.is_halted() {
            self.play(glide, Run::step);
        }
    }

    pub(in crate::game) fn steer(&mut self, direction: Direction, glide: f32) -> bool {
        let moved = self.play(glide, |run| run.steer(direction));
        if let Some(run) = self.run.as_ref().filter(|_| moved) {
            self.setup = run.setup().clone();
        }
        moved
    }

    /// Plays as many seconds as one frame has time for.
    pub(in crate::game) fn rush(&mut self) {
        if self.is_settled() {
            self.step_towards(self.last_second);
            self.wanted = self.run().map_or(0, Run::second);
        }
    }

    fn play(&mut self, glide: f32, tick: impl FnOnce(&mut Run) -> bool) -> bool {
        let is_settled = self.is_settled();
        let Some(run) = self.run.as_mut().filter(|_| is_settled) else {
            return false;
        };
        let facing = run.shark().and_then(|shark| shark.last_step());
        let motion = Motion {
            head: run.body().next(),
            tail: run.body().next_back(),
            facing,
            age: 0.0,
            duration: glide,
        };
        if !tick(run) {
            return false;
        }
        (self.wanted, self.motion) = (run.second(), Some(motion));
        self.effects.extend(
            run.status()
                .events()
                .iter()
                .map(|&event| (event, -0.7 * glide)),
        );
        self.unheard.extend(run.status().events());
        true
    }

    /// Works towards the wanted second for at most a frame's budget.
    pub(super) fn catch_up(&mut self) {
        if let Some(replay) = &mut self.replay {
            let Some(run) = check_ready(replay) else {
                return;
            };
            self.install(run);
        }
        let now = self.run().filter(|_| !self.stale).map(Run::second);
        if now.is_none_or(|now| now > self.wanted) {
            if !is_quick(&self.setup, self.wanted) {
                return self.replay_in_background();
            }
            self.install(self.setup.start());
        }
        if self.step_towards(self.wanted) > FAR {
            self.replay_in_background();
        }
    }

    fn replay_in_background(&mut self) {
        let (setup, second) = (self.setup.clone(), self.wanted);
        self.replay = Some(AsyncComputeTaskPool::get().spawn(async move {
            let mut run = setup.start();
            while run.second() < second && run.step() {
                // A task can be cancelled only where it waits.
                if run.second().is_multiple_of(1024) {
                    yield_now().await;
                }
            }
            run
        }));
    }

    fn install(&mut self, run: Run) {
        (self.run, self.stale, self.replay, self.born) = (Some(run), false, None, Instant::now());
        self.explanation = None;
        self.cut();
    }

    /// A jump is not animated.
    fn cut(&mut self) {
        self.motion = None;
        self.effects.clear();
    }

    /// Returns the seconds that are still to go.
    fn step_towards(&mut self, second: u64) -> u64 {
        let Some(run) = self.run.as_mut().filter(|run| run.second() < second) else {
            return 0;
        };
        let (started, first) = (Instant::now(), run.second());
        let is_quick = is_quick(&self.setup, second);
        let mut goes_on = true;
        while goes_on && run.second() < second && (started.elapsed() < FRAME_BUDGET || is_quick) {
            goes_on = run.step();
        }
        let reached = run.second();
        if reached != first {
            self.cut();
        }
        if !goes_on {
            self.wanted = reached;
        }
        if goes_on { second - reached } else { 0 }
    }

    /// Keeps the explanation of the shark's search current, searching again only when the shark would.
    pub(super) fn explain(&mut self, wanted: bool) {
        let Some((run, shark)) = self
            .run
            .as_ref()
            .filter(|_| wanted)
            .and_then(|run| Some((run, run.shark()?)))
        else {
            self.explanation = None;
            return;
        };
        let revision = run.grid().revision();
        if let Some((known, explanation)) = &mut self.explanation
            && *known == revision
            && let Some(swum) = [explanation.origin]
                .iter()
                .chain(&explanation.path)
                .position(|&at| at == shark.at())
        {
            explanation.swum = swum;
            return;
        }
        self.explanation = run.explain().map(|explanation| (revision, explanation));
        // A reef's shark searches every second, and a wave each time would only flicker.
        let is_new = run.scenario().game() == Game::Shark
            && self.explanation().is_some_and(|found| found.swum == 0);
        self.search_age = if is_new {
            self.motion.map_or(0.0, |motion| -0.7 * motion.duration)
        } else {
            f32::INFINITY
        };
    }

    /// Moves the animations on, and returns the events since the last call.
    pub(super) fn animate(&mut self, seconds: f32) -> Vec<TickEvent> {
        self.motion
            .iter_mut()
            .for_each(|motion| motion.age += seconds);
        self.effects.iter_mut().for_each(|(_, age)| *age += seconds);
        self.effects.retain(|(_, age)| *age < EFFECT_TIME);
        self.search_age += seconds;
        std::mem::take(&mut self.unheard)
    }

    pub(in crate::game) fn is_animating(&self) -> bool {
        self.motion().is_some()
            || !self.effects.is_empty()
            || self.explanation.is_some() && self.spread() < 1.0
    }

    /// The glide that is under way.
    pub(in crate::game) fn motion(&self) -> Option<Motion> {
        self.motion.filter(|motion| motion.progress() < 1.0)
    }

    /// Each running effect, with its progress from 0 to 1.
    pub(in crate::game) fn effects(&self) -> impl Iterator<Item = (TickEvent, f32)> {
        self.effects
            .iter()
            .filter(|(_, age)| *age >= 0.0)
            .map(|&(event, age)| (event, age / EFFECT_TIME))
    }

    pub(in crate::game) fn explanation(&self) -> Option<&Explanation> {
        self.explanation
            .as_ref()
            .map(|(_, explanation)| explanation)
    }

    /// How far the wavefront has spread, from 0 to 1. It keeps up with the pace of play.
    pub(in crate::game) fn spread(&self) -> f32 {
        let steps = self.explanation().map_or(0, |found| found.path.len());
        let duration = self
            .motion
            .filter(|motion| motion.duration != super::HAND_GLIDE)
            .map_or(0.5, |motion| {
                motion.duration * (steps as f32 / 5.0).clamp(0.3, 1.0)
            });
        (self.search_age / duration).clamp(0.0, 1.0)
    }

    pub(in crate::game) fn born(&self) -> Instant {
        self.born
    }
}

fn is_quick(setup: &RunSetup, second: u64) -> bool {
    setup.scenario().board().extent().area() as u64 <= QUICK && second <= QUICK
}
