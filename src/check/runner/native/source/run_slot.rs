//! Runs one case at a time, in a folder of its own, so that no two runs share a file.

use std::{borrow::Cow, fs, io, path::PathBuf, time::Duration};

use super::{inspector::Inspector, program::Program, worker::Worker};
use crate::check::{
    Attempt, Reply, Start,
    runner::{
        Focus,
        allowances::{Delivery, input_files::WORKING_FOLDER},
        native::process,
    },
};

pub(super) struct RunSlot {
    folder: PathBuf,
    worker: Option<Worker>,
    /// Whether a worker has failed to run the program, after which none is tried.
    is_always_fresh: bool,
}

impl RunSlot {
    pub(super) fn new(folder: PathBuf, program: &Program) -> io::Result<Self> {
        let slot = Self {
            folder,
            worker: None,
            is_always_fresh: false,
        };
        fs::create_dir_all(slot.working_folder())?;
        fs::write(
            slot.working_folder()
                .join(program.copy.language.file_name()),
            &program.copy.text,
        )?;
        Ok(slot)
    }

    pub(super) fn working_folder(&self) -> PathBuf {
        self.folder.join(WORKING_FOLDER).components().collect()
    }

    pub(super) fn worker_id(&self) -> Option<u32> {
        self.worker.as_ref().map(Worker::id)
    }

    pub(super) fn run(
        &mut self,
        program: &Program,
        delivery: &Delivery,
        input: &str,
        limit: Duration,
        start: Start,
    ) -> io::Result<Attempt> {
        let input = self.deliver(delivery, input);
        let warm = if start == Start::Warm {
            self.run_warm(program, &input, limit)?
        } else {
            None
        };
        let mut attempt = match warm {
            Some(attempt) => attempt,
            None => process::run(
                program.toolchain.fresh.command(&self.working_folder()),
                &input,
                limit,
            )??,
        };
        if let Reply::Crashed { errors, .. } = &mut attempt.reply {
            *errors = program.in_learners_terms(errors, &self.working_folder());
        }
        Ok(attempt)
    }

    /// Puts the case in the files that the program reads, and returns it as the program needs it.
    fn deliver<'a>(&self, delivery: &Delivery, input: &'a str) -> Cow<'a, str> {
        let input = delivery.with_line_ends(input);
        for path in delivery
            .files()
            .iter()
            .map(|file| self.folder.join(&file.path))
        {
            // A literal that only looked like a path may be no possible name. The program says so if it matters.
            _ = fs::create_dir_all(path.with_file_name(""))
                .and_then(|()| fs::write(&path, &*input));
        }
        input
    }

    pub(super) fn inspect(
        &self,
        inspector: &Inspector,
        delivery: &Delivery,
        input: &str,
        focus: &Focus,
        limit: Duration,
    ) -> io::Result<Attempt> {
        inspector.run(
            &self.working_folder(),
            &self.deliver(delivery, input),
            focus,
            limit,
        )
    }

    fn run_warm(
        &mut self,
        program: &Program,
        input: &str,
        limit: Duration,
    ) -> io::Result<Option<Attempt>> {
        let Some(script) = program
            .toolchain
            .warm
            .as_ref()
            .filter(|_| !self.is_always_fresh)
        else {
            return Ok(None);
        };
        let worker = match self.worker.take() {
            Some(worker) => Some(worker),
            None => Worker::start(script, &self.working_folder())?,
        };
        let (attempt, worker) = worker
            .map(|worker| worker.run(input, limit))
            .transpose()?
            .unwrap_or_default();
        (self.worker, self.is_always_fresh) = (worker, attempt.is_none());
        Ok(attempt)
    }
}
