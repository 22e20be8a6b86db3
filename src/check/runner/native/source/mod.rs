//! A program that the learner gives as a source file. It is built and run in a scratch folder.

mod c_dialect;
mod delivery;
mod input_files;
mod java;
mod program;
mod run_slot;
mod solution;
mod tokens;
mod tool;
mod toolchain;
mod worker;

use std::{cell::RefCell, env::consts::OS, path::Path, time::Duration};

use delivery::Delivery;
use program::Program;
use run_slot::RunSlot;
pub(crate) use solution::Solution;
use tempfile::TempDir;

use super::{process_tree::end_orphans, side_by_side};
use crate::{
    check::{Request, Runner, Running, Start, Stop},
    scenario::Game,
    support::{
        Error,
        text::{printable_name, text},
    },
};

pub(crate) struct SourceRunner {
    solution: Solution,
    program: Program,
    delivery: Delivery,
    /// With `None`, the judge's.
    time_limit: Option<Duration>,
    slots: RefCell<Vec<RunSlot>>,
    /// Last, so that it is removed after the workers in it have ended.
    _scratch: TempDir,
}

impl SourceRunner {
    pub(crate) fn build(
        path: &Path,
        time_limit: Option<Duration>,
        jobs: usize,
    ) -> Result<Self, Stop> {
        let no_program =
            || Error::new(text!("no-program-in", name = path)).fix(text!("unknown-language-fix"));
        let solution = Solution::read(path)?.ok_or_else(no_program)?;
        let (source, files) = input_files::redirect(&solution.source);
        let scratch = tempfile::Builder::new().prefix("finfang-").tempdir()?;
        let name = printable_name(path.file_name().unwrap_or_default());
        let program = Program::build(solution.language, &name, &source, scratch.path())?;
        let game = solution.likely_game.unwrap_or(Game::Shark);
        let delivery = Delivery::needed_by(&program, files, game, scratch.path())?;
        let slot = |index| RunSlot::new(scratch.path().join(format!("job-{index}")), &program);
        let slots = RefCell::new((0..jobs).map(slot).collect::<Result<_, _>>()?);
        Ok(Self {
            solution,
            program,
            delivery,
            time_limit,
            slots,
            _scratch: scratch,
        })
    }

    /// The check of this source when nothing is asked for.
    pub(crate) fn usual_request(&self) -> Request {
        Request {
            likely_game: self.solution.likely_game,
            changes: [
                self.program.changes.clone(),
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

    fn jobs(&self) -> usize {
        self.slots.borrow().len()
    }

    fn has_warm_workers(&self) -> bool {
        self.program.toolchain.warm.is_some()
    }

    fn time_limit(&self, game: Game) -> Duration {
        self.time_limit
            .unwrap_or(self.program.language.judge_time_limit(game))
    }

    fn memory_limit(&self, game: Game) -> Option<u64> {
        Some(self.program.language.judge_memory_limit(game))
    }
}
