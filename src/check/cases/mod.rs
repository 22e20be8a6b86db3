//! The cases that a program is given.

mod extremes;
mod random;

pub(super) use random::random;

use crate::{
    run::Run,
    scenario::{Game, Scenario, file::Document, judge},
    sim::Dice,
};

/// A case in the judge's format, with the simulation's answer.
#[derive(Clone)]
pub(crate) struct Case {
    pub(crate) scenario: Scenario,
    pub(crate) input: String,
    pub(crate) answer: u64,
}

impl Case {
    pub(super) fn new(scenario: Scenario) -> Self {
        let input = judge::write(&scenario).expect("the coach makes only the judge's own cases");
        let input = if scenario.game().has_snake() {
            with_apples_shuffled(&input)
        } else {
            input
        };
        Self {
            answer: Run::new(&scenario).finish().time(),
            input,
            scenario,
        }
    }

    /// A case of our own, with `/` for the end of a line.
    pub(super) fn of(lines: &str) -> Self {
        Self::new(Scenario::parse(&lines.replace('/', "\n")).expect("a test reads each of these"))
    }

    pub(super) fn side(&self) -> u16 {
        self.scenario.board().extent().rows
    }

    /// Cells times seconds, which is about what the case costs a program that prints its board in every second.
    pub(super) fn work(&self) -> u64 {
        u64::from(self.side()).pow(2) * (self.answer + 1)
    }

    /// Whether no sound program, however slow, needs seconds for it.
    pub(super) fn is_tiny(&self) -> bool {
        Self::is_tiny_side(self.side())
    }

    pub(super) fn is_tiny_side(side: u16) -> bool {
        side <= 8
    }

    /// Whether a sound program's debugging output can be too much on it.
    pub(super) fn is_large(&self) -> bool {
        self.side() > 10 || self.answer > 1_000
    }
}

/// The judge lists apples in no order. Each has its own rank, so that they keep their order as a case shrinks.
fn with_apples_shuffled(input: &str) -> String {
    let mut lines: Vec<&str> = input.lines().collect();
    let count: usize = lines[1].parse().expect("the second line is K");
    let rank = |line: &&str| {
        Dice::new(
            line.bytes()
                .fold(0, |seed, byte| seed << 8 | u64::from(byte)),
        )
        .below(1 << 30)
    };
    lines[2..2 + count].sort_by_cached_key(rank);
    lines.join("\n") + "\n"
}

fn read(source: &str, game: Game) -> Vec<Scenario> {
    Document::parse(source.as_bytes(), None, Some(game))
        .expect("a test reads these cases")
        .cases()
        .to_vec()
}

/// Small boards that part the known mistakes.
pub(super) fn aimed(game: Game) -> Vec<Scenario> {
    match game {
        Game::Shark => read(include_str!("shark.txt"), game),
        Game::Snake | Game::Reef => read(include_str!("snake.txt"), game),
    }
}

/// Cases at the judge's limits.
pub(super) fn extreme(game: Game) -> Vec<Scenario> {
    match game {
        Game::Shark => {
            let winding = read(include_str!("shark-extremes.txt"), game);
            let swims = extremes::round_swims(&winding[0]);
            [winding, swims, extremes::shark()].concat()
        }
        Game::Snake | Game::Reef => extremes::snake(),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::{
        run::Outcome,
        scenario::{Ending, Pos},
        solve::mistakes::{Forecast, Variant},
    };

    fn outcomes(game: Game) -> Vec<Outcome> {
        extreme(game)
            .iter()
            .map(|case| Run::new(case).finish())
            .collect()
    }

    #[test]
    fn the_prepared_cases_are_legal_and_expose_every_form_of_every_mistake() {
        for game in [Game::Shark, Game::Snake] {
            let cases = Vec::from_iter(
                [aimed(game), extreme(game)]
                    .concat()
                    .into_iter()
                    .map(Case::new),
            );
            assert!(cases.iter().all(|case| judge::is_legal(&case.scenario)));
            let is_hidden = |&variant: &Variant| {
                let exposes =
                    |case: &Case| Forecast::of(&[variant], &case.scenario).fails(case.answer);
                !cases.iter().any(exposes)
            };
            assert_eq!(Vec::from_iter(Variant::all(game).filter(is_hidden)), []);
        }
    }

    #[test]
    fn the_sharks_extremes_have_a_long_swim_a_large_answer_and_the_largest_shark() {
        let outcomes = outcomes(Game::Shark);
        assert!(
            outcomes
                .iter()
                .any(|outcome| outcome.meals() == 1 && outcome.time() >= 249)
        );
        assert!(outcomes.iter().any(|outcome| outcome.time() > 1_200));
        assert!(outcomes.iter().any(|outcome| outcome.meals() == 399));
    }

    #[test]
    fn the_snakes_extremes_reach_every_limit_and_leave_by_both_edges_of_every_corner() {
        let outcomes = outcomes(Game::Snake);
        assert!(outcomes.iter().any(|outcome| outcome.time() == 10_000));
        assert!(outcomes.iter().any(|outcome| outcome.length() == Some(101) && outcome.ending() == Ending::HitBody));
        assert!(outcomes.iter().any(|outcome| outcome.length() == Some(100) && outcome.ending() == Ending::HitTail));
        let exit = |case: &Scenario| {
            let mut run = Run::new(case);
            run.finish();
            run.snake().map(|snake| (snake.head(), snake.heading()))
        };
        let is_corner = |at: Pos| {
            [at.row(), at.column()]
                .iter()
                .all(|line| [1, 100].contains(line))
        };
        let exits: BTreeSet<_> = extreme(Game::Snake)
            .iter()
            .filter_map(exit)
            .filter(|exit| is_corner(exit.0))
            .collect();
        assert_eq!(exits.len(), 8);
    }

    #[test]
    fn random_cases_are_legal_and_read_back_with_their_apples_in_no_order() {
        let mut unsorted = 0;
        for game in [Game::Shark, Game::Snake] {
            for case in (0..100).map(|index| Case::new(random(game, 0, index, 100))) {
                assert_eq!(judge::breaches(&case.scenario), []);
                assert_eq!(Scenario::parse(&case.input).as_ref(), Ok(&case.scenario));
                unsorted += usize::from(judge::write(&case.scenario).unwrap() != case.input);
            }
        }
        assert!(unsorted > 50);
    }
}
