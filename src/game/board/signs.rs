//! Signs on the board of a game, which show its rules on the pieces that they are about. Each keeps to its own cell.

use bevy::prelude::*;

use super::{
    DrawSystems,
    canvas::Depth,
    layout::{centre, vector},
    overlay::draw_path,
    pen::{Boards, DrawnRun, Pen},
};
use crate::{
    game::assets::{Art, ThemeColour},
    run::Run,
    scenario::{Pos, Quarry, Tail},
};

const BRANCH_ALPHA: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, draw_signs.in_set(DrawSystems::Draw));
}

fn draw_signs(mut boards: Boards) {
    boards.draw(Depth::Search, draw_branches);
    boards.draw(Depth::Signs, |pen, drawn| {
        // The pieces of a move in progress are not yet in their cells.
        if drawn.has_ground() && !drawn.run.status().is_over() && !drawn.shown.glide.is_running() {
            draw_branch_moves(pen, drawn);
            draw_on_snake(pen, drawn.run);
        }
    });
}

/// Each way that the shark may take is faint, and the stretch that they all start with is not.
fn draw_branches(pen: &mut Pen, drawn: &DrawnRun) {
    let (branches, Some(shark)) = (drawn.shown.search.branches(), drawn.run.shark()) else {
        return;
    };
    let line = |path: &[Pos]| Vec::from_iter([shark.at()].iter().chain(path).map(|&at| centre(at)));
    for branch in branches {
        draw_path(pen, &line(&branch.path), BRANCH_ALPHA);
    }
    if let Some(first) = branches.first() {
        let is_shared = |&index: &usize| {
            branches
                .iter()
                .all(|other| other.path.get(index) == first.path.get(index))
        };
        let shared = (0..first.path.len()).take_while(is_shared).count();
        draw_path(pen, &line(&first.path[..shared]), 1.0);
    }
}

/// On each branch, the moves of the snake that lead to it: at its target, or where it parts from the others if they share that.
fn draw_branch_moves(pen: &mut Pen, drawn: &DrawnRun) {
    let search = drawn.shown.search;
    let (branches, mut signed) = (search.branches(), Vec::<Pos>::new());
    for branch in branches {
        let is_own = |at: &&Pos| branches.iter().any(|other| !other.path.contains(at));
        let fork = search
            .sure_target()
            .and_then(|_| branch.path.iter().find(is_own));
        for (&way, &target) in branch
            .moves
            .iter()
            .zip(fork.or(branch.path.last()).into_iter().cycle())
        {
            let place = signed.iter().filter(|&&other| other == target).count();
            let at = centre(target) + Vec2::new(0.33 * (place as f32 - 1.0), -0.35);
            pen.move_sign(way, at, 0.32, pen.colour(ThemeColour::Accent));
            signed.push(target);
        }
    }
}

fn draw_on_snake(pen: &mut Pen, run: &Run) {
    let (Some((snake, tail)), rules) = (
        run.snake().zip(run.body().next_back()),
        run.scenario().rules(),
    ) else {
        return;
    };
    if run.second() == 0 {
        let at = centre(snake.head()) + 0.55 * vector(snake.heading());
        let colour = pen.colour(ThemeColour::Text);
        pen.overhanging(0.4)
            .move_sign(snake.heading(), at, 0.36, colour);
    }
    if rules.tail == Tail::Vacates && snake.owed() == 0 && snake.length() > 1 {
        pen.art(Art::Ring, centre(tail), 0.9, pen.colour(ThemeColour::Good));
    }
    if shows_length(run) {
        let (corner, size) = (
            centre(tail) + Vec2::new(-0.33, 0.33),
            pen.at_least(0.3, 16.0),
        );
        pen.badge(
            &snake.length().to_string(),
            corner,
            size,
            pen.colour(ThemeColour::Snake),
        );
    }
}

/// The snake's length matters where it may be prey.
pub(in crate::game) fn shows_length(run: &Run) -> bool {
    let scenario = run.scenario();
    scenario.game().has_both() && scenario.rules().hunts == Quarry::Prey
}
