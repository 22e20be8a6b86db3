//! A breadth-first search that moves 64 cells at a time.
//!
//! The wavefront is held as bits in the grid's 8 × 8 blocks, and spreads by shifts.
//! A block's marks are stamped with the search that made them, so a search costs
//! only the area that it visits.
//!
//! With no snake on the board, [`far_prey`](super::far_prey) reaches the same choice sooner when prey is far off.

use super::{block_steps::BlockSteps, blocks::BlockLayout, far_prey::SmallestFish};
use crate::{
    scenario::{Direction, Pos, TieBreak},
    sim::{Diet, FishKind, Grid, Route},
};

/// Beyond this distance, a search from each likely fish costs less than waves all around the shark.
const NEAR: u32 = 12;

/// The cells that lie at one distance from the start.
#[derive(Clone, Copy)]
pub(crate) struct Wave<'a> {
    distance: u32,
    patches: &'a [Patch],
    has_prey: bool,
    layout: BlockLayout,
}

impl Wave<'_> {
    pub(crate) fn distance(self) -> u32 {
        self.distance
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Pos> {
        self.patches
            .iter()
            .flat_map(move |patch| self.layout.positions(patch.block, patch.cells))
    }

    pub(crate) fn prey(self) -> impl Iterator<Item = Pos> {
        let patches = if self.has_prey { self.patches } else { &[] };
        patches
            .iter()
            .flat_map(move |patch| self.layout.positions(patch.block, patch.prey))
    }

    pub(crate) fn contains(self, at: Pos) -> bool {
        let (block, bit) = self.layout.locate(at);
        self.patches
            .iter()
            .any(|patch| patch.block == block && patch.cells & bit != 0)
    }
}

/// The part of a wave that lies in one block.
#[derive(Clone, Copy)]
pub(super) struct Patch {
    pub(super) block: usize,
    pub(super) cells: u64,
    pub(super) prey: u64,
}

/// What the search knows of one block. It fills one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct BlockMarks {
    /// The search that last came here. The masks below `prey` are void for any other.
    search: u64,
    /// The low half of the block's revision when `open` and `prey` were worked out, meals aside.
    revision: u32,
    /// Growth changes nothing in the block until the shark can pass a fish of this size.
    smallest_not_prey: u32,
    open: u64,
    prey: u64,
    pub(super) unseen: u64,
    pub(super) arriving: u64,
    /// Bit 1 of each reached cell's distance. Neighbours differ by exactly one
    /// step, so this bit alone tells the next cell of a path from the last.
    pub(super) phase: u64,
    /// The cells that the walk to the target has tried.
    tried: u64,
}

impl BlockMarks {
    /// The cells that `search` has reached, and marked with this phase.
    pub(super) fn reached(&self, search: u64, phase: u64) -> u64 {
        let cells = !self.unseen & self.open & !(self.phase ^ phase);
        if self.search == search { cells } else { 0 }
    }

    /// Works out which cells of a block the shark may enter, and which hold prey.
    fn classify(&mut self, grid: &Grid, block: usize, diet: Diet) {
        let (mut prey, mut blocked, mut smallest_not_prey) = (0, 0, u32::MAX);
        for (bit, size) in grid.fish.block(block).bits() {
            let is_prey = size <= diet.largest_prey;
            prey |= u64::from(is_prey) << bit;
            blocked |= u64::from(size > diet.largest_passable) << bit;
            smallest_not_prey = smallest_not_prey.min(if is_prey { u32::MAX } else { size });
        }
        self.smallest_not_prey = smallest_not_prey;
        self.revision = grid.changes().last_besides_meals(block) as u32;
        let (open, snake) = (grid.water.block(block) & !blocked, grid.snake.block(block));
        (self.open, self.prey) = match diet.snake {
            FishKind::Prey => (open | snake, prey | snake),
            FishKind::Passable => (open, prey),
            FishKind::Blocking => (open & !snake, prey & !snake),
        };
    }
}

#[derive(Default)]
pub(crate) struct Flood {
    pub(super) marks: Vec<BlockMarks>,
    pub(super) wave: Vec<Patch>,
    /// The blocks that the next wave has reached so far.
    pub(super) arrivals: Vec<usize>,
    pub(super) layout: BlockLayout,
    pub(super) number: u64,
    /// Where the last search began.
    origin: Option<Pos>,
    diet: Diet,
    /// The first search with this diet.
    diet_since: u64,
    /// The first search since which the diet has only grown. Older marks say nothing about it.
    growing_since: u64,
    pub(super) smallest_fish: SmallestFish,
}

