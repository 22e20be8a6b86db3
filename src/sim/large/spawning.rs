//! Spawning millions of entities with little waste.

use bevy::prelude::*;

use crate::{
    scenario::Board,
    sim::{Fish, Grid},
};

/// Bevy's table of entities grows by doubling and fills all its room, so four million cells would
/// pay for up to sixteen million entries. Touching the last entity first gives the table its final size.
pub(in crate::sim) fn make_room_for(world: &mut World, board: &Board) {
    const SMALL_BOARD: usize = 4_096;
    // For the creatures, resources and observers, and a snake that grows.
    const SPARE: usize = 1_024;
    let count = board.extent().area() + board.pieces().len();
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

/// The board's fish, with room made for them in the grid. Those that are near on the board are
/// then near in memory, so that despawning one after another seldom waits for it.
pub(in crate::sim) fn fish_by_block(board: &Board, grid: &mut Grid) -> Vec<Fish> {
    let mut fish = Vec::with_capacity(board.fish().count());
    fish.extend(board.fish().map(|(at, size)| Fish::new(at, size)));
    for band in fish.chunk_by_mut(|a, b| a.at().y() / 8 == b.at().y() / 8) {
        band.sort_by_key(|fish| fish.at().x() / 8);
        for block in band.chunk_by(|a, b| a.at().x() / 8 == b.at().x() / 8) {
            grid.fish.reserve(block[0].at(), block.len());
        }
    }
    fish
}
