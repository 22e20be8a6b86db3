//! A set and a map of cells, in which the grid stores a board.
//!
//! The board is cut into blocks of 8 × 8 cells. A block holds each kind of thing
//! as the bits of one `u64`, a row to a byte, so that the search moves 64 cells at
//! a time. A ring of empty blocks around the board spares it any test for the edge.

use std::ops::Range;

use bevy::prelude::*;

use crate::scenario::{Extent, Pos};

/// Maps positions to blocks and bits.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct BlockLayout {
    extent: Extent,
    /// Blocks from one row of them to the next.
    pub(super) stride: usize,
}

impl BlockLayout {
    pub(super) fn new(extent: Extent) -> Self {
        Self {
            extent,
            stride: usize::from(extent.columns).div_ceil(8) + 2,
        }
    }

    pub(super) fn block_count(self) -> usize {
        self.stride * (usize::from(self.extent.rows).div_ceil(8) + 2)
    }

    /// The block and the bit of a position, unless it is off the board.
    pub(super) fn find(self, at: Pos) -> Option<(usize, u64)> {
        self.extent.contains(at).then(|| self.locate(at))
    }

    /// The block and the bit of a position on the board, or one step off it.
    pub(super) fn locate(self, at: Pos) -> (usize, u64) {
        let (x, y) = (
            usize::from(at.x().wrapping_add(8)),
            usize::from(at.y().wrapping_add(8)),
        );
        (y / 8 * self.stride + x / 8, 1 << (y % 8 * 8 + x % 8))
    }

    /// The blocks of a board that come within `radius` rows and columns of `at`, a row of them at a time.
    pub(super) fn blocks_around(self, at: Pos, radius: u32) -> impl Iterator<Item = Range<usize>> {
        let blocks_along = |middle: u16, cells: u16| {
            let first = u32::from(middle).saturating_sub(radius);
            let last = (u32::from(middle) + radius).min(cells.into());
            first as usize / 8 + 1..last as usize / 8 + 2
        };
        let columns = blocks_along(at.x(), self.extent.columns);
        blocks_along(at.y(), self.extent.rows)
            .map(move |row| row * self.stride + columns.start..row * self.stride + columns.end)
    }

    /// The top left cell of a block.
    pub(super) fn corner(self, block: usize) -> Pos {
        // Many processors divide 32 bits much faster than 64.
        let (block, stride) = (block as u32, self.stride as u32);
        let first_cell = |part: u32| (part as u16 * 8).wrapping_sub(8);
        Pos::from_xy(first_cell(block % stride), first_cell(block / stride))
    }

    /// The positions of `cells` in a block.
    pub(super) fn positions(self, block: usize, cells: u64) -> impl Iterator<Item = Pos> {
        bits(cells).map(move |bit| {
            let corner = self.corner(block);
            Pos::from_xy(corner.x() + bit as u16 % 8, corner.y() + bit as u16 / 8)
        })
    }
}

/// The indices of the set bits, lowest first.
fn bits(mut mask: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros())?;
        mask &= mask - 1;
        Some(lowest)
    })
}

#[derive(Clone)]
pub(in crate::sim) struct CellSet {
    layout: BlockLayout,
    blocks: Vec<u64>,
    len: usize,
}

impl CellSet {
    pub(in crate::sim) fn new(extent: Extent, cells: impl IntoIterator<Item = Pos>) -> Self {
        let layout = BlockLayout::new(extent);
        let mut blocks = vec![0_u64; layout.block_count()];
        let located = cells.into_iter().filter_map(|at| layout.find(at));
        located.for_each(|(block, bit)| blocks[block] |= bit);
        let len = blocks.iter().map(|block| block.count_ones() as usize).sum();
        Self {
            layout,
            blocks,
            len,
        }
    }

    pub(in crate::sim) fn len(&self) -> usize {
        self.len
    }

    pub(in crate::sim) fn contains(&self, at: Pos) -> bool {
        self.layout
            .find(at)
            .is_some_and(|(block, bit)| self.blocks[block] & bit != 0)
    }

