//! What explains a board: labels, the search, the ending, the hint and the cursor.

use bevy::{platform::collections::HashSet, prelude::*};

use super::{
    DrawSystems,
    canvas::Depth,
    layout::{LEGIBLE_CELL, ROOMY_CELL, centre, vector},
    pen::{Boards, DIGIT_WIDTH, DrawnRun, Pen},
};
use crate::{
    game::{
        assets::{Art, ThemeColour},
        ui::Slots,
    },
    scenario::{Ending, Pos},
};

/// In the interface's units.
const LABEL_HEIGHT: f32 = 12.0;
/// From afar only the front of the wave is drawn, and only this many cells of it.
const MOST_WAVE_CELLS: usize = 300;
const MOST_RINGS: usize = 40;
const DISTANCE_CORNER: Vec2 = Vec2::new(0.31, 0.33);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, draw_overlays.in_set(DrawSystems::Draw));
}

fn draw_overlays(mut boards: Boards, slots: Slots) {
    let hovered = |pen: &Pen| slots.pointer().and_then(|at| pen.layout().cell_at(at));
    let cursor = |drawn: &DrawnRun| drawn.shown.marks.cursor.filter(|_| !slots.hides_pointer());
    boards.draw(Depth::Border, |pen, drawn| {
        if drawn.shown.scenery.is_none() {
            draw_labels(pen, hovered(pen).or(cursor(drawn)), drawn.pixel_scale);
        }
    });
    boards.draw(Depth::Search, |pen, drawn| {
        draw_search(pen, drawn);
        draw_plan(pen, drawn);
    });
    boards.draw(Depth::Targets, draw_targets);
    boards.draw(Depth::Ending, draw_ending);
    boards.draw(Depth::Cursor, |pen, drawn| {
        draw_click_route(pen, drawn);
        draw_hint(pen, drawn);
        draw_cursor(
            pen,
            hovered(pen).filter(|_| drawn.shown.scenery.is_none()),
            pen.colour(ThemeColour::Text).with_alpha(0.55),
        );
        draw_cursor(pen, cursor(drawn), pen.colour(ThemeColour::Accent));
    });
}

/// Row and column numbers, thinned out to fit, with those of `marked` picked out.
fn draw_labels(pen: &mut Pen, marked: Option<Pos>, pixel_scale: f32) {
    let layout = pen.layout();
    let height = LABEL_HEIGHT * pixel_scale / layout.cell;
    let shown = Rect::from_corners(
        layout.to_cells(layout.shown().min),
        layout.to_cells(layout.shown().max),
    );
    let pen = &mut pen.overhanging(4.0 * height);
    pen.fill(shown.inflate(0.2 * height), pen.colour(ThemeColour::Button));
    let width_of = |number: u16| (number.max(1).ilog10() + 1) as f32 * DIGIT_WIDTH * height;
    for (axis, lines) in layout.visible().into_iter().enumerate() {
        let room = if axis == 0 {
            width_of(lines.end) + 0.3 * height
        } else {
            1.3 * height
        };
        let room = if room > 1.0 { room * 1.5 } else { room };
        let every = [1, 2, 5, 10, 20, 50, 100, 200, 500]
            .into_iter()
            .find(|&every| f32::from(every) >= room)
            .unwrap_or(1000);
        let picked = marked.map(|at| [at.column(), at.row()][axis]);
        let is_clear =
            |number: u16| picked.is_none_or(|picked| f32::from(picked.abs_diff(number)) >= room);
        for number in lines.map(|line| line + 1) {
            let (middle, is_picked) = (f32::from(number) - 0.5, Some(number) == picked);
            let is_due =
                number.is_multiple_of(every) || number == 1 && f32::from(every) > 1.0 + room;
            if (is_picked || is_due && is_clear(number))
                && (shown.min[axis]..=shown.max[axis]).contains(&middle)
            {
                let beside =
                    Vec2::new(shown.min.x - 0.65 * height - width_of(number) / 2.0, middle);
                let at = if axis == 0 {
                    Vec2::new(middle, shown.min.y - 1.1 * height)
                } else {
                    beside
                };
                pen.number(
                    &number.to_string(),
                    at,
                    height,
                    f32::MAX,
                    pen.colour(if is_picked {
                        ThemeColour::Accent
                    } else {
                        ThemeColour::Faint
                    }),
                );
            }
        }
    }
}

