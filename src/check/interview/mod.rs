//! Names the mistake of a program that only its author can run, by asking for its answers.

mod questions;

use std::{cell::OnceCell, cmp::Reverse, collections::BTreeSet};

use super::{
    Failure, Reply, Report,
    cases::{self, Case},
    diagnosis::Diagnosis,
    examiner::Observation,
    hints,
};
use crate::{
    scenario::Game,
    solve::mistakes::{Forecast, Mistake, Variant},
    support::text::Phrase,
};

const MOST_QUESTIONS: usize = 12;
const RANDOM_CASES: usize = 16;
/// How many wrong replies must be foretold exactly before one mistake is named, and before a pair is.
const EVIDENCE_FOR_ONE: usize = 2;
const EVIDENCE_FOR_PAIR: usize = 3;

pub(crate) struct Interview {
    game: Game,
    /// What can be asked, the shortest first.
    cases: Vec<Case>,
    singles: Vec<Hypothesis>,
    pairs: Vec<Hypothesis>,
    /// The index of each case that was asked, and the reply.
    replies: Vec<(usize, Reply)>,
}

/// One mistake, or two that are made together.
struct Hypothesis {
    variants: Vec<Variant>,
    /// What it would reply to each case, worked out when first needed.
    forecasts: Vec<OnceCell<Forecast>>,
}

impl Hypothesis {
    fn mistakes(&self) -> Vec<Mistake> {
        self.variants
            .iter()
            .map(|variant| variant.mistake)
            .collect()
    }
}

impl Interview {
    pub(crate) fn new(game: Game) -> Self {
        let random = (0..RANDOM_CASES).map(|index| cases::random(game, 0, index, 2 * RANDOM_CASES));
        let all = cases::aimed(game)
            .into_iter()
            .chain(random)
            .chain(cases::extreme(game));
        let mut cases: Vec<Case> = all.map(Case::new).collect();
        cases.sort_by_key(|case| case.input.len());
        let hypothesis = |variants: &[Variant]| Hypothesis {
            variants: variants.to_vec(),
            forecasts: vec![OnceCell::new(); cases.len()],
        };
        // A search for each fish gives right answers slowly, which a learner's replies cannot show.
        let singles =
            Variant::all(game).filter(|variant| variant.mistake != Mistake::SearchPerFish);
        Self {
            game,
            singles: singles.map(|variant| hypothesis(&[variant])).collect(),
            pairs: Variant::pairs(game)
                .iter()
                .map(|pair| hypothesis(pair))
                .collect(),
            cases,
            replies: Vec::new(),
        }
    }

    pub(crate) fn answered(&self) -> usize {
        self.replies.len()
    }

    /// The case to run next, or `None` once it is time for the report.
    pub(crate) fn question(&self) -> Option<&Case> {
        self.next_index().map(|index| &self.cases[index])
    }

    /// Takes the reply to the present question.
    pub(crate) fn answer(&mut self, reply: Reply) {
        self.replies
            .extend(self.next_index().map(|index| (index, reply)));
    }

    pub(crate) fn take_back(&mut self) {
        self.replies.pop();
    }

    pub(crate) fn report(&self) -> Report {
        // The cases are in order of length.
        let shown = self.wrong_replies().min_by_key(|(index, _)| *index);
        let failure = shown.map(|(index, reply)| {
            let observed = Observation {
                case: self.cases[*index].clone(),
                reply: reply.clone(),
            };
            Failure {
                diagnosis: self.diagnosis(*index, reply),
                hint: self.hint(),
                ..Failure::of(observed)
            }
        });
        Report {
            game: self.game,
            time_limit: None,
            is_strict: false,
            passed: self.answered() - self.wrong_replies().count(),
            failure,
            changes: Vec::new(),
            stray_access: None,
            remarks: Vec::new(),
        }
    }

    /// Advice on input and output, for a program that has yet to give a number.
    fn hint(&self) -> Option<Phrase> {
        hints::about_reply(&self.replies.first()?.1)
    }

