//! Drawing in the units of a board: a cell is 1 across, and the first is centred on (0.5, 0.5).

use bevy::prelude::*;

use super::{
    canvas::{Canvas, Source},
    viewport::BoardLayout,
};
use crate::{
    game::assets::{Art, Theme, ThemeColour},
    scenario::{Direction, Pos},
};

/// A digit's advance, as a part of its height.
pub(super) const DIGIT_WIDTH: f32 = 0.62;

pub(super) fn centre(at: Pos) -> Vec2 {
    // A position just off the top or the left edge has wrapped round.
    Vec2::new((at.x() as i16).into(), (at.y() as i16).into()) + 0.5
}

pub(super) fn vector(direction: Direction) -> Vec2 {
    let (right, down) = direction.offset();
    Vec2::new(right.into(), down.into())
}

pub(super) struct Pen<'a> {
    canvas: &'a mut Canvas,
    theme: &'a Theme,
    layout: BoardLayout,
    clip: Rect,
}

impl<'a> Pen<'a> {
    pub(super) fn new(canvas: &'a mut Canvas, theme: &'a Theme, layout: BoardLayout) -> Self {
        Self {
            canvas,
            theme,
            layout,
            clip: layout.shown(),
        }
    }

    pub(super) fn layout(&self) -> BoardLayout {
        self.layout
    }

    pub(super) fn theme(&self) -> &Theme {
        self.theme
    }

    pub(super) fn colour(&self, paint: ThemeColour) -> Srgba {
        self.theme.get(paint)
    }

    /// A pen that may also draw `margin` cells beyond what is shown of the board.
    pub(super) fn overhanging(&mut self, margin: f32) -> Pen<'_> {
        Pen {
            clip: self.clip.inflate(margin * self.layout.cell),
            canvas: self.canvas,
            ..*self
        }
    }

    /// `size`, or more if that would come to fewer than `pixels`.
    pub(super) fn at_least(&self, size: f32, pixels: f32) -> f32 {
        size.max(pixels / self.layout.cell)
    }

    pub(super) fn stamp(&mut self, source: Source, cells: Rect, angle: f32, colour: Srgba) {
        let rect = Rect {
            min: self.layout.to_pixels(cells.min),
            max: self.layout.to_pixels(cells.max),
        };
        self.canvas.stamp(source, rect, angle, colour, self.clip);
    }

    pub(super) fn art(&mut self, art: Art, at: Vec2, size: f32, colour: Srgba) {
        self.turned(art, at, size, 0.0, colour);
    }

    pub(super) fn turned(&mut self, art: Art, at: Vec2, size: f32, angle: f32, colour: Srgba) {
        self.stamp(
            Source::Art(art),
            Rect::from_center_size(at, Vec2::splat(size)),
            angle,
            colour,
        );
    }

    pub(super) fn fill(&mut self, cells: Rect, colour: Srgba) {
        self.stamp(Source::Solid, cells, 0.0, colour);
    }

    /// A level or an upright line, with square ends.
    pub(super) fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Srgba) {
        let across = if from.y == to.y { Vec2::Y } else { Vec2::X } * width / 2.0;
        self.fill(
            Rect::from_corners(from.min(to) - across, from.max(to) + across),
            colour,
        );
    }

    /// Digits centred on `at`, made smaller if they would be wider than `room`.
    pub(super) fn number(&mut self, digits: &str, at: Vec2, height: f32, room: f32, colour: Srgba) {
        let count = digits.len() as f32;
        let height = height.min(room / (count * DIGIT_WIDTH));
        for (index, digit) in digits.chars().enumerate() {
            let shift = (index as f32 - (count - 1.0) / 2.0) * height * DIGIT_WIDTH;
            self.art(Art::digit(digit), at + Vec2::X * shift, height, colour);
        }
    }
}
