//! What a check found, in words.

use std::time::Duration;

use super::{Reply, advice, cases::Case, diagnosis::Diagnosis, examiner::Observation};
use crate::{
    run::{Run, trace},
    scenario::Game,
    solve::mistakes::{Forecast, Mistake},
    support::{
        Named,
        text::{Phrase, text},
    },
};

/// No sound program, however slow, needs seconds for a board of up to this side.
const TINY_SIDE: u16 = 8;
/// In a longer run, one small change to the case can spare a slow program most of its work.
const SHORT_RUN: u64 = 100;
/// The judge has been seen to accept a program that makes it.
const MISSED_BY_JUDGE: Mistake = Mistake::StartUnmarked;

pub(crate) struct Report {
    pub(super) game: Game,
    /// `None` if the learner ran the program.
    pub(super) time_limit: Option<Duration>,
    #[cfg_attr(checker_page, expect(dead_code, reason = "only JSON reads it"))]
    pub(super) is_strict: bool,
    /// The cases that passed before one failed, or all of them.
    pub(super) passed: usize,
    pub(super) failure: Option<Failure>,
    /// What must change before the judge will take the program, whatever its answers.
    pub(super) changes: Vec<Phrase>,
    pub(super) has_clashed: bool,
}

pub(crate) struct Failure {
    pub(super) observed: Observation,
    /// What a flaky program also made of the same case.
    pub(super) other_reply: Option<Reply>,
    pub(super) diagnosis: Diagnosis,
    pub(super) hint: Option<Phrase>,
    pub(super) nearest_pass: Option<Phrase>,
}

impl Failure {
    pub(super) fn of(observed: Observation) -> Self {
        Self {
            observed,
            other_reply: None,
            diagnosis: Diagnosis::Unknown,
            hint: None,
            nearest_pass: None,
        }
    }

    pub(super) fn flaky(case: Case, reply: Reply, other: Reply) -> Self {
        Self {
            other_reply: Some(other),
            ..Self::of(Observation { case, reply })
        }
    }

    pub(crate) fn case(&self) -> &Case {
        &self.observed.case
    }

    /// The first mistake that is named, and the run with all that are.
    pub(crate) fn named(&self) -> Option<(Mistake, &Forecast)> {
        if let Diagnosis::Named(mistakes, forecast) = &self.diagnosis {
            Some((mistakes[0], forecast))
        } else {
            None
        }
    }

    pub(super) fn mistakes(&self) -> &[Mistake] {
        if let Diagnosis::Named(mistakes, _) = &self.diagnosis {
            mistakes
        } else {
            &[]
        }
    }

    #[cfg(not(checker_page))]
    pub(super) fn guess(&self) -> Option<Mistake> {
        if let Diagnosis::Guess(mistake) = self.diagnosis {
            Some(mistake)
        } else {
            None
        }
    }

    /// A word for the failure, to name its files after.
    #[cfg(not(checker_page))]
    pub(crate) fn label(&self) -> &'static str {
        self.named()
            .map_or(self.observed.reply.fault().name(), |(mistake, _)| {
                mistake.name()
            })
    }

    /// Whether a time-out is a loop that never ends, or slowness.
    fn about_time_out(&self) -> Option<Phrase> {
        let is_endless = match self.mistakes() {
            [Mistake::LateVisited | Mistake::SearchPerFish] => false,
            [] => {
                let is_short = self.case().answer <= SHORT_RUN;
                self.case().side() <= TINY_SIDE || is_short && self.nearest_pass.is_some()
            }
            _ => true,
        };
        (self.observed.reply == Reply::TimedOut).then(|| {
            if is_endless {
                text!("check-endless")
            } else {
                text!("check-slow")
            }
        })
    }

    fn about_mistakes(&self, forecast: &Forecast) -> Vec<Phrase> {
        let (second, [right, mistaken]) = forecast.departure(&self.case().scenario);
        let yours = if forecast.halts_at() == Some(second) {
            Phrase::of("halts", self.observed.reply.fault().name())
        } else {
            moment(&mistaken)
        };
        let mut paragraphs =
            Vec::from_iter((self.mistakes().len() > 1).then(|| text!("check-two-mistakes")));
        for mistake in self.mistakes() {
            let named = text!(
                "check-mistake",
                id = mistake.name(),
                explanation = mistake.explanation()
            );
            paragraphs.push(Phrase::join(
                [named]
                    .into_iter()
                    .chain((*mistake == MISSED_BY_JUDGE).then(|| text!("check-judge-misses"))),
                "\n",
            ));
        }
        paragraphs.push(text!(
            "check-departs",
            second = second,
            right = moment(&right),
            yours = yours
        ));
        paragraphs
    }

    fn about_case(&self) -> Vec<Phrase> {
        let scenario = &self.case().scenario;
        let features = Some(advice::features(scenario)).filter(|features| !features.is_empty());
        let paragraphs = [
            Some(list(
                text!("check-right-run"),
                advice::right_run(scenario),
                "  ",
            )),
            features.map(|features| list(text!("check-features"), features, "  - ")),
            self.nearest_pass.clone(),
        ];
        paragraphs.into_iter().flatten().collect()
    }

    fn paragraphs(&self, time_limit: Option<Duration>) -> Vec<Phrase> {
        let Observation { case, reply } = &self.observed;
        let heading = if self.other_reply.is_some() {
            text!("verdict-flaky")
        } else {
            Phrase::of("verdict", reply.fault().name())
        };
        let replies = [reply]
            .into_iter()
            .chain(&self.other_reply)
            .map(|reply| describe(reply, time_limit));
        let answers = [text!("check-expected", answer = case.answer)]
            .into_iter()
            .chain(replies)
            .chain(self.about_time_out());
        let mut paragraphs = vec![heading, indented(&case.input), Phrase::join(answers, "\n")];
        paragraphs.extend(
            self.hint
                .clone()
                .map(|hint| text!("check-hint", hint = hint)),
        );
        match &self.diagnosis {
            _ if self.other_reply.is_some() => paragraphs.push(text!("check-flaky")),
            Diagnosis::Named(_, forecast) => paragraphs.extend(self.about_mistakes(forecast)),
            Diagnosis::Guess(mistake) => {
                paragraphs.push(text!(
                    "check-guess",
                    id = mistake.name(),
                    explanation = mistake.explanation()
                ));
                paragraphs.extend(self.about_case());
            }
            Diagnosis::Unknown
                if self.hint.is_some()
                    && (reply.number().is_none() || self.observed.is_right()) => {}
            Diagnosis::Unknown => {
                paragraphs.extend(self.hint.is_none().then(|| text!("check-unnamed")));
                paragraphs.extend(self.about_case());
            }
        }
        paragraphs
    }
}

