//! A report as JSON. See `docs/check.md`.

use serde::Serialize;

use super::{Failure, Report, Verdict, examiner::Observation};
use crate::{
    scenario::Game,
    solve::mistakes::Mistake,
    support::text::{Language, printable},
};

impl Report {
    pub(crate) fn to_json(&self, language: Language) -> impl Serialize {
        let details = |failure: &Failure| {
            let Observation { case, reply } = &failure.observed;
            JsonFailure {
                input: case.input.clone(),
                expected: case.answer,
                actual: reply
                    .number()
                    .filter(|_| !self.is_strict || !reply.has_other_lines()),
                output: reply.tail().as_deref().map(printable),
                mistake: failure.named().map(|(mistake, _)| mistake),
                explanation: failure
                    .named()
                    .map(|(mistake, _)| mistake.explanation().say(language)),
                departs: failure
                    .named()
                    .map(|(_, forecast)| forecast.departure(&case.scenario).0),
                hint: failure.hint.as_ref().map(|hint| hint.say(language)),
            }
        };
        Json {
            verdict: self
                .failure()
                .map_or(Verdict::Accepted, |failure| failure.observed.reply.fault()),
            passed: self.passed,
            failure: self.failure().map(details),
            mistakes: self
                .failure()
                .map(Failure::mistakes)
                .unwrap_or_default()
                .to_vec(),
            guess: self.failure().and_then(Failure::guess),
            flaky: self
                .failure()
                .is_some_and(|failure| failure.other_reply.is_some()),
            game: self.game,
            changes: self
                .changes
                .iter()
                .map(|change| change.say(language))
                .collect(),
        }
    }
}

#[derive(Serialize)]
struct Json {
    verdict: Verdict,
    passed: usize,
    #[serde(flatten)]
    failure: Option<JsonFailure>,
    mistakes: Vec<Mistake>,
    guess: Option<Mistake>,
    flaky: bool,
    game: Game,
    changes: Vec<String>,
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
