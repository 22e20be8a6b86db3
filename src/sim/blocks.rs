//! How the grid stores a board.
//!
//! The board is cut into blocks of 8 × 8 cells. A block holds each kind of thing
//! as the bits of one `u64`, a row to a byte, so that the search moves 64 cells at
//! a time. A ring of empty blocks around the board spares it any test for the edge.

use std::ops::Range;

use bevy::prelude::*;

use crate::scenario::{Extent, Pos};

/// Maps positions to blocks and bits.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Layout {
    /// Blocks from one row of them to the next.
    pub(super) stride: usize,
}

impl Layout {
    /// The block and the bit of a position on the board, or one step off it.
    pub(super) fn locate(self, at: Pos) -> (usize, u64) {
        let (x, y) = (
            usize::from(at.x().wrapping_add(8)),
            usize::from(at.y().wrapping_add(8)),
        );
        (y / 8 * self.stride + x / 8, 1 << (y % 8 * 8 + x % 8))
    }

    /// The blocks of a board that come within `radius` rows and columns of `at`, a row of them at a time.
    pub(super) fn blocks_around(
        self,
        at: Pos,
        radius: u32,
        extent: Extent,
    ) -> impl Iterator<Item = Range<usize>> {
        let blocks_along = |middle: u16, cells: u16| {
            let first = u32::from(middle).saturating_sub(radius);
            let last = (u32::from(middle) + radius).min(cells.into());
            first as usize / 8 + 1..last as usize / 8 + 2
        };
        let columns = blocks_along(at.x(), extent.columns);
        blocks_along(at.y(), extent.rows)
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

#[derive(Clone, Default)]
pub(super) struct Block {
    /// The grid's revision when this block last changed.
    pub(super) revision: u64,
    /// Counts its changes, apart from those in which a fish leaves.
    pub(super) changes_besides_meals: u32,
    pub(super) water: u64,
    pub(super) snake: u64,
    /// Each fish's entity, with its size.
    pub(super) fish: Layer<u32>,
    pub(super) apples: Layer<()>,
}

impl Block {
    /// Each fish's bit and size.
    pub(super) fn fish(&self) -> impl Iterator<Item = (u32, u32)> {
        bits(self.fish.cells).zip(self.fish.values())
    }

    pub(super) fn fish_cells(&self) -> u64 {
        self.fish.cells
    }

    pub(super) fn free(&self) -> u64 {
        self.water & !(self.snake | self.fish.cells | self.apples.cells)
    }
}

/// The entities of one kind in a block, in the order of their bits.
#[derive(Clone, Default)]
pub(super) struct Layer<T> {
    cells: u64,
    entries: Vec<(Entity, T)>,
}

impl<T: Copy> Layer<T> {
    pub(super) fn cells(&self) -> u64 {
        self.cells
    }

    pub(super) fn values(&self) -> impl Iterator<Item = T> {
        self.entries.iter().map(|&(_, value)| value)
    }

    pub(super) fn reserve(&mut self, count: usize) {
        self.entries.reserve_exact(count);
    }

    fn rank(&self, bit: u64) -> usize {
        (self.cells & (bit - 1)).count_ones() as usize
    }

    pub(super) fn get(&self, bit: u64) -> Option<(Entity, T)> {
        (self.cells & bit != 0).then(|| self.entries[self.rank(bit)])
    }

    /// Returns how many entries this added. A cell's first entity keeps it.
    pub(super) fn insert(&mut self, bit: u64, entity: Entity, value: T) -> usize {
        if self.cells & bit != 0 {
            return 0;
        }
        self.entries.insert(self.rank(bit), (entity, value));
        self.cells |= bit;
        1
    }

    /// Returns how many entries this removed.
    pub(super) fn remove(&mut self, bit: u64, entity: Entity) -> usize {
        if self.get(bit).is_none_or(|(held, _)| held != entity) {
            return 0;
        }
        self.entries.remove(self.rank(bit));
        self.cells &= !bit;
        1
    }
}
