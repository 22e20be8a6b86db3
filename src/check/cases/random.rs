//! Random cases, chosen to be rich in what programs get wrong.

use crate::{
    scenario::{Board, Extent, Game, Piece, Pos, Scenario, judge},
    sim::Dice,
    solve::generate,
};

/// Case `index` of `count`. The boards grow along the way, so that the first failure is a small one.
pub(in crate::check) fn random(game: Game, seed: u64, index: usize, count: usize) -> Scenario {
    let mut dice = Dice::new(seed.rotate_left(32) ^ index as u64);
    let largest = match index / count.div_ceil(20) {
        0..8 => 5,
        8..16 => 10,
        16..19 => 20,
        _ => (*judge::sides(game).end()).into(),
    };
    let side = dice.within(largest / 2 + 1..=largest) as u16;
    let plain =
        |dice: &mut Dice| generate::case(game, dice.below(u32::MAX as usize) as u64, Some(side));
    match (game, index % 4) {
        (_, 0) => plain(&mut dice),
        (Game::Shark, 1) => shark(&mut dice, side, TIES),
        (Game::Shark, 2) => shark(&mut dice, side, WALLS),
        (Game::Shark, _) => shark(&mut dice, side, GROWTH),
        (Game::Snake | Game::Reef, 1) => plain(&mut dice),
        (Game::Snake | Game::Reef, 2) => with_turn_changed(plain(&mut dice), &mut dice),
        (Game::Snake | Game::Reef, _) => with_few_apples(plain(&mut dice), &mut dice),
    }
}

/// How often a cell holds water, and a fish of each size from 1 to 6.
type Mix = [usize; 7];

/// Prey that is scattered thinly often lies equally far in several ways.
const TIES: Mix = [60, 24, 6, 2, 4, 0, 4];
/// Walls that hold for ever, and walls that open as the shark grows.
const WALLS: Mix = [30, 20, 10, 10, 8, 6, 16];
const GROWTH: Mix = [8, 24, 20, 16, 12, 10, 10];

fn shark(dice: &mut Dice, side: u16, mix: Mix) -> Scenario {
    let extent = Extent::square(side);
    let start = extent.position(dice.below(extent.area()));
    let cells: Vec<Piece> = (0..)
        .zip(mix)
        .flat_map(|(size, share)| {
            vec![
                if size == 0 {
                    Piece::Water
                } else {
                    Piece::Fish(size)
                };
                share
            ]
        })
        .collect();
    let mut piece = |at: Pos| match cells[dice.below(cells.len())] {
        _ if at == start => Piece::Shark,
        // A shark that is walled in from the start tests little.
        Piece::Fish(3..) if at.manhattan(start) == 1 && dice.percent(60) => Piece::Water,
        piece => piece,
    };
    Scenario::new(Board::new(
        extent,
        extent.positions().map(|at| (at, piece(at))).collect(),
    ))
}

/// A careful snake's script with one turn the other way, or with its end cut off, so that it crashes anywhere.
fn with_turn_changed(case: Scenario, dice: &mut Dice) -> Scenario {
    let mut turns = case.turns().to_vec();
    let index = dice.below(turns.len());
    if dice.percent(50) {
        turns.truncate(index + 1);
    } else {
        turns[index].side = turns[index].side.opposite();
    }
    case.with_turns(turns)
}

/// A shorter snake on the same way, which comes back to where it has been.
fn with_few_apples(case: Scenario, dice: &mut Dice) -> Scenario {
    let kept = dice.below(70);
    let board = case.board().remade(case.board().extent(), |at, piece| {
        (piece != Piece::Apple || dice.percent(kept)).then_some((at, piece))
    });
    case.with_board(board)
}
