//! Which case to ask next.
//!
//! Each answer costs the learner a copy and a paste, so each case is picked to part the most hypotheses.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{Hypothesis, Interview, MOST_QUESTIONS, count_mistakes, crash};
use crate::check::Reply;

/// Cases that the hypothesis fails are asked until there are this many wrong replies.
const WANTED_WRONG_REPLIES: usize = 3;
/// In bytes. A longer case is slow to forecast and awkward to paste, so it is asked only when no other will do.
const SHORT_CASE: usize = 200;

impl Interview {
    pub(super) fn next_index(&self) -> Option<usize> {
        let needs_probe = self
            .shortest_failure()
            .is_some_and(|(index, _)| self.has_marks(*index));
        let is_probed = self.replies.iter().any(|(index, _)| *index == self.probe());
        self.case_about_mistakes()
            .or((needs_probe && !is_probed).then(|| self.probe()))
    }

    fn case_about_mistakes(&self) -> Option<usize> {
        // Output that is no number says nothing of the rules, and must be mended first. One silence may be a mistake's.
        let is_one_silence =
            matches!(&self.replies[..], [(_, reply)] if reply.output() == Some(""));
        if self.hint().is_some() && !is_one_silence || self.answered() >= MOST_QUESTIONS {
            return None;
        }
        let hypotheses = self.remaining_suspects();
        if self.wrong_replies().next().is_none() {
            return self.case_exposing_most(hypotheses);
        }
        self.case_separating_best(&hypotheses)
            .or_else(|| self.case_confirming(&hypotheses))
    }

    /// The case that has not been asked with the highest score, if any has one. Short cases go first.
    fn best_case<S: Ord>(&self, score: impl Fn(usize) -> Option<S>) -> Option<usize> {
        let long =
            self.cases[..self.probe()].partition_point(|case| case.input.len() <= SHORT_CASE);
        [0..long, long..self.probe()]
            .into_iter()
            .find_map(|indices| {
                indices
                    .filter(|&index| self.replies.iter().all(|reply| reply.0 != index))
                    .filter_map(|index| Some((score(index)?, Reverse(index))))
                    .max()
                    .map(|(_, Reverse(index))| index)
            })
    }

    /// While every reply is right: the case that fails the most mistakes which have had no chance to show.
    fn case_exposing_most(&self, mut hypotheses: Vec<&Hypothesis>) -> Option<usize> {
        hypotheses.retain(|hypothesis| {
            self.replies
                .iter()
                .all(|(index, _)| !self.fails(hypothesis, *index))
        });
        // There are too few questions to spend one on a rare form.
        hypotheses
            .retain(|hypothesis| hypothesis.variants.iter().all(|variant| variant.is_usual()));
        self.best_case(|index| {
            let exposed = hypotheses
                .iter()
                .copied()
                .filter(|hypothesis| self.fails(hypothesis, index));
            Some(count_mistakes(exposed)).filter(|&count| count > 0)
        })
    }

    /// The case that leaves the fewest hypotheses, whichever of the foreseen replies it gets.
    fn case_separating_best(&self, hypotheses: &[&Hypothesis]) -> Option<usize> {
        if count_mistakes(hypotheses.iter().copied()) < 2 {
            return None;
        }
        self.best_case(|index| {
            let fitting = |reply: Reply| {
                hypotheses
                    .iter()
                    .copied()
                    .filter(move |hypothesis| self.fits(hypothesis, index, &reply))
            };
            let answers = hypotheses
                .iter()
                .filter_map(|hypothesis| self.forecast(hypothesis, index).answer());
            let answers: BTreeSet<u64> = answers.chain([self.cases[index].answer]).collect();
            let replies = answers
                .iter()
                .map(|answer| Reply::Printed(answer.to_string()))
                .chain([crash(""), Reply::TimedOut]);
            let (mistakes, forms) = replies
                .map(|reply| {
                    (
                        count_mistakes(fitting(reply.clone())),
                        fitting(reply).count(),
                    )
                })
                .max()?;
            let failing = hypotheses
                .iter()
                .filter(|hypothesis| self.fails(hypothesis, index))
                .count();
            let tells_apart = forms < hypotheses.len() || (1..hypotheses.len()).contains(&failing);
            tells_apart.then_some(Reverse((mistakes, forms)))
        })
    }

    /// One wrong answer can match by chance. So a hypothesis must foretell more of them, and also a right one.
    /// The cases for that are those in which most other mistakes would show.
    fn case_confirming(&self, hypotheses: &[&Hypothesis]) -> Option<usize> {
        let first = hypotheses.first()?;
        let case_where = |fails: bool| {
            self.best_case(|index| {
                let others = self.singles.iter().filter(|other| self.fails(other, index));
                (self.fails(first, index) == fails).then(|| {
                    (
                        !self.forecast(first, index).is_vague(),
                        count_mistakes(others),
                    )
                })
            })
        };
        let wrong = self.wrong_replies().count();
        let failing = (wrong < WANTED_WRONG_REPLIES)
            .then(|| case_where(true))
            .flatten();
        failing.or_else(|| {
            (wrong == self.answered())
                .then(|| case_where(false))
                .flatten()
        })
    }
}
