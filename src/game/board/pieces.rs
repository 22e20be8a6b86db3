//! Fish, apples and rocks, and the sparks of eating them.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    creatures::shark_pose,
    pen::{Pen, centre},
};
use crate::{
    game::{
        assets::{Art, ThemeColour},
        runs::RunPlayer,
    },
    run::Run,
    scenario::{Apples, Piece, Pos},
    sim::{Appetite, Terrain, TickEvent, search::FishKind},
};

/// Under this many pixels a cell, a number cannot be read.
pub(super) const LEGIBLE_CELL: f32 = 15.0;
/// From this many on, a cell has room for a number in its corner, beside a piece.
pub(super) const ROOMY_CELL: f32 = 2.4 * LEGIBLE_CELL;

/// The three kinds of fish differ in shape as well as in colour.
pub(in crate::game) fn fish_art(fish_kind: FishKind) -> (Art, ThemeColour) {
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

pub(super) fn draw_pieces(pen: &mut Pen, reel: &RunPlayer) {
    let Some(run) = reel.run() else { return };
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
    if reel.motion().is_some_and(|motion| motion.progress() < 0.7) {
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

pub(super) fn draw_effects(pen: &mut Pen, reel: &RunPlayer) {
    let pen = &mut pen.overhanging(0.3);
    for (event, progress) in reel.effects() {
        let (reach, fade) = (1.0 - (1.0 - progress).powi(3), 1.0 - progress * progress);
        let mut scatter = |art, at: Vec2, count: u8, radius: f32, paint| {
            for index in 0..count {
                let way = Vec2::from_angle(TAU * (f32::from(index) + 0.3) / f32::from(count));
                pen.art(
                    art,
                    at + way * radius * (0.4 + 0.6 * reach),
                    0.28 * fade,
                    pen.colour(paint).with_alpha(fade),
                );
            }
        };
        match (event, reel.run()) {
            (TickEvent::AteFish { at, .. }, _) => {
                scatter(Art::Bubble, centre(at), 7, 0.75, ThemeColour::Text)
            }
            (TickEvent::AteApple { at }, _) => {
                scatter(Art::Spark, centre(at), 6, 0.75, ThemeColour::Apple)
            }
            (TickEvent::AppleLanded { at }, _) => {
                scatter(Art::Spark, centre(at), 5, 0.6, ThemeColour::Text)
            }
            (TickEvent::Grew { .. }, _) => {
                let at = shark_pose(reel).map_or(Vec2::ZERO, |(at, ..)| at);
                scatter(Art::Spark, at, 10, 1.2, ThemeColour::Accent);
                pen.art(
                    Art::Ring,
                    at,
                    0.8 + 1.2 * reach,
                    pen.colour(ThemeColour::Accent).with_alpha(0.7 * fade),
                );
            }
            (TickEvent::Ended { ending }, Some(run)) => {
                let at = run.lead().map_or(Vec2::ZERO, centre);
                scatter(
                    Art::Star,
                    at,
                    8,
                    1.1,
                    if ending.is_win() {
                        ThemeColour::Good
                    } else {
                        ThemeColour::Bad
                    },
                );
            }
            _ => {}
        }
    }
}
