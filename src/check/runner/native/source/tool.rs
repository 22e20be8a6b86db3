//! A compiler or an interpreter on this machine.

use std::{ffi::OsString, path::Path, process::Command, time::Duration};

use crate::{
    check::{
        Reply, Stop,
        runner::{SourceLanguage, native::process},
    },
    support::{
        Error,
        text::{Phrase, text},
    },
};

const TIME_LIMIT: Duration = Duration::from_secs(120);

/// A program and its first arguments.
#[derive(Clone)]
pub(super) struct Tool(Vec<OsString>);

impl Tool {
    pub(super) fn new(program: impl Into<OsString>) -> Self {
        Self(vec![program.into()])
    }

    pub(super) fn with<A: Into<OsString>>(&self, arguments: impl IntoIterator<Item = A>) -> Self {
        Self(
            self.0
                .iter()
                .cloned()
                .chain(arguments.into_iter().map(Into::into))
                .collect(),
        )
    }

    pub(super) fn without(&self, argument: &str) -> Self {
        Self(
            self.0
                .iter()
                .filter(|other| *other != argument)
                .cloned()
                .collect(),
        )
    }

    pub(super) fn command(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.0[0]);
        command
            .args(&self.0[1..])
            .current_dir(folder)
            .env("PYTHONUTF8", "1")
            .env("PYTHONDONTWRITEBYTECODE", "1")
            .env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1");
        // Java names a file after each class, which may be in Korean.
        if cfg!(target_os = "linux") {
            command.env("LC_ALL", "C.UTF-8");
        }
        command
    }

    /// `None` if it cannot be started.
    pub(super) fn run(&self, folder: &Path) -> Result<Option<Reply>, Stop> {
        let attempt = process::run(self.command(folder), "", TIME_LIMIT)?;
        Ok(attempt.ok().map(|attempt| attempt.reply))
    }
}

/// The first of `names` that succeeds when it is given `probe`, and what it printed.
pub(super) fn find(
    language: SourceLanguage,
    names: &[&str],
    probe: &[&str],
    folder: &Path,
) -> Result<(Tool, String), Stop> {
    for name in names {
        if let Some(Reply::Printed(output)) = Tool::new(name).with(probe).run(folder)? {
            return Ok((Tool::new(name), output));
        }
    }
    let problem = text!(
        "no-toolchain",
        language = language.name(),
        tried = Phrase::join(names.iter().copied(), ", ")
    );
    Err(Error::new(problem)
        .fix(match language {
            SourceLanguage::Python => text!("install-python"),
            SourceLanguage::JavaScript => text!("install-node"),
            SourceLanguage::Java => text!("install-java"),
            SourceLanguage::C | SourceLanguage::Cpp => text!("install-c"),
            SourceLanguage::Rust => text!("install-rust"),
        })
        .into())
}