impl Flood {
    /// The way to the prey that the rules choose.
    pub(crate) fn way_to_prey(&mut self, grid: &Grid, diet: Diet, from: Pos) -> Option<Route> {
        if grid.segment_count() == 0 && grid.extent().contains(from) {
            if let Some(side) = adjacent_prey(grid, diet, from) {
                return Some(Route::new(from.step(side), &[side]));
            }
            let near = self.spread(grid, diet, from, |wave| {
                let prey = diet.favourite(wave.prey());
                (prey.is_some() || wave.distance == NEAR).then_some((prey, wave.distance))
            });
            if let (Some(target), distance) = near? {
                return Some(self.trace(from, target, distance));
            } else if let Ok(route) = self.find_far_prey(grid, diet, from) {
                return route;
            }
        }
        self.way_to(grid, diet, from, |wave| diet.favourite(wave.prey()))
    }

    /// Spreads until `choose` picks a cell of a wave, and returns the way there.
    pub(crate) fn way_to(
        &mut self,
        grid: &Grid,
        diet: Diet,
        from: Pos,
        mut choose: impl FnMut(Wave) -> Option<Pos>,
    ) -> Option<Route> {
        let (target, distance) = self.spread(grid, diet, from, |wave| {
            Some((choose(wave)?, wave.distance))
        })?;
        Some(self.trace(from, target, distance))
    }

    /// Shows `visit` each wave from distance 1 on, until it returns something or none is left.
    ///
    /// A `Flood` serves one grid, as it keeps what it has learnt of the blocks.
    pub(crate) fn spread<T>(
        &mut self,
        grid: &Grid,
        diet: Diet,
        from: Pos,
        mut visit: impl FnMut(Wave) -> Option<T>,
    ) -> Option<T> {
        if !grid.extent().contains(from) {
            return None;
        }
        self.begin_flood(grid, diet, from);
        for distance in 1.. {
            let has_prey = self.advance(grid, distance);
            if self.wave.is_empty() {
                break;
            }
            if let Some(found) = visit(Wave {
                distance,
                patches: &self.wave,
                has_prey,
                layout: self.layout,
            }) {
                return Some(found);
            }
        }
        None
    }

    /// Whether the last search, which was good at `revision`, would go the same way if it began at `from` now.
    pub(in crate::sim) fn would_repeat(&self, grid: &Grid, from: Pos, revision: u64) -> bool {
        self.origin == Some(from)
            && grid
                .changes()
                .are_harmless_since(revision, |at| self.has_looked_at(at))
    }

    /// Whether the last search reached a cell of the board, or one beside it. No other cell has a say in its result.
    pub(super) fn has_looked_at(&self, at: Pos) -> bool {
        let has_reached = |at| {
            let (block, bit) = self.layout.locate(at);
            self.origin == Some(at)
                || self.marks.get(block).is_some_and(|marks| {
                    marks.search == self.number && marks.open & !marks.unseen & bit != 0
                })
        };
        has_reached(at)
            || Direction::ALL
                .iter()
                .any(|&side| has_reached(at.step(side)))
    }

    /// Starts a search with an empty wave, which voids the marks of the last one.
    pub(super) fn begin_waves(&mut self, grid: &Grid, diet: Diet, from: Pos) {
        self.number += 1;
        self.origin = Some(from);
        let has_shrunk = diet.largest_prey < self.diet.largest_prey
            || diet.largest_passable < self.diet.largest_passable;
        if has_shrunk || self.marks.is_empty() {
            self.growing_since = self.number;
        }
        if diet != self.diet {
            (self.diet, self.diet_since) = (diet, self.number);
        }
        self.layout = BlockLayout::new(grid.extent());
        self.marks
            .resize(self.layout.block_count(), BlockMarks::default());
        self.wave.clear();
    }

    fn begin_flood(&mut self, grid: &Grid, diet: Diet, from: Pos) {
        self.begin_waves(grid, diet, from);
        let (block, bit) = self.layout.locate(from);
        self.refresh(grid, block);
        self.marks[block].unseen &= !bit;
        self.wave.push(Patch {
            block,
            cells: bit,
            prey: 0,
        });
    }

    /// Replaces the wave with the one at `distance`, and says whether that holds prey.
    fn advance(&mut self, grid: &Grid, distance: u32) -> bool {
        self.spread_wave(grid);
        let mut any_prey = 0;
        for block in self.arrivals.drain(..) {
            let marks = &mut self.marks[block];
            let cells = std::mem::take(&mut marks.arriving);
            marks.phase |= cells & phase_of(distance);
            any_prey |= cells & marks.prey;
            self.wave.push(Patch {
                block,
                cells,
                prey: cells & marks.prey,
            });
        }
        any_prey != 0
    }

