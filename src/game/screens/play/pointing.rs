//! What a click on a cell does, and showing that before the click.

use bevy::{input::keyboard::KeyboardInput, prelude::*};

use super::{game::GameInProgress, steering::MovesChanged};
use crate::{
    game::{
        board::Viewport,
        runs::{ClickRoute, RunPlayer},
        states::FrameSystems,
        ui::Slots,
    },
    run::Run,
    scenario::{Direction, Game, Pos},
    sim::{Diet, FishKind, large::Flood},
};

/// On a larger board, a search at every move of the mouse would hold up the window.
const MOST_CELLS: usize = 250_000;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<MovesChanged>, mut pointing: Single<&mut Pointing>| {
        pointing.is_route_stale = true
    })
    .add_systems(
        Update,
        (follow_pointer, show_route)
            .chain()
            .in_set(FrameSystems::Derive),
    );
}

#[derive(Component, Default)]
pub(super) struct Pointing {
    pointer: Option<Vec2>,
    /// `None` from a key press until the mouse moves, so that a resting mouse draws nothing.
    cell: Option<Pos>,
    is_route_stale: bool,
}

/// The shark swims all the way, and the snake takes one step that brings it nearer.
pub(super) fn moves_for_click(run: &Run, to: Pos) -> Vec<Direction> {
    let mut steps = Vec::new();
    match (run.scenario().game(), run.lead(), run.diet()) {
        (Game::Shark, Some(shark), Some(diet)) => {
            let route = Flood::default().way_to(run.grid(), diet, shark, |wave| {
                wave.contains(to).then_some(to)
            });
            steps.extend(route.iter().flat_map(|route| route.steps_left()));
        }
        (Game::Snake | Game::Reef, Some(head), _) => {
            steps.extend(
                head.directions_towards(to)
                    .find(|&direction| run.allows(direction)),
            );
        }
        _ => {}
    }
    steps
}

fn route_for_click(run: &Run, to: Pos) -> Option<ClickRoute> {
    let moves = moves_for_click(run, to);
    let cells = moves.iter().scan(run.lead()?, |at, &step| {
        *at = at.step(step);
        Some(*at)
    });
    let (cells, first): (Vec<Pos>, _) = (cells.collect(), *moves.first()?);
    Some(ClickRoute {
        is_fatal: run.safe_moves().all(|safe| safe != first) || is_exhausting(run, &cells),
        cells,
    })
}

fn is_exhausting(run: &Run, cells: &[Pos]) -> bool {
    let (Some(stamina), Some(shark)) = (run.stamina(), run.shark()) else {
        return false;
    };
    let (rules, mut appetite, mut left) =
        (run.scenario().rules(), shark.appetite(), stamina.left());
    cells.iter().any(|&at| {
        let kind = run
            .grid()
            .sized_fish(at)
            .map(|(_, size)| Diet::new(appetite.size, &rules, 0).fish_kind(size));
        if kind == Some(FishKind::Prey) {
            (appetite, left) = (
                appetite.fed().grown(&rules).unwrap_or(appetite.fed()),
                stamina.full(),
            );
        } else {
            left -= 1;
        }
        left == 0
    })
}

fn follow_pointer(
    mut pointing: Single<&mut Pointing>,
    mut keys: MessageReader<KeyboardInput>,
    viewport: Single<&Viewport>,
    slots: Slots,
) {
    let (pointer, is_typing) = (slots.pointer(), keys.read().count() > 0);
    if is_typing || pointing.pointer != pointer {
        let cell = pointer
            .filter(|_| !is_typing)
            .and_then(|at| viewport.cell_at(at))
            .map(|(_, cell)| cell);
        pointing.is_route_stale |= cell != pointing.cell;
        (pointing.pointer, pointing.cell) = (pointer, cell);
    }
}

fn show_route(
    mut pointing: Single<&mut Pointing>,
    game: Single<&GameInProgress>,
    shown: Single<(&RunPlayer, &mut ClickRoute)>,
) {
    let (player, mut route) = shown.into_inner();
    if let Some(run) = player.settled_run().filter(|_| pointing.is_route_stale) {
        let cell = pointing.cell.filter(|_| {
            game.arcade_speed().is_none()
                && !run.status().is_over()
                && run.grid().extent().area() <= MOST_CELLS
        });
        route.set_if_neq(
            cell.and_then(|cell| route_for_click(run, cell))
                .unwrap_or_default(),
        );
        pointing.is_route_stale = false;
    }
}
