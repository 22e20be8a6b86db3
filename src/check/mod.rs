//! Tests a learner's program: find a failing case, shrink it, and name the mistake.
//!
//! The coach knows no processes. It asks for replies through a [`Runner`], and may wait for them.

mod advice;
mod cases;
mod diagnosis;
mod examiner;
mod fit;
mod hints;
#[cfg(any(checker_page, test))]
mod interview;
#[cfg(not(checker_page))]
mod json;
mod puzzle;
mod reply;
mod report;
pub(crate) mod runner;
mod shrink;

use cases::Case;
use diagnosis::Diagnosis;
use examiner::{Confirmation, Examiner, Observation, TimeLimit};
pub(crate) use examiner::{Progress, Stage};
#[cfg(checker_page)]
pub(crate) use interview::Interview;
#[cfg(not(checker_page))]
pub(crate) use puzzle::easy_cases;
pub(crate) use reply::Reply;
#[cfg(not(checker_page))]
pub(crate) use reply::Verdict;
pub(crate) use report::{Failure, Report};
pub(crate) use runner::{Attempt, Runner, Running, Start, Stop};

use crate::{
    scenario::Game,
    support::text::{Phrase, text},
};

pub(crate) struct Request {
    /// With `None`, it is worked out from the program's answers.
    pub(crate) game: Option<Game>,
    /// The puzzle that the source looks as if it were for.
    pub(crate) likely_game: Option<Game>,
    pub(crate) random_cases: usize,
    pub(crate) seed: u64,
    /// Whether lines before a right answer make the check fail, or only have to be removed before submitting.
    pub(crate) is_strict: bool,
    /// What the source must change before the judge will take it.
    pub(crate) changes: Vec<Phrase>,
}

pub(crate) async fn check(
    runner: &dyn Runner,
    request: Request,
    progress: &dyn Progress,
) -> Result<Report, Stop> {
    let examiner_for = |game| Examiner::new(runner, progress, runner.time_limit(game));
    let game = match request.game {
        Some(game) => game,
        None => puzzle::detect(&examiner_for(Game::Shark), request.likely_game).await?,
    };
    let mut examiner = examiner_for(game);
    let (passed, mut failure) = search(&mut examiner, game, &request, progress).await?;
    if let Some(failure) = failure
        .as_mut()
        .filter(|failure| failure.other_reply.is_none())
    {
        progress.begin(Stage::Name, None);
        explain(&mut examiner, failure).await?;
    }
    let mut changes = request.changes;
    if let Some(noisy) = examiner.noisy().cloned() {
        changes.push(text!("change-debug-lines"));
        if request.is_strict {
            failure
                .get_or_insert_with(|| Failure::of(noisy))
                .hint
                .get_or_insert(text!("hint-debug-lines"));
        }
    }
    changes.extend(
        examiner
            .has_leading_blanks()
            .then(|| text!("change-leading-blanks")),
    );
    let (time_limit, is_strict, has_clashed) = (
        Some(runner.time_limit(game)),
        request.is_strict,
        examiner.has_clashed(),
    );
    Ok(Report {
        game,
        time_limit,
        is_strict,
        passed,
        failure,
        changes,
        has_clashed,
    })
}

/// How many cases pass before the first that is sure to fail, and that one, shrunk.
async fn search(
    examiner: &mut Examiner<'_>,
    game: Game,
    request: &Request,
    progress: &dyn Progress,
) -> Result<(usize, Option<Failure>), Stop> {
    let (aimed, extreme) = (cases::aimed(game), cases::extreme(game));
    let fixed = [&aimed[..], &extreme].concat();
    let count = fixed.len().saturating_add(request.random_cases);
    let case_at = |index: usize| match fixed.get(index) {
        Some(case) => Case::new(case.clone()),
        None => Case::new(cases::random(
            game,
            request.seed,
            index - fixed.len(),
            request.random_cases,
        )),
    };
    progress.begin(Stage::Find, Some(count));
    // Time and stack matter on the extreme cases, so those run as they would for the judge.
    let mut next = 0;
    for (end, patience) in [
        (aimed.len(), TimeLimit::Usual),
        (fixed.len(), TimeLimit::Full),
        (count, TimeLimit::Usual),
    ] {
        while let Some((offset, found)) = examiner
            .find((next..end).map(case_at), patience, |found| {
                !found.is_right()
            })
            .await?
        {
            if let Some(failure) = make_sure(examiner, found, progress).await? {
                return Ok((next + offset, Some(failure)));
            }
            next += offset + 1;
            progress.begin(Stage::Find, Some(count - next));
        }
        next = end;
    }
    Ok((count, None))
}

/// The smallest form of `found` that fails when it runs alone under the full limit, if any does.
async fn make_sure(
    examiner: &mut Examiner<'_>,
    mut found: Observation,
    progress: &dyn Progress,
) -> Result<Option<Failure>, Stop> {
    // A hang is run under the full limit only once it is small, as that takes long.
    let patience = if found.reply == Reply::TimedOut {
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
        let is_hang = found.reply == Reply::TimedOut;
        let candidate = if is_last_try {
            found.clone()
        } else {
            shrink::shrink(examiner, &found).await?
        };
        let is_original = candidate.case.input == found.case.input;
        match examiner.confirm(&candidate, TimeLimit::Full).await? {
            Confirmation::Fails(reply) => {
                return Ok(Some(Failure::of(Observation { reply, ..candidate })));
            }
            Confirmation::Varies(reply, other) => {
                return Ok(Some(Failure::flaky(candidate.case, reply, other)));
            }
            Confirmation::Passes if is_original => break,
            // The shrunk case was only slow, so the original may not be a hang either.
            Confirmation::Passes if is_hang => {
                let is_sure = matches!(
                    examiner.confirm(&found, TimeLimit::Full).await?,
                    Confirmation::Fails(Reply::TimedOut)
                );
                return Ok(is_sure.then(|| Failure::of(found)));
            }
            Confirmation::Passes => {}
        }
    }
    Ok(None)
}

async fn explain(examiner: &mut Examiner<'_>, failure: &mut Failure) -> Result<(), Stop> {
    failure.hint = hints::about_form(examiner, &failure.observed).await?;
    if failure.hint.is_some() {
        return Ok(());
    }
    let (diagnosis, evidence) = diagnosis::diagnose(examiner, &failure.observed).await?;
    failure.hint = hints::is_constant(&evidence).then(|| text!("hint-same-answer"));
    if !matches!(diagnosis, Diagnosis::Named(..)) && failure.hint.is_none() {
        failure.nearest_pass = advice::nearest_pass(examiner, &failure.observed.case).await?;
    }
    failure.diagnosis = diagnosis;
    Ok(())
}
