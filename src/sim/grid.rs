//! The index from positions to what is there.

use bevy::prelude::*;

use super::{
    Cell, Terrain,
    large::{CellMap, CellSet, Changes},
};
use crate::scenario::{Extent, Pos};

/// Look-ups by position. It is derived from the entities, and follows them at once.
#[derive(Resource)]
pub struct Grid {
    extent: Extent,
    pub(super) water: CellSet,
    pub(super) snake: CellSet,
    /// Each fish's entity, with its size.
    pub(super) fish: CellMap<u32>,
    apples: CellMap<()>,
    changes: Changes,
}

/// What the grid lists of an entity.
#[derive(Clone, Copy)]
pub(crate) enum Entry {
    Cell(Terrain),
    Fish(u32),
    Apple,
    Segment,
}

impl Grid {
    /// The board's numbers of rows and of columns.
    pub fn size(&self) -> (u16, u16) {
        (self.extent.rows, self.extent.columns)
    }

    /// What the cell is made of, or `None` off the board.
    pub fn terrain(&self, at: Pos) -> Option<Terrain> {
        if self.water.contains(at) {
            Some(Terrain::Water)
        } else {
            self.extent.contains(at).then_some(Terrain::Rock)
        }
    }

    /// The entity of the [`Fish`](super::Fish) in the cell.
    pub fn fish(&self, at: Pos) -> Option<Entity> {
        self.fish.get(at).map(|(entity, _)| entity)
    }

    /// The entity of the [`Apple`](super::Apple) in the cell.
    pub fn apple(&self, at: Pos) -> Option<Entity> {
        self.apples.get(at).map(|(entity, ())| entity)
    }

    /// Whether a [`Segment`](super::Segment) is in the cell.
    pub fn has_snake(&self, at: Pos) -> bool {
        self.snake.contains(at)
    }

    /// Whether the cell is water with no fish, apple or snake in it. The shark may be there.
    pub fn is_free(&self, at: Pos) -> bool {
        self.water.contains(at) && !self.has_snake(at) && self.fish(at).or(self.apple(at)).is_none()
    }

    pub(crate) fn sized_fish(&self, at: Pos) -> Option<(Entity, u32)> {
        self.fish.get(at)
    }

    /// Every fish's position and size, in no particular order.
    pub(crate) fn all_fish(&self) -> impl Iterator<Item = (Pos, u32)> {
        self.fish.iter()
    }

    /// In no particular order.
    pub(crate) fn all_apples(&self) -> impl Iterator<Item = Pos> {
        self.apples.iter().map(|(at, ())| at)
    }

    pub(crate) fn extent(&self) -> Extent {
        self.extent
    }

    /// Rises with every change, so that a plan can tell when it is stale.
    pub(crate) fn revision(&self) -> u64 {
        self.changes.revision()
    }

    pub(crate) fn changes(&self) -> &Changes {
        &self.changes
    }

    pub(crate) fn water_count(&self) -> usize {
        self.water.len()
    }

    pub(crate) fn fish_count(&self) -> usize {
        self.fish.len()
    }

    pub(crate) fn apple_count(&self) -> usize {
        self.apples.len()
    }

    pub(crate) fn segment_count(&self) -> usize {
        self.snake.len()
    }
}

/// A world's grid is written only by `board`. The search for a snake's par writes to a grid of its own.
impl Grid {
    pub(super) fn new<'a>(extent: Extent, cells: impl Iterator<Item = &'a Cell>) -> Self {
        let water = cells.filter(|cell| cell.terrain() == Terrain::Water);
        Self::of_water(extent, CellSet::new(extent, water.map(Cell::at)))
    }

    /// The same terrain, with nothing on it.
    #[cfg(not(checker_page))]
    pub(crate) fn emptied(&self) -> Self {
        Self::of_water(self.extent, self.water.clone())
    }

    /// The same water and fish, with the snake on `body`.
    #[cfg(feature = "desktop")]
    pub(crate) fn with_snake(&self, body: impl Iterator<Item = Pos>) -> Self {
        let mut grid = self.emptied();
        let fish = self.all_fish().map(|(at, size)| (at, Entry::Fish(size)));
        for (at, entry) in fish.chain(body.map(|at| (at, Entry::Segment))) {
            grid.enter(at, entry, Entity::PLACEHOLDER);
        }
        grid
    }

    fn of_water(extent: Extent, water: CellSet) -> Self {
        Self {
            extent,
            water,
            snake: CellSet::new(extent, []),
            fish: CellMap::new(extent),
            apples: CellMap::new(extent),
            changes: Changes::new(extent),
        }
    }

    pub(crate) fn enter(&mut self, at: Pos, entry: Entry, entity: Entity) {
        match entry {
            Entry::Cell(terrain) => self.water.set(at, terrain == Terrain::Water),
            Entry::Fish(size) => self.fish.insert(at, entity, size),
            Entry::Apple => self.apples.insert(at, entity, ()),
            Entry::Segment => self.snake.set(at, true),
        }
        self.changes.note(at, entry, true);
    }

    pub(crate) fn leave(&mut self, at: Pos, entry: Entry, entity: Entity) {
        let mut is_filled = false;
        match entry {
            Entry::Cell(_) => self.water.set(at, false),
            Entry::Fish(_) => is_filled = self.fish.remove(at, entity),
            Entry::Apple => is_filled = self.apples.remove(at, entity),
            Entry::Segment => self.snake.set(at, false),
        }
        self.changes.note(at, entry, is_filled);
    }
}
