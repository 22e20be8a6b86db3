//! The check of one file as plain data, for JSON and CSV. See `docs/check.md`.

use std::path::Path;

use serde::Serialize;

use super::{Failure, Report, examiner::Observation, reply::Verdict};
use crate::{
    scenario::Game,
    solve::{followed::Step, mistakes::Mistake},
    support::{
        Error,
        text::{Language, printable, printable_name},
    },
};

#[derive(Serialize)]
pub(crate) struct Record {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) file: Option<String>,
    pub(crate) verdict: Verdict,
    pub(crate) passed: usize,
    #[serde(flatten)]
    pub(crate) failure: Option<FailureRecord>,
    pub(crate) mistakes: Vec<Mistake>,
    flaky: bool,
    pub(crate) game: Option<Game>,
    pub(crate) changes: Vec<String>,
    lines: Vec<usize>,
    followed: Option<FollowedRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) error: Option<String>,
}

#[derive(Serialize)]
pub(crate) struct FailureRecord {
    pub(crate) input: String,
    pub(crate) expected: u64,
    pub(crate) actual: Option<i64>,
    output: Option<String>,
    mistake: Option<Mistake>,
    explanation: Option<String>,
    departs: Option<u64>,
    hint: Option<String>,
}

#[derive(Serialize)]
struct FollowedRecord {
    steps: Vec<Step>,
    departs: Option<usize>,
}

impl Record {
    /// A command has no `file`.
    pub(crate) fn new(
        file: Option<&Path>,
        result: Result<&Report, &Error>,
        language: Language,
    ) -> Self {
        let report = result.ok();
        let failure = report.and_then(Report::failure);
        let changes = report.iter().flat_map(|report| &report.changes);
        let is_strict = report.is_some_and(|report| report.is_strict);
        let inside = failure.map(|failure| &failure.inside);
        let followed = inside.and_then(|inside| inside.followed.as_ref());
        Self {
            lines: report.map(Report::lines).unwrap_or_default(),
            followed: followed.map(|run| FollowedRecord {
                steps: run.steps().to_vec(),
                departs: run.departs(),
            }),
            file: file.map(|file| printable_name(file.as_os_str())),
            verdict: match (report, failure) {
                (None, _) => Verdict::NotRun,
                (_, None) => Verdict::Accepted,
                (_, Some(failure)) => failure.observed.reply.fault(),
            },
            passed: report.map_or(0, |report| report.passed),
            failure: failure.map(|failure| FailureRecord::new(failure, is_strict, language)),
            mistakes: failure.map(Failure::mistakes).unwrap_or_default().to_vec(),
            flaky: failure.is_some_and(|failure| failure.other_reply.is_some()),
            game: report.map(Report::game),
            changes: changes.map(|change| change.say(language)).collect(),
            error: result.err().map(|error| error.problem().say(language)),
        }
    }
}

impl FailureRecord {
    fn new(failure: &Failure, is_strict: bool, language: Language) -> Self {
        let (Observation { case, reply }, mistake) =
            (&failure.observed, failure.mistakes().first());
        Self {
            input: case.input.clone(),
            expected: case.answer,
            actual: reply
                .number()
                .filter(|_| !is_strict || !reply.has_other_output()),
            output: reply.tail().as_deref().map(printable),
            mistake: mistake.copied(),
            explanation: mistake.map(|mistake| mistake.explanation().say(language)),
            departs: failure
                .forecast()
                .map(|forecast| forecast.departure(&case.scenario).0),
            hint: failure.hint.as_ref().map(|hint| hint.say(language)),
        }
    }
}
