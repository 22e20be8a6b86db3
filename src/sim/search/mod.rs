//! The shark's breadth-first search: one for every board, rule and viewer.
//!
//! The wavefront is held as bits in the grid's 8 × 8 blocks, and spreads by shifts.
//! A block's marks are stamped with the search that made them, so a search costs
//! only the area that it visits, and allocates nothing once its lists have grown.
//!
//! With no snake on the board, [`far_prey`] reaches the same choice sooner when prey is far off.

mod diet;
mod far_prey;
mod steppers;

pub(crate) use diet::{Diet, FishKind};
use steppers::Steppers;

use super::{
    blocks::{Block, Layout},
    grid::Grid,
};
use crate::{
    scenario::{Direction, Pos},
    support::Named,
};

/// Beyond this distance, a search from each likely fish costs less than waves all around the shark.
const NEAR: u32 = 12;

/// The cells that lie at one distance from the start.
#[derive(Clone, Copy)]
pub(crate) struct Wave<'a> {
    distance: u32,
    patches: &'a [Patch],
    has_prey: bool,
    layout: Layout,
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
struct Patch {
    block: usize,
    cells: u64,
    prey: u64,
}

/// What the search knows of one block. It fills one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Marks {
    /// The search that last came here. The masks below `prey` are void for any other.
    search: u64,
    /// The block's count when `open` and `prey` were worked out.
    changes_besides_meals: u32,
    /// Growth changes nothing in the block until the shark can pass a fish of this size.
    smallest_not_prey: u32,
    open: u64,
    prey: u64,
    unseen: u64,
    arriving: u64,
    /// Bit 1 of each reached cell's distance. Neighbours differ by exactly one
    /// step, so this bit alone tells the next cell of a path from the last.
    phase: u64,
    /// The cells that the walk to the target has tried.
    tried: u64,
}

impl Marks {
    /// The cells that `search` has reached, and marked with this phase.
    fn reached(&self, search: u64, phase: u64) -> u64 {
        let cells = !self.unseen & self.open & !(self.phase ^ phase);
        if self.search == search { cells } else { 0 }
    }

    /// Works out which cells of a block the shark may enter, and which hold prey.
    fn classify(&mut self, block: &Block, diet: Diet) {
        let (mut prey, mut blocked, mut smallest_not_prey) = (0, 0, u32::MAX);
        for (bit, size) in block.fish() {
            let is_prey = size <= diet.largest_prey.min(diet.largest_passable);
            prey |= u64::from(is_prey) << bit;
            blocked |= u64::from(size > diet.largest_passable) << bit;
            smallest_not_prey = smallest_not_prey.min(if is_prey { u32::MAX } else { size });
        }
        self.smallest_not_prey = smallest_not_prey;
        self.changes_besides_meals = block.changes_besides_meals;
        let open = block.water & !blocked;
        (self.open, self.prey) = match diet.snake {
            FishKind::Prey => (open | block.snake, prey | block.snake),
            FishKind::Passable => (open, prey),
            FishKind::Blocking => (open & !block.snake, prey & !block.snake),
        };
    }
}

#[derive(Default)]
pub(crate) struct Search {
    marks: Vec<Marks>,
    wave: Vec<Patch>,
    /// The blocks that the next wave has reached so far.
    arrivals: Vec<usize>,
    layout: Layout,
    number: u64,
    /// Where the last search began.
    origin: Option<Pos>,
    diet: Diet,
    /// The first search with this diet.
    diet_since: u64,
    /// The first search since which the diet has only grown. Older marks say nothing about it.
    growing_since: u64,
}

impl Search {
    /// Finds the prey that the rules choose, and fills `steps` with the way there.
    pub(crate) fn hunt(
        &mut self,
        grid: &Grid,
        diet: Diet,
        from: Pos,
        steps: &mut Vec<Direction>,
    ) -> Option<Pos> {
        if grid.segment_count() == 0 {
            // On a crowded board most meals are one step away, and four look-ups cost less than a wave.
            if let Some(side) = diet.adjacent_prey(grid, from) {
                self.begin_at(from);
                steps.clear();
                steps.push(side);
                return Some(from.step(side));
            }
            let near = self.flood(grid, diet, from, |wave| {
                let prey = diet.favourite(wave.prey());
                (prey.is_some() || wave.distance == NEAR).then_some((prey, wave.distance))
            });
            steps.clear();
            if let (Some(target), distance) = near? {
                self.trace(from, target, distance, steps);
                return Some(target);
            }
            if let Ok(target) = self.find_far_prey(grid, diet, from, steps) {
                self.begin_at(from);
                return target;
            }
        }
        self.route(grid, diet, from, steps, |wave| diet.favourite(wave.prey()))
    }

