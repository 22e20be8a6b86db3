//! What a check found, in words.

use std::time::Duration;

use super::{
    Failure,
    failure::pointing,
    inside::Pointer,
    paragraph::{Paragraph, Part, as_text, list, words},
    puzzle,
};
use crate::{
    scenario::Game,
    support::text::{Phrase, text},
};

/// A case with more lines would push the rest of the report out of sight, and so goes last.
const SHORT_CASE_LINES: usize = 12;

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
    /// Where a program whose answers are right goes outside an array.
    pub(super) stray_access: Option<Pointer>,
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

    /// The lines of the source that it points at, the likeliest first.
    pub(crate) fn lines(&self) -> Vec<usize> {
        let pointers = self
            .failure
            .iter()
            .flat_map(|failure| failure.inside.lines());
        let mut lines = Vec::new();
        for pointer in pointers.chain(&self.stray_access) {
            lines.extend((!lines.contains(&pointer.line)).then_some(pointer.line));
        }
        lines
    }

    #[cfg(any(feature = "desktop", checker_page))]
    pub(crate) fn is_flawless(&self) -> bool {
        self.failure.is_none() && self.changes.is_empty() && self.stray_access.is_none()
    }

    pub(crate) fn conclusion(&self) -> Phrase {
        let (cases, puzzle) = (self.passed, puzzle::name(self.game));
        match (&self.failure, self.changes.is_empty()) {
            (Some(failure), true) => failure.conclusion(),
            (Some(failure), false) => text!("verdict-and-changes", verdict = failure.conclusion()),
            (None, true) if self.stray_access.is_some() => {
                text!("check-risky", cases = cases, puzzle = puzzle)
            }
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
            None if self.changes.is_empty() && self.stray_access.is_some() => {
                (text!("row-passed"), self.conclusion())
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

    /// What follows the conclusion. `case` is what shows the failing case, or says where it is.
    pub(crate) fn paragraphs(&self, case: Paragraph) -> Vec<Paragraph> {
        let mut paragraphs = self.failure().map_or(Vec::new(), |failure| {
            failure.paragraphs(self.time_limit, case)
        });
        paragraphs.extend(self.stray_access.iter().map(pointing));
        paragraphs.extend(
            (!self.changes.is_empty())
                .then(|| list(text!("check-changes"), self.changes.clone(), "  - ")),
        );
        paragraphs.extend(self.remarks.iter().cloned().map(words));
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        paragraphs
    }

    /// All of it as text. `next_steps` go after all else but a long case.
    pub(crate) fn describe(&self, next_steps: Option<Phrase>) -> Phrase {
        let input = self.failure().map_or("", |failure| &failure.case().input);
        let case = vec![text!("check-case").into(), Part::Listing(input.into())];
        let (in_place, last) = match input.lines().count() {
            ..=SHORT_CASE_LINES => (case, None),
            lines => (words(text!("check-case-below", lines = lines)), Some(case)),
        };
        let body = self
            .paragraphs(in_place)
            .into_iter()
            .chain(next_steps.map(words));
        as_text(
            [words(self.conclusion())]
                .into_iter()
                .chain(body)
                .chain(last),
        )
    }
}
