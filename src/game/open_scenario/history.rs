//! A scenario with its undo and redo.

use std::mem::replace;

use crate::scenario::Scenario;

#[derive(Clone)]
pub(super) struct EditHistory {
    past: Vec<Entry>,
    present: Entry,
    future: Vec<Entry>,
}

#[derive(Clone)]
struct Entry {
    scenario: Scenario,
    /// Whether another program has changed the file since this step, or those that led to it, were made.
    misses_outside_change: bool,
}

impl EditHistory {
    pub(super) fn new(scenario: Scenario) -> Self {
        Self {
            past: Vec::new(),
            present: Entry {
                scenario,
                misses_outside_change: false,
            },
            future: Vec::new(),
        }
    }

    pub(super) fn present(&self) -> &Scenario {
        &self.present.scenario
    }

    pub(super) fn misses_outside_change(&self) -> bool {
        self.present.misses_outside_change
    }

    /// Makes a step that can be undone.
    pub(super) fn push(&mut self, scenario: Scenario) {
        let step = Entry {
            scenario,
            ..self.present
        };
        self.past.push(replace(&mut self.present, step));
        self.future.clear();
    }

    /// Changes the last step.
    pub(super) fn amend(&mut self, scenario: Scenario) {
        self.present.scenario = scenario;
    }

    /// Takes on what another program wrote. If there are edits to undo, it is a step like them.
    pub(super) fn take_outside_change(&mut self, scenario: Scenario) {
        if scenario != self.present.scenario {
            self.mark_all(true);
            let before = replace(
                &mut self.present,
                Entry {
                    scenario,
                    misses_outside_change: false,
                },
            );
            if !self.past.is_empty() {
                self.past.push(before);
            }
        }
    }

    /// The present step has been saved. If that replaced the other program's change, no step can lose it any more.
    pub(super) fn mark_saved(&mut self) {
        if self.present.misses_outside_change {
            self.mark_all(false);
        }
    }

    fn mark_all(&mut self, misses_outside_change: bool) {
        for step in self
            .past
            .iter_mut()
            .chain([&mut self.present])
            .chain(&mut self.future)
        {
            step.misses_outside_change = misses_outside_change;
        }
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
