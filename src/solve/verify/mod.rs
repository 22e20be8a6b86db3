//! Checks files against the results that they state.

mod answer_file;
mod find;
#[cfg(not(target_family = "wasm"))]
mod folders;
mod pairs;

use std::path::Path;

use answer_file::AnswerFile;
pub(crate) use find::CaseFile;
#[cfg(feature = "desktop")]
pub(crate) use find::holds_cases;
#[cfg(not(target_family = "wasm"))]
pub(crate) use folders::{case_files, files_in};

use crate::{
    run::{Outcome, Run, RunSetup},
    scenario::{Direction, Expect, Scenario, file::Document},
    support::{
        Error, Named, slicing,
        text::{Phrase, text},
    },
};

/// Holds a file to the results that it states, as `finfang verify` does: a scenario's `[expect]` and
/// `solution`, or the answers that go with judge text.
///
/// ```
/// finfang::verify("assets/scenarios/shark-01-feeding-time.toml")?;
/// # Ok::<(), finfang::scenario::Error>(())
/// ```
///
/// # Errors
/// If the file cannot be read, or has a case that states no result or a wrong one.
pub fn verify(path: impl AsRef<Path>) -> Result<(), Error> {
    check(&CaseFile::named(path.as_ref()))
        .1
        .try_for_each(|finding| match finding {
            Finding::Passed => Ok(()),
            Finding::Failed(words) | Finding::Skipped(words) => Err(words.into()),
            Finding::Unreadable(error) => Err(error),
        })
}

/// What came of one case, or of one file that yielded none.
#[derive(Debug)]
pub(crate) enum Finding {
    Passed,
    Failed(Phrase),
    /// There was nothing to compare with.
    Skipped(Phrase),
    Unreadable(Error),
}

/// A file's notes about what was skipped in it, and its findings. Each case is checked as it is drawn.
pub(crate) fn check(
    case_file: &CaseFile,
) -> (Vec<Phrase>, Box<dyn ExactSizeIterator<Item = Finding> + '_>) {
    let path = case_file.path.as_path();
    let only = |finding| Box::new([finding].into_iter());
    let (document, answer_file) = match load(path) {
        Ok(loaded) => loaded,
        Err(_) if case_file.may_be_unrelated() => {
            return (
                Vec::new(),
                only(Finding::Skipped(text!("verify-unrelated", name = path))),
            );
        }
        Err(error) => return (Vec::new(), only(Finding::Unreadable(error))),
    };
    let notes = document
        .notes()
        .iter()
        .map(|note| Phrase::join([path.into(), note.clone()], ": "))
        .collect();
    if answer_file.is_none() && !document.cases().iter().any(states_result) {
        return (
            notes,
            only(Finding::Skipped(text!("verify-no-answer", name = path))),
        );
    }
    let count = document.cases().len();
    let check_case = move |index| check_case(path, &document, answer_file.as_ref(), index);
    (notes, Box::new((0..count).map(check_case)))
}

fn load(path: &Path) -> Result<(Document, Option<AnswerFile>), Error> {
    let document = Document::load(path, None)?;
    let answer_file = pairs::answer_file(path)
        .map(|path| AnswerFile::load(path, document.cases().len()))
        .transpose()?;
    Ok((document, answer_file))
}

fn states_result(case: &Scenario) -> bool {
    !case.expected().is_empty() || case.notes().solution.is_some()
}

fn check_case(
    path: &Path,
    document: &Document,
    answer_file: Option<&AnswerFile>,
    index: usize,
) -> Finding {
    let case = &document.cases()[index];
    let name = match document.cases() {
        [_] => path.into(),
        _ => text!("case-of-file", file = path, number = index + 1),
    };
    let noted = document.result_line(index).map(|line| Statement {
        expect: case.expected().clone(),
        origin: Some(text!("stated-at", line = line)),
    });
    let paired = answer_file.map(|file| {
        let (answer, line) = file.answers[index];
        Statement {
            expect: Expect::answer(answer, case.game()),
            origin: Some(text!("stated-in", file = file.path.as_path(), line = line)),
        }
    });
    if paired.is_none() && !states_result(case) {
        return Finding::Skipped(text!("verify-no-answer", name = name));
    }
    match slicing::finish(faults_against(
        case,
        noted.into_iter().chain(paired).collect(),
    )) {
        faults if faults.is_empty() => Finding::Passed,
        faults => Finding::Failed(text!(
            "verify-failed",
            name = name,
            faults = Phrase::join(faults, "; ")
        )),
    }
}

/// A result that a file states.
struct Statement {
    expect: Expect,
    /// Where it stands, in words.
    origin: Option<Phrase>,
}

/// Each way in which `outcome` is not as expected.
pub(crate) fn differences(expect: &Expect, outcome: Outcome) -> Vec<Phrase> {
    let differs = |what: &str, wanted: Phrase, got: Phrase| {
        text!("differs", what = what, wanted = wanted, got = got)
    };
    let mut faults = Vec::new();
    for &(figure, wanted) in &expect.figures {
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
    faults
}

/// One note for all of a file's faults, if it has any.
#[cfg(not(checker_page))]
pub(crate) fn mismatch(faults: Vec<Phrase>) -> Option<Phrase> {
    (!faults.is_empty()).then(|| text!("file-disagrees", faults = Phrase::join(faults, "; ")))
}

impl Statement {
    fn faults(&self, outcome: Outcome) -> Vec<Phrase> {
        let mut faults = differences(&self.expect, outcome);
        if let (Some(last), Some(origin)) = (faults.last_mut(), &self.origin) {
            *last = Phrase::join([last.clone(), origin.clone()], " ");
        }
        faults
    }
}

async fn faults_against(case: &Scenario, mut statements: Vec<Statement>) -> Vec<Phrase> {
    statements.retain(|statement| !statement.expect.is_empty());
    let mut faults = Vec::new();
    if !statements.is_empty() {
        let outcome = Run::new(case).finish_in_slices().await;
        faults.extend(
            statements
                .iter()
                .flat_map(|statement| statement.faults(outcome)),
        );
    }
    if let Some(moves) = &case.notes().solution {
        faults.extend(solution_fault(case, moves).await);
    }
    faults
}

/// How a case differs from what it states of itself, or `None` if it states nothing.
#[cfg(feature = "desktop")]
pub(crate) async fn faults(case: &Scenario) -> Option<Vec<Phrase>> {
    let own = Statement {
        expect: case.expected().clone(),
        origin: None,
    };
    if states_result(case) {
        Some(faults_against(case, vec![own]).await)
    } else {
        None
    }
}

/// The stored solution, if there is one and it wins.
#[cfg(feature = "desktop")]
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
