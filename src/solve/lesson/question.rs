//! Whether a learner's prediction is right, and why not.

use crate::{
    run::{Run, RunSetup},
    scenario::{Ending, Pos, Scenario, Turn},
    sim::{FishKind, large::Flood},
    support::{
        Named,
        text::{Phrase, text},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guess {
    Cell(Pos),
    /// That the shark eats no more, or that the snake never ends.
    NoCell,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GuessResult {
    Right,
    /// With what is wrong with the guess itself.
    Wrong(Phrase),
}

/// What is watched of a board, with a stored solution made into the turn script that a program would be given.
pub(crate) fn scripted(scenario: &Scenario) -> Scenario {
    match RunSetup::to_watch(scenario).moves() {
        Some(moves) => scenario.clone().with_turns(Turn::script_for(moves)),
        None => scenario.clone(),
    }
}

/// For a shark that is about to search. `None` if the guess is a cell with no fish.
pub(crate) fn judge_next_fish(run: &Run, guess: Guess) -> Option<GuessResult> {
    let (found, diet) = (run.explain()?, run.diet()?);
    let target = found
        .target()
        .filter(|_| run.cut_short_by(found.path.len()).is_none());
    let at = match guess {
        Guess::NoCell if target.is_none() => return Some(GuessResult::Right),
        Guess::NoCell => return Some(GuessResult::Wrong(text!("guess-prey-left"))),
        Guess::Cell(at) if target == Some(at) => return Some(GuessResult::Right),
        Guess::Cell(at) => at,
    };
    let (_, size) = run.grid().sized_fish(at)?;
    let way = Flood::default().way_to(run.grid(), diet, found.origin, |wave| {
        wave.contains(at).then_some(at)
    });
    Some(GuessResult::Wrong(
        match way.map_or(0, |way| way.steps_left().len()) {
            _ if diet.fish_kind(size) != FishKind::Prey => {
                text!(
                    "guess-too-large",
                    at = at,
                    size = size,
                    shark = run.shark()?.size()
                )
            }
            0 => text!("guess-walled-off", at = at),
            distance if let Some(rule) = run.cut_short_by(distance) => {
                Phrase::of("guess-too-far", rule.name())
                    .with("at", at)
                    .with("distance", distance)
            }
            distance if distance > found.path.len() => {
                text!("guess-further", at = at, distance = distance)
            }
            _ => text!("guess-loses-tie", at = at),
        },
    ))
}

/// For a snake's run that is over. The head's last cell is right, and so is the cell that it hit.
pub(crate) fn judge_ending(run: &Run, guess: Guess) -> Option<GuessResult> {
    let (snake, is_endless) = (run.snake()?, run.status().ending()? == Ending::Endless);
    Some(match guess {
        Guess::NoCell if is_endless => GuessResult::Right,
        Guess::Cell(_) if is_endless => GuessResult::Wrong(text!("guess-never-ends")),
        Guess::Cell(at) if [snake.head(), snake.ahead()].contains(&at) => GuessResult::Right,
        Guess::Cell(_) | Guess::NoCell => {
            GuessResult::Wrong(text!("guess-ends-elsewhere", at = snake.head()))
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::text::Language;

    fn said(verdict: Option<GuessResult>) -> String {
        match verdict {
            Some(GuessResult::Right) => "right".into(),
            Some(GuessResult::Wrong(reason)) => reason.say(Language::English),
            None => "no guess".into(),
        }
    }

    #[test]
    fn each_wrong_fish_has_its_own_reason() {
        let run = Run::new(&Scenario::parse("4\n1 9 1 0\n2 0 0 1\n3 0 0 0\n1 3 0 0").unwrap());
        for (row, column, words) in [
            (1, 1, "right"),
            (1, 3, "loses the tie"),
            (2, 4, "3 steps away"),
            (2, 1, "has size 2"),
            (4, 1, "No path"),
            (2, 2, "no guess"),
        ] {
            let said = said(judge_next_fish(&run, Guess::Cell(Pos::new(row, column))));
            assert!(said.contains(words), "{said}");
        }
        assert!(said(judge_next_fish(&run, Guess::NoCell)).contains("can still"));
    }

    #[test]
    fn a_fish_beyond_the_sharks_stamina_is_not_its_next_meal() {
        for (stamina, is_eaten) in [(2, false), (3, true)] {
            let source = format!("game = 'shark'\nboard = 'S . . 1'\nrules.stamina = {stamina}");
            let mut run = Run::new(&Scenario::parse(&source).unwrap());
            let are_right = [Guess::Cell(Pos::new(1, 4)), Guess::NoCell]
                .map(|guess| judge_next_fish(&run, guess) == Some(GuessResult::Right));
            assert_eq!(
                (are_right, run.finish().meals() == 1),
                ([is_eaten, !is_eaten], is_eaten)
            );
        }
    }

    #[test]
    fn a_snake_ends_at_its_head_or_at_what_it_hit_or_never() {
        let ended = |source| {
            let mut run = Run::new(&Scenario::parse(source).unwrap());
            run.finish();
            [
                Guess::Cell(Pos::new(1, 1)),
                Guess::Cell(Pos::new(1, 2)),
                Guess::Cell(Pos::new(1, 3)),
                Guess::NoCell,
            ]
            .map(|guess| judge_ending(&run, guess) == Some(GuessResult::Right))
        };
        assert_eq!(
            ended("game = 'snake'\nboard = '> . #'"),
            [false, true, true, false]
        );
        assert_eq!(
            ended("game = 'snake'\nboard = '> . .'\nrules.edges = 'wrap'"),
            [false, false, false, true]
        );
    }
}
