//! What boards of up to four million cells need: compact storage, and faster searches.
//!
//! These searches make the same choice as [`bfs`](super::bfs), and take the same path.

mod block_steps;
mod blocks;
mod changes;
mod far_prey;
mod flood;
mod kept_route;
mod spawning;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
pub(super) use blocks::{CellMap, CellSet};
pub(super) use changes::Changes;
pub(crate) use flood::Flood;
use kept_route::KeptRoute;
pub(super) use spawning::{fish_by_block, make_room_for};

use super::{Loaded, Shark, StandIn};
use crate::scenario::Scenario;

/// The queue moves a lone shark on up to 64 × 64 cells, which is ten times the judge's largest board.
const MOST_CELLS_FOR_QUEUE: usize = 64 * 64;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(give_faster_search);
}

/// A reef of any size counts, as its shark chooses again in every second.
pub(super) fn is_needed_for(scenario: &Scenario) -> bool {
    let is_large = scenario.board().extent().area() > MOST_CELLS_FOR_QUEUE;
    scenario.game().has_shark() && (is_large || scenario.game().has_both())
}

fn give_faster_search(add: On<Add, Shark>, loaded: Res<Loaded>, mut commands: Commands) {
    if is_needed_for(&loaded.scenario) {
        let mut kept = KeptRoute::default();
        let search = StandIn::new(move |grid, diet, from| kept.way_to_prey(grid, diet, from));
        commands.entity(add.entity).insert_if_new(search);
    }
}
