//! Choosing prey that is far off, with no wave spreading all around the shark.
//!
//! No way to a fish is shorter than its Manhattan distance. So the fish are tried in the order of
//! that distance, until none is left that could be nearer than the best so far.
//!
//! Each try is an A* search from the fish back to the shark. It works in rounds. Round 0 reaches every
//! cell that takes only steps towards the shark, and each later round allows one more step away from it.
//! Searching backwards finds at once that a fish is walled in, and leaves marks that lead straight to it.

use super::{
    block_steps::BlockSteps,
    blocks::BlockLayout,
    flood::{Flood, Patch, can_eat},
};
use crate::{
    scenario::{Direction, Pos},
    sim::{Diet, Grid, Route},
};

/// The first look for prey goes this far, and each later one twice as far.
const FIRST_RADIUS: u32 = 16;
/// The first way may be twice its Manhattan distance and this much more. A longer one is the sign of a
/// maze, where waves stay small.
const SPARE_STEPS: u32 = 16;
/// With more fish to try than this, one wave for all of them is likely to end sooner.
const MOST_TRIES: usize = 64;

/// The search gave up, and only waves around the shark can tell.
pub(super) struct Undecided;

/// What a search from one fish back to the shark found.
enum WayBack {
    Of { distance: u32 },
    TooLong,
    WalledIn,
}

impl Flood {
    /// The route that the waves would choose, if there is any prey.
    pub(super) fn find_far_prey(
        &mut self,
        grid: &Grid,
        diet: Diet,
        from: Pos,
    ) -> Result<Option<Route>, Undecided> {
        let extent = grid.extent();
        let widest = u32::from(extent.rows) + u32::from(extent.columns);
        let (mut inner, mut outer) = (0, FIRST_RADIUS);
        let (mut best, mut route, mut tries) = (None, None, 0);
        while inner < outer.min(widest) {
            for prey in self
                .smallest_fish
                .prey_between(grid, diet, from, inner, outer)
            {
                let limit = longest_useful_way(diet, from, prey, best);
                if limit < prey.manhattan(from) {
                    continue;
                }
                tries += 1;
                if tries > MOST_TRIES {
                    return Err(Undecided);
                }
                match self.search_back(grid, diet, prey, from, limit) {
                    WayBack::Of { distance } => {
                        route = Some(self.follow_rounds(from, prey, distance));
                        best = Some((prey, distance));
                    }
                    WayBack::TooLong if best.is_none() => return Err(Undecided),
                    WayBack::TooLong | WayBack::WalledIn => {}
                }
            }
            (inner, outer) = (outer, best.map_or(2 * outer, |(_, distance)| distance));
        }
        Ok(route)
    }

    /// Looks for a way of at most `limit` steps. It marks each cell that it reaches with its round's parity.
    fn search_back(
        &mut self,
        grid: &Grid,
        diet: Diet,
        prey: Pos,
        shark: Pos,
        limit: u32,
    ) -> WayBack {
        self.begin_waves(grid, diet, prey);
        // The shark can leave its cell, whatever else is in it.
        let (goal_block, goal_bit) = self.layout.locate(shark);
        self.refresh(grid, goal_block);
        self.marks[goal_block].unseen |= goal_bit;
        let (block, bit) = self.layout.locate(prey);
        self.reach(grid, block, bit);

        let distances = (prey.manhattan(shark)..=limit).step_by(2);
        for (round, distance) in (0..).zip(distances) {
            self.spread_wave(grid);
            if self.arrivals.is_empty() {
                return WayBack::WalledIn;
            }
            self.spread_towards(grid, shark, parity_of(round));
            if self.marks[goal_block].unseen & goal_bit == 0 {
                return WayBack::Of { distance };
            }
        }
        WayBack::TooLong
    }

