//! Tests a learner's program: find a failing case, shrink it, and name the mistake.

mod examiner;
mod hints;
mod mistakes;
mod name;
mod process_tree;
mod program;
mod shrink;

use examiner::{Case, Examiner};
pub(crate) use examiner::{Progress, Stage};
pub(crate) use mistakes::{Forecast, Mistake};
pub(crate) use program::{Program, Reply, Stop, Verdict, interrupt};

use crate::{
    generate,
    scenario::{Game, Scenario, file::Document, judge},
    sim::Dice,
    text::Phrase,
};

/// How hard to look for a failure.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    pub(crate) random_cases: usize,
    pub(crate) seed: u64,
}

pub(crate) struct Report {
    /// The cases that passed before one failed, or all of them.
    pub(crate) passed: usize,
    pub(crate) failure: Option<Failure>,
}

pub(crate) struct Failure {
    pub(crate) scenario: Scenario,
    pub(crate) input: String,
    pub(crate) expected: u64,
    pub(crate) reply: Reply,
    /// The one known mistake that explains every answer, with its run of this case.
    pub(crate) diagnosis: Option<(Mistake, Forecast)>,
    pub(crate) hint: Option<Phrase>,
}

pub(crate) fn check(
    game: Game,
    program: &Program,
    effort: Effort,
    progress: &dyn Progress,
) -> Result<Report, Stop> {
    let examiner = Examiner::new(program, progress);
    let aimed = aimed_cases(game);
    let count = aimed.len().saturating_add(effort.random_cases);
    let case_at = |index: usize| match aimed.get(index) {
        Some(case) => case.clone(),
        None => random_case(game, effort, index - aimed.len()),
    };
    progress.begin(Stage::Find, Some(count));
    let Some((passed, found, reply)) =
        examiner.first_failure(count, case_at, program.time_limit(), |_| true)?
    else {
        return Ok(Report {
            passed: count,
            failure: None,
        });
    };

    progress.begin(Stage::Shrink, None);
    let (case, reply) = shrink::shrink(&examiner, found.clone(), reply)?;

    progress.begin(Stage::Name, None);
    let mut hint = hints::about_form(program, &case, &reply)?;
    let mut diagnosis = None;
    if hint.is_none() {
        let random = (0..name::RANDOM_PROBES)
            .map(|seed| generate::case(game, seed, Some(4 + seed as u16 % 3)));
        let mut probes: Vec<Case> = aimed.into_iter().chain(random).map(Case::new).collect();
        if probes.iter().all(|probe| probe.input != found.input) {
            probes.insert(0, found);
        }
        diagnosis = name::diagnose(&examiner, &case, &reply, &probes)?;
        if diagnosis.is_none() && reply.number().is_some() {
            hint = hints::about_deafness(&examiner, &reply, &probes)?;
        }
    }
    let Case {
        scenario,
        input,
        answer: expected,
    } = case;
    Ok(Report {
        passed,
        failure: Some(Failure {
            scenario,
            input,
            expected,
            reply,
            diagnosis,
            hint,
        }),
    })
}

/// Small boards that part the known mistakes, and then the largest legal inputs.
fn aimed_cases(game: Game) -> Vec<Scenario> {
    let source = match game {
        Game::Shark => include_str!("../../assets/coach/shark.txt"),
        Game::Snake | Game::Reef => include_str!("../../assets/coach/snake.txt"),
    };
    let document =
        Document::parse(source.as_bytes(), None, Some(game)).expect("a test reads the aimed cases");
    [document.cases(), &generate::largest(game)].concat()
}

/// The boards grow as the search goes on, so that the first failure is a small one.
fn random_case(game: Game, effort: Effort, index: usize) -> Scenario {
    let mut dice = Dice::new(effort.seed.rotate_left(32) ^ index as u64);
    let largest = match index / effort.random_cases.div_ceil(10) {
        0..4 => 5,
        4..8 => 10,
        _ => (*judge::sides(game).end()).into(),
    };
    let side = dice.within(largest / 2..=largest) as u16;
    generate::case(game, dice.below(u32::MAX as usize) as u64, Some(side))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_aimed_cases_are_legal_and_expose_every_mistake() {
        for game in [Game::Shark, Game::Snake] {
            let cases = aimed_cases(game);
            assert!(cases.iter().all(|case| judge::breaches(case).is_empty()));
            let exposed: Vec<Mistake> = cases
                .iter()
                .map(Mistake::exposed_by)
                .flat_map(crate::slicing::finish)
                .collect();
            for mistake in Mistake::of(game) {
                assert!(exposed.contains(&mistake), "{mistake}");
            }
        }
    }
}
