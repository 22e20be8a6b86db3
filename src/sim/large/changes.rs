//! Where the grid has changed, so that searches and pictures need not look at all of it again.

use super::blocks::BlockLayout;
use crate::{
    scenario::{Extent, Pos},
    sim::Entry,
};

/// How many changes are remembered one by one. A snake makes at most five in a second.
const RECENT: u64 = 8;

pub(crate) struct Changes {
    layout: BlockLayout,
    /// The number of changes so far.
    revision: u64,
    /// The last changes. Each lies at its revision, modulo their number.
    recent: [(Pos, Entry); RECENT as usize],
    blocks: Vec<BlockRevisions>,
    /// The revision at which a fish last came to a cell.
    last_new_fish: u64,
}

#[derive(Clone, Copy, Default)]
struct BlockRevisions {
    last: u64,
    /// The last, apart from those in which a fish left a cell empty.
    last_besides_meals: u64,
}

impl Changes {
    pub(in crate::sim) fn new(extent: Extent) -> Self {
        let layout = BlockLayout::new(extent);
        Self {
            layout,
            revision: 0,
            recent: [(Pos::new(1, 1), Entry::Apple); _],
            blocks: vec![BlockRevisions::default(); layout.block_count()],
            last_new_fish: 0,
        }
    }

    /// `is_filled` says whether the cell now has an entry of this kind.
    pub(in crate::sim) fn note(&mut self, at: Pos, entry: Entry, is_filled: bool) {
        let Some((block, _)) = self.layout.find(at) else {
            return;
        };
        self.revision += 1;
        self.recent[(self.revision % RECENT) as usize] = (at, entry);
        let (block, is_fish) = (&mut self.blocks[block], matches!(entry, Entry::Fish(_)));
        block.last = self.revision;
        if is_filled || !is_fish {
            block.last_besides_meals = self.revision;
        }
        if is_filled && is_fish {
            self.last_new_fish = self.revision;
        }
    }

    pub(in crate::sim) fn revision(&self) -> u64 {
        self.revision
    }

    pub(super) fn last_new_fish(&self) -> u64 {
        self.last_new_fish
    }

    pub(super) fn last_besides_meals(&self, block: usize) -> u64 {
        self.blocks[block].last_besides_meals
    }

    /// Whether the changes since `revision` are known to be only apples, and moves of the snake in cells that do not `matter`.
    pub(super) fn are_harmless_since(&self, revision: u64, matters: impl Fn(Pos) -> bool) -> bool {
        let is_harmless = |revision| match self.recent[(revision % RECENT) as usize] {
            (_, Entry::Apple) => true,
            (at, Entry::Segment) => !matters(at),
            (_, Entry::Cell(_) | Entry::Fish(_)) => false,
        };
        self.revision - revision <= RECENT && (revision + 1..=self.revision).all(is_harmless)
    }

    /// Each block's revision and cells, so that a picture of the board can redraw only what changed.
    #[cfg(feature = "desktop")]
    pub(crate) fn regions(
        &self,
    ) -> impl ExactSizeIterator<Item = (u64, impl Iterator<Item = Pos>)> {
        self.blocks.iter().enumerate().map(|(index, block)| {
            let cells = self.layout.positions(index, u64::MAX);
            (
                block.last,
                cells.filter(|&at| self.layout.find(at).is_some()),
            )
        })
    }
}
