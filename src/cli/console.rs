//! Results on standard output, everything else on standard error, and the exit status.

use std::{
    io::{self, BufWriter, IsTerminal, Stdout, Write},
    process::ExitCode,
    sync::OnceLock,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::support::{
    Error,
    text::{Language, Phrase, text},
};

const RUN_CLOCK: &str = "{msg} {human_pos} {spinner} {elapsed}";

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
    #[cfg(feature = "desktop")]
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

    /// A bar on standard error. It shows only in a terminal, and clears itself when it is dropped.
    pub(super) fn progress(&self, label: &Phrase, length: usize) -> ProgressBar {
        ticking(self.indicator(label, "{msg} {bar:30} {pos}/{len} {elapsed}", length))
    }

    /// The same, for work of no known length.
    pub(super) fn spinner(&self, label: &Phrase) -> ProgressBar {
        ticking(self.indicator(label, "{msg} {spinner} {elapsed}", 0))
    }

    /// The same, with the second that a run has reached.
    pub(super) fn run_clock(&self) -> ProgressBar {
        ticking(self.indicator(&text!("progress-second"), RUN_CLOCK, 0))
    }

    /// A run's clock for a command that prints as it goes. It is drawn only when it is moved on,
    /// and never beside results on the terminal, so it does not write over them or over a pager.
    pub(super) fn run_clock_while_printing(&self) -> ProgressBar {
        if io::stdout().is_terminal() {
            return ProgressBar::hidden();
        }
        self.indicator(&text!("progress-second"), RUN_CLOCK, 0)
    }

    fn indicator(&self, label: &Phrase, template: &str, length: usize) -> ProgressBar {
        if !io::stderr().is_terminal() {
            return ProgressBar::hidden();
        }
        ProgressBar::new(length as u64)
            .with_style(ProgressStyle::with_template(template).expect("the templates are fixed"))
            .with_message(label.say(self.language()))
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

fn ticking(bar: ProgressBar) -> ProgressBar {
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar
}