    /// Makes a wave of the cells that have arrived, and of all that steps towards `goal` lead to from them.
    fn spread_towards(&mut self, grid: &Grid, goal: Pos, parity: u64) {
        let mut next = 0;
        while let Some(&block) = self.arrivals.get(next) {
            next += 1;
            let nearing = BlockSteps::towards(goal, self.layout.corner(block));
            let marks = &mut self.marks[block];
            let mut cells = std::mem::take(&mut marks.arriving);
            let mut fresh = cells;
            while fresh != 0 {
                fresh = nearing.among(fresh).landings_within() & marks.unseen;
                marks.unseen &= !fresh;
                cells |= fresh;
            }
            marks.phase |= cells & parity;
            self.reach_neighbours(grid, block, nearing.among(cells));
            self.wave.push(Patch {
                block,
                cells,
                prey: 0,
            });
        }
        self.arrivals.clear();
    }

    /// Walks from the shark to the prey, each time in the first direction that keeps the way shortest.
    ///
    /// A step that the search took towards the shark is undone within its round. A step that it took
    /// away from the shark is undone by going down a round.
    fn follow_rounds(&self, shark: Pos, prey: Pos, distance: u32) -> Route {
        let (mut at, mut round) = (shark, (distance - prey.manhattan(shark)) / 2);
        let mut steps = Vec::with_capacity(distance as usize);
        while at != prey {
            let leads_on = |&direction: &Direction| {
                let next = at.step(direction);
                let is_back = next.manhattan(shark) < at.manhattan(shark);
                let round = round.checked_sub(is_back.into())?;
                let (block, bit) = self.layout.locate(next);
                let reached = self.marks[block].reached(self.number, parity_of(round));
                (reached & bit != 0).then_some((direction, round))
            };
            let direction;
            (direction, round) = Direction::ALL
                .iter()
                .find_map(leads_on)
                .expect("the search came this way");
            steps.push(direction);
            at = at.step(direction);
        }
        Route::new(prey, &steps)
    }
}

fn parity_of(round: u32) -> u64 {
    if round & 1 == 0 { 0 } else { u64::MAX }
}

/// For each block, a size that none of its fish is under. Most blocks then need no look.
#[derive(Default)]
pub(super) struct SmallestFish {
    sizes: Vec<u32>,
    /// The sizes stay true until another fish comes to a cell.
    last_new_fish: u64,
}

impl SmallestFish {
    /// The prey whose Manhattan distance is over `inner` and at most `outer`: the nearest first, then by the tie-break.
    fn prey_between(
        &mut self,
        grid: &Grid,
        diet: Diet,
        from: Pos,
        inner: u32,
        outer: u32,
    ) -> Vec<Pos> {
        let (layout, last_new_fish) = (
            BlockLayout::new(grid.extent()),
            grid.changes().last_new_fish(),
        );
        if std::mem::replace(&mut self.last_new_fish, last_new_fish) != last_new_fish {
            self.sizes.clear();
        }
        self.sizes.resize(layout.block_count(), 0);
        let is_prey = |&(at, size): &(Pos, u32)| {
            (inner + 1..=outer).contains(&at.manhattan(from)) && can_eat(grid, diet, at, size)
        };
        let mut prey = Vec::new();
        for row in layout.blocks_around(from, outer) {
            let blocks = row.clone().zip(&mut self.sizes[row]);
            for (block, smallest) in blocks.filter(|(_, size)| **size <= diet.largest_prey) {
                *smallest = grid.fish.block(block).values().min().unwrap_or(u32::MAX);
                if *smallest <= diet.largest_prey {
                    prey.extend(grid.fish.in_block(block).filter(is_prey).map(|(at, _)| at));
                }
            }
        }
        prey.sort_unstable_by_key(|&at| (at.manhattan(from), diet.tie_rank(at)));
        prey
    }
}

/// The longest way by which `prey` would beat `best`, a rival and its distance.
fn longest_useful_way(diet: Diet, from: Pos, prey: Pos, best: Option<(Pos, u32)>) -> u32 {
    match best {
        Some((rival, distance)) => distance - u32::from(diet.tie_rank(rival) < diet.tie_rank(prey)),
        None => 2 * prey.manhattan(from) + SPARE_STEPS,
    }
}
