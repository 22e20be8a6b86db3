//! Goes through the cases until one is sure to fail.

use super::{
    Failure, Progress, Reply, Request, Stage, Stop,
    cases::{self, Case},
    examiner::{Confirmation, Examiner, Observation, TimeLimit},
    shrink::{Shrunk, shrink},
};
use crate::support::text::{Phrase, text};

#[derive(Default)]
pub(super) struct Findings {
    /// The cases that passed before one failed, or all of them.
    pub(super) passed: usize,
    /// Those that debugging output kept from being judged.
    pub(super) buried: usize,
    /// For each that the runner could not run, the reason.
    pub(super) excuses: Vec<Phrase>,
    /// The first failure, shrunk.
    pub(super) failure: Option<Failure>,
}

pub(super) async fn search(
    examiner: &mut Examiner<'_>,
    request: &Request,
    progress: &dyn Progress,
) -> Result<Findings, Stop> {
    let game = examiner.game();
    let own: Vec<_> = request.own_cases_of(game).collect();
    let own_scenarios = own.iter().map(|case| case.scenario.clone());
    let small: Vec<_> = own_scenarios.chain(cases::aimed(game)).collect();
    let fixed = [&small[..], &cases::extreme(game)].concat();
    let count = fixed.len().saturating_add(request.random_cases);
    let case_at = |index: usize| {
        let random = || {
            cases::random(
                game,
                request.seed,
                index - fixed.len(),
                request.random_cases,
            )
        };
        Case::new(fixed.get(index).cloned().unwrap_or_else(random))
    };
    let (mut findings, mut next) = (Findings::default(), 0);
    progress.begin(Stage::Find, Some(count));
    while next < count {
        // Time, memory and stack matter on the extreme cases, so those run as they would for the judge.
        let (end, patience) = match next {
            _ if next < small.len() => (small.len(), TimeLimit::Usual),
            _ if next < fixed.len() => (fixed.len(), TimeLimit::Full),
            _ => (count, TimeLimit::Usual),
        };
        let is_wrong = |observed: &Observation| {
            match &observed.reply {
                Reply::Buried => findings.buried += 1,
                Reply::Excused(cause) => findings.excuses.push(cause.clone()),
                _ => {}
            }
            observed.is_wrong()
        };
        let Some((offset, found)) = examiner
            .find((next..end).map(case_at), patience, is_wrong)
            .await?
        else {
            next = end;
            continue;
        };
        let (index, was_warm) = (next + offset, examiner.trusts_warm_runs());
        let failure = make_sure(examiner, found, request, progress).await?;
        if was_warm && !examiner.trusts_warm_runs() {
            (findings, next) = (Findings::default(), 0);
        } else if let Some(mut failure) = failure {
            let origin = own
                .get(index)
                .map(|own| text!("check-own-case", name = own.name.clone()));
            failure.remarks.splice(..0, origin);
            (findings.failure, next) = (Some(failure), index);
            break;
        } else {
            next = index + 1;
        }
        progress.begin(Stage::Find, Some(count - next));
    }
    findings.passed = next - findings.buried - findings.excuses.len();
    Ok(findings)
}

/// The smallest form of `found` that fails when it runs alone under the full limit, if any does.
async fn make_sure(
    examiner: &mut Examiner<'_>,
    mut found: Observation,
    request: &Request,
    progress: &dyn Progress,
) -> Result<Option<Failure>, Stop> {
    // A hang is run under the full limit only once it is small, as that takes long.
    let patience = if found.reply.is_endless() {
        TimeLimit::Usual
    } else {
        TimeLimit::Full
    };
    match examiner.confirm(&found, patience).await? {
        Confirmation::Passes => return Ok(None),
        Confirmation::Varies(reply, other) => {
            return Ok(Some(Failure::flaky(found.case, reply, other)));
        }
        Confirmation::Fails(reply) => found.reply = reply,
    }
    progress.begin(Stage::Shrink, None);
    // A shrunk case may have failed only because other runs disturbed it. The examiner then runs cases
    // more carefully, so shrinking is tried once more. The last try takes the case as it was found.
    for is_last_try in [false, false, true] {
        let is_hang = found.reply.is_endless();
        let runs = if is_last_try {
            0
        } else {
            request.shrinking_runs
        };
        let Shrunk {
            observed: candidate,
            has_stopped_early,
        } = shrink(examiner, &found, runs).await?;
        let is_original = candidate.case.input == found.case.input;
        match examiner.confirm(&candidate, TimeLimit::Full).await? {
            Confirmation::Fails(reply) => {
                let mut failure = Failure::of(Observation { reply, ..candidate });
                failure
                    .remarks
                    .extend(has_stopped_early.then(|| text!("check-stopped-early")));
                return Ok(Some(failure));
            }
            Confirmation::Varies(reply, other) => {
                return Ok(Some(Failure::flaky(candidate.case, reply, other)));
            }
            Confirmation::Passes if is_original => break,
            // The shrunk case was only slow, so the original may not be a hang either.
            Confirmation::Passes if is_hang => {
                let is_sure = matches!(
                    examiner.confirm(&found, TimeLimit::Full).await?,
                    Confirmation::Fails(reply) if reply.is_endless()
                );
                return Ok(is_sure.then(|| Failure::of(found)));
            }
            Confirmation::Passes => {}
        }
    }
    Ok(None)
}