fn indented(lines: &str) -> Phrase {
    Phrase::join(lines.lines().map(|line| format!("    {line}")), "\n")
}

fn list(heading: Phrase, items: Vec<Phrase>, bullet: &str) -> Phrase {
    Phrase::join(
        [heading].into_iter().chain(
            items
                .into_iter()
                .map(|item| Phrase::join([bullet.into(), item], "")),
        ),
        "\n",
    )
}

fn moment(run: &Run) -> Phrase {
    Phrase::join(
        [trace::creatures(run)]
            .into_iter()
            .chain(run.status().ending().map(Phrase::from)),
        "; ",
    )
}

fn describe(reply: &Reply, time_limit: Option<Duration>) -> Phrase {
    let output = reply.tail().unwrap_or_default();
    match reply {
        Reply::Printed(_) if output.is_empty() => text!("check-printed-nothing"),
        Reply::Printed(_) if output.contains('\n') => {
            text!("check-printed-lines", output = indented(&output))
        }
        Reply::Printed(_) => text!("check-printed", output = output),
        Reply::Flooded => text!("check-flooded"),
        Reply::OutOfMemory => text!("check-out-of-memory"),
        Reply::Crashed { status, .. } if status.is_empty() => text!("check-crashed-unseen"),
        Reply::Crashed { status, .. } if output.is_empty() => {
            text!("check-crashed", status = status.as_str())
        }
        Reply::Crashed { status, .. } => text!(
            "check-crashed-saying",
            status = status.as_str(),
            errors = indented(&output)
        ),
        Reply::TimedOut => match time_limit {
            Some(limit) => text!("check-timed-out", seconds = limit.as_secs_f64().to_string()),
            None => text!("check-never-ended"),
        },
    }
}

impl Report {
    #[cfg(not(checker_page))]
    pub(crate) fn game(&self) -> Game {
        self.game
    }

    pub(crate) fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    /// Adds something that was learnt from the runs, and must change before the judge will take the program.
    #[cfg(checker_page)]
    pub(crate) fn add_change(&mut self, change: Phrase) {
        self.changes.push(change);
    }

    #[cfg(checker_page)]
    pub(crate) fn is_flawless(&self) -> bool {
        self.failure.is_none() && self.changes.is_empty()
    }

    pub(crate) fn describe(&self) -> Phrase {
        let mut paragraphs = match &self.failure {
            Some(failure) => failure.paragraphs(self.time_limit),
            None => vec![text!(
                "check-no-counterexample",
                cases = self.passed,
                puzzle = Phrase::of("puzzle", self.game.name())
            )],
        };
        paragraphs.extend(
            (!self.changes.is_empty())
                .then(|| list(text!("check-changes"), self.changes.clone(), "  - ")),
        );
        paragraphs.extend(self.has_clashed.then(|| text!("check-clashed")));
        Phrase::join(paragraphs, "\n\n")
    }
}
