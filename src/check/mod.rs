//! Tests a learner's program: find a failing case, shrink it, and name the mistake.
//!
//! The coach knows no processes. It asks for replies through a [`Runner`], and may wait for them.

mod advice;
mod answer_place;
mod cases;
mod diagnosis;
mod examiner;
mod failure;
mod fit;
mod habits;
mod hints;
mod inside;
#[cfg(any(checker_page, test))]
mod interview;
#[cfg(not(checker_page))]
mod json;
mod paragraph;
mod puzzle;
mod reply;
mod report;
pub(crate) mod runner;
mod search;
mod shrink;

use examiner::Examiner;
pub(crate) use examiner::{Progress, Stage};
pub(crate) use failure::Failure;
use inside::Inside;
pub(crate) use inside::Source;
#[cfg(checker_page)]
pub(crate) use interview::{Interview, Told};
#[cfg(not(checker_page))]
pub(crate) use json::Record;
#[cfg(any(feature = "desktop", checker_page))]
pub(crate) use paragraph::Part;
use puzzle::Trial;
pub(crate) use reply::Reply;
#[cfg(not(checker_page))]
pub(crate) use reply::Verdict;
pub(crate) use report::Report;
pub(crate) use runner::{Attempt, Runner, Running, Start, Stop};

use crate::{
    scenario::{Game, Scenario},
    support::text::{Phrase, text},
};

/// By default, the check of a source file.
pub(crate) struct Request {
    /// With `None`, it is worked out from the program's answers.
    pub(crate) game: Option<Game>,
    /// The puzzle that the source looks as if it were for.
    pub(crate) likely_game: Option<Game>,
    /// `None` for a command.
    pub(crate) source: Option<Source>,
    /// They may be of either puzzle, and must be legal.
    pub(crate) own_cases: Vec<OwnCase>,
    pub(crate) random_cases: usize,
    pub(crate) seed: u64,
    pub(crate) shrinking_runs: u64,
    /// Whether output besides a right answer makes the check fail, or only has to be removed before submitting.
    pub(crate) is_strict: bool,
    /// What the source must change before the judge will take it.
    pub(crate) changes: Vec<Phrase>,
    /// What the report should say of how the source was taken.
    pub(crate) remarks: Vec<Phrase>,
}

/// A teacher's or a learner's case, which is run before ours.
#[derive(Clone)]
pub(crate) struct OwnCase {
    pub(crate) scenario: Scenario,
    pub(crate) name: Phrase,
}

impl Default for Request {
    fn default() -> Self {
        Self {
            game: None,
            likely_game: None,
            source: None,
            own_cases: Vec::new(),
            random_cases: 1_000,
            seed: 0,
            shrinking_runs: 2_500,
            is_strict: false,
            changes: Vec::new(),
            remarks: Vec::new(),
        }
    }
}

impl Request {
    fn own_cases_of(&self, game: Game) -> impl Iterator<Item = &OwnCase> {
        self.own_cases
            .iter()
            .filter(move |case| case.scenario.game() == game)
    }
}

pub(crate) async fn check(
    runner: &dyn Runner,
    request: Request,
    progress: &dyn Progress,
) -> Result<Report, Stop> {
    let examiner_for = |game| Examiner::new(runner, progress, game, request.is_strict);
    let trial = puzzle::detect(&examiner_for(Game::Shark), &request).await?;
    let (game, mut examiner) = (trial.game, examiner_for(trial.game));
    examiner.look_for_answers_in(trial.answer_place);
    let mut findings = search::search(&mut examiner, &request, progress).await?;
    if let Some(failure) = findings
        .failure
        .as_mut()
        .filter(|failure| failure.other_reply.is_none())
    {
        progress.begin(Stage::Name, None);
        explain(&mut examiner, &trial, failure).await?;
        progress.begin(Stage::Follow, None);
        failure.inside = Inside::of(&examiner, request.source.as_ref(), &failure.observed).await?;
    }
    let stray_access = match (&findings.failure, &request.source) {
        (None, Some(source)) if source.language.is_c_or_cpp() => {
            progress.begin(Stage::Follow, None);
            inside::stray_access(&examiner, source).await?
        }
        _ => None,
    };
    let habits = examiner.habits();
    let mut failure = findings
        .failure
        .or_else(|| habits.greedy().cloned().map(Failure::of));
    if let Some(noisy) = habits.noisy().filter(|_| request.is_strict) {
        let failure = failure.get_or_insert_with(|| Failure::of(noisy.clone()));
        failure.hint.get_or_insert(text!("hint-debug-lines"));
    }
    let own_cases = request.own_cases_of(game).count();
    let remarks = [
        (!request.own_cases.is_empty()).then(|| {
            text!(
                "check-own-cases",
                count = own_cases,
                puzzle = puzzle::name(game)
            )
        }),
        findings.excuses.first().map(|cause| {
            text!(
                "check-excused",
                count = findings.excuses.len(),
                cause = cause.clone()
            )
        }),
        examiner.has_clashed().then(|| text!("check-clashed")),
    ];
    let buried = (findings.buried > 0).then(|| text!("change-buried", count = findings.buried));
    Ok(Report {
        game,
        time_limit: Some(runner.time_limit(game)),
        is_strict: request.is_strict,
        passed: findings.passed,
        failure,
        stray_access,
        changes: request
            .changes
            .into_iter()
            .chain(habits.changes())
            .chain(buried)
            .collect(),
        remarks: request
            .remarks
            .into_iter()
            .chain(remarks.into_iter().flatten())
            .collect(),
    })
}

async fn explain(
    examiner: &mut Examiner<'_>,
    trial: &Trial,
    failure: &mut Failure,
) -> Result<(), Stop> {
    failure.hint = hints::about_form(examiner, trial, &failure.observed.reply).await?;
    if failure.hint.is_none() {
        let (diagnosis, evidence) = diagnosis::diagnose(examiner, &failure.observed).await?;
        failure.hint = hints::is_constant(&evidence).then(|| text!("hint-same-answer"));
        failure.has_never_answered =
            trial.is_hopeless() && evidence.iter().all(|seen| seen.reply.number().is_none());
        failure.diagnosis = diagnosis;
    }
    Ok(())
}