    /// Spreads until `choose` picks a cell of a wave, and fills `steps` with the way there.
    pub(crate) fn route(
        &mut self,
        grid: &Grid,
        diet: Diet,
        from: Pos,
        steps: &mut Vec<Direction>,
        mut choose: impl FnMut(Wave) -> Option<Pos>,
    ) -> Option<Pos> {
        steps.clear();
        let (target, distance) = self.flood(grid, diet, from, |wave| {
            Some((choose(wave)?, wave.distance))
        })?;
        self.trace(from, target, distance, steps);
        Some(target)
    }

    /// Shows `visit` each wave from distance 1 on, until it returns something or none is left.
    ///
    /// A `Search` serves one grid, as it keeps what it has learnt of the blocks.
    pub(crate) fn flood<T>(
        &mut self,
        grid: &Grid,
        diet: Diet,
        from: Pos,
        mut visit: impl FnMut(Wave) -> Option<T>,
    ) -> Option<T> {
        self.begin_flood(grid, diet, from);
        for distance in 1.. {
            let has_prey = self.advance(grid.blocks(), distance);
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

    /// Starts a search that has reached only `from`, which voids the marks of the last one.
    fn begin_at(&mut self, from: Pos) {
        self.number += 1;
        self.origin = Some(from);
    }

    /// Starts a search with an empty wave.
    fn begin_waves(&mut self, grid: &Grid, diet: Diet, from: Pos) {
        self.begin_at(from);
        if !diet.includes(self.diet) || self.marks.is_empty() {
            self.growing_since = self.number;
        }
        if diet != self.diet {
            (self.diet, self.diet_since) = (diet, self.number);
        }
        self.layout = grid.layout();
        self.marks.resize(grid.blocks().len(), Marks::default());
        self.wave.clear();
    }

    fn begin_flood(&mut self, grid: &Grid, diet: Diet, from: Pos) {
        self.begin_waves(grid, diet, from);
        let (block, bit) = self.layout.locate(from);
        self.refresh(grid.blocks(), block);
        self.marks[block].unseen &= !bit;
        self.wave.push(Patch {
            block,
            cells: bit,
            prey: 0,
        });
    }

    /// Replaces the wave with the one at `distance`, and says whether that holds prey.
    fn advance(&mut self, blocks: &[Block], distance: u32) -> bool {
        self.spread_wave(blocks);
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
    fn spread_wave(&mut self, blocks: &[Block]) {
        for index in 0..self.wave.len() {
            let Patch { block, cells, .. } = self.wave[index];
            let steppers = Steppers::in_every_direction(cells);
            self.reach(blocks, block, steppers.landings_within());
            self.reach_neighbours(blocks, block, steppers);
        }
        self.wave.clear();
    }

    #[inline(always)]
    fn reach_neighbours(&mut self, blocks: &[Block], block: usize, steppers: Steppers) {
        let [above, left, right, below] = steppers.landings_outside();
        self.reach(blocks, block - 1, left);
        self.reach(blocks, block + 1, right);
        self.reach(blocks, block - self.layout.stride, above);
        self.reach(blocks, block + self.layout.stride, below);
    }

    /// Adds those of `cells` that are open and unseen to the next wave.
    #[inline(always)]
    fn reach(&mut self, blocks: &[Block], block: usize, cells: u64) {
        if cells == 0 {
            return;
        }
        if self.marks[block].search != self.number {
            self.refresh(blocks, block);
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
    fn refresh(&mut self, blocks: &[Block], index: usize) {
        let (block, marks) = (&blocks[index], &mut self.marks[index]);
        let fits_diet = marks.search >= self.growing_since
            && (marks.search >= self.diet_since
                || marks.smallest_not_prey > self.diet.largest_passable);
        if fits_diet
            && marks.changes_besides_meals == block.changes_besides_meals
            && block.snake == 0
        {
            // At most some fish have gone.
            marks.open |= block.water & !block.fish_cells();
            marks.prey &= block.fish_cells();
        } else {
            marks.classify(block, self.diet);
        }
        (marks.search, marks.unseen) = (self.number, marks.open);
        (marks.phase, marks.tried) = (0, 0);
    }

    /// Walks the last flood from `from` to `target`, trying up, left, right, down at each
    /// cell and backing out of dead ends, so the first shortest path in that order is found.
    fn trace(&mut self, from: Pos, target: Pos, distance: u32, steps: &mut Vec<Direction>) {
        let mut at = from;
        while at != target {
            let walked = steps.len() as u32 + 1;
            let leads_on = |&direction: &Direction| {
                let next = at.step(direction);
                walked + next.manhattan(target) <= distance && self.claim(next, walked)
            };
            if let Some(direction) = Direction::ALL.iter().copied().find(leads_on) {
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

fn phase_of(distance: u32) -> u64 {
    if distance & 2 == 0 { 0 } else { u64::MAX }
}
