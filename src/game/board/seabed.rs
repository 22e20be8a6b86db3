//! The seabed that fills the window behind a menu or around a board, and the light that falls on it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    DrawSystems,
    canvas::{Canvas, Depth, Texture},
    layout::{BoardLayout, pick, scatter},
    pen::Pen,
    shore::{BOULDERS, PLANTS, SHORE_WIDTH, SMALL_LIFE, draw_plant},
    software::SoftwareRenderer,
    viewport::Viewport,
};
use crate::game::{
    assets::{Art, Palette, Theme, ThemeColour},
    runs::{IdleClock, VisibleRuns},
    ui::UiSize,
};

/// In the interface's units: the side of the squares that each hold at most one thing.
const PLOT: f32 = 76.0;
const COLOUR_BANDS: u8 = 48;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        surround_board
            .run_if(not(resource_exists::<SoftwareRenderer>))
            .in_set(DrawSystems::Draw),
    );
}

#[derive(SystemParam)]
pub(in crate::game) struct Seabed<'w, 's> {
    ui_size: UiSize<'w, 's>,
    theme: Res<'w, Theme>,
    idle: Res<'w, IdleClock>,
    canvas: ResMut<'w, Canvas>,
}

impl Seabed<'_, '_> {
    /// Draws it in a palette, with nothing standing in `clearing`, which is in physical pixels.
    pub(in crate::game) fn draw(&mut self, palette: Palette, clearing: Rect) {
        let (theme, seconds) = (self.theme.in_palette(palette), self.idle.seconds());
        if !theme.is_decorated() {
            return;
        }
        let layout = BoardLayout::covering(self.window().size(), PLOT * self.ui_size.pixel_scale());
        let size = layout.to_cells(layout.area.max);
        let clearing =
            Rect::from_corners(layout.to_cells(clearing.min), layout.to_cells(clearing.max));
        let pen = &mut Pen::new(&mut self.canvas, &theme, layout, Depth::Seabed);
        let pen = &mut pen.overhanging(2.0);
        draw_ground(pen, size);
        for at in layout.visible_cells() {
            draw_plot(
                pen,
                IVec2::new(at.x().into(), at.y().into()),
                size,
                clearing,
                seconds,
            );
        }
        draw_swimmers(pen, size, seconds);
        draw_light(
            &mut Pen::new(&mut self.canvas, &theme, layout, Depth::Light),
            size,
            seconds,
        );
    }

    /// Leaves the middle of the window clear, `width` of the interface's units across.
    pub(in crate::game) fn draw_behind_menu(&mut self, palette: Palette, width: f32) {
        let (window, scale) = (self.window(), self.ui_size.pixel_scale());
        let (left, right) = (
            window.center().x - scale * width / 2.0,
            window.center().x + scale * width / 2.0,
        );
        self.draw(
            palette,
            Rect::new(left, 0.0, right, window.max.y - 1.1 * PLOT * scale),
        );
    }

    /// The canvas, for what a screen draws on top.
    pub(in crate::game) fn canvas(&mut self) -> &mut Canvas {
        &mut self.canvas
    }

    pub(in crate::game) fn window(&self) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.ui_size.size() * self.ui_size.pixel_scale())
    }
}

fn surround_board(runs: VisibleRuns, viewport: Single<&Viewport>, mut seabed: Seabed) {
    if let Some(scenery) = runs
        .get(0)
        .and_then(|first| first.scenery)
        .filter(|scenery| scenery.has_ground)
    {
        // Nothing grows beneath the board either, where it would only poke out between the shore and the controls.
        let beneath = seabed.window().center().with_y(2.0 * seabed.window().max.y);
        let shore = |layout: BoardLayout| {
            layout
                .shown()
                .inflate(SHORE_WIDTH * layout.cell)
                .union_point(beneath)
        };
        seabed.draw(
            scenery.palette,
            viewport.layout(0).map(shore).unwrap_or_default(),
        );
    }
}

/// `depth` runs from 0 at the top of the window to 1 at its bottom.
fn ground_colour(pen: &Pen, depth: f32) -> Srgba {
    pen.colour(ThemeColour::Seabed)
        .mix(&pen.colour(ThemeColour::Depths), depth.min(1.0))
}

fn draw_ground(pen: &mut Pen, size: Vec2) {
    for band in 0..COLOUR_BANDS {
        let depth = f32::from(band) / f32::from(COLOUR_BANDS);
        let bottom = (depth + 1.5 / f32::from(COLOUR_BANDS)) * size.y;
        pen.fill(
            Rect::new(0.0, depth * size.y, size.x, bottom),
            ground_colour(pen, depth),
        );
    }
}

