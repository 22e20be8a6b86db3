//! Looks inside a program that fails: its own steps, and the lines of its source that matter.

mod changes;
mod following;
mod lines;
mod marks;
mod numbering;
mod shark;
mod snake;

#[cfg(any(checker_page, test))]
pub(super) use following::probe_for_marks;
pub(super) use lines::Pointer;
pub(super) use marks::is_mark;

use super::{
    Reply, Start, Stop,
    cases::{self, Case},
    examiner::{Examiner, Observation, TimeLimit},
    reply::last_lines,
    runner::{Focus, SourceLanguage},
};
use crate::{
    solve::followed::{Finish, FollowedRun},
    support::text::{Phrase, shortened, text},
};

/// Of a program that had to be stopped.
const LAST_PRINTED_LINES: usize = 5;

/// A learner's source, as they wrote it.
#[derive(Clone)]
pub(crate) struct Source {
    pub(crate) language: SourceLanguage,
    /// What error messages call it.
    pub(crate) name: String,
    pub(crate) text: String,
}

impl Source {
    /// `None` if it has no such line, counted from 1.
    fn line(&self, number: usize) -> Option<String> {
        Some(shortened(
            self.text.lines().nth(number.checked_sub(1)?)?.trim(),
            120,
        ))
    }

    fn can_be_recorded(&self) -> bool {
        matches!(self.language, SourceLanguage::Python | SourceLanguage::Java)
    }
}

#[derive(Default)]
pub(super) struct Inside {
    pub(super) followed: Option<FollowedRun>,
    /// The line of the followed step that matters most.
    pub(super) step_line: Option<Pointer>,
    /// Where it crashed or hung, and what the compiler warns of.
    pub(super) fault_lines: Vec<Pointer>,
    pub(super) last_printed: Option<String>,
    /// How to have it followed, if it was not: some words, and a line to add.
    pub(super) advice: Option<(Phrase, &'static str)>,
}

impl Inside {
    pub(super) async fn of(
        examiner: &Examiner<'_>,
        source: Option<&Source>,
        failed: &Observation,
    ) -> Result<Self, Stop> {
        let Observation { case, reply } = failed;
        let patience = if reply.is_endless() {
            TimeLimit::Brief
        } else {
            TimeLimit::Usual
        };
        let may_mark = source.is_none_or(|source| {
            source.text.contains('@')
                || reply.is_endless() && source.language == SourceLanguage::Rust
        });
        let plain = if may_mark {
            Some(
                examiner
                    .run_one(&case.input, patience, Start::Fresh)
                    .await?,
            )
        } else {
            None
        };
        let marked = plain
            .as_ref()
            .filter(|plain| plain.output.lines().any(is_mark));
        let can_be_recorded = source.is_some_and(Source::can_be_recorded);
        let (followed, inspected) = match marked {
            None if can_be_recorded => following::by_recording(examiner, failed).await?,
            _ => {
                let followed = match marked {
                    Some(plain) => following::by_marks(examiner, failed, plain).await?,
                    None => None,
                };
                // The sanitizers may explain any failure. In other languages, the log tells only where a program hangs.
                let needs_log = reply.is_endless()
                    || source.is_some_and(|source| source.language.is_c_or_cpp());
                (
                    followed,
                    if needs_log {
                        examiner.inspect(&[case], &Focus::Nothing).await?.pop()
                    } else {
                        None
                    },
                )
            }
        };
        let key_line = followed.as_ref().and_then(FollowedRun::key_line);
        let stopped = inspected
            .as_ref()
            .or(plain.as_ref())
            .filter(|_| reply.is_endless());
        Ok(Self {
            step_line: key_line.and_then(|(words, line)| Pointer::new(source?, line, words)),
            fault_lines: source.map_or(Vec::new(), |source| {
                lines::of_failure(source, reply, inspected.as_ref())
            }),
            last_printed: stopped
                .map(|attempt| last_lines(&attempt.output, LAST_PRINTED_LINES))
                .filter(|lines| !lines.is_empty()),
            advice: followed
                .is_none()
                .then(|| marks::advice(examiner.game(), source, marked.is_some(), can_be_recorded)),
            followed,
        })
    }

    /// From what the program's author has pasted: its output on the failing case, and on [`probe_for_marks`].
    #[cfg(any(checker_page, test))]
    pub(super) fn told(
        source: Option<&Source>,
        failed: &Observation,
        output: &str,
        on_probe: &str,
    ) -> Self {
        let game = failed.case.scenario.game();
        let followed = following::from_marks(failed, output, &probe_for_marks(game), on_probe);
        let has_marks = output.lines().any(is_mark);
        Self {
            fault_lines: source.map_or(Vec::new(), |source| {
                lines::of_failure(source, &failed.reply, None)
            }),
            advice: followed
                .is_none()
                .then(|| marks::advice(game, source, has_marks, false)),
            followed,
            ..Self::default()
        }
    }

    /// The likeliest first.
    pub(super) fn lines(&self) -> impl Iterator<Item = &Pointer> {
        self.fault_lines.iter().chain(&self.step_line)
    }
}

fn finish_of(reply: &Reply) -> Finish {
    match reply.number() {
        Some(answer) => Finish::Answered(answer),
        None if reply.is_endless() => Finish::Endless,
        None if reply.output().is_some() => Finish::Silent,
        None => Finish::Crashed,
    }
}

/// Where a C or C++ program whose answers are right goes outside an array, on any of the prepared cases.
pub(super) async fn stray_access(
    examiner: &Examiner<'_>,
    source: &Source,
) -> Result<Option<Pointer>, Stop> {
    let prepared = [cases::aimed, cases::extreme]
        .into_iter()
        .flat_map(|cases| cases(examiner.game()));
    let prepared = Vec::from_iter(prepared.map(Case::new));
    let attempts = examiner
        .inspect(&Vec::from_iter(&prepared), &Focus::Nothing)
        .await?;
    let found = attempts
        .iter()
        .find_map(|attempt| lines::stray_access(source, &attempt.log));
    Ok(found.map(|pointer| pointer.meaning(text!("stray-access-may-fail"))))
}
