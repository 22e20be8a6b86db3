//! Puts cases to a program, remembers its replies, and makes sure of a failure.

use std::{collections::HashMap, time::Duration};

use super::{
    Reply,
    cases::Case,
    runner::{Attempt, Runner, Start, Stop},
};
use crate::support::named_enum;

/// Bounds the memory of a very long search.
const MOST_REMEMBERED: usize = 5_000;
/// How often a failing case is run alone, to tell whether its answer varies.
const CONFIRMATIONS: usize = 3;
/// What every shortened time limit allows, over and above a multiple of the program's own times.
const SLACK: Duration = Duration::from_millis(300);
/// What a case is assumed to take until one has passed.
const FIRST_GUESS: Duration = Duration::from_millis(300);

named_enum! {
    pub(crate) enum Stage {
        Find = "find",
        Shrink = "shrink",
        Name = "name",
    }
}

/// Told how the check is going.
pub(crate) trait Progress {
    fn begin(&self, stage: Stage, cases: Option<usize>);
    fn ran_cases(&self, count: usize);
}

/// A case, and what the program made of it.
#[derive(Clone)]
pub(crate) struct Observation {
    pub(crate) case: Case,
    pub(crate) reply: Reply,
}

impl Observation {
    pub(super) fn is_right(&self) -> bool {
        self.reply.is(self.case.answer)
    }
}

/// How cases are run. Each is slower than the one before, and leaves less room for a false failure.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Warm,
    SideBySide,
    OneByOne,
}

/// How long a case may take. Only a time-out under the full limit is ever reported.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TimeLimit {
    /// Enough for a small case, unless the program hangs.
    Brief,
    /// Well over the slowest pass so far.
    Usual,
    /// The judge's limit, with a fresh start.
    Full,
}

/// What a failing case does when it runs alone.
pub(super) enum Confirmation {
    Passes,
    Fails(Reply),
    /// A wrong reply, and a different one to the same case.
    Varies(Reply, Reply),
}

pub(super) struct Examiner<'a> {
    runner: &'a dyn Runner,
    progress: &'a dyn Progress,
    full_limit: Duration,
    mode: Mode,
    replies: HashMap<String, Reply>,
    /// The least and the most time that a pass has taken.
    pass_times: Option<(Duration, Duration)>,
    /// The first reply that had other lines before its number.
    noisy: Option<Observation>,
    has_leading_blanks: bool,
    has_had_slow_start: bool,
    has_clashed: bool,
}

impl<'a> Examiner<'a> {
    pub(super) fn new(
        runner: &'a dyn Runner,
        progress: &'a dyn Progress,
        full_limit: Duration,
    ) -> Self {
        let mode = match (runner.has_warm_workers(), runner.jobs()) {
            (true, _) => Mode::Warm,
            (false, 1) => Mode::OneByOne,
            (false, _) => Mode::SideBySide,
        };
        Self {
            runner,
            progress,
            full_limit,
            mode,
            replies: HashMap::new(),
            pass_times: None,
            noisy: None,
            has_leading_blanks: false,
            has_had_slow_start: false,
            has_clashed: false,
        }
    }

    pub(super) fn noisy(&self) -> Option<&Observation> {
        self.noisy.as_ref()
    }

    pub(super) fn has_leading_blanks(&self) -> bool {
        self.has_leading_blanks
    }

    /// Whether a case failed beside other runs, and then passed alone.
    pub(super) fn has_clashed(&self) -> bool {
        self.has_clashed
    }

    pub(super) fn remembered(&self, case: Case) -> Option<Observation> {
        Some(Observation {
            reply: self.replies.get(&case.input)?.clone(),
            case,
        })
    }

    /// How many cases are worth sending at once.
    pub(super) fn batch_size(&self) -> usize {
        match self.mode {
            Mode::Warm => 8 * self.runner.jobs(),
            Mode::SideBySide => 4 * self.runner.jobs(),
            Mode::OneByOne => 1,
        }
    }

    fn limit(&self, patience: TimeLimit) -> Duration {
        let (quickest, slowest) = self.pass_times.unwrap_or((FIRST_GUESS, FIRST_GUESS));
        match patience {
            TimeLimit::Brief => SLACK + 4 * quickest,
            TimeLimit::Usual => 3 * SLACK + 4 * slowest,
            TimeLimit::Full => self.full_limit,
        }
        .min(self.full_limit)
    }

    fn note(&mut self, case: &Case, attempt: &Attempt, patience: TimeLimit) {
        let Attempt { reply, time } = attempt;
        if reply.is(case.answer) {
            self.pass_times = Some(self.pass_times.map_or((*time, *time), |(least, most)| {
                (least.min(*time), most.max(*time))
            }));
        }
        if reply.number().is_some() {
            self.has_leading_blanks |= reply.has_leading_blanks();
            if reply.has_other_lines() && self.noisy.is_none() {
                self.noisy = Some(Observation {
                    case: case.clone(),
                    reply: reply.clone(),
                });
            }
        }
        if (*reply != Reply::TimedOut || patience == TimeLimit::Full)
            && self.replies.len() < MOST_REMEMBERED
        {
            self.replies.insert(case.input.clone(), reply.clone());
        }
    }

