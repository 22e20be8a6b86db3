//! Choosing prey without a search, on a board with few fish and no snake.
//!
//! No way to a fish is shorter than its Manhattan distance. So if the way to the nearest
//! one by that measure is clear, the search would choose that fish, and that way.

use std::iter::successors;

use super::{
    Grid, Terrain,
    search::{Diet, FishKind},
};
use crate::scenario::{Direction, Pos};

/// With more fish than one in this many cells, a search ends sooner than a look through them.
const CELLS_FOR_A_FISH: usize = 64;
const FIRST_RADIUS: u32 = 8;

pub(super) fn is_worth_trying(grid: &Grid) -> bool {
    grid.fish_count() * CELLS_FOR_A_FISH <= grid.water_count()
}

/// Returns the prey and fills `steps` with the way there, or `None` if only a search can tell.
pub(super) fn find(grid: &Grid, diet: Diet, from: Pos, steps: &mut Vec<Direction>) -> Option<Pos> {
    let target = nearest_prey(grid, diet, from)?;
    steps.clear();
    let mut at = from;
    // The search, too, takes the first direction that keeps its way shortest.
    while let Some(side) = at.directions_towards(target).next() {
        at = Some(at.step(side)).filter(|&next| can_enter(grid, diet, next))?;
        steps.push(side);
    }
    Some(target)
}

/// By Manhattan distance. It looks in ever larger squares around `from`.
fn nearest_prey(grid: &Grid, diet: Diet, from: Pos) -> Option<Pos> {
    let extent = grid.extent();
    let widest = u32::from(extent.rows) + u32::from(extent.columns);
    let mut radii = successors(Some(FIRST_RADIUS), |&radius| {
        (radius < widest).then_some(radius * 2)
    });
    radii.find_map(|radius| {
        grid.fish_around(from, radius, diet.largest_prey)
            .filter(|&(at, size)| at != from && diet.fish_kind(size) == FishKind::Prey)
            .map(|(at, _)| at)
            .min_by_key(|&at| (at.manhattan(from), diet.tie_rank(at)))
            .filter(|at| at.manhattan(from) <= radius)
    })
}

fn can_enter(grid: &Grid, diet: Diet, at: Pos) -> bool {
    grid.terrain(at) == Some(Terrain::Water)
        && grid
            .sized_fish(at)
            .is_none_or(|(_, size)| size <= diet.largest_passable)
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;
    use crate::{
        run::Run,
        scenario::{Board, Extent, Piece, Scenario, TieBreak},
        sim::search::Search,
    };

    #[test]
    fn a_straight_way_is_the_one_that_the_search_finds() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let (mut found, mut left_to_search) = (0, 0);
        for _ in 0..150 {
            let extent = Extent {
                rows: random.random_range(1..70),
                columns: random.random_range(2..70),
            };
            let fish_share = [0.002, 0.01, 0.05][random.random_range(0..3)];
            let pieces = extent.positions().enumerate().filter_map(|(index, at)| {
                let piece = match random.random::<f64>() {
                    _ if index == 0 => Piece::Shark,
                    roll if roll < fish_share => Piece::Fish(random.random_range(1..=4)),
                    roll if roll < 2.0 * fish_share => Piece::Rock,
                    _ => return None,
                };
                Some((at, piece))
            });
            let run = Run::new(&Scenario::new(Board::new(extent, pieces.collect())));
            for tie_break in [TieBreak::TopLeft, TieBreak::LeftTop].repeat(10) {
                let from = extent.position(random.random_range(0..extent.area()));
                let diet = Diet {
                    largest_prey: 2,
                    largest_passable: 3,
                    snake: FishKind::Blocking,
                    tie_break,
                };
                let (mut straight, mut searched) = (Vec::new(), Vec::new());
                let chosen =
                    Search::default().route(run.grid(), diet, from, &mut searched, |wave| {
                        diet.favourite(wave.prey())
                    });
                if let Some(target) = find(run.grid(), diet, from, &mut straight) {
                    assert_eq!((Some(target), straight), (chosen, searched));
                    found += 1;
                } else if chosen.is_some() {
                    left_to_search += 1;
                }
            }
        }
        assert!(
            found > 1_500 && left_to_search > 100,
            "{found}, {left_to_search}"
        );
    }
}
