//! The mapping between cells and pixels.

use bevy::prelude::*;

use crate::scenario::{Board, Direction, Extent, Pos};

/// In the interface's units. Smaller cells are drawn as plain squares of colour, unless the board has few pieces.
const DETAILED_CELL: f32 = 17.0;
const FEW_PIECES: usize = 600;
/// Under this many pixels a cell, a number cannot be read.
pub(super) const LEGIBLE_CELL: f32 = 15.0;
/// A cell of at least this many pixels has room for a number in its corner, beside a piece.
pub(super) const ROOMY_CELL: f32 = 2.4 * LEGIBLE_CELL;

/// In cells: a cell is 1 across, and the first is centred on (0.5, 0.5).
pub(super) fn centre(at: Pos) -> Vec2 {
    // A position just off the top or the left edge has wrapped round.
    Vec2::new((at.x() as i16).into(), (at.y() as i16).into()) + 0.5
}

pub(super) fn vector(direction: Direction) -> Vec2 {
    let (right, down) = direction.offset();
    Vec2::new(right.into(), down.into())
}

/// A number from 0 to 1 that seems random, and is always the same for a spot and a purpose.
pub(super) fn scatter(spot: IVec2, purpose: u32) -> f32 {
    let mixed =
        [spot.x as u32, spot.y as u32, purpose]
            .into_iter()
            .fold(0x9e37_79b9_u32, |hash, part| {
                let hash = (hash ^ part).wrapping_mul(0x85eb_ca6b);
                (hash ^ hash >> 15)
                    .wrapping_mul(0xc2b2_ae35)
                    .rotate_left(13)
            });
    (mixed >> 8) as f32 / (1 << 24) as f32
}

/// One of `items`, by a number from [`scatter`].
pub(super) fn pick<T: Copy>(items: &[T], number: f32) -> T {
    items[(number * items.len() as f32) as usize]
}

/// Where a board lies in the window, in physical pixels.
#[derive(Clone, Copy, Debug)]
pub(in crate::game) struct BoardLayout {
    pub(super) area: Rect,
    corner: Vec2,
    pub(super) cell: f32,
    pub(super) extent: Extent,
}

pub(super) fn cells_of(extent: Extent) -> Vec2 {
    Vec2::new(extent.columns.into(), extent.rows.into())
}

impl BoardLayout {
    /// The whole board in the middle of `area`, with `margin` cells to spare on each side.
    pub(super) fn fitted(area: Rect, extent: Extent, margin: f32, largest_cell: f32) -> Self {
        let cell = (area.size() / (cells_of(extent) + 2.0 * margin))
            .min_element()
            .clamp(0.01, largest_cell);
        Self::around(area, extent, cell, cells_of(extent) / 2.0)
    }

    /// Cells of `cell` pixels from the window's corner, enough to cover it.
    pub(super) fn covering(window: Vec2, cell: f32) -> Self {
        let cells = (window / cell).ceil().as_u16vec2();
        Self {
            area: Rect::from_corners(Vec2::ZERO, window),
            corner: Vec2::ZERO,
            cell,
            extent: Extent {
                rows: cells.y,
                columns: cells.x,
            },
        }
    }

    /// Cells of a whole number of pixels keep the lines between them even.
    pub(super) fn around(area: Rect, extent: Extent, cell: f32, middle: Vec2) -> Self {
        let cell = if cell > 8.0 { cell.floor() } else { cell };
        Self {
            area,
            corner: (area.center() - middle * cell).round(),
            cell,
            extent,
        }
    }

    pub(in crate::game) fn to_pixels(self, cells: Vec2) -> Vec2 {
        self.corner + cells * self.cell
    }

    pub(super) fn to_cells(self, pixels: Vec2) -> Vec2 {
        (pixels - self.corner) / self.cell
    }

    pub(super) fn board(self) -> Rect {
        Rect::from_corners(Vec2::ZERO, cells_of(self.extent))
    }

    /// The pixels in which some of the board shows.
    pub(super) fn shown(self) -> Rect {
        Rect::from_corners(self.corner, self.to_pixels(cells_of(self.extent))).intersect(self.area)
    }

    /// The columns and the rows that show.
    pub(super) fn visible(self) -> [std::ops::Range<u16>; 2] {
        let (first, end) = (
            self.to_cells(self.shown().min),
            self.to_cells(self.shown().max)
                .ceil()
                .min(cells_of(self.extent)),
        );
        [first.x as u16..end.x as u16, first.y as u16..end.y as u16]
    }

    pub(super) fn visible_cells(self) -> impl Iterator<Item = Pos> {
        let [columns, rows] = self.visible();
        rows.flat_map(move |y| columns.clone().map(move |x| Pos::from_xy(x, y)))
    }

    pub(super) fn shows(self, at: Pos) -> bool {
        self.area
            .inflate(self.cell)
            .contains(self.to_pixels(centre(at)))
    }

    /// `size` in cells, or more if that would come to fewer than `pixels`.
    pub(super) fn at_least(self, size: f32, pixels: f32) -> f32 {
        size.max(pixels / self.cell)
    }

    pub(super) fn rect_to_pixels(self, cells: Rect) -> Rect {
        Rect {
            min: self.to_pixels(cells.min),
            max: self.to_pixels(cells.max),
        }
    }

    pub(super) fn shows_detail(self, board: &Board, pixel_scale: f32) -> bool {
        self.cell >= DETAILED_CELL * pixel_scale
            || self.cell >= 3.0 && board.pieces().nth(FEW_PIECES).is_none()
    }

    pub(in crate::game) fn cell_at(self, pixels: Vec2) -> Option<Pos> {
        let cells = self.to_cells(pixels);
        let at = Pos::from_xy(cells.x as u16, cells.y as u16);
        (self.shown().contains(pixels) && self.extent.contains(at)).then_some(at)
    }
}
