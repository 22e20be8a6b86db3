//! The `check` command.

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::{consts, flag};

use super::{
    Console, Exit,
    args::{Check, JudgeGame},
    window,
};
use crate::{
    coach::{self, Failure, Progress, Report, Request, Stage, Stop},
    disk,
    runners::{self, CommandRunner, SourceLanguage, SourceRunner},
    scenario::{Error, Game, Named},
    slicing,
    text::{Language, Phrase, printable_name, text},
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

/// While programs run, a signal must end them before it ends us. Setting the returned flag ends that.
fn catch_signals() -> Arc<AtomicBool> {
    let is_done = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    let others = [consts::SIGHUP];
    #[cfg(windows)]
    let others = [consts::SIGBREAK];
    for signal in consts::TERM_SIGNALS.iter().copied().chain(others) {
        // Where a signal cannot be caught, it keeps its usual effect.
        _ = flag::register_conditional_shutdown(signal, 130, Arc::clone(&is_done));
        _ = flag::register(signal, Arc::clone(&runners::INTERRUPTED));
    }
    is_done
}

fn examine(console: &Console, arguments: &Check) -> Result<Report, Exit> {
    let is_done = catch_signals();
    let bar = Bar(
        console.progress(&text!("stage-build"), 0),
        console.language(),
    );
    let report = run_coach(arguments, &bar);
    is_done.store(true, Ordering::Relaxed);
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
        (Some(unknown), ..) => usage(text!("check-no-such-puzzle", name = unknown)),
    }
}

fn run_coach(arguments: &Check, bar: &Bar) -> Result<Report, Stop> {
    let (game, source) = puzzle_and_source(arguments)?;
    let jobs = arguments
        .jobs
        .map_or_else(runners::default_jobs, usize::from);
    let request = |usual_cases| Request {
        game,
        likely_game: None,
        random_cases: arguments.cases.unwrap_or(usual_cases),
        seed: arguments.seed,
        is_strict: source.is_none(),
        changes: Vec::new(),
    };
    let Some(source) = source else {
        let mut command = arguments.command.iter().cloned();
        let runner = CommandRunner::new(
            command.next().unwrap_or_default(),
            command.collect(),
            arguments.time_limit.unwrap_or(COMMAND_TIME_LIMIT),
            jobs,
        );
        return slicing::finish(coach::check(&runner, request(COMMAND_CASES), bar));
    };
    let language = SourceLanguage::of(source).ok_or_else(|| {
        Error::new(text!("unknown-language", name = source)).fix(text!("unknown-language-fix"))
    })?;
    let runner = SourceRunner::build(source, language, arguments.time_limit, jobs)?;
    let request = Request {
        likely_game: runner.likely_game(),
        changes: runner.changes(),
        ..request(language.random_cases())
    };
    slicing::finish(coach::check(&runner, request, bar))
}
