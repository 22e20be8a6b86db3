//! A program that the learner gives as a source file. It is built and run in a scratch folder.

mod inspector;
mod program;
mod run_slot;
mod solution;
mod tool;
mod toolchain;
mod worker;

use std::{
    cell::{Cell, OnceCell, RefCell},
    env::consts::OS,
    time::{Duration, Instant},
};

use inspector::Inspector;
use program::Program;
use run_slot::RunSlot;
pub(crate) use solution::Solution;
use tempfile::TempDir;

use super::{process_tree::end_orphans, side_by_side};
use crate::{
    check::{
        Attempt, Request, Runner, Running, Source, Start, Stop,
        runner::{
            Focus,
            allowances::{Delivery, input_files},
        },
    },
    scenario::Game,
    support::slicing,
};

pub(crate) struct SourceRunner {
    solution: Solution,
    program: Program,
    delivery: Delivery,
    /// With `None`, the judge's.
    time_limit: Option<Duration>,
    slots: RefCell<Vec<RunSlot>>,
    /// It is built when it is first needed.
    inspector: OnceCell<Option<Inspector>>,
    /// When the time for inspecting is over.
    deadline: Cell<Option<Instant>>,
    /// Last, so that it is removed after the workers in it have ended.
    scratch: TempDir,
}

impl SourceRunner {
    pub(crate) fn build(
        solution: Solution,
        time_limit: Option<Duration>,
        jobs: usize,
    ) -> Result<Self, Stop> {
        let (source, files) = input_files::redirect(&solution.source);
        let scratch = tempfile::Builder::new().prefix("finfang-").tempdir()?;
        let program = Program::build(solution.language, &solution.name, &source, scratch.path())?;
        let game = solution.likely_game.unwrap_or(Game::Shark);
        let mut trials = 0;
        let run_trial = async |delivery: &Delivery, input: &str, limit| {
            trials += 1;
            let mut slot = RunSlot::new(scratch.path().join(format!("trial-{trials}")), &program)?;
            Ok(slot
                .run(&program, delivery, input, limit, Start::Fresh)?
                .reply)
        };
        let delivery = slicing::finish(Delivery::needed_by(&source, files, game, run_trial))?;
        let slot = |index| RunSlot::new(scratch.path().join(format!("job-{index}")), &program);
        let slots = RefCell::new((0..jobs).map(slot).collect::<Result<_, _>>()?);
        Ok(Self {
            solution,
            program,
            delivery,
            time_limit,
            slots,
            inspector: OnceCell::new(),
            deadline: Cell::default(),
            scratch,
        })
    }

    /// The check of this source when nothing is asked for.
    pub(crate) fn usual_request(&self) -> Request {
        Request {
            likely_game: self.solution.likely_game,
            source: Some(Source {
                language: self.program.copy.language,
                name: self.program.copy.name.clone(),
                text: self.solution.source.clone(),
            }),
            changes: [
                self.program.copy.changes(),
                self.delivery.changes(&self.solution.source, OS),
            ]
            .concat(),
            remarks: Vec::from_iter(self.solution.remark.clone()),
            ..Request::default()
        }
    }
}

impl Runner for SourceRunner {
    fn run<'a>(&'a self, inputs: &'a [&'a str], limit: Duration, start: Start) -> Running<'a> {
        Box::pin(async move {
            let (mut slots, program, delivery) =
                (self.slots.borrow_mut(), &self.program, &self.delivery);
            let attempts = side_by_side(slots.iter_mut(), inputs, |slot, input| {
                Ok(slot.run(program, delivery, input, limit, start)?)
            });
            end_orphans(&Vec::from_iter(slots.iter().filter_map(RunSlot::worker_id)));
            attempts
        })
    }

    fn inspect<'a>(&'a self, inputs: &'a [&'a str], focus: &'a Focus) -> Running<'a> {
        Box::pin(async move {
            let (program, delivery) = (&self.program, &self.delivery);
            // Whoever asks for a longer limit has a slow machine.
            let allowed = Inspector::time_allowed(program.copy.language)
                .max(self.time_limit.unwrap_or_default());
            let deadline = self
                .deadline
                .get()
                .unwrap_or_else(|| Instant::now() + allowed);
            self.deadline.set(Some(deadline));
            if self.inspector.get().is_none() {
                _ = self
                    .inspector
                    .set(Inspector::build(program, self.scratch.path(), allowed)?);
            }
            let Some(Some(inspector)) = self.inspector.get() else {
                return Ok(Vec::new());
            };
            side_by_side(self.slots.borrow_mut().iter_mut(), inputs, |slot, input| {
                let limit = deadline.saturating_duration_since(Instant::now());
                let attempt = slot.inspect(inspector, delivery, input, focus, limit)?;
                Ok(Attempt {
                    log: program.in_learners_terms(&attempt.log, &slot.working_folder()),
                    ..attempt
                })
            })
        })
    }

    fn jobs(&self) -> usize {
        self.slots.borrow().len()
    }

    fn has_warm_workers(&self) -> bool {
        self.program.toolchain.warm.is_some()
    }

    fn time_limit(&self, game: Game) -> Duration {
        self.time_limit
            .unwrap_or(self.program.copy.language.judge_time_limit(game))
    }

    fn memory_limit(&self, game: Game) -> Option<u64> {
        Some(self.program.copy.language.judge_memory_limit(game))
    }
}
