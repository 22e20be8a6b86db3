//! What a check found, in words.

use std::time::Duration;

use super::{Failure, failure::list, puzzle};
use crate::{
    scenario::Game,
    support::text::{Phrase, text},
};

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
    /// On how the check went.
    pub(super) remarks: Vec<Phrase>,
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

    fn conclusion(&self) -> Phrase {
        let (cases, puzzle) = (self.passed, puzzle::name(self.game));
        match (&self.failure, self.changes.is_empty()) {
            (Some(failure), true) => failure.conclusion(),
            (Some(failure), false) => text!("verdict-and-changes", verdict = failure.conclusion()),
            (None, true) => text!("check-no-counterexample", cases = cases, puzzle = puzzle),
            (None, false) => text!("check-refused", cases = cases, puzzle = puzzle),
        }
    }

    /// A mark, and a line to go with it.
    #[cfg(not(checker_page))]
    pub(crate) fn in_brief(&self) -> (Phrase, Phrase) {
        match &self.failure {
            Some(failure) if failure.mistakes().is_empty() => {
                (text!("row-failed"), failure.conclusion())
            }
            Some(failure) => {
                let mistakes = failure
                    .mistakes()
                    .iter()
                    .map(|mistake| mistake.id_and_title());
                (text!("row-failed"), Phrase::join(mistakes, ", "))
            }
            None if self.changes.is_empty() => (
                text!("row-passed"),
                text!(
                    "row-cases",
                    cases = self.passed,
                    puzzle = puzzle::name(self.game)
                ),
            ),
            None => (
                text!("row-to-change"),
                text!("row-changes", changes = self.changes.len()),
            ),
        }
    }

    /// `next_steps` go after all else but a long case.
    pub(crate) fn describe(&self, next_steps: Option<Phrase>) -> Phrase {
        let about_failure = self
            .failure()
            .map(|failure| failure.paragraphs(self.time_limit));
        let (about_failure, long_case) = about_failure.unwrap_or_default();
        let changes = (!self.changes.is_empty())
            .then(|| list(text!("check-changes"), self.changes.clone(), "  - "));
        let paragraphs = [self.conclusion()]
            .into_iter()
            .chain(about_failure)
            .chain(changes)
            .chain(self.remarks.iter().cloned())
            .chain(next_steps)
            .chain(long_case);
        Phrase::join(paragraphs, "\n\n")
    }
}
