//! What the reader of either format finds in a text.

use super::Scenario;
use crate::support::text::Phrase;

/// What was read from a text.
#[derive(Clone, Debug, Default)]
pub(super) struct Contents {
    pub(super) cases: Vec<Scenario>,
    /// For each case, the line that states its result.
    pub(super) result_lines: Vec<Option<usize>>,
    /// About what was skipped.
    pub(super) notes: Vec<Phrase>,
}

impl Contents {
    pub(super) fn new(cases: Vec<Scenario>, result_lines: Vec<Option<usize>>) -> Self {
        Self {
            cases,
            result_lines,
            notes: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, case: Scenario, result_line: Option<usize>) {
        self.cases.push(case);
        self.result_lines.push(result_line);
    }
}
