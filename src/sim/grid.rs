//! The index from positions to what is there.

use bevy::prelude::*;

use super::{
    Cell, Fish, Terrain,
    blocks::{Block, Layout},
};
use crate::scenario::{Extent, Pos};

/// How many changes the grid remembers. A snake makes at most five in a second.
const RECENT_CHANGES: u64 = 8;

/// Look-ups by position. It is derived from the entities, and follows them at once.
#[derive(Resource)]
pub struct Grid {
    extent: Extent,
    layout: Layout,
    blocks: Vec<Block>,
    /// The size of each block's smallest fish, or `u32::MAX`. It is kept apart, so that a look through many is quick.
    smallest_fish: Vec<u32>,
    /// Rises with every change, so that plans can tell when they are stale.
    revision: u64,
    /// The last changes. Each lies at its revision, modulo their number.
    recent: [(Pos, Entry); RECENT_CHANGES as usize],
    water: usize,
    fish: usize,
    apples: usize,
    segments: usize,
}

impl Grid {
    pub(super) fn new<'a>(extent: Extent, cells: impl Iterator<Item = &'a Cell>) -> Self {
        let blocks_over = |cells: u16| usize::from(cells).div_ceil(8) + 2;
        let layout = Layout {
            stride: blocks_over(extent.columns),
        };
        let mut blocks = vec![Block::default(); layout.stride * blocks_over(extent.rows)];
        cells
            .filter(|cell| cell.terrain() == Terrain::Water && extent.contains(cell.at()))
            .for_each(|cell| {
                let (block, bit) = layout.locate(cell.at());
                blocks[block].water |= bit;
            });
        let water = blocks
            .iter()
            .map(|block| block.water.count_ones() as usize)
            .sum();
        Self {
            extent,
            layout,
            smallest_fish: vec![u32::MAX; blocks.len()],
            blocks,
            revision: 0,
            recent: [(Pos::new(1, 1), Entry::Apple); _],
            water,
            fish: 0,
            apples: 0,
            segments: 0,
        }
    }

    /// Makes room for these fish, so that no block's list has to grow. Those of a block lie together.
    pub(super) fn reserve_for(&mut self, fish: &[Fish]) {
        let layout = self.layout;
        let block_of = |fish: &Fish| layout.locate(fish.at()).0;
        for group in fish.chunk_by(|a, b| block_of(a) == block_of(b)) {
            let layer = &mut self.blocks[block_of(&group[0])].fish;
            layer.reserve(group.len());
        }
    }

    /// The same terrain, with nothing on it.
    pub(super) fn emptied(&self) -> Self {
        let emptied = |block: &Block| Block {
            water: block.water,
            ..default()
        };
        Self {
            blocks: self.blocks.iter().map(emptied).collect(),
            smallest_fish: vec![u32::MAX; self.blocks.len()],
            revision: 0,
            fish: 0,
            apples: 0,
            segments: 0,
            ..*self
        }
    }

    fn block_at(&self, at: Pos) -> Option<(&Block, u64)> {
        let (block, bit) = self.layout.locate(at);
        self.extent.contains(at).then(|| (&self.blocks[block], bit))
    }

    /// What the cell is made of, or `None` off the board.
    pub fn terrain(&self, at: Pos) -> Option<Terrain> {
        self.block_at(at).map(|(block, bit)| {
            if block.water & bit != 0 {
                Terrain::Water
            } else {
                Terrain::Rock
            }
        })
    }

    /// The entity of the [`Fish`] in the cell.
    pub fn fish(&self, at: Pos) -> Option<Entity> {
        self.sized_fish(at).map(|(entity, _)| entity)
    }

    /// The entity of the [`Apple`](super::Apple) in the cell.
    pub fn apple(&self, at: Pos) -> Option<Entity> {
        self.block_at(at)
            .and_then(|(block, bit)| block.apples.get(bit))
            .map(|(entity, ())| entity)
    }

    /// Whether a [`Segment`](super::Segment) is in the cell.
    pub fn has_snake(&self, at: Pos) -> bool {
        self.block_at(at)
            .is_some_and(|(block, bit)| block.snake & bit != 0)
    }

    pub(crate) fn sized_fish(&self, at: Pos) -> Option<(Entity, u32)> {
        self.block_at(at)
            .and_then(|(block, bit)| block.fish.get(bit))
    }

    /// Every fish's position and size, block by block.
    pub(crate) fn all_fish(&self) -> impl Iterator<Item = (Pos, u32)> {
        (0..self.blocks.len()).flat_map(|index| self.fish_in(index))
    }

    /// The fish of every block that comes within `radius` rows and columns of `at`, and has one
    /// of size `largest` or less.
    pub(super) fn fish_around(
        &self,
        at: Pos,
        radius: u32,
        largest: u32,
    ) -> impl Iterator<Item = (Pos, u32)> {
        let mut blocks = Vec::new();
        for row in self.layout.blocks_around(at, radius, self.extent) {
            let sizes = row.clone().zip(&self.smallest_fish[row]);
            blocks.extend(sizes.filter_map(|(block, &size)| (size <= largest).then_some(block)));
        }
        blocks.into_iter().flat_map(|block| self.fish_in(block))
    }

    fn fish_in(&self, block: usize) -> impl Iterator<Item = (Pos, u32)> {
        let fish = &self.blocks[block].fish;
        self.layout
            .positions(block, fish.cells())
            .zip(fish.values())
    }

    /// Block by block.
    pub(crate) fn all_apples(&self) -> impl Iterator<Item = Pos> {
        self.blocks
            .iter()
            .enumerate()
            .flat_map(|(index, block)| self.layout.positions(index, block.apples.cells()))
    }

    /// Whether the cell is water with no fish, apple or snake in it.
    pub(super) fn is_free(&self, at: Pos) -> bool {
        self.block_at(at)
            .is_some_and(|(block, bit)| block.free() & bit != 0)
    }

    pub(super) fn free_cells(&self) -> impl Iterator<Item = Pos> {
        self.blocks
            .iter()
            .enumerate()
            .flat_map(|(index, block)| self.layout.positions(index, block.free()))
    }

    /// Each block's revision and cells, so that a picture of the board can redraw only what changed.
    pub(crate) fn regions(
        &self,
    ) -> impl ExactSizeIterator<Item = (u64, impl Iterator<Item = Pos>)> {
        let cells = |index| {
            self.layout
                .positions(index, u64::MAX)
                .filter(|&at| self.extent.contains(at))
        };
        self.blocks
            .iter()
            .enumerate()
            .map(move |(index, block)| (block.revision, cells(index)))
    }

    pub(crate) fn extent(&self) -> Extent {
        self.extent
    }

    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    /// Where something has come or gone since `revision`, unless that is too long ago.
    pub(super) fn changes_since(
        &self,
        revision: u64,
    ) -> Option<impl Iterator<Item = (Pos, Entry)>> {
        let count = self.revision.checked_sub(revision)?;
        let change = |revision| self.recent[(revision % RECENT_CHANGES) as usize];
        (count <= RECENT_CHANGES).then(|| (revision + 1..=self.revision).map(change))
    }

    pub(crate) fn water_count(&self) -> usize {
        self.water
    }

    pub(crate) fn fish_count(&self) -> usize {
        self.fish
    }

    pub(crate) fn apple_count(&self) -> usize {
        self.apples
    }

    pub(crate) fn segment_count(&self) -> usize {
        self.segments
    }

    pub(super) fn layout(&self) -> Layout {
        self.layout
    }

    pub(super) fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// Applies `change` to a cell's block, and returns its count of what changed.
    fn edit(
        &mut self,
        at: Pos,
        entry: Entry,
        change: impl FnOnce(&mut Block, u64) -> usize,
    ) -> usize {
        if !self.extent.contains(at) {
            return 0;
        }
        let (block, bit) = self.layout.locate(at);
        self.revision += 1;
        self.recent[(self.revision % RECENT_CHANGES) as usize] = (at, entry);
        let block = &mut self.blocks[block];
        let fish_before = block.fish_cells();
        let count = change(block, bit);
        let is_meal = block.fish_cells() < fish_before;
        block.revision = self.revision;
        block.changes_besides_meals = block.changes_besides_meals.wrapping_add((!is_meal).into());
        count
    }
}