    pub(in crate::sim) fn set(&mut self, at: Pos, is_member: bool) {
        if let Some((block, bit)) = self.layout.find(at)
            && (self.blocks[block] & bit != 0) != is_member
        {
            self.blocks[block] ^= bit;
            self.len = if is_member {
                self.len + 1
            } else {
                self.len - 1
            };
        }
    }

    pub(super) fn block(&self, index: usize) -> u64 {
        self.blocks[index]
    }
}

/// An entity and a value for some of the cells.
pub(in crate::sim) struct CellMap<T> {
    layout: BlockLayout,
    blocks: Vec<MapBlock<T>>,
    /// Those that came to a cell that was taken, in order. Fish that change places do so for a moment.
    waiting: Vec<(Pos, Entity, T)>,
    len: usize,
}

#[derive(Clone, Default)]
pub(super) struct MapBlock<T> {
    cells: u64,
    /// In the order of their bits.
    entries: Vec<(Entity, T)>,
}

impl<T: Copy + Default> CellMap<T> {
    pub(in crate::sim) fn new(extent: Extent) -> Self {
        let layout = BlockLayout::new(extent);
        Self {
            layout,
            blocks: vec![MapBlock::default(); layout.block_count()],
            waiting: Vec::new(),
            len: 0,
        }
    }

    pub(in crate::sim) fn len(&self) -> usize {
        self.len
    }

    pub(in crate::sim) fn get(&self, at: Pos) -> Option<(Entity, T)> {
        let (block, bit) = self.layout.find(at)?;
        let block = &self.blocks[block];
        (block.cells & bit != 0).then(|| block.entries[block.rank(bit)])
    }

    pub(in crate::sim) fn iter(&self) -> impl Iterator<Item = (Pos, T)> {
        (0..self.blocks.len()).flat_map(|index| self.in_block(index))
    }

    pub(in crate::sim) fn insert(&mut self, at: Pos, entity: Entity, value: T) {
        let Some((block, bit)) = self.layout.find(at) else {
            return;
        };
        let block = &mut self.blocks[block];
        if block.cells & bit == 0 {
            block.entries.insert(block.rank(bit), (entity, value));
            block.cells |= bit;
        } else {
            self.waiting.push((at, entity, value));
        }
        self.len += 1;
    }

    /// Returns whether another entity now has the cell.
    pub(in crate::sim) fn remove(&mut self, at: Pos, entity: Entity) -> bool {
        let Some((block, bit)) = self.layout.find(at) else {
            return false;
        };
        let block = &mut self.blocks[block];
        let rank = block.rank(bit);
        let has_cell = block.entries[rank].0 == entity;
        let leaves_list =
            |&(other_at, other, _): &_| other_at == at && (has_cell || other == entity);
        self.len -= 1;
        let Some(place) = self.waiting.iter().position(leaves_list) else {
            block.entries.remove(rank);
            block.cells &= !bit;
            return false;
        };
        let (_, next, value) = self.waiting.remove(place);
        if has_cell {
            block.entries[rank] = (next, value);
        }
        true
    }

    /// Makes room for `count` more in the block of `at`.
    pub(super) fn reserve(&mut self, at: Pos, count: usize) {
        self.blocks[self.layout.locate(at).0]
            .entries
            .reserve_exact(count);
    }

    pub(super) fn block(&self, index: usize) -> &MapBlock<T> {
        &self.blocks[index]
    }

    pub(super) fn in_block(&self, index: usize) -> impl Iterator<Item = (Pos, T)> {
        let block = &self.blocks[index];
        self.layout
            .positions(index, block.cells)
            .zip(block.values())
    }
}

impl<T: Copy> MapBlock<T> {
    pub(super) fn cells(&self) -> u64 {
        self.cells
    }

    pub(super) fn values(&self) -> impl Iterator<Item = T> {
        self.entries.iter().map(|&(_, value)| value)
    }

    /// Each entry's bit and value.
    pub(super) fn bits(&self) -> impl Iterator<Item = (u32, T)> {
        bits(self.cells).zip(self.values())
    }

    fn rank(&self, bit: u64) -> usize {
        (self.cells & (bit - 1)).count_ones() as usize
    }
}
