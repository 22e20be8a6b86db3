//! The SVG sprites, rasterised into one sheet for each size that is asked for.

use std::collections::BTreeMap;

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Options, Tree},
};

use super::{AssetFiles, FileChanged, Theme, ThemeColour};
use crate::{
    game::{FrameSystems, ui::Problems},
    scenario::{Named, named_enum},
    text::text,
};

const COLUMNS: u32 = 8;
/// Pixels around each sprite, so that filtering never picks up a neighbour.
const GUTTER: u32 = 2;
const SIDES: std::ops::RangeInclusive<u32> = 16..=512;

pub(super) fn plugin(app: &mut App) {
    let is_due = FileChanged::under("sprites/").or_eager(resource_changed::<Theme>);
    app.init_resource::<SpriteSheets>().add_systems(
        Update,
        load_sprites
            .run_if(is_due)
            .after(FrameSystems::Receive)
            .before(FrameSystems::Input),
    );
}

named_enum! {
    /// A file under `assets/sprites/`. Those from `Disc` on are white, and are tinted as they are drawn.
    pub(in crate::game) enum Art {
        Shark = "shark", SharkBite = "shark-bite",
        Prey = "fish-prey", Peer = "fish-peer", Blocker = "fish-big",
        Apple = "apple", Rock = "rock", OtherRock = "rock-2",
        Head = "snake-head", DazedHead = "snake-head-dazed", Tail = "snake-tail", Scales = "snake-scales",
        Kelp = "kelp", Coral = "coral", Logo = "logo",
        Disc = "disc", Tile = "tile", Ring = "ring", Frame = "frame", Target = "target", Chevron = "chevron",
        Bubble = "bubble", Spark = "spark", Burst = "burst", Star = "star",
        Digit0 = "digit-0", Digit1 = "digit-1", Digit2 = "digit-2", Digit3 = "digit-3", Digit4 = "digit-4",
        Digit5 = "digit-5", Digit6 = "digit-6", Digit7 = "digit-7", Digit8 = "digit-8", Digit9 = "digit-9",
        DigitPlus = "digit-plus",
        Play = "icon-play", Pause = "icon-pause", StepBack = "icon-step-back", StepForward = "icon-step-forward",
        EventBack = "icon-event-back", EventForward = "icon-event-forward", Start = "icon-start", End = "icon-end",
        Back = "icon-back", Plus = "icon-plus", Minus = "icon-minus", Fit = "icon-fit", Help = "icon-help",
        Undo = "icon-undo", Redo = "icon-redo", Restart = "icon-restart", Hint = "icon-hint",
        TurnLeft = "icon-turn-left", TurnRight = "icon-turn-right", Edit = "icon-edit", Menu = "icon-menu",
    }
}

impl Art {
    pub(in crate::game) fn digit(digit: char) -> Self {
        digit.to_digit(10).map_or(Self::DigitPlus, |digit| {
            Self::ALL[Self::Digit0 as usize + digit as usize]
        })
    }

    pub(in crate::game) fn is_white(self) -> bool {
        self >= Self::Disc
    }

    /// The theme's colour for the file's `currentColor`.
    fn paint(self) -> ThemeColour {
        match self {
            Self::Shark | Self::SharkBite => ThemeColour::Shark,
            Self::Prey => ThemeColour::Prey,
            Self::Peer => ThemeColour::Peer,
            Self::Blocker => ThemeColour::Blocker,
            Self::Apple => ThemeColour::Apple,
            Self::Rock | Self::OtherRock => ThemeColour::Rock,
            Self::Kelp => ThemeColour::Kelp,
            Self::Coral => ThemeColour::Coral,
            _ => ThemeColour::Snake,
        }
    }

    fn parse(self, source: &str, theme: &Theme) -> Result<Tree, String> {
        let themed = source.replace("currentColor", &theme.get(self.paint()).to_hex());
        Tree::from_str(&themed, &Options::default(), &default()).map_err(|error| error.to_string())
    }

    /// The sprite's square in a sheet whose sprites are `side` pixels wide.
    fn corner(self, side: u32) -> UVec2 {
        UVec2::new(self as u32 % COLUMNS, self as u32 / COLUMNS) * (side + 2 * GUTTER) + GUTTER
    }
}

#[derive(Resource, Default)]
pub(in crate::game) struct SpriteSheets {
    drawings: Vec<(Art, Tree)>,
    by_side: BTreeMap<u32, Handle<Image>>,
    /// Rises whenever the sprites are reloaded.
    edition: u64,
}

impl SpriteSheets {
    pub(in crate::game) fn edition(&self) -> u64 {
        self.edition
    }

    /// The sheet and the part of it that shows `art` sharply at `pixels` across.
    pub(in crate::game) fn find(
        &mut self,
        art: Art,
        pixels: f32,
        images: &mut Assets<Image>,
    ) -> (Handle<Image>, Rect) {
        let side = (pixels as u32)
            .clamp(*SIDES.start(), *SIDES.end())
            .next_power_of_two();
        let sheet = self
            .by_side
            .entry(side)
            .or_insert_with(|| images.add(rasterise(&self.drawings, side)));
        let corner = art.corner(side).as_vec2();
        (
            sheet.clone(),
            Rect::from_corners(corner, corner + side as f32),
        )
    }
}

fn rasterise(drawings: &[(Art, Tree)], side: u32) -> Image {
    let slot = side + 2 * GUTTER;
    let size = UVec2::new(COLUMNS, (Art::ALL.len() as u32).div_ceil(COLUMNS)) * slot;
    let mut sheet = Pixmap::new(size.x, size.y).expect("a sheet is never empty");
    for (art, tree) in drawings {
        let (corner, scale) = (
            art.corner(side).as_vec2(),
            side as f32 / tree.size().width(),
        );
        resvg::render(
            tree,
            Transform::from_row(scale, 0.0, 0.0, scale, corner.x, corner.y),
            &mut sheet.as_mut(),
        );
    }
    let mut bytes = sheet.take_demultiplied();
    // Clear pixels are black, which filtering would bleed into the edge of a white shape.
    for corner in Art::ALL
        .iter()
        .filter(|art| art.is_white())
        .map(|art| art.corner(side) - GUTTER)
    {
        for y in corner.y..corner.y + slot {
            let row = &mut bytes.as_chunks_mut::<4>().0[(y * size.x + corner.x) as usize..]
                [..slot as usize];
            row.iter_mut()
                .for_each(|pixel| *pixel = [255, 255, 255, pixel[3]]);
        }
    }
    let extent = Extent3d {
        width: size.x,
        height: size.y,
        ..default()
    };
    Image::new(
        extent,
        TextureDimension::D2,
        bytes,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}

fn load_sprites(
    files: Res<AssetFiles>,
    theme: Res<Theme>,
    mut sheets: ResMut<SpriteSheets>,
    mut problems: ResMut<Problems>,
) {
    let load = |&art: &Art| {
        let name = format!("sprites/{}.svg", art.name());
        let edited = art.parse(&files.read_text(&name).unwrap_or_default(), &theme);
        problems.set(
            &name,
            edited
                .as_ref()
                .err()
                .map(|cause| text!("bad-asset", file = name.as_str(), cause = cause.as_str())),
        );
        let built_in = || {
            art.parse(
                &String::from_utf8_lossy(AssetFiles::embedded(&name)?),
                &theme,
            )
            .ok()
        };
        Some((art, edited.ok().or_else(built_in)?))
    };
    *sheets = SpriteSheets {
        drawings: Art::ALL.iter().filter_map(load).collect(),
        by_side: default(),
        edition: sheets.edition + 1,
    };
}