/// The wavefront with its distances, and the chosen path.
fn draw_search(pen: &mut Pen, drawn: &DrawnRun) {
    let (Some(found), run, marks) = (
        drawn.shown.search.explanation(),
        drawn.run,
        drawn.shown.marks,
    ) else {
        return;
    };
    let is_spreading = marks.waves && drawn.shown.search.spread().is_running();
    let layout = pen.layout();
    let spread = drawn.shown.search.spread().progress();
    let deepest = found.reached.last().map_or(1, |&(_, distance)| distance) as f32;
    let front = (spread * deepest).ceil();
    let reached = &found.reached[..if marks.waves {
        found
            .reached
            .partition_point(|&(_, distance)| distance as f32 <= front)
    } else {
        0
    }];
    let is_legible = drawn.is_detailed && layout.cell >= LEGIBLE_CELL;
    let cells: Vec<(Pos, u32)> = if is_legible {
        let origin = marks.waves.then_some((found.origin, 0));
        origin
            .into_iter()
            .chain(reached.iter().copied())
            .filter(|&(at, _)| layout.shows(at))
            .collect()
    } else {
        let rim = &reached[reached.partition_point(|&(_, distance)| (distance as f32) < front)..];
        rim.iter()
            .copied()
            .step_by(rim.len() / MOST_WAVE_CELLS + 1)
            .collect()
    };
    for &(at, distance) in &cells {
        let strength = if distance as f32 == front {
            0.3
        } else {
            0.05 + 0.13 * distance as f32 / deepest
        };
        let colour =
            pen.colour(ThemeColour::Wave)
                .with_alpha(if is_legible { strength } else { 0.9 });
        pen.art(Art::Tile, centre(at), pen.at_least(1.0, 3.0), colour);
    }
    if !is_spreading && marks.path && drawn.shown.search.branches().is_empty() {
        let cells: Vec<Vec2> = [found.origin]
            .iter()
            .chain(&found.path)
            .skip(found.swum)
            .map(|&at| centre(at))
            .collect();
        draw_path(pen, &cells, 1.0);
    }
    if !is_legible {
        return;
    }
    let path: HashSet<Pos> = found.path.iter().copied().collect();
    for (at, distance) in cells {
        // A cell that is taken has room for its distance only in the corner, and a small one not at all.
        let is_taken = run.grid().sized_fish(at).is_some() || path.contains(&at);
        let colour = pen.colour(ThemeColour::Text).with_alpha(0.8);
        if layout.cell >= ROOMY_CELL {
            pen.number(
                &distance.to_string(),
                centre(at) - DISTANCE_CORNER,
                pen.at_least(0.17, 10.0),
                0.34,
                colour,
            );
        } else if !is_taken {
            pen.number(&distance.to_string(), centre(at), 0.42, 0.8, colour);
        }
    }
}

/// The line of the autopilot's plan. It has a gap where the snake wraps round an edge.
fn draw_plan(pen: &mut Pen, drawn: &DrawnRun) {
    let cells: Vec<Pos> = drawn
        .run
        .lead()
        .into_iter()
        .chain(drawn.shown.plan.0.iter().copied())
        .collect();
    for stretch in cells.chunk_by(|from, &to| from.manhattan(to) == 1) {
        draw_path(
            pen,
            &stretch.iter().map(|&at| centre(at)).collect::<Vec<_>>(),
            1.0,
        );
    }
}

pub(super) fn draw_path(pen: &mut Pen, cells: &[Vec2], alpha: f32) {
    let (colour, width) = (
        pen.colour(ThemeColour::Path).with_alpha(alpha),
        pen.at_least(0.06, 2.0),
    );
    // Straight stretches are single lines, so a long path costs only its bends.
    let mut start = 0;
    for index in 1..cells.len() {
        let step = cells[index] - cells[index - 1];
        if cells
            .get(index + 1)
            .is_none_or(|&next| next - cells[index] != step)
        {
            pen.line(
                cells[start] - step * width / 2.0,
                cells[index],
                width,
                colour,
            );
            start = index;
        }
    }
    if pen.layout().cell < LEGIBLE_CELL {
        return;
    }
    for pair in cells.windows(2) {
        pen.turned(
            Art::Chevron,
            pair[0].midpoint(pair[1]),
            0.7,
            (pair[1] - pair[0]).to_angle(),
            colour,
        );
    }
}