    /// Empties the wave, and lets the cells beside it arrive.
    pub(super) fn spread_wave(&mut self, grid: &Grid) {
        for index in 0..self.wave.len() {
            let Patch { block, cells, .. } = self.wave[index];
            let steps = BlockSteps::in_every_direction(cells);
            self.reach(grid, block, steps.landings_within());
            self.reach_neighbours(grid, block, steps);
        }
        self.wave.clear();
    }

    #[inline(always)]
    pub(super) fn reach_neighbours(&mut self, grid: &Grid, block: usize, steps: BlockSteps) {
        let [above, left, right, below] = steps.landings_outside();
        self.reach(grid, block - 1, left);
        self.reach(grid, block + 1, right);
        self.reach(grid, block - self.layout.stride, above);
        self.reach(grid, block + self.layout.stride, below);
    }

    /// Adds those of `cells` that are open and unseen to the next wave.
    #[inline(always)]
    pub(super) fn reach(&mut self, grid: &Grid, block: usize, cells: u64) {
        if cells == 0 {
            return;
        }
        if self.marks[block].search != self.number {
            self.refresh(grid, block);
        }
        let marks = &mut self.marks[block];
        let fresh = cells & marks.unseen;
        if fresh != 0 && marks.arriving == 0 {
            self.arrivals.push(block);
        }
        marks.arriving |= fresh;
        marks.unseen &= !fresh;
    }

    /// Readies a block's marks for this search.
    pub(super) fn refresh(&mut self, grid: &Grid, index: usize) {
        let marks = &mut self.marks[index];
        let fits_diet = marks.search >= self.growing_since
            && (marks.search >= self.diet_since
                || marks.smallest_not_prey > self.diet.largest_passable);
        if fits_diet
            && marks.revision == grid.changes().last_besides_meals(index) as u32
            && grid.snake.block(index) == 0
        {
            // At most some fish have gone.
            let fish = grid.fish.block(index).cells();
            marks.open |= grid.water.block(index) & !fish;
            marks.prey &= fish;
        } else {
            marks.classify(grid, index, self.diet);
        }
        (marks.search, marks.unseen) = (self.number, marks.open);
        (marks.phase, marks.tried) = (0, 0);
    }

    /// Walks the last flood from `from` to `target`, trying up, left, right, down at each
    /// cell and backing out of dead ends, so the first shortest path in that order is found.
    fn trace(&mut self, from: Pos, target: Pos, distance: u32) -> Route {
        let (mut at, mut steps) = (from, Vec::with_capacity(distance as usize));
        while at != target {
            let walked = steps.len() as u32 + 1;
            let leads_on = |&direction: &Direction| {
                let next = at.step(direction);
                walked + next.manhattan(target) <= distance && self.claim(next, walked)
            };
            if let Some(direction) = Direction::ALL.into_iter().find(leads_on) {
                steps.push(direction);
                at = at.step(direction);
            } else {
                at = at.step(
                    steps
                        .pop()
                        .expect("the flood reached the target")
                        .opposite(),
                );
            }
        }
        Route::new(target, &steps)
    }

    /// Whether a neighbour of the path's end lies at `distance`. Each cell says yes only once.
    fn claim(&mut self, at: Pos, distance: u32) -> bool {
        let (block, bit) = self.layout.locate(at);
        let marks = &mut self.marks[block];
        let found = marks.reached(self.number, phase_of(distance)) & !marks.tried & bit != 0;
        marks.tried |= if found { bit } else { 0 };
        found
    }
}

/// On a crowded board most meals are one step away, and four look-ups cost less than a wave.
fn adjacent_prey(grid: &Grid, diet: Diet, from: Pos) -> Option<Direction> {
    use Direction::*;
    let sides = match diet.tie_break {
        TieBreak::TopLeft => [Up, Left, Right, Down],
        TieBreak::LeftTop => [Left, Up, Down, Right],
    };
    sides.into_iter().find(|&side| {
        let at = from.step(side);
        (grid.sized_fish(at)).is_some_and(|(_, size)| can_eat(grid, diet, at, size))
    })
}

/// Whether the fish of `size` at `at` is prey, in a cell that the shark may enter.
pub(super) fn can_eat(grid: &Grid, diet: Diet, at: Pos, size: u32) -> bool {
    size <= diet.largest_prey && grid.water.contains(at)
}

fn phase_of(distance: u32) -> u64 {
    if distance & 2 == 0 { 0 } else { u64::MAX }
}
