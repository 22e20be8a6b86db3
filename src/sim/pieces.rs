//! The entities that fill the board.
//!
//! Their fields are private, so every change is an insertion, a removal or
//! [`Segment::move_to`]. Each of those updates the [`Grid`], which keeps it exact.

use bevy::{
    ecs::{lifecycle::HookContext, world::DeferredWorld},
    prelude::*,
};

use super::grid::{Entry, Grid};
use crate::scenario::{Board, Piece, Pos};

pub(super) fn spawn(world: &mut World, board: &Board) {
    plan_for_entities(world, board.extent().area() + board.pieces().len());
    let terrain = |piece| {
        if piece == Piece::Rock {
            Terrain::Rock
        } else {
            Terrain::Water
        }
    };
    world.spawn_batch(
        board
            .cells()
            .map(|(at, piece)| Cell::new(at, terrain(piece))),
    );

    // A batch reserves room by its iterator's upper bound, which a filter leaves too high.
    let mut fish = Vec::with_capacity(board.fish().count());
    fish.extend(board.fish().map(|(at, size)| Fish::new(at, size)));
    sort_by_block(&mut fish);
    let apples: Vec<Apple> = board.all(Piece::Apple).map(Apple::new).collect();

    // Millions of cells are indexed in one pass, and only later changes one by one.
    let mut grid = Grid::new(board.extent(), world.query::<&Cell>().iter(world));
    grid.reserve_for(&fish);
    world.insert_resource(grid);
    world.spawn_batch(fish);
    world.spawn_batch(apples);
}

/// Takes fish in reading order. Those that are near on the board are then near in memory,
/// so that despawning one after another seldom waits for it.
fn sort_by_block(fish: &mut [Fish]) {
    for band in fish.chunk_by_mut(|a, b| a.at.y() / 8 == b.at.y() / 8) {
        band.sort_by_key(|fish| fish.at.x() / 8);
    }
}

/// Keeps the grid in step with any later change to a cell.
pub(super) fn observe_cells(world: &mut World) {
    world.add_observer(|insert: On<Insert, Cell>, world: DeferredWorld| {
        index::<Cell>(world, insert.entity)
    });
    world.add_observer(|discard: On<Discard, Cell>, world: DeferredWorld| {
        unindex::<Cell>(world, discard.entity)
    });
}

/// Bevy's table of entities grows by doubling and fills all its room, so four million cells would
/// pay for up to sixteen million entries. Touching the last entity first gives the table its final size.
fn plan_for_entities(world: &mut World, count: usize) {
    const SMALL_BOARD: usize = 4_096;
    // For the creatures, resources and observers, and a snake that grows.
    const SPARE: usize = 1_024;
    if count < SMALL_BOARD {
        return;
    }
    let ids: Vec<Entity> = world
        .entity_allocator()
        .alloc_many((count + SPARE) as u32)
        .collect();
    if let Some((&last, others)) = ids.split_last() {
        _ = world.spawn_empty_at(last).map(EntityWorldMut::despawn);
        world.entity_allocator_mut().free_many(others);
    }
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

/// A fish. A cell holds at most one.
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

/// An apple. A cell holds at most one.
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

    /// Moves in place, which is much cheaper than inserting a new component.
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

fn on_insert<P: Indexed>(world: DeferredWorld, context: HookContext) {
    index::<P>(world, context.entity);
}

fn on_discard<P: Indexed>(world: DeferredWorld, context: HookContext) {
    unindex::<P>(world, context.entity);
}

fn index<P: Indexed>(mut world: DeferredWorld, entity: Entity) {
    if let Some(((at, entry), mut grid)) = world
        .get::<P>(entity)
        .map(P::entry)
        .zip(world.get_resource_mut::<Grid>())
    {
        grid.enter(at, entry, entity);
    }
}

fn unindex<P: Indexed>(mut world: DeferredWorld, entity: Entity) {
    if let Some(((at, entry), mut grid)) = world
        .get::<P>(entity)
        .map(P::entry)
        .zip(world.get_resource_mut::<Grid>())
    {
        grid.leave(at, entry, entity);
    }
}
