//! Follows a program through a failing case. A wrong run is worse than none.
//!
//! On a small case, many variables look like a board or a snake. So the program first runs on lopsided probes, where
//! only the true one behaves as it should, and which show how the program numbers its cells.

use std::collections::BTreeMap;

use super::{
    changes::{self, Holder},
    finish_of, lines, marks, shark, snake,
};
use crate::{
    check::{
        Attempt, Reply, Start, Stop,
        cases::Case,
        examiner::{Examiner, Observation, TimeLimit},
        runner::Focus,
    },
    scenario::Game,
    solve::followed::{FollowedRun, Step},
};

/// A case that the program has run under a recorder.
pub(super) struct Recording {
    pub(super) case: Case,
    pub(super) reply: Reply,
    pub(super) holders: BTreeMap<String, Holder>,
}

impl Recording {
    fn new(case: &Case, attempt: &Attempt) -> Self {
        let reply = if lines::was_stopped(&attempt.log) {
            Reply::TimedOut
        } else {
            attempt.reply.clone()
        };
        Self {
            case: case.clone(),
            reply,
            holders: changes::holders(&attempt.log),
        }
    }
}

enum Reading {
    Shark(shark::Reading),
    Snake(snake::Reading),
}

impl Reading {
    fn all(game: Game, probes: &[Recording]) -> Vec<Self> {
        match game {
            Game::Shark => shark::Reading::all(probes)
                .into_iter()
                .map(Self::Shark)
                .collect(),
            Game::Snake | Game::Reef => snake::Reading::all(probes)
                .into_iter()
                .map(Self::Snake)
                .collect(),
        }
    }

    fn name(&self) -> &str {
        match self {
            Self::Shark(reading) => &reading.name,
            Self::Snake(reading) => &reading.name,
        }
    }

    fn steps(&self, recording: &Recording) -> Option<Vec<Step>> {
        match self {
            Self::Shark(reading) => reading.steps(recording),
            Self::Snake(reading) => reading.steps(recording),
        }
    }
}

fn probes(game: Game) -> Vec<Case> {
    let probes = if game == Game::Shark {
        &shark::PROBES[..]
    } else {
        &snake::PROBES
    };
    probes.iter().map(|probe| Case::of(probe)).collect()
}

/// Also returns the recorded attempt at the failing case, which tells where it hangs.
pub(super) async fn by_recording(
    examiner: &Examiner<'_>,
    failed: &Observation,
) -> Result<(Option<FollowedRun>, Option<Attempt>), Stop> {
    let (game, Observation { case, reply }) = (examiner.game(), failed);
    let probes = probes(game);
    let attempts = examiner
        .inspect(&Vec::from_iter(&probes), &Focus::Everything)
        .await?;
    let recordings = Vec::from_iter(
        probes
            .iter()
            .zip(&attempts)
            .map(|(probe, attempt)| Recording::new(probe, attempt)),
    );
    // What a recorder wrote before it was ended from outside may be incomplete.
    let is_whole = attempts.len() == probes.len()
        && attempts.iter().all(|attempt| !attempt.reply.is_endless());
    let readings = if is_whole {
        Reading::all(game, &recordings)
    } else {
        Vec::new()
    };
    if readings.is_empty() && !reply.is_endless() {
        return Ok((None, None));
    }
    let longest = case.answer.max(reply.number().map_or(0, i64::unsigned_abs));
    let focus = Focus::Variables {
        names: readings
            .iter()
            .map(|reading| reading.name().into())
            .collect(),
        longest,
    };
    let Some(attempt) = examiner.inspect(&[case], &focus).await?.pop() else {
        return Ok((None, None));
    };
    let recording = Recording::new(case, &attempt);
    // A program that is stopped on a larger board may only have been slow, and had more steps to come.
    let is_same_run = !attempt.reply.is_endless()
        && recording.reply.agrees_with(reply)
        && (!reply.is_endless() || case.is_tiny());
    let mut all_steps = readings
        .iter()
        .filter_map(|reading| reading.steps(&recording));
    let steps = all_steps
        .next()
        .filter(|best| is_same_run && all_steps.all(|other| is_start_of(&other, best)));
    Ok((
        steps.map(|steps| FollowedRun::new(&case.scenario, steps, finish_of(reply))),
        Some(attempt),
    ))
}

fn is_start_of(steps: &[Step], longer: &[Step]) -> bool {
    steps.len() <= longer.len()
        && steps
            .iter()
            .zip(longer)
            .all(|(one, other)| one.at == other.at)
}

/// `plain` is an attempt at the failing case that has lines such as `@ 2 3` in its output.
pub(super) async fn by_marks(
    examiner: &Examiner<'_>,
    failed: &Observation,
    plain: &Attempt,
) -> Result<Option<FollowedRun>, Stop> {
    let probe = probe_for_marks(examiner.game());
    let on_probe = examiner
        .run_one(&probe.input, TimeLimit::Usual, Start::Fresh)
        .await?;
    let is_same_run = examiner
        .read(plain.reply.clone())
        .agrees_with(&failed.reply);
    Ok(from_marks(failed, &plain.output, &probe, &on_probe.output).filter(|_| is_same_run))
}

pub(in crate::check) fn probe_for_marks(game: Game) -> Case {
    probes(game).swap_remove(0)
}

pub(super) fn from_marks(
    failed: &Observation,
    output: &str,
    probe: &Case,
    on_probe: &str,
) -> Option<FollowedRun> {
    let steps = marks::steps(failed, output, marks::numbering(probe, on_probe)?)?;
    let followed = FollowedRun::new(&failed.case.scenario, steps, finish_of(&failed.reply));
    // A program that did not end well may have left its last lines in a buffer.
    (failed.reply.output().is_some() || followed.wrong_step().is_some()).then_some(followed)
}
