//! What a program does besides answering, that the judge would refuse.

use super::{Attempt, Reply, examiner::Observation};
use crate::support::text::{Phrase, text};

#[derive(Default)]
pub(super) struct Habits {
    /// The first reply that had more than its answer.
    noisy: Option<Observation>,
    has_leading_blanks: bool,
    /// The first case that took more memory than the judge gives.
    greedy: Option<Observation>,
}

impl Habits {
    pub(super) fn note(
        &mut self,
        observed: &Observation,
        attempt: &Attempt,
        memory_limit: Option<u64>,
    ) {
        let Observation { case, reply } = observed;
        if reply.number().is_none() {
            return;
        }
        self.has_leading_blanks |= reply.has_leading_blanks();
        if reply.has_other_output() {
            self.noisy.get_or_insert_with(|| observed.clone());
        }
        if let Some(allowed) = memory_limit.filter(|&allowed| attempt.megabytes > allowed) {
            self.greedy.get_or_insert_with(|| Observation {
                case: case.clone(),
                reply: Reply::OverMemoryLimit {
                    used: attempt.megabytes,
                    allowed,
                },
            });
        }
    }

    pub(super) fn noisy(&self) -> Option<&Observation> {
        self.noisy.as_ref()
    }

    pub(super) fn greedy(&self) -> Option<&Observation> {
        self.greedy.as_ref()
    }

    pub(super) fn changes(&self) -> impl Iterator<Item = Phrase> {
        let about_noise = |noisy: &Observation| match &noisy.reply {
            Reply::Labelled { .. } => text!("change-label"),
            _ => text!("change-debug-lines"),
        };
        let blanks = self
            .has_leading_blanks
            .then(|| text!("change-leading-blanks"));
        self.noisy.iter().map(about_noise).chain(blanks)
    }
}
