//! A board as a place: rocks that join each other and the shore, and open edges where the board wraps.

use bevy::prelude::*;

use super::{
    DrawSystems,
    canvas::Depth,
    layout::{BoardLayout, cells_of, centre, pick, scatter},
    pen::{Boards, DrawnRun, Pen},
    software::SoftwareRenderer,
};
use crate::{
    game::assets::{Art, ThemeColour},
    scenario::{Edges, Pos},
    sim::{Grid, Terrain},
};

/// In cells.
pub(super) const SHORE_WIDTH: f32 = 0.62;

pub(super) const BOULDERS: [Art; 3] = [Art::Boulder1, Art::Boulder2, Art::Boulder3];
pub(super) const PLANTS: [(Art, ThemeColour); 7] = [
    (Art::Kelp, ThemeColour::Kelp),
    (Art::Kelp, ThemeColour::Kelp),
    (Art::Seagrass, ThemeColour::Kelp),
    (Art::Coral, ThemeColour::Coral),
    (Art::SeaFan, ThemeColour::Coral),
    (Art::Sponge, ThemeColour::Coral),
    (Art::Anemone, ThemeColour::Coral),
];
pub(super) const SMALL_LIFE: [Art; 5] = [
    Art::Starfish,
    Art::Shell,
    Art::Crab,
    Art::Pebbles,
    Art::Barnacles,
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, draw_shores.in_set(DrawSystems::Draw));
}

pub(super) fn draw_plant(
    pen: &mut Pen,
    art: Art,
    root: Vec2,
    height: f32,
    seconds: f32,
    colour: Srgba,
) {
    let give = if matches!(art, Art::Kelp | Art::Seagrass) {
        0.11
    } else {
        0.03
    };
    pen.rooted(
        art,
        root,
        height,
        give * (1.4 * seconds + 1.3 * root.x + root.y).sin(),
        colour,
    );
}

fn draw_shores(mut boards: Boards, software: Option<Res<SoftwareRenderer>>) {
    boards.draw(Depth::Border, |pen, drawn| {
        if drawn.has_ground() {
            draw_rim(&mut pen.overhanging(2.0), drawn);
        }
    });
    boards.draw(Depth::Shore, |pen, drawn| {
        if let Some(seconds) = drawn.idle_seconds.filter(|_| drawn.has_ground()) {
            let land = Land::of(drawn, pen.layout());
            let pen = &mut pen.overhanging(1.2);
            if land.wraps {
                draw_currents(pen, &land, seconds);
            }
            draw_rocks(pen, &land, software.is_none());
            if pen.theme().is_decorated() {
                land.spots()
                    .for_each(|spot| draw_growth(pen, &land, spot, seconds));
            }
        }
    });
}

fn wraps(drawn: &DrawnRun) -> bool {
    let scenario = drawn.run.scenario();
    scenario.game().has_snake() && scenario.rules().edges == Edges::Wrap
}

/// Open water fades out. From afar, a shore is a plain line.
fn draw_rim(pen: &mut Pen, drawn: &DrawnRun) {
    let water = pen.colour(ThemeColour::Water);
    if wraps(drawn) {
        for step in 1..=8 {
            surround(pen, SHORE_WIDTH * step as f32 / 8.0, water.with_alpha(0.13));
        }
        surround(pen, pen.at_least(0.02, 1.5), pen.colour(ThemeColour::Wave));
    } else if drawn.idle_seconds.is_some() {
        surround(pen, SHORE_WIDTH / 2.0, water);
    } else {
        surround(pen, pen.at_least(0.3, 4.0), pen.colour(ThemeColour::Rock));
    }
}

/// Four strips, as to fill what the floor hides would slow a software renderer.
fn surround(pen: &mut Pen, width: f32, colour: Srgba) {
    let inner = pen.layout().board();
    let outer = inner.inflate(width);
    for strip in [
        Rect::from_corners(outer.min, outer.max.with_y(inner.min.y)),
        Rect::from_corners(outer.min.with_y(inner.max.y), outer.max),
        Rect::from_corners(inner.min.with_x(outer.min.x), inner.max.with_x(inner.min.x)),
        Rect::from_corners(inner.min.with_x(inner.max.x), inner.max.with_x(outer.max.x)),
    ] {
        pen.fill(strip, colour);
    }
}

