//! The `check` command.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressStyle};

use super::{
    Console, Exit,
    args::{Check, JudgeGame},
    window,
};
use crate::{
    check::{
        self, Failure, Progress, Report, Request, Stage, Stop,
        runner::{self, CaughtSignals, CommandRunner, SourceRunner},
    },
    scenario::Game,
    support::{
        Error, Named, disk, slicing,
        text::{Language, Phrase, printable_name, text},
    },
};

/// A command may be slow to start, and nothing is known of its language.
const COMMAND_CASES: usize = 120;
const COMMAND_TIME_LIMIT: Duration = Duration::from_secs(2);

struct Bar(ProgressBar, Language);

impl Progress for Bar {
    fn begin(&self, stage: Stage, cases: Option<usize>) {
        let template = if cases.is_some() {
            "{msg} {bar:30} {pos}/{len}"
        } else {
            "{msg} {spinner} {pos}"
        };
        self.0
            .set_style(ProgressStyle::with_template(template).expect("the template is fixed"));
        self.0
            .set_message(Phrase::of("stage", stage.name()).say(self.1));
        self.0.set_position(0);
        self.0.set_length(cases.unwrap_or(0) as u64);
    }

    fn ran_cases(&self, count: usize) {
        self.0.inc(count as u64);
    }
}

pub(super) fn check(console: &mut Console, arguments: Check) -> Result<(), Exit> {
    let report = examine(console, &arguments)?;
    let printed = if arguments.json {
        console.json(&report.to_json(console.language()))
    } else {
        console.say(&report.describe())
    };
    let Some(failure) = report.failure() else {
        return printed;
    };
    _ = console.flush();
    let saved = arguments
        .save
        .as_deref()
        .map(|folder| save(&report, failure, folder))
        .transpose()?;
    if let Some(path) = &saved {
        console.note(text!("saved-pair", path = path.as_path()));
    }
    // The commands need a file. Where none can be written, the report stands without them.
    let in_user_folder = || {
        save(
            &report,
            failure,
            &disk::user_folder()?.join("counterexamples"),
        )
        .ok()
    };
    if !arguments.json
        && let Some(path) = saved.or_else(in_user_folder)
    {
        let command = |name| format!("finfang {name} {}", quoted(&path));
        _ = console.say(&Phrase::join(
            [
                "".into(),
                text!(
                    "check-commands",
                    watch = command("watch"),
                    trace = command("trace")
                ),
            ],
            "\n",
        ));
        _ = console.flush();
    }
    if arguments.watch {
        window::compare(console, failure)?;
    }
    Err(Exit::Failed)
}

fn save(report: &Report, failure: &Failure, folder: &Path) -> Result<PathBuf, Error> {
    disk::save_pair(
        &failure.case().input,
        failure.case().answer,
        folder,
        &format!("{}-{}", report.game(), failure.label()),
    )
}

/// A path as one word for this system's shell.
fn quoted(path: &Path) -> String {
    let path = printable_name(path.as_os_str());
    let is_plain =
        |c: char| c.is_alphanumeric() || "/._-:".contains(c) || cfg!(windows) && c == '\\';
    match (path.chars().all(is_plain), cfg!(windows)) {
        (true, _) => path,
        (false, true) => format!("\"{path}\""),
        (false, false) => format!("'{}'", path.replace('\'', r"'\''")),
    }
}

fn examine(console: &Console, arguments: &Check) -> Result<Report, Exit> {
    let signals = CaughtSignals::begin();
    let bar = Bar(console.spinner(&text!("stage-build")), console.language());
    let report = run_coach(arguments, &bar);
    drop(signals);
    bar.0.finish_and_clear();
    report.map_err(|stop| match stop {
        Stop::Interrupted => Exit::Interrupted,
        Stop::Refused(error) => Exit::Refused(error),
    })
}

/// The puzzle, if one is named, and the source file unless a command is given.
fn puzzle_and_source(arguments: &Check) -> Result<(Option<Game>, Option<&Path>), Error> {
    let named = arguments
        .puzzle
        .as_deref()
        .and_then(|name| JudgeGame::from_str(name.to_str()?, true).ok())
        .map(Game::from);
    let (first, has_command) = (
        arguments.puzzle.as_deref().map(Path::new),
        !arguments.command.is_empty(),
    );
    let usage = |problem| Err(Error::new(problem).fix(text!("check-usage")));
    match (
        first.filter(|_| named.is_none()),
        arguments.source.as_deref(),
        has_command,
    ) {
        (None, None, true) => Ok((named, None)),
        (None, Some(source), false) | (Some(source), None, false) => Ok((named, Some(source))),
        (None, None, false) => usage(text!("check-no-program")),
        (None, Some(_), true) => usage(text!("check-two-programs")),
        (Some(file), None, true) if file.extension().is_some() => {
            usage(text!("check-two-programs"))
        }
        (Some(unknown), ..) => usage(text!("check-no-such-puzzle", name = unknown)),
    }
}

fn run_coach(arguments: &Check, bar: &Bar) -> Result<Report, Stop> {
    let (game, source) = puzzle_and_source(arguments)?;
    let jobs = arguments
        .jobs
        .map_or_else(runner::default_jobs, usize::from);
    let request = |usual: Request| Request {
        game,
        random_cases: arguments.cases.unwrap_or(usual.random_cases),
        seed: arguments.seed,
        ..usual
    };
    let Some(source) = source else {
        let mut command = arguments.command.iter().cloned();
        let runner = CommandRunner::new(
            command.next().unwrap_or_default(),
            command.collect(),
            arguments.time_limit.unwrap_or(COMMAND_TIME_LIMIT),
            jobs,
        );
        let usual = Request {
            game: None,
            likely_game: None,
            random_cases: COMMAND_CASES,
            seed: 0,
            is_strict: true,
            changes: Vec::new(),
        };
        return slicing::finish(check::check(&runner, request(usual), bar));
    };
    let runner = SourceRunner::build(source, arguments.time_limit, jobs)?;
    slicing::finish(check::check(&runner, request(runner.usual_request()), bar))
}
