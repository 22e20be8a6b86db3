//! A program that the learner starts with a command of their own, in the current folder.

use std::{ffi::OsString, io, path::Path, process::Command, time::Duration};

use super::{process, process_tree::end_orphans, side_by_side};
use crate::{
    check::{Runner, Running, Start, Stop},
    scenario::Game,
    support::{
        Error,
        text::{Phrase, text},
    },
};

pub(crate) struct CommandRunner {
    name: OsString,
    arguments: Vec<OsString>,
    time_limit: Duration,
    jobs: usize,
}

impl Runner for CommandRunner {
    fn run<'a>(&'a self, inputs: &'a [&'a str], limit: Duration, _: Start) -> Running<'a> {
        Box::pin(async move {
            let attempts = side_by_side(0..self.jobs, inputs, |_, input| {
                let mut command = Command::new(&self.name);
                command.args(&self.arguments);
                process::run(command, input, limit)?.map_err(|cause| self.cannot_run(cause))
            });
            end_orphans(&[]);
            attempts
        })
    }

    fn jobs(&self) -> usize {
        self.jobs
    }

    fn has_warm_workers(&self) -> bool {
        false
    }

    fn time_limit(&self, _: Game) -> Duration {
        self.time_limit
    }
}

impl CommandRunner {
    pub(crate) fn new(
        name: OsString,
        arguments: Vec<OsString>,
        time_limit: Duration,
        jobs: usize,
    ) -> Self {
        Self {
            name,
            arguments,
            time_limit,
            jobs,
        }
    }

    fn cannot_run(&self, cause: io::Error) -> Stop {
        let name = Path::new(&self.name);
        let is_source = name
            .extension()
            .and_then(|extension| extension.to_str())
            .is_some_and(|extension| {
                ["py", "js", "java", "kt", "c", "cc", "cpp", "rs", "go"].contains(&extension)
            });
        let fix: Phrase = match cause.kind() {
            _ if is_source => text!("run-source-fix"),
            io::ErrorKind::NotFound if name.is_file() => text!("run-local-fix", name = name),
            io::ErrorKind::NotFound if self.name.to_string_lossy().contains(' ') => {
                text!("run-quoted-fix")
            }
            io::ErrorKind::NotFound => text!("run-missing-fix"),
            _ => text!("run-source-fix"),
        };
        Stop::Refused(Error::new(text!("cannot-run", name = name, cause = cause)).fix(fix))
    }
}
