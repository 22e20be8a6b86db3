//! Checks files against the results that they state.

mod find;

use std::path::Path;

pub(crate) use find::{CaseFile, case_files};

use crate::{
    run::{Run, RunSetup},
    scenario::{
        Direction, Error, Expect, Named, Scenario,
        file::{self, Document},
    },
    slicing,
    text::{Phrase, shortened, text},
};

/// What came of one case, or of one file that yielded none.
#[derive(Debug)]
pub(crate) enum Finding {
    Passed,
    Failed(Phrase),
    /// There was nothing to compare with.
    Skipped(Phrase),
    Unreadable(Error),
}

/// Checks a file's cases one by one, as the iterator is drawn from.
pub(crate) fn check(case_file: &CaseFile) -> Box<dyn ExactSizeIterator<Item = Finding> + '_> {
    let path = case_file.path.as_path();
    let (cases, answers) = match load(path) {
        Ok(loaded) => loaded,
        Err(_) if case_file.may_be_unrelated() => {
            return Box::new(
                [Finding::Skipped(text!("verify-unrelated", name = path))].into_iter(),
            );
        }
        Err(error) => return Box::new([Finding::Unreadable(error)].into_iter()),
    };
    if answers.is_empty()
        && cases
            .iter()
            .all(|case| case.notes().expect.is_empty() && case.notes().solution.is_none())
    {
        return Box::new([Finding::Skipped(text!("verify-no-answer", name = path))].into_iter());
    }
    let count = cases.len();
    Box::new(cases.into_iter().enumerate().map(move |(index, case)| {
        let name = if count == 1 {
            path.into()
        } else {
            text!("case-of-file", file = path, number = index + 1)
        };
        match slicing::finish(faults(&case, answers.get(index).copied())) {
            None => Finding::Skipped(text!("verify-no-answer", name = name)),
            Some(faults) if faults.is_empty() => Finding::Passed,
            Some(faults) => Finding::Failed(text!(
                "verify-failed",
                name = name,
                faults = Phrase::join(faults, "; ")
            )),
        }
    }))
}

/// A file's cases, and the answers in the `.out` file beside it if there is one.
fn load(path: &Path) -> Result<(Vec<Scenario>, Vec<u64>), Error> {
    let cases = Document::load(path, None)?.cases().to_vec();
    let Some(out) = find::partner(path, "in", "out") else {
        return Ok((cases, Vec::new()));
    };
    let read = || {
        let bytes = file::read(&out)?;
        let source = file::decode(&bytes)?;
        let parse = |word: &str| {
            let start = word.as_ptr().addr() - source.as_ptr().addr();
            let error = || {
                Error::new(text!("out-not-number", word = shortened(word, 20)))
                    .fix(text!("out-fix"))
            };
            word.parse()
                .map_err(|_| error().at(&source, start..start + word.len()))
        };
        let answers = source
            .split_whitespace()
            .map(parse)
            .collect::<Result<Vec<u64>, _>>()?;
        if answers.len() != cases.len() {
            return Err(Error::new(text!(
                "out-count",
                answers = answers.len(),
                cases = cases.len()
            ))
            .fix(text!("out-fix")));
        }
        Ok(answers)
    };
    let answers = read().map_err(|error| error.in_file(Some(&out)))?;
    Ok((cases, answers))
}

/// How a case differs from all that is stated of it, or `None` if nothing is.
pub(crate) async fn faults(case: &Scenario, answer: Option<u64>) -> Option<Vec<Phrase>> {
    let notes = case.notes();
    let stated = [Some(notes.expect.clone()), answer.map(Expect::time)];
    let stated: Vec<Expect> = stated
        .into_iter()
        .flatten()
        .filter(|expect| !expect.is_empty())
        .collect();
    if stated.is_empty() && notes.solution.is_none() {
        return None;
    }
    let mut faults = Vec::new();
    if !stated.is_empty() {
        let outcome = Run::new(case).finish_in_slices().await;
        let differs = |what: &str, wanted: Phrase, got: Phrase| {
            text!("differs", what = what, wanted = wanted, got = got)
        };
        for expect in stated {
            for (figure, wanted) in expect.figures {
                let got = outcome.figure(figure);
                if got != Some(wanted) {
                    faults.push(differs(
                        figure.name(),
                        wanted.into(),
                        got.map_or(outcome.ending().into(), Phrase::from),
                    ));
                }
            }
            let wrong_ending = expect.ending.filter(|&wanted| wanted != outcome.ending());
            faults.extend(wrong_ending.map(|wanted| {
                differs(
                    "ending",
                    wanted.name().into(),
                    outcome.ending().name().into(),
                )
            }));
        }
    }
    if let Some(moves) = &notes.solution {
        faults.extend(solution_fault(case, moves).await);
    }
    Some(faults)
}

/// The stored solution, if there is one and it wins.
pub(crate) async fn winning_solution(scenario: &Scenario) -> Option<&[Direction]> {
    let moves = scenario.notes().solution.as_deref()?;
    solution_fault(scenario, moves)
        .await
        .is_none()
        .then_some(moves)
}

/// Why `moves` do not win the scenario with their last move, if they do not.
pub(crate) async fn solution_fault(scenario: &Scenario, moves: &[Direction]) -> Option<Phrase> {
    let mut run = RunSetup::piloted(scenario, moves.to_vec()).start();
    run.advance_in_slices(u64::MAX).await;
    let (second, all_used) = (run.second(), run.second() == moves.len() as u64);
    match run.status().ending() {
        Some(ending) if !ending.is_win() => {
            Some(text!("solution-loses", second = second, ending = ending))
        }
        Some(_) => (!all_used).then(|| text!("solution-too-long", second = second)),
        None if all_used => Some(text!("solution-too-short")),
        None => Some(text!("solution-illegal", second = second + 1)),
    }
}
