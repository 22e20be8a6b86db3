//! The entities that fill the board.
//!
//! Cells, fish and apples are immutable: to move a fish, insert another [`Fish`] on its entity. Every change
//! is then an insertion or a removal, and the hooks and observers below keep the [`Grid`] exact.

use bevy::{
    ecs::{lifecycle::HookContext, world::DeferredWorld},
    prelude::*,
};

use super::{Entry, Grid, large};
use crate::scenario::{Board, Piece, Pos};

/// Cells are indexed in one pass as they spawn, so this comes afterwards and follows only later changes.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(|insert: On<Insert, Cell>, world: DeferredWorld| {
        update_grid::<Cell>(world, insert.entity, Grid::enter);
    })
    .add_observer(|discard: On<Discard, Cell>, world: DeferredWorld| {
        update_grid::<Cell>(world, discard.entity, Grid::leave);
    });
}

pub(super) fn spawn(world: &mut World, board: &Board) {
    large::make_room_for(world, board);
    world.spawn_batch(board.cells().map(|(at, piece)| match piece {
        Piece::Rock => Cell::new(at, Terrain::Rock),
        _ => Cell::new(at, Terrain::Water),
    }));
    let grid = Grid::new(board.extent(), world.query::<&Cell>().iter(world));
    world.insert_resource(grid);
    index_earlier::<Fish>(world);
    index_earlier::<Apple>(world);
    let fish = large::fish_by_block(board, &mut world.resource_mut());
    world.spawn_batch(fish);
    world.spawn_batch(Vec::from_iter(board.all(Piece::Apple).map(Apple::new)));
}

/// What a cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Terrain {
    /// Open to everyone.
    Water,
    /// Blocks everyone.
    Rock,
}

/// One cell of the board. Insert another on its entity to change the terrain.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[component(immutable)]
pub struct Cell {
    at: Pos,
    terrain: Terrain,
}

impl Cell {
    /// A cell of `terrain` at `at`.
    pub fn new(at: Pos, terrain: Terrain) -> Self {
        Self { at, terrain }
    }

    /// Where the cell is.
    pub fn at(&self) -> Pos {
        self.at
    }

    /// What the cell is made of.
    pub fn terrain(&self) -> Terrain {
        self.terrain
    }
}

/// A fish. Of several in one cell, the shark meets only the first to arrive.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[component(immutable, on_insert = on_insert::<Self>, on_discard = on_discard::<Self>)]
pub struct Fish {
    at: Pos,
    size: u32,
}

impl Fish {
    /// A fish of `size`, which is at least 1, at `at`.
    pub fn new(at: Pos, size: u32) -> Self {
        Self { at, size }
    }

    /// Where the fish is.
    pub fn at(&self) -> Pos {
        self.at
    }

    /// How large the fish is.
    pub fn size(&self) -> u32 {
        self.size
    }
}

/// An apple. Of several in one cell, the snake meets only the first to arrive.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[component(immutable, on_insert = on_insert::<Self>, on_discard = on_discard::<Self>)]
pub struct Apple {
    at: Pos,
}

impl Apple {
    /// An apple at `at`.
    pub fn new(at: Pos) -> Self {
        Self { at }
    }

    /// Where the apple is.
    pub fn at(&self) -> Pos {
        self.at
    }
}

/// One cell's worth of the snake. [`Snake::body`](super::Snake::body) gives their order.
#[derive(Component, Debug, PartialEq, Eq)]
#[component(on_insert = on_insert::<Self>, on_discard = on_discard::<Self>)]
pub struct Segment {
    at: Pos,
}

impl Segment {
    pub(super) fn new(at: Pos) -> Self {
        Self { at }
    }

    /// The one change that is made in place, as it happens in every second.
    pub(super) fn move_to(&mut self, at: Pos, entity: Entity, grid: &mut Grid) {
        grid.leave(self.at, Entry::Segment, entity);
        grid.enter(at, Entry::Segment, entity);
        self.at = at;
    }

    /// Where the segment is.
    pub fn at(&self) -> Pos {
        self.at
    }
}

/// A component that the grid lists.
trait Indexed: Component {
    fn entry(&self) -> (Pos, Entry);
}

impl Indexed for Cell {
    fn entry(&self) -> (Pos, Entry) {
        (self.at, Entry::Cell(self.terrain))
    }
}

impl Indexed for Fish {
    fn entry(&self) -> (Pos, Entry) {
        (self.at, Entry::Fish(self.size))
    }
}

impl Indexed for Apple {
    fn entry(&self) -> (Pos, Entry) {
        (self.at, Entry::Apple)
    }
}

impl Indexed for Segment {
    fn entry(&self) -> (Pos, Entry) {
        (self.at, Entry::Segment)
    }
}

/// For what another plugin spawned before there was a grid.
fn index_earlier<P: Indexed>(world: &mut World) {
    let mut pieces = world.query_filtered::<Entity, With<P>>();
    for entity in Vec::from_iter(pieces.iter(world)) {
        update_grid::<P>(world.into(), entity, Grid::enter);
    }
}

fn on_insert<P: Indexed>(world: DeferredWorld, context: HookContext) {
    update_grid::<P>(world, context.entity, Grid::enter);
}

fn on_discard<P: Indexed>(world: DeferredWorld, context: HookContext) {
    update_grid::<P>(world, context.entity, Grid::leave);
}

fn update_grid<P: Indexed>(
    mut world: DeferredWorld,
    entity: Entity,
    update: impl Fn(&mut Grid, Pos, Entry, Entity),
) {
    if let Some((at, entry)) = world.get::<P>(entity).map(P::entry)
        && let Some(mut grid) = world.get_resource_mut::<Grid>()
    {
        update(&mut grid, at, entry, entity);
    }
}
