//! Fish, apples and rocks.

use bevy::prelude::*;

use super::{
    DrawSystems,
    canvas::Depth,
    layout::{LEGIBLE_CELL, centre, scatter},
    pen::{Boards, DrawnRun, Pen},
};
use crate::{
    game::{
        assets::{Art, ThemeColour},
        runs::ARRIVAL,
    },
    run::Run,
    scenario::{Apples, Ending, Piece, Pos},
    sim::{Diet, FishKind, Terrain, TickEvent},
};

pub(super) fn plugin(app: &mut App) {
    let draw = |mut boards: Boards| {
        boards.draw(Depth::Pieces, draw_pieces);
        boards.draw(Depth::Shielded, draw_shielded_fish);
        boards.draw(Depth::SharkBadge, draw_piece_under_shark);
    };
    app.add_systems(PostUpdate, draw.in_set(DrawSystems::Draw));
}

/// The three kinds of fish differ in shape as well as in colour.
pub(super) fn fish_art(fish_kind: FishKind) -> (Art, ThemeColour) {
    match fish_kind {
        FishKind::Prey => (Art::Prey, ThemeColour::Prey),
        FishKind::Passable => (Art::Peer, ThemeColour::Peer),
        FishKind::Blocking => (Art::Blocker, ThemeColour::Blocker),
    }
}

pub(super) fn rock_art(at: Pos) -> Art {
    if (at.x() + 2 * at.y()).is_multiple_of(3) {
        Art::OtherRock
    } else {
        Art::Rock
    }
}

fn piece_at(run: &Run, at: Pos) -> Option<Piece> {
    let grid = run.grid();
    match grid.sized_fish(at) {
        _ if grid.terrain(at) == Some(Terrain::Rock) => Some(Piece::Rock),
        Some((_, size)) => Some(Piece::Fish(size)),
        None => grid.apple(at).map(|_| Piece::Apple),
    }
}

fn draw_pieces(pen: &mut Pen, drawn: &DrawnRun) {
    let Some(run) = drawn.is_detailed.then_some(drawn.run) else {
        return;
    };
    let layout = pen.layout();
    // From afar the few pieces are found in the scenario's list, and not by looking at every cell.
    let looked_at: Vec<Pos> =
        if layout.cell >= LEGIBLE_CELL || run.scenario().rules().apples == Apples::Respawn {
            layout.visible_cells().collect()
        } else {
            run.scenario().board().pieces().map(|(at, _)| at).collect()
        };
    let mut pieces: Vec<(Pos, Piece)> = looked_at
        .into_iter()
        .filter_map(|at| Some((at, piece_at(run, at)?)))
        .collect();
    let mut diet = run.diet();
    // A meal stays in sight, as the shark saw it, until the mouth gets there.
    if drawn.shown.glide.progress() < ARRIVAL {
        for event in run.status().events() {
            match *event {
                TickEvent::AteFish { at, size } => pieces.push((at, Piece::Fish(size))),
                TickEvent::AteApple { at } => pieces.push((at, Piece::Apple)),
                TickEvent::Grew { size } => {
                    diet = Some(Diet::new(size - 1, &run.scenario().rules(), 0));
                }
                _ => {}
            }
        }
    }

    pieces.retain(|&(at, piece)| !matches!(piece, Piece::Fish(_)) || !run.grid().has_snake(at));
    for &(at, piece) in &pieces {
        let (middle, angle) = drift(drawn, at);
        match (piece, diet) {
            // The shore draws the rocks that it joins.
            (Piece::Rock, _) if drawn.idle_seconds.is_none() => {
                pen.art(rock_art(at), centre(at), 1.0, Srgba::WHITE)
            }
            (Piece::Apple, _) => pen.turned(
                Art::Apple,
                middle,
                pen.at_least(0.8, 10.0),
                angle,
                Srgba::WHITE,
            ),
            (Piece::Fish(size), Some(diet)) => {
                let art = fish_face(drawn, at, diet.fish_kind(size));
                pen.turned(
                    art,
                    middle,
                    pen.at_least(fish_scale(pen, size), 8.0),
                    angle,
                    Srgba::WHITE,
                );
                if drawn.idle_seconds.is_some() && is_saved(drawn) {
                    let heart = middle + Vec2::new(0.32, -0.42) + (middle - centre(at));
                    pen.turned(
                        Art::Heart,
                        heart,
                        0.28,
                        0.3,
                        pen.colour(ThemeColour::Blocker),
                    );
                }
            }
            _ => {}
        }
    }
    if layout.cell < LEGIBLE_CELL {
        return;
    }
    let growth = run.scenario().rules().growth;
    for (at, piece) in pieces {
        if let Piece::Fish(size) = piece {
            let height = if layout.cell < 30.0 { 0.52 } else { 0.38 };
            draw_size(
                pen,
                drift(drawn, at).0,
                size,
                height,
                0.46 * fish_scale(pen, size),
            );
        } else if piece == Piece::Apple && growth != 1 {
            let (at, colour) = (
                drift(drawn, at).0 + Vec2::Y * 0.07,
                pen.colour(ThemeColour::Ink),
            );
            pen.number(&format!("+{growth}"), at, 0.36, 0.52, colour);
        }
    }
}

