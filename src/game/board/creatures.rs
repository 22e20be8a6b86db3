//! The shark and the snake, gliding between their cells.

use bevy::prelude::*;

use super::{
    pen::{Pen, centre, vector},
    pieces::{LEGIBLE_CELL, ROOMY_CELL},
};
use crate::{
    game::{
        assets::{Art, ThemeColour},
        runs::{Motion, RunPlayer},
    },
    scenario::{Ending, Pos},
    sim::{Snake, TickEvent},
};

/// However far out the view is, a creature is this many pixels across.
const SMALLEST_CREATURE: f32 = 20.0;
/// The snake's body and its outline, to match the head and the tail in `assets/sprites/`.
const TUBE: f32 = 72.0 / 128.0;
const OUTLINED_TUBE: f32 = 80.0 / 128.0;

/// The shark's place, the way it faces, and its size in cells.
pub(super) fn shark_pose(reel: &RunPlayer) -> Option<(Vec2, f32, f32)> {
    let (run, motion) = (reel.run()?, reel.motion());
    let shark = run.shark()?;
    // A shark stays still in a second in which the snake crashes.
    let crashed = run.snake().is_some_and(Snake::has_crashed);
    let progress = motion.filter(|_| !crashed).map_or(1.0, Motion::progress);
    let step = shark.last_step().map(vector);
    let planned = || {
        reel.explanation()
            .and_then(|found| Some(centre(*found.path.first()?) - centre(found.origin)))
    };
    let facing = step.or_else(planned).unwrap_or(Vec2::X);
    let before = motion
        .and_then(|motion| motion.facing)
        .map_or(facing, vector);
    let angle = before.to_angle() + before.angle_to(facing) * (progress * 2.5).min(1.0);
    let scale = 1.45 - 3.0 / (shark.size() as f32 + 3.0);
    Some((
        centre(shark.at()) - step.unwrap_or_default() * (1.0 - progress),
        angle,
        scale,
    ))
}

pub(super) fn draw_shark(pen: &mut Pen, reel: &RunPlayer) {
    let Some(((at, angle, scale), run)) = shark_pose(reel).zip(reel.run()) else {
        return;
    };
    let pen = &mut pen.overhanging(0.2);
    let is_eating = reel.motion().is_some()
        && run
            .status()
            .events()
            .iter()
            .any(|event| matches!(event, TickEvent::AteFish { .. }));
    let bites = is_eating || run.status().ending() == Some(Ending::Bitten);
    let size = pen.at_least(scale, SMALLEST_CREATURE);
    // Among small fish a grey shark is easily lost.
    if pen.layout().cell < ROOMY_CELL {
        let (rim, halo) = (pen.colour(ThemeColour::Ink), pen.colour(ThemeColour::Text));
        pen.overhanging(size).art(Art::Disc, at, size * 1.2, rim);
        pen.overhanging(size).art(Art::Disc, at, size * 1.08, halo);
    }
    pen.overhanging(size / 2.0).turned(
        if bites { Art::SharkBite } else { Art::Shark },
        at,
        size,
        angle,
        Srgba::WHITE,
    );
    if let Some(shark) = run
        .shark()
        .filter(|_| pen.layout().cell >= 2.0 * LEGIBLE_CELL)
    {
        let badge = at + Vec2::new(0.33, -0.33);
        pen.art(Art::Disc, badge, 0.4, pen.colour(ThemeColour::Ink));
        pen.art(Art::Disc, badge, 0.35, pen.colour(ThemeColour::Text));
        pen.number(
            &shark.size().to_string(),
            badge,
            0.25,
            0.28,
            pen.colour(ThemeColour::Ink),
        );
    }
}

pub(super) fn draw_ghost(pen: &mut Pen, ghost: &RunPlayer) {
    if let Some((at, angle, scale)) = shark_pose(ghost) {
        pen.turned(
            Art::Shark,
            at,
            pen.at_least(scale, SMALLEST_CREATURE),
            angle,
            pen.colour(ThemeColour::Wave).with_alpha(0.4),
        );
    }
}

/// The step from one cell of the body to the next, which may be across a wrapping edge.
fn link(from: Pos, to: Pos) -> Vec2 {
    let gap = centre(to) - centre(from);
    if from.manhattan(to) > 1 {
        -gap.normalize()
    } else {
        gap
    }
}