    fn forecast<'a>(&self, hypothesis: &'a Hypothesis, index: usize) -> &'a Forecast {
        hypothesis.forecasts[index]
            .get_or_init(|| Forecast::of(&hypothesis.variants, &self.cases[index].scenario))
    }

    /// Whether the hypothesis could have given `reply`. A crash with no message may have been a stack overflow.
    fn fits(&self, hypothesis: &Hypothesis, index: usize, reply: &Reply) -> bool {
        let forecast = self.forecast(hypothesis, index);
        let is_bare = matches!(reply, Reply::Crashed { errors, .. } if errors.trim().is_empty());
        forecast.fits(reply) || is_bare && forecast.fits(&crash("StackOverflowError"))
    }

    fn fails(&self, hypothesis: &Hypothesis, index: usize) -> bool {
        self.forecast(hypothesis, index)
            .fails(self.cases[index].answer)
    }

    fn wrong_replies(&self) -> impl Iterator<Item = &(usize, Reply)> {
        self.replies
            .iter()
            .filter(|(index, reply)| !reply.is(self.cases[*index].answer))
    }

    /// How many of the wrong replies the hypothesis foretold, and did not merely allow.
    fn foretold(&self, hypothesis: &Hypothesis) -> usize {
        self.wrong_replies()
            .filter(|(index, _)| !self.forecast(hypothesis, *index).is_vague())
            .count()
    }

    /// A better score has more wrong replies foretold, and then fewer cases on which a failure was expected.
    fn score(&self, hypothesis: &Hypothesis) -> (usize, Reverse<usize>) {
        let expected = self
            .replies
            .iter()
            .filter(|(index, _)| self.fails(hypothesis, *index));
        (self.foretold(hypothesis), Reverse(expected.count()))
    }

    /// Those that fit every reply. Pairs come in only when no single mistake accounts for a wrong one.
    fn remaining_suspects(&self) -> Vec<&Hypothesis> {
        let fits = |hypothesis: &&Hypothesis| {
            self.replies
                .iter()
                .all(|(index, reply)| self.fits(hypothesis, *index, reply))
        };
        let mut remaining: Vec<_> = self.singles.iter().filter(fits).collect();
        if self.wrong_replies().next().is_some()
            && remaining
                .iter()
                .all(|hypothesis| self.foretold(hypothesis) == 0)
        {
            remaining.extend(self.pairs.iter().filter(fits));
        }
        let best = remaining
            .iter()
            .map(|hypothesis| self.score(hypothesis))
            .max();
        if self.wrong_replies().next().is_some() {
            remaining.retain(|hypothesis| Some(self.score(hypothesis)) == best);
        }
        remaining
    }

    fn diagnosis(&self, index: usize, reply: &Reply) -> Option<Diagnosis> {
        let hypotheses = self.remaining_suspects();
        let hypothesis = hypotheses
            .first()
            .filter(|_| count_mistakes(hypotheses.iter().copied()) == 1)?;
        let exact = self
            .wrong_replies()
            .filter(|(index, reply)| self.forecast(hypothesis, *index).is_exact_about(reply));
        let mistakes = hypothesis.mistakes();
        let is_sure = match mistakes[..] {
            // Many faults always answer 0, as a shark of size 1 does, and many are slow.
            [Mistake::StartsSmall | Mistake::LateVisited] => false,
            [_] => exact.count() >= EVIDENCE_FOR_ONE,
            _ => exact.count() >= EVIDENCE_FOR_PAIR,
        };
        let forecast = self.forecast(hypothesis, index).clone().given(reply);
        is_sure.then_some(Diagnosis { mistakes, forecast })
    }
}

fn crash(errors: &str) -> Reply {
    Reply::Crashed {
        status: String::new(),
        errors: errors.into(),
    }
}

