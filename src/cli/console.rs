//! Results on standard output, everything else on standard error, and the exit status.

use std::{
    io::{self, BufWriter, Stdout, Write},
    process::ExitCode,
    sync::OnceLock,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::{
    scenario::Error,
    text::{Language, Phrase, text},
};

/// Why a command did not end with status 0.
pub(super) enum Exit {
    /// A check failed, or a run never ends. The command has said so.
    Failed,
    /// Bad input, which the command has reported.
    Reported,
    Refused(Error),
    Interrupted,
    Output(io::Error),
}

impl From<Error> for Exit {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

pub(super) struct Console {
    out: BufWriter<Stdout>,
    chosen: Option<Language>,
    system: OnceLock<Language>,
}

impl Console {
    pub(super) fn new(chosen: Option<Language>) -> Self {
        Self {
            out: BufWriter::new(io::stdout()),
            chosen,
            system: OnceLock::new(),
        }
    }

    /// The language that `--lang` asked for.
    pub(super) fn chosen_language(&self) -> Option<Language> {
        self.chosen
    }

    pub(super) fn language(&self) -> Language {
        self.chosen
            .unwrap_or_else(|| *self.system.get_or_init(Language::of_system))
    }

    pub(super) fn write(&mut self, raw: &str) -> Result<(), Exit> {
        self.out.write_all(raw.as_bytes()).map_err(Exit::Output)
    }

    pub(super) fn say(&mut self, text: &Phrase) -> Result<(), Exit> {
        self.write(&(text.say(self.language()) + "\n"))
    }

    pub(super) fn json(&mut self, value: &impl Serialize) -> Result<(), Exit> {
        serde_json::to_writer(&mut self.out, value).map_err(|error| Exit::Output(error.into()))?;
        self.write("\n")
    }

    pub(super) fn flush(&mut self) -> Result<(), Exit> {
        self.out.flush().map_err(Exit::Output)
    }

    pub(super) fn note(&self, note: Phrase) {
        Self::aside(&text!("note", note = note).say(self.language()));
    }

    pub(super) fn report(&self, error: &Error) {
        Self::aside(&error.report(self.language()));
    }

    /// With standard error closed there is nobody to tell.
    fn aside(line: &str) {
        _ = writeln!(io::stderr(), "{line}");
    }

    /// A bar on standard error. It shows only in a terminal, and clears itself.
    pub(super) fn progress(&self, label: &Phrase, length: usize) -> ProgressBar {
        let style = ProgressStyle::with_template("{msg} {bar:30} {pos}/{len}")
            .expect("the template is fixed");
        let bar = ProgressBar::new(length as u64)
            .with_style(style)
            .with_message(label.say(self.language()));
        bar.enable_steady_tick(Duration::from_millis(200));
        bar
    }

    /// The same, for work of no known length.
    pub(super) fn spinner(&self, label: &Phrase) -> ProgressBar {
        let style = ProgressStyle::with_template("{msg} {spinner} {elapsed}")
            .expect("the template is fixed");
        self.progress(label, 0).with_style(style)
    }

    pub(super) fn exit(&mut self, result: Result<(), Exit>) -> ExitCode {
        let flushed = self.flush();
        ExitCode::from(match result.and(flushed) {
            Ok(()) => 0,
            Err(Exit::Output(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => 0,
            Err(Exit::Failed) => 1,
            Err(Exit::Reported) => 2,
            Err(Exit::Refused(error)) => {
                self.report(&error);
                2
            }
            Err(Exit::Output(cause)) => {
                self.report(&Error::new(text!("cannot-print", cause = cause)));
                2
            }
            Err(Exit::Interrupted) => 130,
        })
    }
}
