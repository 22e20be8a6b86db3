//! Names the mistake of a program that only its author can run, by asking for its answers.

mod questions;
mod told;

use std::{
    cell::OnceCell,
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

pub(crate) use told::Told;

use super::{
    Failure, Reply, Report, Source,
    cases::{self, Case},
    diagnosis::Diagnosis,
    examiner::Observation,
    hints,
    inside::{self, Inside},
    runner::SourceLanguage,
};
use crate::{
    scenario::Game,
    solve::mistakes::{Forecast, Mistake, Variant},
    support::text::{Phrase, text},
};

const MOST_QUESTIONS: usize = 12;
const RANDOM_CASES: usize = 16;
/// How many wrong replies must be foretold exactly before one mistake is named, and before a pair is.
const EVIDENCE_FOR_ONE: usize = 2;
const EVIDENCE_FOR_PAIR: usize = 3;

pub(crate) struct Interview {
    game: Game,
    source: Option<Source>,
    /// What can be asked, the shortest first. The last is the probe, which shows how a program numbers its cells.
    cases: Vec<Case>,
    singles: Vec<Hypothesis>,
    pairs: Vec<Hypothesis>,
    /// The index of each case that was asked, and the reply.
    replies: Vec<(usize, Reply)>,
    /// What was printed on each case that was asked.
    outputs: BTreeMap<usize, String>,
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
    /// `source` may be empty.
    pub(crate) fn new(game: Game, source: &str) -> Self {
        let random = (0..RANDOM_CASES).map(|index| cases::random(game, 0, index, 2 * RANDOM_CASES));
        let all = cases::aimed(game)
            .into_iter()
            .chain(random)
            .chain(cases::extreme(game));
        let mut cases: Vec<Case> = all.map(Case::new).collect();
        cases.sort_by_key(|case| case.input.len());
        cases.push(inside::probe_for_marks(game));
        let hypothesis = |variants: &[Variant]| Hypothesis {
            variants: variants.to_vec(),
            forecasts: vec![OnceCell::new(); cases.len()],
        };
        // A search for each fish gives right answers slowly, which a learner's replies cannot show.
        let singles =
            Variant::all(game).filter(|variant| variant.mistake != Mistake::SearchPerFish);
        Self {
            game,
            source: SourceLanguage::of_source(source).map(|language| Source {
                language,
                name: String::new(),
                text: source.into(),
            }),
            singles: singles.map(|variant| hypothesis(&[variant])).collect(),
            pairs: Variant::pairs(game)
                .iter()
                .map(|pair| hypothesis(pair))
                .collect(),
            cases,
            replies: Vec::new(),
            outputs: BTreeMap::new(),
        }
    }

    pub(crate) fn answered(&self) -> usize {
        self.replies.len()
    }

    /// The case to run next, or `None` once it is time for the report.
    pub(crate) fn question(&self) -> Option<&Case> {
        self.next_index().map(|index| &self.cases[index])
    }

    /// Takes the answer to the present question.
    pub(crate) fn answer(&mut self, told: Told, pasted: &str) {
        if let Some(index) = self.next_index() {
            let output = told::own_output(pasted, &self.cases[index].input);
            self.replies.push((index, told.reply(&output)));
            self.outputs.insert(index, output);
        }
    }

    pub(crate) fn take_back(&mut self) {
        if let Some((index, _)) = self.replies.pop() {
            self.outputs.remove(&index);
        }
    }

    fn probe(&self) -> usize {
        self.cases.len() - 1
    }

    fn output(&self, index: usize) -> &str {
        self.outputs.get(&index).map_or("", String::as_str)
    }

    fn has_marks(&self, index: usize) -> bool {
        self.output(index).lines().any(inside::is_mark)
    }

    /// The cases are in order of length.
    fn shortest_failure(&self) -> Option<&(usize, Reply)> {
        self.wrong_replies().min_by_key(|(index, _)| *index)
    }

    /// The source, under the name that a stack trace in `output` has for it.
    fn source_named_in(&self, output: &str) -> Option<Source> {
        let source = self.source.clone()?;
        let mut words = output.split(['(', ':', '"', '/', '\\', ' ']);
        let is_own = |name: &&str| match name.rsplit_once('.') {
            Some((class, "java")) => source.text.contains(&format!("class {class}")),
            Some((_, ending)) => ["py", "rs"].contains(&ending),
            None => false,
        };
        let name = words
            .find(is_own)
            .unwrap_or(source.language.file_name())
            .into();
        Some(Source { name, ..source })
    }

    pub(crate) fn report(&self) -> Report {
        let failure = self.shortest_failure().map(|(index, reply)| {
            let output = self.output(*index);
            let observed = Observation {
                case: self.cases[*index].clone(),
                reply: reply.clone(),
            };
            Failure {
                diagnosis: self.diagnosis(*index, reply),
                hint: self.hint(),
                inside: Inside::told(
                    self.source_named_in(output).as_ref(),
                    &observed,
                    output,
                    self.output(self.probe()),
                ),
                ..Failure::of(observed)
            }
        });
        let has_marks = self.replies.iter().any(|(index, _)| self.has_marks(*index));
        let has_label = self
            .replies
            .iter()
            .any(|(_, reply)| matches!(reply, Reply::Labelled { .. }));
        let change = if has_marks {
            Some(text!("change-debug-lines"))
        } else {
            has_label.then(|| text!("change-label"))
        };
        Report {
            game: self.game,
            time_limit: None,
            is_strict: false,
            passed: self.answered() - self.wrong_replies().count(),
            failure,
            changes: Vec::from_iter(change),
            stray_access: None,
            remarks: Vec::new(),
        }
    }

    /// Advice on input and output, for a program that has yet to give a number.
    fn hint(&self) -> Option<Phrase> {
        let first = &self.replies.first()?.1;
        hints::about_reply(first).filter(|_| {
            self.replies
                .iter()
                .all(|(_, reply)| reply.number().is_none())
        })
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
            let (told, pasted) = match program(case) {
                Reply::Printed(output) => (Told::Printed, output),
                Reply::Crashed { errors, .. } => (Told::Crashed, errors),
                _ => (Told::Hung, String::new()),
            };
            interview.answer(told, &pasted);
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
            let mut interview = Interview::new(game, "");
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
        let found = conclusion(&mut Interview::new(Game::Snake, ""), |case| {
            making(pair, case)
        });
        assert_eq!(found.unwrap(), wanted);
    }

    #[test]
    #[ignore = "a long sweep, which .ci/full runs"]
    fn a_crash_with_no_message_can_be_a_stack_overflow() {
        let found = conclusion(&mut Interview::new(Game::Snake, ""), |case| {
            match case.answer {
                1_000.. => crash(""),
                answer => printing(answer),
            }
        });
        assert_eq!(found.unwrap(), [Mistake::RecursionDeep]);
    }

    #[test]
    fn output_that_is_no_number_ends_the_questions_with_a_hint() {
        let mut interview = Interview::new(Game::Snake, "");
        interview.answer(Told::Printed, "7.0");
        assert!(interview.question().is_none());
        assert!(interview.report().failure.unwrap().hint.is_some());
    }

    #[test]
    fn an_answer_is_found_among_what_a_console_adds() {
        let mut interview = Interview::new(Game::Snake, "");
        for (before, after) in [
            ("", "\r\n\r\nProcess finished with exit code 0"),
            ("정답: ", "초"),
        ] {
            let Case { input, answer, .. } = interview.question().unwrap().clone();
            interview.answer(
                Told::Printed,
                &format!("java.exe Main\n{input}{before}{answer}{after}"),
            );
        }
        let report = interview.report();
        assert_eq!(
            (report.passed, report.changes),
            (2, vec![text!("change-label")])
        );
        let input = interview.question().unwrap().input.clone();
        interview.answer(Told::Printed, &input);
        assert_eq!(interview.replies[2].1, Reply::Printed(String::new()));
    }

    #[test]
    fn a_pasted_stack_trace_is_a_crash_on_its_line() {
        let source = "import java.util.*;\nclass Snake { public static void main(String[] a) {\n a[9] = null; } }";
        let trace = "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: Index 9\n\
            \tat java.base/java.util.Objects.check(Objects.java:1)\n\tat Snake.main(Snake.java:3)";
        let mut interview = Interview::new(Game::Snake, source);
        interview.answer(Told::Printed, trace);
        assert_eq!(interview.report().lines(), [3]);
    }

    #[test]
    fn an_answer_that_is_taken_back_is_asked_again() {
        let mut interview = Interview::new(Game::Snake, "");
        let first = interview.question().unwrap().clone();
        interview.answer(Told::Printed, &first.answer.to_string());
        assert_ne!(interview.question().unwrap().input, first.input);
        interview.take_back();
        assert_eq!(interview.question().unwrap().input, first.input);
    }

    #[test]
    fn silence_after_an_answer_is_not_blamed_on_the_output() {
        let mut interview = Interview::new(Game::Snake, "");
        let shortest = interview.cases[0].answer + 1;
        interview.replies = vec![
            (0, Reply::Printed(shortest.to_string())),
            (1, Reply::Printed(String::new())),
        ];
        assert!(interview.report().failure.unwrap().hint.is_none());
    }
}
