//! Random cases. A seed gives the same case on every platform.

use std::collections::BTreeSet;

#[cfg(not(target_family = "wasm"))]
use crate::scenario::Apples;
use crate::{
    run::{Run, RunSetup},
    scenario::{Board, Direction, Extent, Game, MAX_SIDE, Piece, Pos, Scenario, Side, Turn, judge},
    sim::{Dice, Terrain},
};

const MOST_APPLES: usize = 100;
/// One under the judge's limit, which leaves room for a turn that is never made.
const MOST_TURNS: usize = 99;
const LONGEST_LIFE: usize = 2_000;

impl Scenario {
    /// The square board that `finfang generate` prints for `seed`, on every platform and in every release.
    ///
    /// # Panics
    /// If `game` is the reef, or `side` is not from 2 to 2,048.
    pub fn random(game: Game, seed: u64, side: u16) -> Self {
        assert!(!game.has_both(), "there are no random reefs");
        assert!(
            (2..=MAX_SIDE).contains(&side),
            "a side is from 2 to {MAX_SIDE}"
        );
        case(game, seed, Some(side))
    }
}

/// A case for the judge's `game`, legal whenever `side` is.
pub(crate) fn case(game: Game, seed: u64, side: Option<u16>) -> Scenario {
    let mut dice = Dice::new(seed);
    let side = side.unwrap_or_else(|| dice.within(6..=12) as u16);
    match game {
        Game::Shark => shark(&mut dice, Extent::square(side)),
        Game::Snake | Game::Reef => snake(&mut dice, Extent::square(side)),
    }
}

/// An arcade board with no rocks: the snake where the judge has it, and one apple anywhere else.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn empty_arcade(seed: u64, side: u16) -> Scenario {
    let extent = Extent::square(side);
    // The game's own dice start from `seed`, and would draw this cell again.
    let apple = extent.position(1 + Dice::new(!seed).below(extent.area() - 1));
    let (start, heading) = judge::SNAKE_START;
    let board = Board::new(
        extent,
        vec![(start, Piece::Snake(heading)), (apple, Piece::Apple)],
    );
    Scenario::new(board)
        .with_rules(|rules| rules.apples = Apples::Respawn)
        .with_seed(seed)
}

fn shark(dice: &mut Dice, extent: Extent) -> Scenario {
    let shark = extent.position(dice.below(extent.area()));
    let (density, largest) = (dice.within(25..=90), dice.within(3..=6));
    let pieces = extent.positions().map(|at| {
        // The smaller of two draws, and small fish nearby, get the shark started.
        let largest = if at.manhattan(shark) <= 1 { 2 } else { largest };
        let size = dice.within(1..=largest).min(dice.within(1..=largest + 1)) as u32;
        match dice.percent(density) {
            _ if at == shark => (at, Piece::Shark),
            true => (at, Piece::Fish(size)),
            false => (at, Piece::Water),
        }
    });
    Scenario::new(Board::new(
        extent,
        pieces.filter(|&(_, piece)| piece != Piece::Water).collect(),
    ))
}

fn snake(dice: &mut Dice, extent: Extent) -> Scenario {
    let (start, heading) = judge::SNAKE_START;
    let most = (extent.area() * 3 / 4).min(MOST_APPLES);
    let apples: BTreeSet<Pos> = (0..dice.within(most / 3..=most))
        .map(|_| extent.position(dice.within(1..=extent.area() - 1)))
        .collect();
    let pieces = [(start, Piece::Snake(heading))]
        .into_iter()
        .chain(apples.into_iter().map(|at| (at, Piece::Apple)));
    let scenario = Scenario::new(Board::new(extent, pieces.collect()));

    let moves = wander(dice, &scenario);
    let mut turns = Turn::script_for(&moves);
    if turns.is_empty() || dice.percent(30) {
        let after = moves.len() + usize::from(extent.rows) + dice.within(1..=9);
        turns.push(Turn {
            after: after as u32,
            side: if dice.percent(50) {
                Side::Left
            } else {
                Side::Right
            },
        });
    }
    scenario.with_turns(turns)
}

/// Steers a snake clear of harm for a good while, and then perhaps into itself.
fn wander(dice: &mut Dice, scenario: &Scenario) -> Vec<Direction> {
    let side = usize::from(scenario.board().extent().rows);
    let life = dice.within(3 * side..=10 * side).min(LONGEST_LIFE);
    let mut run = RunSetup::piloted(scenario, Vec::new()).start();
    let mut turns = 0;
    while let Some(heading) = run.snake().map(|snake| snake.heading())
        && turns < MOST_TURNS
    {
        let tired = run.second() as usize >= life;
        let keeps_straight = !dice.percent((300 / side).clamp(3, 45));
        let mut appeal = |direction| {
            let straight = if keeps_straight && direction == heading {
                100
            } else {
                0
            };
            appeal(&run, direction, tired) + straight + dice.below(100)
        };
        let choices = Direction::ALL
            .into_iter()
            .filter(|&direction| run.allows(direction));
        let Some(direction) = choices.max_by_key(|&direction| appeal(direction)) else {
            break;
        };
        turns += usize::from(direction != heading);
        run.steer(direction);
        if tired {
            break;
        }
    }
    run.setup().moves().unwrap_or_default().to_vec()
}

fn appeal(run: &Run, direction: Direction, tired: bool) -> usize {
    let Some(next) = run.snake().map(|snake| snake.head().step(direction)) else {
        return 0;
    };
    let is_safe = |at| run.grid().terrain(at) == Some(Terrain::Water) && !run.grid().has_snake(at);
    match is_safe(next) {
        false if tired && run.grid().has_snake(next) => 4000,
        false => 0,
        true if !Direction::ALL
            .iter()
            .any(|&onward| is_safe(next.step(onward))) =>
        {
            1000
        }
        true if run.grid().apple(next).is_some() => 3000,
        true => 2000,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_case_is_legal_for_the_judge() {
        for game in [Game::Shark, Game::Snake] {
            let sides = [2, 3, 5, 9, *judge::sides(game).end()];
            let random = (0..40).map(|seed| case(game, seed, Some(sides[seed as usize % 5])));
            for case in random {
                assert_eq!(judge::breaches(&case), []);
                assert_eq!(Scenario::parse(&judge::write(&case).unwrap()), Ok(case));
            }
        }
    }

    #[test]
    fn snakes_live_long_enough_to_be_interesting() {
        let outcomes: Vec<_> = (0..50)
            .map(|seed| Run::new(&case(Game::Snake, seed, Some(10))).finish())
            .collect();
        assert!(
            outcomes
                .iter()
                .filter(|outcome| outcome.time() >= 25 && outcome.meals() >= 5)
                .count()
                >= 45
        );
        let endings: BTreeSet<_> = outcomes.iter().map(|outcome| outcome.ending()).collect();
        assert!(endings.len() >= 2, "{endings:?}");
    }
}
