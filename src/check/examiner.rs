//! Puts cases to a program, remembers its replies, and makes sure of a failure.

use std::{collections::HashMap, time::Duration};

use super::{
    Reply,
    answer_place::AnswerPlace,
    cases::Case,
    habits::Habits,
    runner::{Attempt, Focus, Runner, Start, Stop},
};
use crate::{scenario::Game, support::named_enum};

/// Bounds the memory of a very long search.
const MOST_REMEMBERED: usize = 5_000;
/// How often a failing case is run alone, to tell whether its answer varies.
const CONFIRMATIONS: usize = 3;
/// What every shortened time limit allows, over and above a multiple of the program's own times.
const SLACK: Duration = Duration::from_millis(300);
/// What a case is assumed to take until one has passed.
const FIRST_GUESS: Duration = Duration::from_millis(300);
/// A run that is stopped after this much output may have been slowed by nothing else.
const MUCH_OUTPUT_BYTES: u64 = 256 << 10;

named_enum! {
    pub(crate) enum Stage {
        Find = "find",
        Shrink = "shrink",
        Name = "name",
        Follow = "follow",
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

    pub(super) fn is_wrong(&self) -> bool {
        !self.is_right() && !self.reply.is_unjudged()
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
    game: Game,
    /// Whether debugging output may keep the program from a large case.
    allows_burial: bool,
    answer_place: AnswerPlace,
    mode: Mode,
    replies: HashMap<String, Reply>,
    /// The least and the most time that a pass has taken.
    pass_times: Option<(Duration, Duration)>,
    habits: Habits,
    /// The least work of a case that was buried. No large case with more is run.
    burying_work: u64,
    has_had_slow_start: bool,
    has_clashed: bool,
}

impl<'a> Examiner<'a> {
    pub(super) fn new(
        runner: &'a dyn Runner,
        progress: &'a dyn Progress,
        game: Game,
        is_strict: bool,
    ) -> Self {
        let mode = match (runner.has_warm_workers(), runner.jobs()) {
            (true, _) => Mode::Warm,
            (false, 1) => Mode::OneByOne,
            (false, _) => Mode::SideBySide,
        };
        Self {
            runner,
            progress,
            game,
            allows_burial: !is_strict,
            answer_place: AnswerPlace::default(),
            mode,
            replies: HashMap::new(),
            pass_times: None,
            habits: Habits::default(),
            burying_work: u64::MAX,
            has_had_slow_start: false,
            has_clashed: false,
        }
    }

    pub(super) fn game(&self) -> Game {
        self.game
    }

    pub(super) fn habits(&self) -> &Habits {
        &self.habits
    }

    pub(super) fn look_for_answers_in(&mut self, place: AnswerPlace) {
        self.answer_place = place;
    }

    /// `reply` with its answer, wherever this program prints that.
    pub(super) fn read(&self, reply: Reply) -> Reply {
        self.answer_place.read(reply)
    }

    /// Once this turns false, every earlier reply is forgotten.
    pub(super) fn trusts_warm_runs(&self) -> bool {
        self.mode == Mode::Warm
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
        let full = self.runner.time_limit(self.game);
        match patience {
            TimeLimit::Brief => SLACK + 4 * quickest,
            TimeLimit::Usual => 3 * SLACK + 4 * slowest,
            TimeLimit::Full => full,
        }
        .min(full)
    }

    /// Takes in an attempt at `case`, and returns what it comes to.
    fn note(&mut self, case: &Case, attempt: Attempt, patience: TimeLimit) -> Observation {
        let is_buried = self.allows_burial
            && case.is_large()
            && match attempt.reply {
                Reply::TimedOut => attempt.printed_bytes > MUCH_OUTPUT_BYTES,
                ref reply => *reply == Reply::Flooded,
            };
        let reply = if is_buried {
            self.burying_work = self.burying_work.min(case.work());
            Reply::Buried
        } else if let Some(cause) = self.runner.excuse(case, &attempt.reply) {
            Reply::Excused(cause)
        } else {
            self.read(attempt.reply.clone())
        };
        if (reply != Reply::TimedOut || patience == TimeLimit::Full)
            && self.replies.len() < MOST_REMEMBERED
        {
            self.replies.insert(case.input.clone(), reply.clone());
        }
        let (observed, time) = (
            Observation {
                case: case.clone(),
                reply,
            },
            attempt.time,
        );
        if observed.is_right() {
            let (least, most) = self.pass_times.unwrap_or((time, time));
            self.pass_times = Some((least.min(time), most.max(time)));
        }
        self.habits
            .note(&observed, &attempt, self.runner.memory_limit(self.game));
        observed
    }

    fn known_reply(&self, case: &Case) -> Option<Reply> {
        let is_hopeless = case.is_large() && case.work() >= self.burying_work;
        let remembered = self.replies.get(&case.input).cloned();
        remembered.or(is_hopeless.then_some(Reply::Buried))
    }

    /// The replies to at least the first of `cases`, and to as many more as one batch gives.
    pub(super) async fn ask(
        &mut self,
        cases: &[Case],
        patience: TimeLimit,
    ) -> Result<Vec<Observation>, Stop> {
        let cases = &cases[..cases.len().min(self.batch_size())];
        let known: Vec<Option<Reply>> = cases.iter().map(|case| self.known_reply(case)).collect();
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
            let known = known.map(|reply| Observation {
                case: case.clone(),
                reply,
            });
            match known.or_else(|| Some(self.note(case, attempts.next()?, patience))) {
                Some(observation) => observed.push(observation),
                None => break,
            }
        }
        self.progress.ran_cases(observed.len());
        Ok(observed)
    }

    /// The first of `cases` that is `wanted`, with its index.
    pub(super) async fn find(
        &mut self,
        cases: impl IntoIterator<Item = Case>,
        patience: TimeLimit,
        mut wanted: impl FnMut(&Observation) -> bool,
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

    /// One run with nothing beside it, and with its output as it was printed.
    pub(super) async fn run_one(
        &self,
        input: &str,
        patience: TimeLimit,
        start: Start,
    ) -> Result<Attempt, Stop> {
        let mut attempts = self
            .runner
            .run(&[input], self.limit(patience), start)
            .await?;
        Ok(attempts.pop().expect("a runner answers the first input"))
    }

    /// One run with a fresh start and nothing beside it. The input need not be a case.
    pub(super) async fn run_alone(
        &self,
        input: &str,
        patience: TimeLimit,
    ) -> Result<Attempt, Stop> {
        let attempt = self.run_one(input, patience, Start::Fresh).await?;
        Ok(Attempt {
            reply: self.read(attempt.reply),
            ..attempt
        })
    }

    /// Fresh runs that keep a log. There are none if the runner cannot look inside the program.
    pub(super) async fn inspect(
        &self,
        cases: &[&Case],
        focus: &Focus,
    ) -> Result<Vec<Attempt>, Stop> {
        let inputs = Vec::from_iter(cases.iter().map(|case| case.input.as_str()));
        let attempts = self.runner.inspect(&inputs, focus).await?;
        Ok(attempts
            .into_iter()
            .map(|attempt| Attempt {
                reply: self.read(attempt.reply),
                ..attempt
            })
            .collect())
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
            // One slow run among others says nothing of the answer.
            if attempt.reply == Reply::TimedOut && !failed.reply.is_endless() {
                continue;
            }
            replies.push(self.note(&failed.case, attempt, patience).reply);
            if failed.reply.is_endless() {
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
        } else if self.trusts_warm_runs() && !first.is_endless() {
            // The failure may have come from a fresh run, and be one that warm runs hide.
            let warm = self
                .run_one(&failed.case.input, patience, Start::Warm)
                .await?;
            let warm = self.read(warm.reply);
            if !warm.agrees_with(&first) {
                self.take_more_care(&warm);
            }
        }
        let is_pass = first.is(failed.case.answer) || first.is_unjudged();
        Ok(match (is_pass, other) {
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
        self.habits = Habits::default();
    }
}
