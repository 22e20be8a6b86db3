//! Drawing on a board in its own units, which are cells.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    canvas::{Canvas, Depth, Quad, Texture},
    layout::{BoardLayout, vector},
    viewport::Viewport,
};
use crate::{
    game::{
        assets::{Art, Palette, Theme, ThemeColour},
        runs::{IdleClock, VisibleRunItem, VisibleRuns},
        ui::UiSize,
    },
    run::Run,
    scenario::Direction,
};

/// A digit's advance, as a part of its height.
pub(super) const DIGIT_WIDTH: f32 = 0.62;

/// In the interface's units. On smaller cells, joined rocks and moving fish would cost much and show little.
const LIVELY_CELL: f32 = 18.0;

/// The boards on screen, to draw on.
#[derive(SystemParam)]
pub(super) struct Boards<'w, 's> {
    runs: VisibleRuns<'w, 's>,
    viewport: Single<'w, 's, &'static Viewport>,
    ui_size: UiSize<'w, 's>,
    theme: Res<'w, Theme>,
    idle: Res<'w, IdleClock>,
    canvas: ResMut<'w, Canvas>,
}

/// A run that is ready and has room on screen.
pub(super) struct DrawnRun<'a, 's> {
    pub(super) shown: VisibleRunItem<'a, 's>,
    pub(super) run: &'a Run,
    /// Whether the pieces are sprites, and not pixels of the floor.
    pub(super) is_detailed: bool,
    /// Physical pixels to one unit of the interface.
    pub(super) pixel_scale: f32,
    /// The idle clock's seconds, on a board that is drawn as a place and is zoomed in enough to show idle motion.
    pub(super) idle_seconds: Option<f32>,
}

impl DrawnRun<'_, '_> {
    /// Whether the board lies on a seabed, inside a shore.
    pub(super) fn has_ground(&self) -> bool {
        self.shown.scenery.is_some_and(|scenery| scenery.has_ground)
    }
}

impl Boards<'_, '_> {
    pub(super) fn draw(&mut self, depth: Depth, mut draw: impl FnMut(&mut Pen, &DrawnRun)) {
        let pixel_scale = self.ui_size.pixel_scale();
        for shown in self.runs.iter() {
            if let Some((run, layout)) = shown.player.run().zip(self.viewport.layout(**shown.index))
            {
                let is_detailed = layout.shows_detail(run.scenario().board(), pixel_scale);
                let palette = shown
                    .scenery
                    .map(|scenery| scenery.palette)
                    .or_else(|| Palette::of(run.scenario()));
                let palette = palette.map(|palette| self.theme.in_palette(palette));
                let is_near = layout.cell >= LIVELY_CELL * pixel_scale;
                let idle_seconds = shown
                    .scenery
                    .filter(|_| is_near)
                    .map(|_| self.idle.seconds());
                draw(
                    &mut Pen::new(
                        &mut self.canvas,
                        palette.as_ref().unwrap_or(&self.theme),
                        layout,
                        depth,
                    ),
                    &DrawnRun {
                        shown,
                        run,
                        is_detailed,
                        pixel_scale,
                        idle_seconds,
                    },
                );
            }
        }
    }
}

pub(super) struct Pen<'a> {
    canvas: &'a mut Canvas,
    theme: &'a Theme,
    layout: BoardLayout,
    clip: Rect,
    depth: Depth,
}

impl<'a> Pen<'a> {
    pub(super) fn new(
        canvas: &'a mut Canvas,
        theme: &'a Theme,
        layout: BoardLayout,
        depth: Depth,
    ) -> Self {
        Self {
            canvas,
            theme,
            layout,
            clip: layout.shown(),
            depth,
        }
    }

    pub(super) fn layout(&self) -> BoardLayout {
        self.layout
    }

    pub(super) fn theme(&self) -> &Theme {
        self.theme
    }

    pub(super) fn colour(&self, role: ThemeColour) -> Srgba {
        self.theme.get(role)
    }

    /// A pen that may also draw `margin` cells beyond what is shown of the board.
    pub(super) fn overhanging(&mut self, margin: f32) -> Pen<'_> {
        Pen {
            clip: self.clip.inflate(margin * self.layout.cell),
            canvas: self.canvas,
            ..*self
        }
    }

    pub(super) fn at_least(&self, size: f32, pixels: f32) -> f32 {
        self.layout.at_least(size, pixels)
    }

    pub(super) fn quad(&mut self, texture: Texture, cells: Rect, angle: f32, colour: Srgba) {
        let quad = Quad::new(
            texture,
            self.layout.rect_to_pixels(cells),
            colour,
            self.depth,
        );
        self.canvas
            .add(self.depth, quad.turned_within(angle, self.clip));
    }

    pub(super) fn art(&mut self, art: Art, at: Vec2, size: f32, colour: Srgba) {
        self.turned(art, at, size, 0.0, colour);
    }

    pub(super) fn turned(&mut self, art: Art, at: Vec2, size: f32, angle: f32, colour: Srgba) {
        self.quad(
            Texture::Art(art),
            Rect::from_center_size(at, Vec2::splat(size)),
            angle,
            colour,
        );
    }

    /// Turned about `root`, on which it stands.
    pub(super) fn rooted(&mut self, art: Art, root: Vec2, size: f32, angle: f32, colour: Srgba) {
        let middle = root + Vec2::from_angle(angle).rotate(Vec2::NEG_Y) * size * 0.47;
        self.turned(art, middle, size, angle, colour);
    }

    /// A number on a disc of `colour`, which is `size` across.
    pub(super) fn badge(&mut self, digits: &str, at: Vec2, size: f32, colour: Srgba) {
        let ink = self.colour(ThemeColour::Ink);
        self.art(Art::Disc, at, size, ink);
        self.art(Art::Disc, at, 0.875 * size, colour);
        self.number(digits, at, 0.625 * size, 0.7 * size, ink);
    }

    /// An arrow on a disc of `colour`, which stands for a move of the player's.
    pub(super) fn move_sign(&mut self, way: Direction, at: Vec2, size: f32, colour: Srgba) {
        let ink = self.colour(ThemeColour::Ink);
        self.art(Art::Disc, at, size, ink);
        self.art(Art::Disc, at, 0.875 * size, colour);
        self.turned(Art::Back, at, 0.66 * size, (-vector(way)).to_angle(), ink);
    }

    pub(super) fn fill(&mut self, cells: Rect, colour: Srgba) {
        self.quad(Texture::Solid, cells, 0.0, colour);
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