/// The cells that show, and the ring of spots just outside them.
struct Land<'a> {
    grid: &'a Grid,
    layout: BoardLayout,
    wraps: bool,
}

impl<'a> Land<'a> {
    fn of(drawn: &DrawnRun<'a, '_>, layout: BoardLayout) -> Self {
        Self {
            grid: drawn.run.grid(),
            layout,
            wraps: wraps(drawn),
        }
    }

    fn spots(&self) -> impl Iterator<Item = IVec2> + use<> {
        let [columns, rows] = self
            .layout
            .visible()
            .map(|lines| i32::from(lines.start) - 1..=i32::from(lines.end));
        rows.flat_map(move |y| columns.clone().map(move |x| IVec2::new(x, y)))
    }

    /// The cell of a spot. For one of the ring, that is where a wrapping snake comes out.
    fn cell(&self, spot: IVec2) -> Pos {
        let wrapped = spot.rem_euclid(cells_of(self.layout.extent).as_ivec2());
        Pos::from_xy(wrapped.x as u16, wrapped.y as u16)
    }

    fn is_outside(&self, spot: IVec2) -> bool {
        !self.layout.board().contains(spot.as_vec2() + 0.5)
    }

    fn is_rock(&self, spot: IVec2) -> bool {
        let is_in_ring = self
            .layout
            .board()
            .inflate(1.0)
            .contains(spot.as_vec2() + 0.5);
        // An edge is open only where there is water on both its sides.
        let beside = spot.clamp(IVec2::ZERO, cells_of(self.layout.extent).as_ivec2() - 1);
        let is_blocked = |spot| self.grid.terrain(self.cell(spot)) == Some(Terrain::Rock);
        is_in_ring
            && (self.is_outside(spot) && !self.wraps || is_blocked(spot) || is_blocked(beside))
    }

    /// Whether all is rock from `spot` to the one that is `step` further on.
    fn joins(&self, spot: IVec2, step: IVec2) -> bool {
        [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE]
            .iter()
            .all(|&part| self.is_rock(spot + step * part))
    }

    /// The middle and the size of a spot's boulder. Those of the ring are smaller, and lie close to the board.
    fn boulder(&self, spot: IVec2) -> (Vec2, f32) {
        let ring = self.layout.board().inflate(SHORE_WIDTH / 2.0);
        let size = if self.is_outside(spot) {
            SHORE_WIDTH * (0.98 + 0.2 * scatter(spot, 1))
        } else {
            0.94
        };
        ((spot.as_vec2() + 0.5).clamp(ring.min, ring.max), size)
    }

    /// Whether the boulder halfway along `step` from `spot` has rock all round it, and so would not show.
    fn is_buried(&self, spot: IVec2, step: IVec2) -> bool {
        [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE]
            .iter()
            .all(|&part| self.joins(spot - part * (IVec2::ONE - step), IVec2::ONE))
    }

    /// Each rock's boulder, and smaller ones that join it to its neighbours.
    fn boulders(&self) -> Vec<(Art, Vec2, f32)> {
        let mut boulders = Vec::new();
        for spot in self.spots().filter(|&spot| self.is_rock(spot)) {
            let (at, size) = self.boulder(spot);
            if !self.is_buried(spot, IVec2::ZERO) {
                boulders.push((pick(&BOULDERS, scatter(spot, 2)), at, size));
            }
            for (purpose, step) in (3..).zip([IVec2::X, IVec2::Y]) {
                if self.joins(spot, step) && !self.is_buried(spot, step) {
                    let (other, other_size) = self.boulder(spot + step);
                    let size = size.min(other_size) * (0.92 + 0.08 * scatter(spot, purpose));
                    boulders.push((
                        pick(&BOULDERS, scatter(spot, purpose + 3)),
                        at.midpoint(other),
                        size,
                    ));
                }
            }
        }
        boulders
    }
}