/// Rings on the tied fish, and brackets on the winner.
fn draw_targets(pen: &mut Pen, drawn: &DrawnRun) {
    let (search, marks) = (drawn.shown.search, drawn.shown.marks);
    let Some(found) = search
        .explanation()
        .filter(|_| !marks.waves || !search.spread().is_running())
    else {
        return;
    };
    let size = pen.at_least(1.0, 14.0);
    for &at in found
        .tied
        .iter()
        .filter(|&&at| marks.waves && Some(at) != found.target())
        .take(MOST_RINGS)
    {
        pen.art(
            Art::Ring,
            centre(at),
            size,
            pen.colour(ThemeColour::Text).with_alpha(0.85),
        );
    }
    if let Some(target) = search.sure_target() {
        pen.art(
            Art::Target,
            centre(target),
            size,
            pen.colour(ThemeColour::Accent),
        );
    }
    // The rings cover the corner, and these are the distances that matter most.
    if !marks.waves || pen.layout().cell < ROOMY_CELL {
        return;
    }
    for &at in found.tied.iter().take(MOST_RINGS) {
        let (corner, height) = (centre(at) - DISTANCE_CORNER, pen.at_least(0.17, 10.0));
        let distance = found.reached.last().map_or(0, |&(_, distance)| distance);
        pen.art(
            Art::Disc,
            corner,
            1.7 * height,
            pen.colour(ThemeColour::Ink),
        );
        pen.number(
            &distance.to_string(),
            corner,
            height,
            1.4 * height,
            pen.colour(ThemeColour::Badge),
        );
    }
}

/// Marks what the snake hit.
fn draw_ending(pen: &mut Pen, drawn: &DrawnRun) {
    let (run, Some(snake)) = (drawn.run, drawn.run.snake()) else {
        return;
    };
    let (size, bad) = (pen.at_least(1.0, 18.0), pen.colour(ThemeColour::Bad));
    let pen = &mut pen.overhanging(size / 2.0);
    let spot = match run.status().ending() {
        Some(
            Ending::HitEdge
            | Ending::HitRock
            | Ending::HitBody
            | Ending::HitTail
            | Ending::HitShark,
        ) => {
            if run.grid().terrain(snake.ahead()).is_some() {
                pen.art(Art::Frame, centre(snake.ahead()), size, bad);
            }
            centre(snake.head()) + vector(snake.heading()) * 0.5
        }
        Some(Ending::Bitten) => run.shark().map_or(Vec2::ZERO, |shark| {
            centre(shark.at()) + shark.last_step().map_or(Vec2::ZERO, vector) * 0.4
        }),
        _ => return,
    };
    pen.art(Art::Burst, spot, 0.52 * size, bad);
    pen.art(Art::Burst, spot, 0.3 * size, pen.colour(ThemeColour::Text));
}

/// Dots along the way, and at its end the number of moves.
fn draw_click_route(pen: &mut Pen, drawn: &DrawnRun) {
    let Some((route, &end)) = drawn
        .shown
        .click_route
        .and_then(|route| Some((route, route.cells.last()?)))
    else {
        return;
    };
    let colour = pen.colour(if route.is_fatal {
        ThemeColour::Bad
    } else {
        ThemeColour::Text
    });
    let (layout, passed) = (pen.layout(), &route.cells[..route.cells.len() - 1]);
    for &at in passed
        .iter()
        .filter(|&&at| layout.shows(at))
        .take(MOST_WAVE_CELLS)
    {
        pen.art(
            Art::Disc,
            centre(at),
            pen.at_least(0.16, 3.0),
            colour.with_alpha(0.8),
        );
    }
    pen.art(
        Art::Frame,
        centre(end),
        pen.at_least(1.0, 8.0),
        colour.with_alpha(0.8),
    );
    let size = pen.at_least(0.38, 22.0);
    pen.overhanging(size).badge(
        &route.cells.len().to_string(),
        centre(end) + 0.32,
        size,
        colour,
    );
}

fn draw_hint(pen: &mut Pen, drawn: &DrawnRun) {
    let Some((at, direction)) = drawn.run.lead().zip(drawn.shown.marks.hint) else {
        return;
    };
    let (way, colour) = (vector(direction), pen.colour(ThemeColour::Good));
    let size = pen.at_least(1.0, 24.0);
    pen.art(Art::Frame, centre(at) + way, 1.0, colour);
    pen.move_sign(
        direction,
        centre(at) + way * 0.55 * size,
        0.42 * size,
        colour,
    );
}

fn draw_cursor(pen: &mut Pen, at: Option<Pos>, colour: Srgba) {
    if let Some(at) = at {
        pen.art(Art::Frame, centre(at), pen.at_least(1.0, 8.0), colour);
    }
}
