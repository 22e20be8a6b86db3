//! A board at second 0, small, drawn from its scenario with no run.

use bevy::prelude::*;

use super::{
    Canvas,
    canvas::Depth,
    layout::{BoardLayout, LEGIBLE_CELL, centre, vector},
    pen::Pen,
    pieces::{draw_size, fish_art, rock_art},
};
use crate::{
    game::assets::{Art, Theme, ThemeColour},
    scenario::{Board, Direction, Piece, Scenario},
    sim::Diet,
};

/// A crowded board shows a sample of its pieces.
const MOST_PIECES: usize = 400;

/// Returns the pixels that it takes. With `is_scenic`, rocks join into shapes as they do in play.
pub(in crate::game) fn draw_preview(
    canvas: &mut Canvas,
    theme: &Theme,
    area: Rect,
    scenario: &Scenario,
    is_scenic: bool,
) -> Rect {
    let (board, rules) = (scenario.board(), scenario.rules());
    let layout = BoardLayout::fitted(area, board.extent(), 0.0, area.height() / 3.0);
    let pen = &mut Pen::new(canvas, theme, layout, Depth::Pieces);
    pen.fill(layout.board(), pen.colour(ThemeColour::Water));
    let diet = Diet::new(rules.start_size, &rules, 0);
    let size = pen.at_least(1.0, 5.0);
    let is_joined = is_scenic && layout.cell >= 6.0;
    if is_joined {
        draw_joined_rocks(pen, board);
    }
    for at in scenario.body_cells().into_iter().take(MOST_PIECES) {
        pen.art(Art::Disc, centre(at), size, pen.colour(ThemeColour::Snake));
    }
    let every = board.pieces().len() / MOST_PIECES + 1;
    for (at, piece) in board.pieces().step_by(every) {
        let (art, angle) = match piece {
            Piece::Rock if is_joined => continue,
            Piece::Rock => (rock_art(at), 0.0),
            Piece::Apple => (Art::Apple, 0.0),
            Piece::Fish(size) => (fish_art(diet.fish_kind(size)).0, 0.0),
            Piece::Shark => (Art::Shark, 0.0),
            Piece::Snake(heading) => (Art::Head, vector(heading).to_angle()),
            Piece::Water => continue,
        };
        pen.turned(
            art,
            centre(at),
            if piece.is_creature() {
                pen.at_least(1.1, 12.0)
            } else {
                size
            },
            angle,
            Srgba::WHITE,
        );
    }
    if layout.cell >= 1.5 * LEGIBLE_CELL {
        for (at, size) in board.fish() {
            draw_size(pen, centre(at), size, 0.46, 0.46);
        }
    }
    layout.shown()
}

fn draw_joined_rocks(pen: &mut Pen, board: &Board) {
    for (growth, paint) in [(0.1, ThemeColour::Ink), (0.0, ThemeColour::Rock)] {
        for at in board.all(Piece::Rock) {
            let is_rock = |at| board.get(at) == Piece::Rock;
            let (right, below) = (at.step(Direction::Right), at.step(Direction::Down));
            let joints = [
                (is_rock(right), Vec2::X),
                (is_rock(below), Vec2::Y),
                (
                    [right, below, right.step(Direction::Down)]
                        .into_iter()
                        .all(is_rock),
                    Vec2::ONE,
                ),
            ];
            let joined = joints
                .into_iter()
                .filter_map(|(is_joined, way)| is_joined.then_some(way / 2.0));
            for shift in joined.chain([Vec2::ZERO]) {
                pen.art(
                    Art::Tile,
                    centre(at) + shift,
                    1.0 + growth,
                    pen.colour(paint),
                );
            }
        }
    }
}