/// Each layer is drawn for all boulders before the next, so they merge into shapes with one outline.
fn draw_rocks(pen: &mut Pen, land: &Land, has_depth: bool) {
    let (rock, ink) = (pen.colour(ThemeColour::Rock), pen.colour(ThemeColour::Ink));
    let side = rock.mix(&pen.colour(ThemeColour::Depths), 0.42);
    let shadow = has_depth.then_some((0.14, 0.08, ink.with_alpha(0.22)));
    let side = has_depth.then_some((0.015, 0.0, side));
    let (outline, top) = ((0.015, 0.07, ink), (-0.04, -0.08, rock));
    let boulders = land.boulders();
    for (drop, growth, colour) in [shadow, Some(outline), side, Some(top)]
        .into_iter()
        .flatten()
    {
        for &(art, at, size) in &boulders {
            pen.art(art, at + Vec2::Y * drop, size + growth, colour);
        }
    }
    for spot in land.spots().filter(|&spot| land.joins(spot, IVec2::ONE)) {
        pen.fill(
            Rect::from_corners(land.boulder(spot).0, land.boulder(spot + 1).0).inflate(0.1),
            rock,
        );
    }
}

/// What lives on a rock, or the ripples of the sand. It stays small, so that it is not taken for a piece.
fn draw_growth(pen: &mut Pen, land: &Land, spot: IVec2, seconds: f32) {
    // Boards of other sizes get other growth.
    let random = |purpose| scatter(spot + 31 * cells_of(land.layout.extent).as_ivec2(), purpose);
    let has_headroom = spot.y < 0 || land.is_rock(spot - IVec2::Y) || !land.is_outside(spot);
    let ((middle, size), rock) = (land.boulder(spot), pen.colour(ThemeColour::Rock));
    let at = middle + 0.3 * size * (Vec2::new(random(10), random(11)) - 0.5);
    if !land.is_rock(spot) {
        if !land.is_outside(spot) && random(12) < 0.3 {
            pen.art(
                Art::Ripples,
                at,
                0.55,
                pen.colour(ThemeColour::Light).with_alpha(0.04),
            );
        }
    } else if random(12) < 0.26 && has_headroom {
        let (art, paint) = pick(&PLANTS, random(13));
        draw_plant(
            pen,
            art,
            at + Vec2::Y * 0.16 * size,
            0.33 + 0.16 * size,
            seconds,
            pen.colour(paint).mix(&rock, 0.3).with_alpha(0.85),
        );
    } else if random(12) < 0.45 {
        let colour = rock
            .mix(&pen.colour(ThemeColour::Coral), 0.6 * random(14))
            .with_alpha(0.75);
        pen.turned(
            pick(&SMALL_LIFE, random(13)),
            at - Vec2::Y * 0.05,
            0.3,
            0.6 * (random(15) - 0.5),
            colour,
        );
    } else {
        pen.turned(
            Art::Cracks,
            at,
            0.75 * size,
            6.0 * random(13),
            pen.colour(ThemeColour::Ink).with_alpha(0.35),
        );
    }
}

/// Arrows drift out of every cell from which the snake can cross the edge.
fn draw_currents(pen: &mut Pen, land: &Land, seconds: f32) {
    let last = cells_of(land.layout.extent).as_ivec2() - 1;
    for spot in land
        .spots()
        .filter(|&spot| land.is_outside(spot) && !land.is_rock(spot))
    {
        let inside = spot.clamp(IVec2::ZERO, last);
        let way = (spot - inside).as_vec2();
        if way.length() != 1.0 {
            continue;
        }
        for part in [0.25, 0.75] {
            let drift = (0.45 * seconds + part).fract();
            let at = centre(land.cell(inside)) + way * (0.5 + drift * SHORE_WIDTH);
            let colour = pen
                .colour(ThemeColour::Light)
                .with_alpha(0.9 * (drift * std::f32::consts::PI).sin());
            pen.turned(Art::Chevron, at, 0.9, way.to_angle(), colour);
        }
    }
}
