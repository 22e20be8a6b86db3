//! Draws a run's [`Annotation`]s.

use bevy::prelude::*;

use super::{
    DrawSystems,
    canvas::Depth,
    layout::{LEGIBLE_CELL, ROOMY_CELL, centre, vector},
    pen::{Boards, DrawnRun, Pen},
};
use crate::{
    game::{
        assets::{Art, ThemeColour},
        runs::Annotation,
    },
    scenario::Pos,
};

const DISTANCE_CORNER: Vec2 = Vec2::new(-0.32, -0.32);
const RANK_CORNER: Vec2 = Vec2::new(0.28, 0.3);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, draw_annotations.in_set(DrawSystems::Draw));
}

fn draw_annotations(mut boards: Boards) {
    for depth in [Depth::Search, Depth::Signs] {
        boards.draw(depth, |pen, drawn| {
            let layout = pen.layout();
            for &(at, annotation) in drawn.shown.annotations.iter().flat_map(|all| &all.0) {
                let is_beneath = matches!(annotation, Annotation::Tint(..));
                if is_beneath == (depth == Depth::Search) && layout.shows(at) {
                    draw(pen, drawn, at, annotation);
                }
            }
        });
    }
}

fn draw(pen: &mut Pen, drawn: &DrawnRun, at: Pos, annotation: Annotation) {
    let (middle, cell, size) = (centre(at), pen.layout().cell, pen.at_least(1.0, 12.0));
    let (run, corner_height) = (drawn.run, pen.at_least(0.17, 10.0));
    let is_taken =
        run.grid().sized_fish(at).is_some() || run.grid().has_snake(at) || run.lead() == Some(at);
    match annotation {
        Annotation::Tint(colour, alpha) => {
            pen.art(Art::Tile, middle, 1.0, pen.colour(colour).with_alpha(alpha))
        }
        Annotation::Frame(colour) => pen.art(Art::Frame, middle, size, pen.colour(colour)),
        Annotation::Ring(colour) => pen.art(Art::Ring, middle, size, pen.colour(colour)),
        Annotation::Target => pen.art(Art::Target, middle, size, pen.colour(ThemeColour::Accent)),
        Annotation::Arrow(direction, colour) if cell >= LEGIBLE_CELL => {
            let (way, colour) = (vector(direction), pen.colour(colour));
            pen.overhanging(0.5).turned(
                Art::Chevron,
                middle + way / 2.0,
                0.75,
                way.to_angle(),
                colour,
            );
        }
        Annotation::Distance(distance) if !is_taken && cell >= LEGIBLE_CELL => {
            pen.number(
                &distance.to_string(),
                middle,
                pen.at_least(0.34, 9.0),
                0.7,
                pen.colour(ThemeColour::Text),
            );
        }
        Annotation::Distance(distance) if cell >= ROOMY_CELL => {
            pen.badge(
                &distance.to_string(),
                middle + DISTANCE_CORNER,
                1.7 * corner_height,
                pen.colour(ThemeColour::Wave),
            );
        }
        Annotation::Rank(rank) if cell >= ROOMY_CELL => {
            let (digits, corner) = (rank.to_string(), middle + RANK_CORNER);
            if is_taken {
                pen.art(
                    Art::Disc,
                    corner,
                    1.5 * corner_height,
                    pen.colour(ThemeColour::Ink),
                );
            }
            pen.number(
                &digits,
                corner,
                corner_height,
                0.36,
                pen.colour(ThemeColour::Accent),
            );
        }
        Annotation::Arrow(..) | Annotation::Distance(_) | Annotation::Rank(_) => {}
    }
}