/// Things grow thicker towards the window's sides and bottom, and take on the colour of the water.
fn draw_plot(pen: &mut Pen, plot: IVec2, size: Vec2, clearing: Rect, seconds: f32) {
    let random = |purpose| scatter(plot, purpose);
    let at = plot.as_vec2() + 0.15 + 0.7 * Vec2::new(random(1), random(2));
    let ground = ground_colour(pen, at.y / size.y);
    let outward = ((at.x / size.x - 0.5).abs() * 2.0)
        .max(at.y / size.y)
        .powi(2);
    let is_clear = clearing.inflate(0.3).contains(at);
    let hazy = |colour: Srgba| colour.mix(&ground, 0.52);
    if is_clear || at.y < 2.0 || random(3) > 0.12 + 0.36 * outward {
        let colour = pen
            .colour(ThemeColour::Light)
            .with_alpha(0.03 * random(4).powi(2));
        pen.art(Art::Ripples, at, 0.8, colour);
    } else if random(4) < 0.3 {
        let colour = hazy(pen.colour(pick(&[ThemeColour::Coral, ThemeColour::Rock], random(5))));
        pen.turned(
            pick(&SMALL_LIFE, random(6)),
            at,
            0.42,
            random(7) - 0.5,
            colour.with_alpha(0.85),
        );
    } else {
        let stone = pen.colour(ThemeColour::Rock).mix(&ground, 0.62);
        let mound = Rect::from_center_size(at, Vec2::new(0.7 + 0.5 * random(5), 0.42));
        let shadow = pen.colour(ThemeColour::Ink).with_alpha(0.5);
        pen.quad(Texture::Art(Art::Glow), mound.inflate(0.3), 0.0, shadow);
        for (index, side) in [(8, -0.22), (9, 0.24)] {
            let (art, paint) = pick(&PLANTS, random(index));
            let height =
                (0.6 + 0.75 * random(index + 10)) * if art == Art::Kelp { 1.35 } else { 0.8 };
            draw_plant(
                pen,
                art,
                at + Vec2::X * side,
                height,
                seconds,
                hazy(pen.colour(paint)),
            );
        }
        let layers = [
            (0.14, 0.07, pen.colour(ThemeColour::Ink)),
            (0.14, 0.0, stone.mix(&ground, 0.55)),
            (0.1, -0.09, stone),
        ];
        for (shift, growth, colour) in layers {
            let top = Rect::from_center_size(at + Vec2::Y * shift, mound.size() + growth);
            pen.quad(Texture::Art(pick(&BOULDERS, random(6))), top, 0.0, colour);
        }
    }
}

/// Schools of minnows that cross the window, and jellyfish and bubbles that rise.
fn draw_swimmers(pen: &mut Pen, size: Vec2, seconds: f32) {
    let light = pen.colour(ThemeColour::Light);
    let drifted = |index, speed: Vec2| {
        let start =
            Vec2::new(scatter(IVec2::X * index, 20), scatter(IVec2::X * index, 21)) * (size + 3.0);
        (start + speed * seconds).rem_euclid(size + 3.0) - 1.5
    };
    for school in 0..5 {
        let way = if school % 2 == 0 { 1.0_f32 } else { -1.0 };
        let middle = drifted(school, Vec2::X * way * (0.35 + 0.06 * school as f32));
        for fish in 0..5 {
            let random = |purpose| scatter(IVec2::new(school, fish), purpose) - 0.5;
            let wiggle = (3.0 * seconds + 9.0 * random(3)).sin();
            let at = middle + Vec2::new(1.2 * random(1), 0.7 * random(2) + 0.02 * wiggle);
            pen.turned(
                Art::Minnow,
                at,
                0.26,
                way.acos() + 0.1 * wiggle,
                light.with_alpha(0.16),
            );
        }
    }
    for index in 10..22 {
        let at = drifted(index, Vec2::NEG_Y * 0.4)
            + Vec2::X * 0.08 * (2.0 * seconds + index as f32).sin();
        pen.art(
            Art::Bubble,
            at,
            0.1 + 0.15 * scatter(IVec2::X * index, 22),
            light.with_alpha(0.3),
        );
    }
    for index in 30..33 {
        let (at, pulse) = (
            drifted(index, Vec2::NEG_Y * 0.1),
            0.04 * (2.5 * seconds + index as f32).sin(),
        );
        let bell = Rect::from_center_size(at, Vec2::new(0.55 + pulse, 0.55 - pulse));
        pen.quad(
            Texture::Art(Art::Jellyfish),
            bell,
            0.0,
            pen.colour(ThemeColour::Coral).with_alpha(0.4),
        );
    }
}

/// Rays that slant down from the surface, over everything.
fn draw_light(pen: &mut Pen, size: Vec2, seconds: f32) {
    for index in 0..4 {
        let phase = 0.5 * seconds + 1.9 * index as f32;
        let (length, angle) = (
            size.y * (0.85 + 0.1 * index as f32),
            -0.3 + 0.025 * phase.cos(),
        );
        let top = Vec2::new(size.x * (0.04 + 0.24 * index as f32), -0.5);
        let middle = top + Vec2::from_angle(angle).rotate(Vec2::Y) * length / 2.0;
        let ray = Rect::from_center_size(middle, Vec2::new(0.9 + (index % 2) as f32, length));
        let light = pen
            .colour(ThemeColour::Light)
            .mix(&pen.colour(ThemeColour::Wave), 0.5);
        let colour = light.with_alpha(0.06 + 0.025 * phase.sin());
        pen.quad(Texture::Art(Art::Ray), ray, angle, colour);
    }
}
