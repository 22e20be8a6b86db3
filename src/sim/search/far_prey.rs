//! Choosing prey that is far off, with no wave spreading all around the shark.
//!
//! No way to a fish is shorter than its Manhattan distance. So the fish are tried in the order of
//! that distance, until none is left that could be nearer than the best so far.
//!
//! Each try is an A* search from the fish back to the shark. It works in rounds. Round 0 reaches every
//! cell that takes only steps towards the shark, and each later round allows one more step away from it.
//! Searching backwards finds at once that a fish is walled in, and leaves marks that lead straight to it.

use super::{Diet, Grid, Patch, Search, Steppers};
use crate::{
    scenario::{Direction, Pos},
    support::Named,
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
enum Way {
    Of { distance: u32 },
    TooLong,
    WalledIn,
}

impl Search {
    /// Returns the prey that the waves would choose, if any, and fills `steps` with the same way there.
    pub(super) fn find_far_prey(
        &mut self,
        grid: &Grid,
        diet: Diet,
        from: Pos,
        steps: &mut Vec<Direction>,
    ) -> Result<Option<Pos>, Undecided> {
        let extent = grid.extent();
        let widest = u32::from(extent.rows) + u32::from(extent.columns);
        let (mut inner, mut outer) = (0, FIRST_RADIUS);
        let (mut best, mut tries) = (None, 0);
        while inner < outer.min(widest) {
            for prey in prey_between(grid, diet, from, inner, outer) {
                let limit = longest_useful_way(diet, from, prey, best);
                if limit < prey.manhattan(from) {
                    continue;
                }
                tries += 1;
                if tries > MOST_TRIES {
                    return Err(Undecided);
                }
                match self.search_back(grid, diet, prey, from, limit) {
                    Way::Of { distance } => {
                        self.follow_rounds(from, prey, distance, steps);
                        best = Some((prey, distance));
                    }
                    Way::TooLong if best.is_none() => return Err(Undecided),
                    Way::TooLong | Way::WalledIn => {}
                }
            }
            (inner, outer) = (outer, best.map_or(2 * outer, |(_, distance)| distance));
        }
        Ok(best.map(|(prey, _)| prey))
    }

    /// Looks for a way of at most `limit` steps. It marks each cell that it reaches with its round's parity.
    fn search_back(&mut self, grid: &Grid, diet: Diet, prey: Pos, shark: Pos, limit: u32) -> Way {
        let blocks = grid.blocks();
        self.begin_waves(grid, diet, prey);
        // The shark can leave its cell, whatever else is in it.
        let (goal_block, goal_bit) = self.layout.locate(shark);
        self.refresh(blocks, goal_block);
        self.marks[goal_block].unseen |= goal_bit;
        let (block, bit) = self.layout.locate(prey);
        self.reach(blocks, block, bit);

        let distances = (prey.manhattan(shark)..=limit).step_by(2);
        for (round, distance) in (0..).zip(distances) {
            self.spread_wave(blocks);
            if self.arrivals.is_empty() {
                return Way::WalledIn;
            }
            self.spread_towards(grid, shark, parity_of(round));
            if self.marks[goal_block].unseen & goal_bit == 0 {
                return Way::Of { distance };
            }
        }
        Way::TooLong
    }

    /// Makes a wave of the cells that have arrived, and of all that steps towards `goal` lead to from them.
    fn spread_towards(&mut self, grid: &Grid, goal: Pos, parity: u64) {
        let mut next = 0;
        while let Some(&block) = self.arrivals.get(next) {
            next += 1;
            let nearing = Steppers::towards(goal, self.layout.corner(block));
            let marks = &mut self.marks[block];
            let mut cells = std::mem::take(&mut marks.arriving);
            let mut fresh = cells;
            while fresh != 0 {
                fresh = nearing.among(fresh).landings_within() & marks.unseen;
                marks.unseen &= !fresh;
                cells |= fresh;
            }
            marks.phase |= cells & parity;
            self.reach_neighbours(grid.blocks(), block, nearing.among(cells));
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
    fn follow_rounds(&self, shark: Pos, prey: Pos, distance: u32, steps: &mut Vec<Direction>) {
        let (mut at, mut round) = (shark, (distance - prey.manhattan(shark)) / 2);
        steps.clear();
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
    }
}

fn parity_of(round: u32) -> u64 {
    if round & 1 == 0 { 0 } else { u64::MAX }
}

/// The prey whose Manhattan distance is over `inner` and at most `outer`: the nearest first, then by the tie-break.
fn prey_between(grid: &Grid, diet: Diet, from: Pos, inner: u32, outer: u32) -> Vec<Pos> {
    let is_prey = |&(at, size): &(Pos, u32)| {
        (inner + 1..=outer).contains(&at.manhattan(from)) && diet.can_eat(grid, at, size)
    };
    let mut prey: Vec<Pos> = grid
        .fish_around(from, outer, diet.largest_prey)
        .filter(is_prey)
        .map(|(at, _)| at)
        .collect();
    prey.sort_unstable_by_key(|&at| (at.manhattan(from), diet.tie_rank(at)));
    prey
}

/// The longest way by which `prey` would beat `best`, a rival and its distance.
fn longest_useful_way(diet: Diet, from: Pos, prey: Pos, best: Option<(Pos, u32)>) -> u32 {
    match best {
        Some((rival, distance)) => distance - u32::from(diet.tie_rank(rival) < diet.tie_rank(prey)),
        None => 2 * prey.manhattan(from) + SPARE_STEPS,
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;
    use crate::{
        run::{Run, RunSetup},
        scenario::{Board, Extent, Piece, Scenario, TieBreak},
        sim::{Fish, Planner, search::FishKind},
    };

    fn random_board(random: &mut Xoshiro256PlusPlus) -> Board {
        let extent = Extent {
            rows: random.random_range(1..70),
            columns: random.random_range(2..70),
        };
        let fish_share = [0.002, 0.01, 0.05][random.random_range(0..3)];
        let wall_share = [0.0, 0.05, 0.25, 0.38][random.random_range(0..4)];
        let pieces = extent.positions().enumerate().filter_map(|(index, at)| {
            let piece = match random.random::<f64>() {
                _ if index == 0 => Piece::Shark,
                roll if roll < fish_share => Piece::Fish(random.random_range(1..=4)),
                roll if roll < fish_share + wall_share / 2.0 => Piece::Fish(9),
                roll if roll < fish_share + wall_share => Piece::Rock,
                _ => return None,
            };
            Some((at, piece))
        });
        Board::new(extent, pieces.collect())
    }

    #[test]
    fn far_prey_and_the_way_to_it_are_those_that_the_waves_find() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let (mut straight, mut winding, mut none, mut undecided) = (0, 0, 0, 0);
        for _ in 0..250 {
            let run = Run::new(&Scenario::new(random_board(&mut random)));
            let (grid, extent) = (run.grid(), run.grid().extent());
            // One search serves all the questions, so that marks left by an earlier one would show.
            let mut search = Search::default();
            for tie_break in [TieBreak::TopLeft, TieBreak::LeftTop].repeat(10) {
                let from = extent.position(random.random_range(0..extent.area()));
                let diet = Diet {
                    largest_prey: random.random_range(1..=3),
                    largest_passable: random.random_range(2..=4),
                    snake: FishKind::Blocking,
                    tie_break,
                };
                let (mut steps, mut wanted_steps) = (Vec::new(), Vec::new());
                let wanted = Search::default().route(grid, diet, from, &mut wanted_steps, |wave| {
                    diet.favourite(wave.prey())
                });
                let found = search.find_far_prey(grid, diet, from, &mut steps).ok();
                assert!(found.is_none_or(|prey| prey == wanted && steps == wanted_steps));
                match found {
                    Some(Some(prey)) if steps.len() as u32 == prey.manhattan(from) => straight += 1,
                    Some(Some(_)) => winding += 1,
                    Some(None) => none += 1,
                    None => undecided += 1,
                }
                assert_eq!(search.hunt(grid, diet, from, &mut steps), wanted);
                assert_eq!(steps, wanted_steps);
            }
        }
        assert!(
            straight > 1_500 && winding > 500 && none > 200 && undecided > 20,
            "{straight}, {winding}, {none}, {undecided}"
        );
    }

    #[test]
    fn a_whole_run_is_the_same_with_waves_alone() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
        let waves = Planner::new(|search, grid, diet, from, steps| {
            search.route(grid, diet, from, steps, |wave| diet.favourite(wave.prey()))
        });
        let mut meals = 0;
        for _ in 0..80 {
            let scenario = Scenario::new(random_board(&mut random));
            let planner = waves.clone();
            let mut runs = [
                Run::new(&scenario),
                RunSetup::new(&scenario)
                    .with_plugin(move |app| _ = app.insert_resource(planner.clone()))
                    .start(),
            ];
            let extent = runs[0].grid().extent();
            while !runs[1].status().is_over() {
                // A fish that comes later must be found too.
                let at = extent.position(random.random_range(0..extent.area()));
                let adds_fish = runs[0].second() % 150 == 5 && runs[0].grid().is_free(at);
                let [usual, with_waves] = runs.each_mut().map(|run| {
                    if adds_fish {
                        run.world_mut().spawn(Fish::new(at, 1));
                    }
                    run.step();
                    (run.lead(), run.status().events().to_vec())
                });
                assert_eq!(usual, with_waves);
            }
            meals += runs[0].shark().unwrap().eaten();
        }
        assert!(meals > 500, "{meals}");
    }
}
