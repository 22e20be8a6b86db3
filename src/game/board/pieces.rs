//! Fish, apples and rocks.

use bevy::prelude::*;

use super::{
    DrawSystems,
    canvas::Depth,
    layout::{LEGIBLE_CELL, centre},
    pen::{Boards, DrawnRun, Pen},
};
use crate::{
    game::{
        assets::{Art, ThemeColour},
        runs::ARRIVAL,
    },
    run::Run,
    scenario::{Apples, Piece, Pos},
    sim::{Appetite, Terrain, TickEvent, search::FishKind},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (|mut boards: Boards| boards.draw(Depth::Pieces, draw_pieces)).in_set(DrawSystems::Draw),
    );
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
                    diet = Some(
                        Appetite {
                            size: size - 1,
                            meals: 0,
                        }
                        .diet(&run.scenario().rules(), 0),
                    );
                }
                _ => {}
            }
        }
    }

    let fish_scale = |size: u32| {
        if layout.cell < 30.0 {
            1.0
        } else {
            1.04 - 0.6 / (size as f32 + 1.0)
        }
    };
    for &(at, piece) in &pieces {
        match (piece, diet) {
            (Piece::Rock, _) => pen.art(rock_art(at), centre(at), 1.0, Srgba::WHITE),
            (Piece::Apple, _) => pen.art(
                Art::Apple,
                centre(at),
                pen.at_least(0.8, 10.0),
                Srgba::WHITE,
            ),
            (Piece::Fish(size), Some(diet)) => {
                pen.art(
                    fish_art(diet.fish_kind(size)).0,
                    centre(at),
                    pen.at_least(fish_scale(size), 8.0),
                    Srgba::WHITE,
                );
            }
            _ => {}
        }
    }
    for (at, piece) in pieces.into_iter().filter(|_| layout.cell >= LEGIBLE_CELL) {
        if let Piece::Fish(size) = piece {
            draw_size(
                pen,
                at,
                size,
                if layout.cell < 30.0 { 0.52 } else { 0.38 },
                0.46 * fish_scale(size),
            );
        }
    }
}

pub(super) fn draw_size(pen: &mut Pen, at: Pos, size: u32, height: f32, room: f32) {
    let digits = if size > 9999 {
        "9999+".into()
    } else {
        size.to_string()
    };
    pen.number(
        &digits,
        centre(at) - Vec2::X * 0.01,
        height,
        room,
        pen.colour(ThemeColour::Ink),
    );
}
