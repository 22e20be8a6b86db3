//! A scenario with its undo and redo.

use std::mem::replace;

use crate::scenario::Scenario;

#[derive(Clone)]
pub(super) struct EditHistory {
    past: Vec<Scenario>,
    present: Scenario,
    future: Vec<Scenario>,
}

impl EditHistory {
    pub(super) fn new(scenario: Scenario) -> Self {
        Self {
            past: Vec::new(),
            present: scenario,
            future: Vec::new(),
        }
    }

    pub(super) fn present(&self) -> &Scenario {
        &self.present
    }

    /// Makes a step that can be undone.
    pub(super) fn push(&mut self, scenario: Scenario) {
        self.past.push(replace(&mut self.present, scenario));
        self.future.clear();
    }

    /// Changes the last step.
    pub(super) fn amend(&mut self, scenario: Scenario) {
        self.present = scenario;
    }

    pub(super) fn undo(&mut self) {
        if let Some(earlier) = self.past.pop() {
            self.future.push(replace(&mut self.present, earlier));
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push(replace(&mut self.present, later));
        }
    }
}