/// Sets or clears a bit, and returns 1 if that changed it.
fn flip(mask: &mut u64, bit: u64, on: bool) -> usize {
    let changes = (*mask & bit != 0) != on;
    *mask ^= if changes { bit } else { 0 };
    changes.into()
}

/// What the grid lists of an entity.
#[derive(Clone, Copy)]
pub(super) enum Entry {
    Cell(Terrain),
    Fish(u32),
    Apple,
    Segment,
}

/// The grid's only writers. They are called from `pieces`, and from `position` on a grid of its own.
impl Grid {
    pub(super) fn enter(&mut self, at: Pos, entry: Entry, entity: Entity) {
        match entry {
            Entry::Cell(Terrain::Rock) => {}
            Entry::Cell(Terrain::Water) => {
                self.water += self.edit(at, entry, |block, bit| flip(&mut block.water, bit, true))
            }
            Entry::Fish(size) => {
                self.fish +=
                    self.edit(at, entry, |block, bit| block.fish.insert(bit, entity, size));
                if let Some(smallest) = self.smallest_fish.get_mut(self.layout.locate(at).0) {
                    *smallest = size.min(*smallest);
                }
            }
            Entry::Apple => {
                self.apples +=
                    self.edit(at, entry, |block, bit| block.apples.insert(bit, entity, ()))
            }
            Entry::Segment => {
                self.segments +=
                    self.edit(at, entry, |block, bit| flip(&mut block.snake, bit, true))
            }
        }
    }

    pub(super) fn leave(&mut self, at: Pos, entry: Entry, entity: Entity) {
        match entry {
            Entry::Cell(_) => {
                self.water -= self.edit(at, entry, |block, bit| flip(&mut block.water, bit, false))
            }
            Entry::Fish(size) => {
                self.fish -= self.edit(at, entry, |block, bit| block.fish.remove(bit, entity));
                let block = self.layout.locate(at).0;
                if self.smallest_fish.get(block) == Some(&size) {
                    self.smallest_fish[block] =
                        self.blocks[block].fish.values().min().unwrap_or(u32::MAX);
                }
            }
            Entry::Apple => {
                self.apples -= self.edit(at, entry, |block, bit| block.apples.remove(bit, entity))
            }
            Entry::Segment => {
                self.segments -=
                    self.edit(at, entry, |block, bit| flip(&mut block.snake, bit, false))
            }
        }
    }
}
