//! A case that a program fails, and what can be said of it.

use std::time::Duration;

use super::{
    Reply, advice,
    cases::Case,
    diagnosis::Diagnosis,
    examiner::Observation,
    inside::{Inside, Pointer},
    paragraph::{Paragraph, Part, list, words},
};
#[cfg(any(feature = "desktop", checker_page))]
use crate::solve::wrong_run::WrongRun;
use crate::{
    run::{Run, trace},
    solve::mistakes::{Forecast, Mistake},
    support::{
        Named,
        text::{Phrase, text},
    },
};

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
    pub(super) inside: Inside,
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
            inside: Inside::default(),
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

    /// The program's own run if it was followed, or else that of its mistakes.
    #[cfg(any(feature = "desktop", checker_page))]
    pub(crate) fn wrong_run(&self) -> Option<WrongRun> {
        let code = self
            .inside
            .step_line
            .as_ref()
            .map(|pointer| pointer.code.clone());
        let followed = self
            .inside
            .followed
            .clone()
            .map(|followed| WrongRun::Followed(followed, code));
        followed.or_else(|| self.forecast().cloned().map(WrongRun::Mistaken))
    }

    /// The run of the mistakes that are named.
    pub(super) fn forecast(&self) -> Option<&Forecast> {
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
            (Reply::Crashed { .. } | Reply::Excused(_), _) => text!("verdict-crash"),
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
            [] => (self.is_about_the_rules()
                && self.inside.followed.is_none()
                && self.inside.fault_lines.is_empty())
            .then(|| text!("check-unnamed")),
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

    /// What was seen inside the program.
    fn own_run(&self) -> Vec<Paragraph> {
        let Inside {
            followed,
            step_line,
            fault_lines,
            ..
        } = &self.inside;
        let story = followed
            .iter()
            .flat_map(|followed| followed.story())
            .map(Part::Words);
        let story = story.chain(step_line.iter().flat_map(pointing)).collect();
        [story]
            .into_iter()
            .chain(fault_lines.iter().map(pointing))
            .collect()
    }

    fn answers(&self, time_limit: Option<Duration>) -> Paragraph {
        let Observation { case, reply } = &self.observed;
        let mut parts = words(text!("check-expected", answer = case.answer));
        parts.extend(
            [reply]
                .into_iter()
                .chain(&self.other_reply)
                .flat_map(|reply| describe(reply, time_limit)),
        );
        let is_loop =
            reply.is_endless() && case.is_tiny() && self.mistakes() != [Mistake::LateVisited];
        parts.extend(is_loop.then(|| text!("check-endless").into()));
        if let Some(lines) = &self.inside.last_printed {
            parts.extend([
                text!("check-last-printed").into(),
                Part::Listing(lines.clone()),
            ]);
        }
        parts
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

    fn about_case(&self) -> Vec<Paragraph> {
        let scenario = &self.case().scenario;
        let features = advice::features(scenario);
        let features =
            (!features.is_empty()).then(|| list(text!("check-features"), features, "  - "));
        let right_run = list(text!("check-right-run"), advice::right_run(scenario), "  ");
        [right_run].into_iter().chain(features).collect()
    }

    /// What follows the conclusion. `case` is what shows the case, or says where it is.
    pub(super) fn paragraphs(
        &self,
        time_limit: Option<Duration>,
        case: Paragraph,
    ) -> Vec<Paragraph> {
        let mut paragraphs = self.own_run();
        paragraphs.extend(self.cause().into_iter().map(words));
        paragraphs.push(
            self.remarks
                .iter()
                .cloned()
                .map(Part::Words)
                .chain(case)
                .collect(),
        );
        paragraphs.push(self.answers(time_limit));
        if self.inside.followed.is_none() && self.is_about_the_rules() {
            paragraphs.extend(self.forecast().map_or(self.about_case(), |forecast| {
                vec![words(self.departure(forecast))]
            }));
            let advice = self.inside.advice.clone();
            paragraphs.extend(
                advice.map(|(advice, line)| vec![advice.into(), Part::Listing(line.into())]),
            );
        }
        paragraphs
    }
}

pub(super) fn pointing(pointer: &Pointer) -> Paragraph {
    let quote = Part::Quote(pointer.words.clone(), pointer.code.clone());
    [quote]
        .into_iter()
        .chain(pointer.meaning.clone().map(Part::Words))
        .collect()
}

fn moment(run: &Run) -> Phrase {
    Phrase::join(
        [trace::creatures(run)]
            .into_iter()
            .chain(run.status().ending().map(Phrase::from)),
        "; ",
    )
}

pub(super) fn describe(reply: &Reply, time_limit: Option<Duration>) -> Paragraph {
    let output = reply.tail().unwrap_or_default();
    let with_listing = |words: Phrase| vec![words.into(), Part::Listing(output.clone())];
    words(match reply {
        Reply::Printed(_) | Reply::Labelled { .. } => match output.lines().count() {
            0 => text!("check-printed-nothing"),
            1 => text!("check-printed", output = output),
            _ => return with_listing(text!("check-printed-lines")),
        },
        Reply::Flooded | Reply::Buried => text!("check-flooded"),
        Reply::Excused(cause) => cause.clone(),
        Reply::OutOfMemory => text!("check-out-of-memory"),
        &Reply::OverMemoryLimit { used, allowed } => {
            text!("check-over-memory", used = used, allowed = allowed)
        }
        Reply::Crashed { status, .. } if status.is_empty() => text!("check-crashed-unseen"),
        Reply::Crashed { status, .. } if output.is_empty() => {
            text!("check-crashed", status = status.as_str())
        }
        Reply::Crashed { status, .. } => {
            return with_listing(text!("check-crashed-saying", status = status.as_str()));
        }
        Reply::TimedOut => match time_limit {
            Some(limit) => text!("check-timed-out", seconds = limit.as_secs_f64().to_string()),
            None => text!("check-never-ended"),
        },
    })
}