pub(super) fn draw_snake(pen: &mut Pen, reel: &RunPlayer, is_detailed: bool) {
    let Some((run, snake)) = reel.run().and_then(|run| Some((run, run.snake()?))) else {
        return;
    };
    let motion = reel.motion();
    let behind = 1.0 - motion.map_or(1.0, Motion::progress);
    let head_step = motion
        .and_then(|motion| motion.head)
        .map_or(Vec2::ZERO, |old| link(old, snake.head()));
    let head = centre(snake.head()) - head_step * behind;
    let facing = if head_step == Vec2::ZERO {
        vector(snake.heading())
    } else {
        head_step
    };
    if is_detailed {
        let mut cells: Vec<Pos> = run.body().collect();
        let old_tail = motion
            .and_then(|motion| motion.tail)
            .filter(|old| Some(old) != cells.last());
        cells.extend(old_tail);
        let head_cut = if head_step == Vec2::ZERO { 0.0 } else { behind };
        draw_body(
            pen,
            &cells,
            head_cut,
            old_tail.map_or(0.0, |_| 1.0 - behind),
            facing,
        );
    }
    let is_hurt = motion.is_none()
        && run
            .status()
            .ending()
            .is_some_and(|ending| !ending.is_win() && ending != Ending::Endless);
    let size = pen.at_least(
        1.0,
        if is_detailed {
            SMALLEST_CREATURE * 0.7
        } else {
            SMALLEST_CREATURE
        },
    );
    pen.overhanging(size / 2.0).turned(
        if is_hurt { Art::DazedHead } else { Art::Head },
        head,
        size,
        facing.to_angle(),
        Srgba::WHITE,
    );
}

/// Draws a tube through `cells`, from head to tail, less a part of its first and its last link.
fn draw_body(pen: &mut Pen, cells: &[Pos], head_cut: f32, tail_cut: f32, facing: Vec2) {
    let layout = pen.layout();
    let (mut lines, mut bends) = (Vec::new(), Vec::new());
    let mut tail = (cells.first().map_or(Vec2::ZERO, |&at| centre(at)), facing);
    for (index, pair) in cells.windows(2).enumerate() {
        let (back, is_last) = (link(pair[0], pair[1]), index + 2 == cells.len());
        let (from, to) = (
            if index == 0 { head_cut } else { 0.0 },
            if is_last { 1.0 - tail_cut } else { 1.0 },
        );
        if layout.shows(pair[0]) || layout.shows(pair[1]) {
            // Across an edge, the link is drawn both leaving the board and coming back in.
            let starts = [centre(pair[0]), centre(pair[1]) - back];
            lines.extend(
                starts[..if starts[0] == starts[1] { 1 } else { 2 }]
                    .iter()
                    .map(|&start| (start + back * from, start + back * to)),
            );
            bends.extend((index > 0 && back != -tail.1).then_some(centre(pair[0])));
        }
        tail = (centre(pair[1]) - back * (1.0 - to), -back);
    }
    for (width, paint) in [
        (OUTLINED_TUBE, ThemeColour::Ink),
        (TUBE, ThemeColour::Snake),
    ] {
        let colour = pen.colour(paint);
        lines
            .iter()
            .for_each(|&(from, to)| pen.line(from, to, width, colour));
        bends
            .iter()
            .for_each(|&at| pen.art(Art::Disc, at, width, colour));
        if paint == ThemeColour::Ink {
            let tip = if cells.len() == 1 || lines.iter().all(|line| line.0 == line.1) {
                -tail.1 * 0.12
            } else {
                Vec2::ZERO
            };
            pen.turned(
                Art::Tail,
                tail.0 + tip + tail.1 * 0.01,
                1.0,
                tail.1.to_angle(),
                Srgba::WHITE,
            );
        }
    }
    if layout.cell >= LEGIBLE_CELL {
        let is_whole = |&&(from, to): &&(Vec2, Vec2)| {
            from.distance(to) > 0.9 && layout.board().contains(from) && layout.board().contains(to)
        };
        for &(from, to) in lines.iter().filter(is_whole) {
            pen.turned(
                Art::Scales,
                from.midpoint(to),
                1.0,
                (from - to).to_angle(),
                Srgba::WHITE,
            );
        }
    }
}
