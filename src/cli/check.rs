//! The `check` command.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::{Console, Exit, args::Check, window};
use crate::{
    coach::{
        self, Effort, Failure, Mistake, Program, Progress, Reply, Report, Stage, Stop, Verdict,
    },
    run::{Run, trace},
    scenario::{Game, Named, judge},
    text::{Language, Phrase, printable, text},
};

struct Bar(ProgressBar, Language);

impl Progress for Bar {
    fn begin(&self, stage: Stage, cases: Option<usize>) {
        self.0
            .set_message(Phrase::of("stage", stage.name()).say(self.1));
        self.0.set_position(0);
        match cases {
            Some(cases) => self.0.set_length(cases as u64),
            None => self.0.set_style(
                ProgressStyle::with_template("{msg} {spinner} {pos}")
                    .expect("the template is fixed"),
            ),
        }
    }

    fn ran_case(&self) {
        self.0.inc(1);
    }
}

pub(super) fn check(console: &mut Console, arguments: Check) -> Result<(), Exit> {
    let game = Game::from(arguments.game);
    let report = examine(console, game, &arguments)?;
    let printed = if arguments.json {
        console.json(&Json::of(&report, console.language()))
    } else {
        console.say(&describe(&report, &arguments))
    };
    let Some(failure) = &report.failure else {
        return printed;
    };
    _ = console.flush();
    if let Some(folder) = &arguments.save {
        let what = failure
            .diagnosis
            .as_ref()
            .map_or(failure.reply.fault().name(), |(mistake, _)| mistake.name());
        let path = judge::save_pair(
            &failure.scenario,
            failure.expected,
            folder,
            &format!("{game}-{what}"),
        )?;
        console.note(text!("saved-pair", path = path.as_path()));
    }
    if arguments.watch {
        window::compare(console, failure)?;
    }
    Err(Exit::Failed)
}

fn examine(console: &Console, game: Game, arguments: &Check) -> Result<Report, Exit> {
    // While programs run, a signal must end them before it ends us.
    let running = Arc::new(AtomicBool::new(true));
    let seen = Arc::clone(&running);
    _ = ctrlc::set_handler(move || {
        if seen.load(Ordering::Relaxed) {
            coach::interrupt()
        } else {
            std::process::exit(130)
        }
    });

    let mut command = arguments.command.iter().cloned();
    let program = Program::new(
        command.next().unwrap_or_default(),
        command.collect(),
        arguments.time_limit,
    );
    let bar = Bar(
        console.progress(&text!("stage-find"), 0),
        console.language(),
    );
    let report = coach::check(
        game,
        &program,
        Effort {
            random_cases: arguments.cases,
            seed: arguments.seed,
        },
        &bar,
    );
    running.store(false, Ordering::Relaxed);
    bar.0.finish_and_clear();
    report.map_err(|stop| match stop {
        Stop::Interrupted => Exit::Interrupted,
        Stop::CannotRun(error) => Exit::Refused(error),
    })
}

fn indented(lines: &str) -> Phrase {
    Phrase::join(lines.lines().map(|line| format!("    {line}")), "\n")
}

fn describe(report: &Report, arguments: &Check) -> Phrase {
    let Some(failure) = &report.failure else {
        return text!("check-accepted", cases = report.passed);
    };
    let Failure {
        scenario,
        input,
        expected,
        reply,
        diagnosis,
        hint,
    } = failure;
    let output = reply.tail().unwrap_or_default();
    let actual = match reply {
        Reply::Printed(_) if output.is_empty() => text!("check-printed-nothing"),
        Reply::Printed(_) if output.contains('\n') => {
            text!("check-printed-lines", output = indented(&output))
        }
        Reply::Printed(_) => text!("check-printed", output = output),
        Reply::Flooded | Reply::OutOfMemory => text!("check-flooded"),
        Reply::Crashed { status, .. } if output.is_empty() => {
            text!("check-crashed", status = status.as_str())
        }
        Reply::Crashed { status, .. } => {
            text!(
                "check-crashed-saying",
                status = status.as_str(),
                errors = indented(&output)
            )
        }
        Reply::TimedOut => text!(
            "check-timed-out",
            seconds = arguments.time_limit.as_secs_f64().to_string()
        ),
    };
    let mut paragraphs = vec![
        Phrase::of("verdict", reply.fault().name()),
        indented(input),
        Phrase::join([text!("check-expected", answer = *expected), actual], "\n"),
    ];
    match (diagnosis, hint) {
        (Some((mistake, forecast)), _) => {
            let (second, [right, mistaken]) = forecast.departure(scenario);
            let yours = if forecast.halts_at() == Some(second) {
                Phrase::of("halts", reply.fault().name())
            } else {
                moment(&mistaken)
            };
            paragraphs.push(text!(
                "check-mistake",
                id = mistake.name(),
                explanation = mistake.explanation()
            ));
            paragraphs.push(text!(
                "check-departs",
                second = second,
                right = moment(&right),
                yours = yours
            ));
        }
        (None, Some(hint)) => paragraphs.push(text!("check-hint", hint = hint.clone())),
        (None, None) => paragraphs.push(text!("check-unnamed")),
    }
    Phrase::join(paragraphs, "\n\n")
}

fn moment(run: &Run) -> Phrase {
    Phrase::join(
        [trace::creatures(run)]
            .into_iter()
            .chain(run.status().ending().map(Phrase::from)),
        "; ",
    )
}

#[derive(Serialize)]
struct Json {
    verdict: Verdict,
    passed: usize,
    #[serde(flatten)]
    failure: Option<JsonFailure>,
}

#[derive(Serialize)]
struct JsonFailure {
    input: String,
    expected: u64,
    actual: Option<i64>,
    output: Option<String>,
    mistake: Option<Mistake>,
    explanation: Option<String>,
    departs: Option<u64>,
    hint: Option<String>,
}

impl Json {
    fn of(report: &Report, language: Language) -> Self {
        let details = |failure: &Failure| JsonFailure {
            input: failure.input.clone(),
            expected: failure.expected,
            actual: failure.reply.number(),
            output: failure.reply.tail().as_deref().map(printable),
            mistake: failure.diagnosis.as_ref().map(|(mistake, _)| *mistake),
            explanation: failure
                .diagnosis
                .as_ref()
                .map(|(mistake, _)| mistake.explanation().say(language)),
            departs: failure
                .diagnosis
                .as_ref()
                .map(|(_, forecast)| forecast.departure(&failure.scenario).0),
            hint: failure.hint.as_ref().map(|hint| hint.say(language)),
        };
        let verdict = report
            .failure
            .as_ref()
            .map_or(Verdict::Accepted, |failure| failure.reply.fault());
        Self {
            verdict,
            passed: report.passed,
            failure: report.failure.as_ref().map(details),
        }
    }
}
