//! The `check` command.

mod bar;
mod class;
mod next_steps;
mod own_cases;
mod sheet;

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use bar::Bar;
use clap::ValueEnum;
use sheet::Sheet;

use super::{
    Console, Exit,
    args::{Check, JudgeGame},
    window,
};
use crate::{
    check::{
        self, OwnCase, Record, Report, Request, Stop,
        runner::{self, CaughtSignals, CommandRunner, Solution, SourceRunner},
    },
    scenario::Game,
    solve::verify::Finding,
    support::{Error, disk, slicing, text::text},
};

/// A command may be slow to start, and nothing is known of its language.
const COMMAND_CASES: usize = 120;
const COMMAND_SHRINKING_RUNS: u64 = 1_000;
const COMMAND_TIME_LIMIT: Duration = Duration::from_secs(2);

pub(super) fn check(console: &mut Console, arguments: Check) -> Result<(), Exit> {
    let (game, paths) = puzzle_and_paths(&arguments)?;
    let sheet = Sheet::create(arguments.csv.as_deref())?;
    let own_cases = own_cases::read(console, &arguments.tests)?;
    let checker = Checker {
        arguments: &arguments,
        game,
        own_cases,
    };
    match paths {
        [] => check_one(console, &checker, None, sheet),
        [file] if !file.is_dir() => check_one(console, &checker, Some(file), sheet),
        _ if arguments.watch => Err(Error::new(text!("class-watch")).into()),
        _ => class::check(console, &checker, paths, sheet),
    }
}

/// The puzzle, if one is named, and the files and folders. There are none if a command is given.
fn puzzle_and_paths(arguments: &Check) -> Result<(Option<Game>, &[PathBuf]), Error> {
    let (all, has_command) = (&arguments.paths[..], !arguments.command.is_empty());
    // A folder may well be called `snake`.
    let is_only_folder = matches!(all, [only] if only.is_dir() && !has_command);
    let named = all
        .first()
        .filter(|_| !is_only_folder)
        .and_then(|name| JudgeGame::from_str(name.to_str()?, true).ok());
    let paths = &all[usize::from(named.is_some())..];
    let problem = match paths {
        [] if !has_command => text!("check-no-program"),
        [word, others @ ..]
            if named.is_none()
                && (has_command || !others.is_empty())
                && word.extension().is_none()
                && !word.exists() =>
        {
            text!("check-no-such-puzzle", name = word.as_path())
        }
        [_, ..] if has_command => text!("check-two-programs"),
        _ => return Ok((named.map(Game::from), paths)),
    };
    Err(Error::new(problem).fix(text!("check-usage")))
}

/// What the arguments ask of each check.
struct Checker<'a> {
    arguments: &'a Check,
    game: Option<Game>,
    own_cases: Vec<OwnCase>,
}

impl Checker<'_> {
    /// With no `file`, it examines the command.
    fn examine(&self, file: Option<&Path>, bar: &Bar) -> Result<Report, Stop> {
        let (arguments, _signals) = (self.arguments, CaughtSignals::begin());
        let jobs = arguments
            .jobs
            .map_or_else(runner::default_jobs, usize::from);
        let request = |usual: Request| Request {
            game: self.game,
            own_cases: self.own_cases.clone(),
            random_cases: arguments.cases.unwrap_or(usual.random_cases),
            seed: arguments.seed,
            ..usual
        };
        if let Some(file) = file {
            let runner = SourceRunner::build(Solution::read(file)?, arguments.time_limit, jobs)?;
            return slicing::finish(check::check(&runner, request(runner.usual_request()), bar));
        }
        let mut command = arguments.command.iter().cloned();
        let time_limit = arguments.time_limit.unwrap_or(COMMAND_TIME_LIMIT);
        let runner = CommandRunner::new(
            command.next().unwrap_or_default(),
            command.collect(),
            time_limit,
            jobs,
        );
        let usual = Request {
            random_cases: COMMAND_CASES,
            shrinking_runs: COMMAND_SHRINKING_RUNS,
            is_strict: true,
            ..Request::default()
        };
        slicing::finish(check::check(&runner, request(usual), bar))
    }
}

fn check_one(
    console: &mut Console,
    checker: &Checker,
    file: Option<&Path>,
    mut sheet: Sheet,
) -> Result<(), Exit> {
    let (arguments, language) = (checker.arguments, console.language());
    let bar = Bar(console.spinner(&text!("stage-build")), language);
    let result = checker.examine(file, &bar);
    bar.0.finish_and_clear();
    let result = match result {
        Ok(report) => Ok(report),
        Err(Stop::Refused(error)) => Err(error),
        Err(Stop::Interrupted) => return Err(Exit::Interrupted),
    };
    let record = Record::new(file, result.as_ref(), language);
    let mut printed = if arguments.json {
        console.json(&record)
    } else {
        Ok(())
    };
    let written = sheet.add(&record);
    let report = result?;
    let saved = arguments
        .save
        .as_deref()
        .map_or(Ok(None), |folder| save(&report, folder, ""));
    if !arguments.json {
        // The commands need a file. Where none can be written, the report stands without them.
        let in_user_folder =
            || save(&report, &disk::user_folder()?.join("counterexamples"), "").ok()?;
        let case = saved.clone().ok().flatten().or_else(in_user_folder);
        printed = console.say(&report.describe(case.as_deref().map(next_steps::commands_for)));
    }
    let printed = printed.and(console.flush());
    written?;
    if let Some(path) = saved? {
        console.note(text!("saved-pair", path = path.as_path()));
    }
    match report.failure() {
        None => printed,
        Some(failure) if arguments.watch => {
            window::compare(console, failure).and(Err(Exit::Failed))
        }
        Some(_) => Err(Exit::Failed),
    }
}

/// Saves the failing case, if there is one, under a name that starts with `prefix`.
fn save(report: &Report, folder: &Path, prefix: &str) -> Result<Option<PathBuf>, Error> {
    let save = |failure: &check::Failure| {
        let (case, name) = (
            failure.case(),
            format!("{prefix}{}-{}", report.game(), failure.label()),
        );
        disk::save_pair(&case.input, case.answer, folder, &name)
    };
    report.failure().map(save).transpose()
}

/// Tells of what could not be looked into in a folder.
fn note_findings(console: &Console, findings: Vec<Finding>) {
    for finding in findings {
        match finding {
            Finding::Passed => {}
            Finding::Failed(words) | Finding::Skipped(words) => console.note(words),
            Finding::Unreadable(error) => console.report(&error),
        }
    }
}
