//! A case that a program fails, and what can be said of it.

use std::time::Duration;

use super::{Reply, advice, cases::Case, diagnosis::Diagnosis, examiner::Observation};
use crate::{
    run::{Run, trace},
    solve::mistakes::{Forecast, Mistake},
    support::{
        Named,
        text::{Phrase, text},
    },
};

/// No sound program, however slow, needs seconds for a board of up to this side.
const TINY_SIDE: u16 = 8;
/// A case with more lines would push the rest of the report out of sight, and so goes last.
const SHORT_CASE_LINES: usize = 12;
/// The judge has been seen to accept a program that makes it.
const MISSED_BY_JUDGE: Mistake = Mistake::StartUnmarked;

pub(crate) struct Failure {
    pub(super) observed: Observation,
    /// What a flaky program also made of the same case.
    pub(super) other_reply: Option<Reply>,
    pub(super) diagnosis: Option<Diagnosis>,
    pub(super) hint: Option<Phrase>,
    /// Whether it gave no number on any case, so that nothing about this one matters.
    pub(super) has_never_answered: bool,
    /// On where the case comes from.
    pub(super) remarks: Vec<Phrase>,
}

impl Failure {
    pub(super) fn of(observed: Observation) -> Self {
        Self {
            observed,
            other_reply: None,
            diagnosis: None,
            hint: None,
            has_never_answered: false,
            remarks: Vec::new(),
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

    /// The run of the mistakes that are named.
    pub(crate) fn forecast(&self) -> Option<&Forecast> {
        Some(&self.diagnosis.as_ref()?.forecast)
    }

    pub(super) fn mistakes(&self) -> &[Mistake] {
        self.diagnosis
            .as_ref()
            .map_or(&[], |diagnosis| &diagnosis.mistakes)
    }

    /// A word for the failure, to name its files after.
    #[cfg(not(checker_page))]
    pub(crate) fn label(&self) -> &'static str {
        self.mistakes()
            .first()
            .map_or(self.observed.reply.fault().name(), |mistake| mistake.name())
    }

    pub(super) fn conclusion(&self) -> Phrase {
        let Observation { case, reply } = &self.observed;
        match (reply, reply.number()) {
            _ if self.other_reply.is_some() => text!("verdict-flaky"),
            _ if self.observed.is_right() => text!("verdict-noisy"),
            (_, Some(number)) => text!(
                "verdict-wrong-answer",
                number = number.to_string(),
                answer = case.answer
            ),
            (Reply::Crashed { .. }, _) => text!("verdict-crash"),
            (Reply::TimedOut, _) => text!("verdict-timeout"),
            (Reply::Flooded | Reply::Buried, _) => text!("verdict-flooded"),
            (Reply::OutOfMemory | Reply::OverMemoryLimit { .. }, _) => text!("verdict-memory"),
            (Reply::Printed(_) | Reply::Labelled { .. }, None) => {
                text!("verdict-no-answer", answer = case.answer)
            }
        }
    }

    /// What the fault is, as far as that is known.
    fn cause(&self) -> Vec<Phrase> {
        let named = |&mistake: &Mistake| {
            let named = text!(
                "check-mistake",
                mistake = mistake.id_and_title(),
                explanation = mistake.explanation()
            );
            let missed = (mistake == MISSED_BY_JUDGE).then(|| text!("check-judge-misses"));
            Phrase::join([named].into_iter().chain(missed), "\n")
        };
        let opening = match self.mistakes() {
            _ if self.other_reply.is_some() => Some(text!("check-flaky")),
            [] if self.has_never_answered => Some(text!("check-never-answered")),
            [] => self.is_about_the_rules().then(|| text!("check-unnamed")),
            [_] => None,
            _ => Some(text!("check-two-mistakes")),
        };
        let hint = self
            .hint
            .clone()
            .map(|hint| text!("check-hint", hint = hint));
        hint.into_iter()
            .chain(opening)
            .chain(self.mistakes().iter().map(named))
            .collect()
    }

    /// Whether the right run of this case can help.
    fn is_about_the_rules(&self) -> bool {
        let reply = &self.observed.reply;
        let is_about_form =
            self.hint.is_some() && (reply.number().is_none() || self.observed.is_right());
        let is_about_memory = matches!(reply, Reply::OverMemoryLimit { .. });
        !(is_about_form || is_about_memory || self.has_never_answered || self.other_reply.is_some())
    }

    fn answers(&self, time_limit: Option<Duration>) -> Phrase {
        let Observation { case, reply } = &self.observed;
        let replies = [reply].into_iter().chain(&self.other_reply);
        let is_loop = reply.is_endless()
            && case.side() <= TINY_SIDE
            && self.mistakes() != [Mistake::LateVisited];
        let lines = [text!("check-expected", answer = case.answer)]
            .into_iter()
            .chain(replies.map(|reply| describe(reply, time_limit)))
            .chain(is_loop.then(|| text!("check-endless")));
        Phrase::join(lines, "\n")
    }

    fn departure(&self, forecast: &Forecast) -> Phrase {
        let (second, [right, mistaken]) = forecast.departure(&self.case().scenario);
        let yours = if forecast.halts_at() == Some(second) {
            Phrase::of("halts", self.observed.reply.fault().name())
        } else {
            moment(&mistaken)
        };
        text!(
            "check-departs",
            second = second,
            right = moment(&right),
            yours = yours
        )
    }

    fn about_case(&self) -> Vec<Phrase> {
        let scenario = &self.case().scenario;
        let features = advice::features(scenario);
        let features =
            (!features.is_empty()).then(|| list(text!("check-features"), features, "  - "));
        let right_run = list(text!("check-right-run"), advice::right_run(scenario), "  ");
        [right_run].into_iter().chain(features).collect()
    }

    /// What follows the conclusion, and the case if it is too long to go among that.
    pub(super) fn paragraphs(&self, time_limit: Option<Duration>) -> (Vec<Phrase>, Option<Phrase>) {
        let input = &self.case().input;
        let is_short = input.lines().count() <= SHORT_CASE_LINES;
        let shown = text!("check-case", input = indented(input));
        let (here, last) = if is_short {
            (shown, None)
        } else {
            (
                text!("check-case-below", lines = input.lines().count()),
                Some(shown),
            )
        };
        let mut paragraphs = self.cause();
        paragraphs.push(Phrase::join(
            self.remarks.iter().cloned().chain([here]),
            "\n",
        ));
        paragraphs.push(self.answers(time_limit));
        match self.forecast() {
            Some(forecast) => paragraphs.push(self.departure(forecast)),
            None if self.is_about_the_rules() => paragraphs.extend(self.about_case()),
            None => {}
        }
        (paragraphs, last)
    }
}

fn indented(lines: &str) -> Phrase {
    Phrase::join(lines.lines().map(|line| format!("    {line}")), "\n")
}

pub(super) fn list(heading: Phrase, items: Vec<Phrase>, bullet: &str) -> Phrase {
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

pub(super) fn describe(reply: &Reply, time_limit: Option<Duration>) -> Phrase {
    let output = reply.tail().unwrap_or_default();
    match reply {
        Reply::Printed(_) | Reply::Labelled { .. } if output.is_empty() => {
            text!("check-printed-nothing")
        }
        Reply::Printed(_) | Reply::Labelled { .. } if output.contains('\n') => {
            text!("check-printed-lines", output = indented(&output))
        }
        Reply::Printed(_) | Reply::Labelled { .. } => text!("check-printed", output = output),
        Reply::Flooded | Reply::Buried => text!("check-flooded"),
        Reply::OutOfMemory => text!("check-out-of-memory"),
        &Reply::OverMemoryLimit { used, allowed } => {
            text!("check-over-memory", used = used, allowed = allowed)
        }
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