    /// The replies to at least the first of `cases`, and to as many more as one batch gives.
    pub(super) async fn ask(
        &mut self,
        cases: &[Case],
        patience: TimeLimit,
    ) -> Result<Vec<Observation>, Stop> {
        let cases = &cases[..cases.len().min(self.batch_size())];
        let known: Vec<Option<Reply>> = cases
            .iter()
            .map(|case| self.replies.get(&case.input).cloned())
            .collect();
        let inputs: Vec<&str> = cases
            .iter()
            .zip(&known)
            .filter(|(_, known)| known.is_none())
            .map(|(case, _)| case.input.as_str())
            .collect();
        let start = if self.mode == Mode::Warm && patience != TimeLimit::Full {
            Start::Warm
        } else {
            Start::Fresh
        };
        let mut attempts = self
            .runner
            .run(&inputs, self.limit(patience), start)
            .await?
            .into_iter();
        let mut observed = Vec::new();
        for (case, known) in cases.iter().zip(known) {
            let reply = match known {
                Some(reply) => reply,
                None => {
                    let Some(attempt) = attempts.next() else {
                        break;
                    };
                    self.note(case, &attempt, patience);
                    attempt.reply
                }
            };
            observed.push(Observation {
                case: case.clone(),
                reply,
            });
        }
        self.progress.ran_cases(observed.len());
        Ok(observed)
    }

    /// The first of `cases` that is `wanted`, with its index.
    pub(super) async fn find(
        &mut self,
        cases: impl IntoIterator<Item = Case>,
        patience: TimeLimit,
        wanted: impl Fn(&Observation) -> bool,
    ) -> Result<Option<(usize, Observation)>, Stop> {
        let (mut cases, mut batch, mut done) = (cases.into_iter(), Vec::new(), 0);
        loop {
            batch.extend(
                cases
                    .by_ref()
                    .take(self.batch_size().saturating_sub(batch.len())),
            );
            if batch.is_empty() {
                return Ok(None);
            }
            let observed = self.ask(&batch, patience).await?;
            let count = batch.drain(..observed.len()).count();
            if let Some(found) = (done..)
                .zip(observed)
                .find(|(_, observation)| wanted(observation))
            {
                return Ok(Some(found));
            }
            done += count;
        }
    }

    /// One run with a fresh start and nothing beside it. The input need not be a case.
    pub(super) async fn run_alone(
        &self,
        input: &str,
        patience: TimeLimit,
    ) -> Result<Attempt, Stop> {
        let attempts = self
            .runner
            .run(&[input], self.limit(patience), Start::Fresh)
            .await?;
        Ok(attempts
            .into_iter()
            .next()
            .expect("a runner answers the first input"))
    }

    /// Runs a failing case again, alone. If it then does something else, later cases are run more carefully.
    pub(super) async fn confirm(
        &mut self,
        failed: &Observation,
        patience: TimeLimit,
    ) -> Result<Confirmation, Stop> {
        let mut replies: Vec<Reply> = Vec::new();
        for _ in 0..CONFIRMATIONS {
            let attempt = self.run_alone(&failed.case.input, patience).await?;
            match attempt.reply {
                // One slow run among others says nothing of the answer.
                Reply::TimedOut if !replies.is_empty() => continue,
                Reply::TimedOut if failed.reply != Reply::TimedOut => continue,
                _ => self.note(&failed.case, &attempt, patience),
            }
            replies.push(attempt.reply);
            if failed.reply == Reply::TimedOut || failed.reply == Reply::OutOfMemory {
                break;
            }
        }
        let first = replies.first().cloned().unwrap_or(Reply::TimedOut);
        let other = replies.into_iter().find(|other| !other.agrees_with(&first));
        let was_alone = self.mode == Mode::OneByOne
            && failed.reply != Reply::TimedOut
            && first != Reply::TimedOut;
        let other = other.or_else(|| {
            (was_alone && !failed.reply.agrees_with(&first)).then(|| failed.reply.clone())
        });
        if other.is_none() && !failed.reply.agrees_with(&first) {
            self.take_more_care(&failed.reply);
        }
        Ok(match (first.is(failed.case.answer), other) {
            (true, Some(other)) => Confirmation::Varies(other, first),
            (false, Some(other)) => Confirmation::Varies(first, other),
            (true, None) => Confirmation::Passes,
            (false, None) => Confirmation::Fails(first),
        })
    }

    fn take_more_care(&mut self, false_reply: &Reply) {
        if *false_reply == Reply::TimedOut && !std::mem::replace(&mut self.has_had_slow_start, true)
        {
            return;
        }
        self.has_clashed |= self.mode == Mode::SideBySide && *false_reply != Reply::TimedOut;
        self.mode = if self.mode == Mode::Warm && self.runner.jobs() > 1 {
            Mode::SideBySide
        } else {
            Mode::OneByOne
        };
        self.replies.clear();
    }
}
