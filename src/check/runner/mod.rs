//! The one seam between the coach and whatever runs a program: processes, or a web page's sandbox.

mod allowances;
#[cfg(checker_page)]
mod browser;
mod language;
#[cfg(not(checker_page))]
mod native;

#[cfg(checker_page)]
pub(crate) use browser::{NotRun, Sandbox, SandboxRunner};
pub(crate) use language::{SourceLanguage, likely_game};
#[cfg(feature = "desktop")]
pub(crate) use native::INTERRUPTED;
#[cfg(not(checker_page))]
pub(crate) use native::{
    CaughtSignals, CommandRunner, Solution, SourceRunner, default_jobs, find_on_path,
};

use std::{pin::Pin, time::Duration};

use super::{Reply, cases::Case};
use crate::{
    scenario::Game,
    support::{Error, text::Phrase},
};

/// No game on a probe lasts longer.
const SECONDS_OF_A_PROBE: u64 = 20;

pub(crate) type Running<'a> = Pin<Box<dyn Future<Output = Result<Vec<Attempt>, Stop>> + 'a>>;

pub(crate) trait Runner {
    /// Gives the program each of `inputs`, several at a time. A single input runs alone.
    ///
    /// The attempts are in the order of the inputs. Those after a time-out may be left out.
    fn run<'a>(&'a self, inputs: &'a [&'a str], limit: Duration, start: Start) -> Running<'a>;

    /// Fresh runs that keep a [log](Attempt::log), within a time that all calls share. There are none if it cannot.
    fn inspect<'a>(&'a self, _inputs: &'a [&'a str], _: &'a Focus) -> Running<'a> {
        Box::pin(async { Ok(Vec::new()) })
    }

    /// Why `reply` shows a limit of the runner's own, and says nothing of the program.
    fn excuse(&self, _: &Case, _: &Reply) -> Option<Phrase> {
        None
    }

    /// How many inputs run at once.
    fn jobs(&self) -> usize;

    /// Whether [`Start::Warm`] is any different from [`Start::Fresh`].
    fn has_warm_workers(&self) -> bool;

    fn time_limit(&self, game: Game) -> Duration;

    /// The megabytes that the judge gives, if they are known.
    fn memory_limit(&self, _: Game) -> Option<u64> {
        None
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Start {
    /// In an interpreter that is already running. This is quick, and now and then not faithful.
    Warm,
    /// As the judge would start it.
    Fresh,
}

/// Which variables a recorder writes down.
pub(crate) enum Focus {
    Nothing,
    Everything,
    /// For a game of up to `longest` seconds.
    Variables {
        names: Vec<String>,
        longest: u64,
    },
}

impl Focus {
    /// What a recorder reads: a line each for how many rows of a list and cells of a row to write down, and then for the variables' names or `*`.
    ///
    /// Many programs have arrays for the largest board, of which only a corner is used.
    fn plan(&self, input: &str) -> String {
        let side = side_of(input).map_or(0, u64::from);
        let (names, longest) = match self {
            Self::Nothing => (String::new(), 0),
            Self::Everything => ("*".into(), SECONDS_OF_A_PROBE),
            Self::Variables { names, longest } => (names.join("\n"), *longest.min(&10_000)),
        };
        format!("{}\n{}\n{names}\n", side + longest + 8, side + 4)
    }
}

/// The side of the board in a case's `input`.
fn side_of(input: &str) -> Option<u16> {
    input.split_whitespace().next()?.parse().ok()
}

pub(crate) struct Attempt {
    pub(crate) reply: Reply,
    pub(crate) time: Duration,
    /// On both streams.
    pub(crate) printed_bytes: u64,
    /// The most that a fresh run was seen to hold, or 0.
    pub(crate) megabytes: u64,
    /// The end of a fresh run's output, however the run ended.
    pub(crate) output: String,
    /// The end of a fresh run's error output. After an inspection, it is what the recorder or the sanitizers wrote.
    pub(crate) log: String,
}

/// Why a check could not go on.
#[derive(Clone, Debug)]
pub(crate) enum Stop {
    #[cfg(not(checker_page))]
    Interrupted,
    Refused(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}