fn fish_scale(pen: &Pen, size: u32) -> f32 {
    if pen.layout().cell < 30.0 {
        1.0
    } else {
        1.04 - 0.6 / (size as f32 + 1.0)
    }
}

fn is_saved(drawn: &DrawnRun) -> bool {
    drawn.run.status().ending() == Some(Ending::Starved)
}

/// Where a piece is and how it leans, as it bobs in the water or hops for joy.
fn drift(drawn: &DrawnRun, at: Pos) -> (Vec2, f32) {
    let Some(seconds) = drawn.idle_seconds else {
        return (centre(at), 0.0);
    };
    let phase = 2.0 * seconds + 6.0 * scatter(centre(at).as_ivec2(), 0);
    if is_saved(drawn) && drawn.run.grid().sized_fish(at).is_some() {
        (
            centre(at) - Vec2::Y * 0.14 * (2.5 * phase).sin().abs(),
            0.2 * (2.5 * phase).cos(),
        )
    } else {
        (
            centre(at) + Vec2::Y * 0.025 * phase.sin(),
            0.05 * phase.cos(),
        )
    }
}

/// Saved fish cheer, and prey is afraid when the shark is after it or next to it.
fn fish_face(drawn: &DrawnRun, at: Pos, fish_kind: FishKind) -> Art {
    let is_target = drawn.shown.search.sure_target() == Some(at);
    let is_near = drawn
        .run
        .shark()
        .is_some_and(|shark| shark.at().manhattan(at) <= 1);
    match fish_kind {
        FishKind::Prey if is_saved(drawn) => Art::HappyPrey,
        FishKind::Passable if is_saved(drawn) => Art::HappyPeer,
        FishKind::Blocking if is_saved(drawn) => Art::HappyBlocker,
        FishKind::Prey if drawn.idle_seconds.is_some() && (is_target || is_near) => Art::ScaredPrey,
        _ => fish_art(fish_kind).0,
    }
}

/// A fish under the snake shows through it, in a bubble. Under the head it keeps off the face.
fn draw_shielded_fish(pen: &mut Pen, drawn: &DrawnRun) {
    let Some(diet) = drawn.run.diet().filter(|_| drawn.is_detailed) else {
        return;
    };
    for (index, at) in drawn.run.body().enumerate() {
        if let Some((_, size)) = drawn.run.grid().sized_fish(at) {
            let (shift, scale) = if index == 0 {
                (0.27, 0.62)
            } else {
                (0.0, 0.86)
            };
            let (middle, pen) = (drift(drawn, at).0 + shift, &mut pen.overhanging(0.2));
            pen.art(Art::Bubble, middle, scale, pen.colour(ThemeColour::Text));
            pen.art(
                fish_face(drawn, at, diet.fish_kind(size)),
                middle,
                0.74 * scale,
                Srgba::WHITE.with_alpha(0.9),
            );
            draw_size(pen, middle, size, 0.36 * scale, 0.36 * scale);
        }
    }
}

/// What the shark is swimming over shows at the bottom of its cell.
fn draw_piece_under_shark(pen: &mut Pen, drawn: &DrawnRun) {
    let is_seen = pen.layout().cell >= 2.0 * LEGIBLE_CELL && !drawn.shown.glide.is_running();
    let Some((shark, diet)) = drawn.run.shark().zip(drawn.run.diet()).filter(|_| is_seen) else {
        return;
    };
    let at_foot = centre(shark.at()) + Vec2::new(-0.02, 0.29);
    match piece_at(drawn.run, shark.at()) {
        Some(Piece::Apple) => pen.art(Art::Apple, at_foot, 0.44, Srgba::WHITE),
        Some(Piece::Fish(size)) => {
            pen.art(fish_art(diet.fish_kind(size)).0, at_foot, 0.5, Srgba::WHITE);
            draw_size(pen, at_foot, size, 0.24, 0.24);
        }
        _ => {}
    }
}

pub(super) fn draw_size(pen: &mut Pen, at: Vec2, size: u32, height: f32, room: f32) {
    let digits = if size > 9999 {
        "9999+".into()
    } else {
        size.to_string()
    };
    pen.number(
        &digits,
        at - Vec2::X * 0.01,
        height,
        room,
        pen.colour(ThemeColour::Ink),
    );
}