/// The forms of one mistake count once.
fn count_mistakes<'a>(hypotheses: impl Iterator<Item = &'a Hypothesis>) -> usize {
    hypotheses
        .map(|hypothesis| hypothesis.mistakes())
        .collect::<BTreeSet<_>>()
        .len()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::Named;

    /// Interviews `program` from the start. The forecasts of earlier interviews are kept.
    fn conclusion(
        interview: &mut Interview,
        program: impl Fn(&Case) -> Reply,
    ) -> Option<Vec<Mistake>> {
        interview.replies.clear();
        while let Some(case) = interview.question() {
            interview.answer(program(case));
        }
        interview
            .report()
            .failure
            .map(|failure| failure.mistakes().to_vec())
    }

    fn printing(answer: u64) -> Reply {
        Reply::Printed(answer.to_string())
    }

    /// The first reply that fits the mistakes, where a failure is tried before a right answer.
    fn making(variants: &[Variant], case: &Case) -> Reply {
        let forecast = Forecast::of(variants, &case.scenario);
        let failures = [crash(""), Reply::TimedOut, crash("StackOverflowError")];
        let replies = forecast
            .answer()
            .map(printing)
            .into_iter()
            .chain(failures)
            .chain((0..).map(printing));
        replies
            .take(100_000)
            .find(|reply| forecast.fits(reply))
            .unwrap()
    }

    #[test]
    #[ignore = "a long sweep, which .ci/full runs"]
    fn each_mistake_is_named_or_unnamed_never_misnamed_and_a_right_or_unknown_program_gets_no_name()
    {
        for game in [Game::Shark, Game::Snake] {
            let mut interview = Interview::new(game);
            let mut missed = Vec::new();
            for mistake in Mistake::of(game).filter(|&mistake| mistake != Mistake::SearchPerFish) {
                let usual = Variant::all(game)
                    .find(|variant| variant.mistake == mistake)
                    .unwrap();
                let named = conclusion(&mut interview, |case| making(&[usual], case)).unwrap();
                assert!(
                    named.is_empty() || named == [mistake],
                    "{mistake}: {named:?}"
                );
                missed.extend(named.is_empty().then_some(mistake.name()));
            }
            // No reply to these is sure enough to name them by.
            let unnamed: &[&str] = match game {
                Game::Shark => &[
                    "unreachable-fish",
                    "late-visited",
                    "starts-small",
                    "first-column-missed",
                ],
                _ => &["apples-shifted", "negative-heading"],
            };
            assert_eq!(missed, unnamed);
            assert!(conclusion(&mut interview, |case| printing(case.answer)).is_none());
            assert!(interview.answered() < MOST_QUESTIONS);
            for offset in 2..6 {
                let found = conclusion(&mut interview, |case| printing(case.answer + offset));
                assert!(found == Some(Vec::new()), "{game} {offset}");
            }
            for (period, is_crash) in [(2, false), (3, false), (5, false), (2, true), (3, true)] {
                let now_and_then = |case: &Case| match case.answer % period {
                    1 if is_crash => crash(""),
                    1 => printing(case.answer + 7),
                    _ => printing(case.answer),
                };
                let found = conclusion(&mut interview, now_and_then);
                assert!(
                    found.is_none_or(|named| named.is_empty()),
                    "{game} {period} {is_crash}"
                );
            }
        }
    }

    #[test]
    fn two_mistakes_are_named_together() {
        let wanted = [Mistake::SecondShort, Mistake::SwappedAxes];
        let pairs = Variant::pairs(Game::Snake);
        let pair = pairs
            .iter()
            .find(|pair| pair.map(|variant| variant.mistake) == wanted)
            .unwrap();
        let found = conclusion(&mut Interview::new(Game::Snake), |case| making(pair, case));
        assert_eq!(found.unwrap(), wanted);
    }

    #[test]
    #[ignore = "a long sweep, which .ci/full runs"]
    fn a_crash_with_no_message_can_be_a_stack_overflow() {
        let found = conclusion(&mut Interview::new(Game::Snake), |case| match case.answer {
            1_000.. => crash(""),
            answer => printing(answer),
        });
        assert_eq!(found.unwrap(), [Mistake::RecursionDeep]);
    }

    #[test]
    fn output_that_is_no_number_ends_the_questions_with_a_hint() {
        let mut interview = Interview::new(Game::Snake);
        interview.answer(Reply::Printed("7초".into()));
        assert!(interview.question().is_none());
        assert!(interview.report().failure.unwrap().hint.is_some());
    }

    #[test]
    fn an_answer_that_is_taken_back_is_asked_again() {
        let mut interview = Interview::new(Game::Snake);
        let first = interview.question().unwrap().clone();
        interview.answer(printing(first.answer));
        assert_ne!(interview.question().unwrap().input, first.input);
        interview.take_back();
        assert_eq!(interview.question().unwrap().input, first.input);
    }

    #[test]
    fn silence_after_an_answer_is_not_blamed_on_the_output() {
        let mut interview = Interview::new(Game::Snake);
        let shortest = interview.cases[0].answer + 1;
        interview.replies = vec![
            (0, Reply::Printed(shortest.to_string())),
            (1, Reply::Printed(String::new())),
        ];
        assert!(interview.report().failure.unwrap().hint.is_none());
    }
}
