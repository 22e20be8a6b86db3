//! The SVG sprites, rasterised a sheet at a time, at each size that is asked for.

use std::collections::BTreeMap;

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Options, Tree},
};

use super::{
    art::{Art, Colouring, SHEETS},
    text_asset::{self, TextFiles, TextFormat},
    theme::Theme,
};
use crate::{
    game::{platform::IS_IN_PAGE, states::FrameSystems},
    support::Named,
};

const COLUMNS: u32 = 7;
/// Pixels around each sprite, so that filtering never picks up a neighbour.
const GUTTER: u32 = 2;
/// In pixels. A page has less memory to spend.
const SIDES: std::ops::RangeInclusive<u32> = 16..=if IS_IN_PAGE { 256 } else { 512 };
const BLURRED_SIDE: u32 = 128;

pub(super) fn plugin(app: &mut App) {
    text_asset::load::<Svg>(app, Art::ALL.iter().map(|art| format!("sprites/{art}.svg")));
    app.init_resource::<Drawings>()
        .init_resource::<Sheets>()
        .add_systems(Update, colour_drawings.in_set(FrameSystems::Advance));
}

/// The source of a drawing that is known to parse.
#[derive(TypePath, Default)]
struct Svg(String);

impl TextFormat for Svg {
    fn parse(source: &str) -> Result<Self, String> {
        parse_svg(source).map(|_| Self(source.to_owned()))
    }
}

fn parse_svg(source: &str) -> Result<Tree, String> {
    Tree::from_str(source, &Options::default(), &default()).map_err(|error| error.to_string())
}

/// The sources of the drawings, in the theme's colours.
#[derive(Resource, Default)]
struct Drawings(BTreeMap<Art, String>);

/// The sheets that have been asked for, by their first sprite and the side of one sprite in pixels.
#[derive(Resource, Default)]
struct Sheets(BTreeMap<(Art, u32), Handle<Image>>);

#[derive(SystemParam)]
pub(in crate::game) struct Sprites<'w> {
    drawings: Res<'w, Drawings>,
    sheets: ResMut<'w, Sheets>,
    images: ResMut<'w, Assets<Image>>,
}

impl Sprites<'_> {
    /// Whether all that [`Self::find`] gave before this system last ran is out of date.
    pub(in crate::game) fn have_changed(&self) -> bool {
        self.drawings.is_changed()
    }

    /// The sheet and the part of it that shows `art` sharply at `pixels` across.
    pub(in crate::game) fn find(&mut self, art: Art, pixels: f32) -> (Handle<Image>, Rect) {
        let pixels = if art.is_blurred() {
            BLURRED_SIDE
        } else {
            pixels as u32
        };
        let side = pixels
            .clamp(*SIDES.start(), *SIDES.end())
            .next_power_of_two();
        let (members, index) = SHEETS
            .iter()
            .find_map(|&members| Some((members, members.iter().position(|&member| member == art)?)))
            .expect("every sprite is declared on a sheet");
        let sheet = self.sheets.0.entry((members[0], side));
        let sheet =
            sheet.or_insert_with(|| self.images.add(rasterise(members, &self.drawings, side)));
        let corner = corner_of(index, side).as_vec2();
        (
            sheet.clone(),
            Rect::from_corners(corner, corner + side as f32),
        )
    }
}

/// The top left pixel of a sprite in a sheet whose sprites are `side` pixels wide.
fn corner_of(index: usize, side: u32) -> UVec2 {
    UVec2::new(index as u32 % COLUMNS, index as u32 / COLUMNS) * (side + 2 * GUTTER) + GUTTER
}

fn rasterise(members: &[Art], drawings: &Drawings, side: u32) -> Image {
    let (slot, count) = (side + 2 * GUTTER, members.len() as u32);
    let size = UVec2::new(count.min(COLUMNS), count.div_ceil(COLUMNS)) * slot;
    let mut sheet = Pixmap::new(size.x, size.y).expect("a sheet is never empty");
    for (index, art) in members.iter().enumerate() {
        if let Some(tree) = drawings
            .0
            .get(art)
            .and_then(|source| parse_svg(source).ok())
        {
            let (corner, scale) = (
                corner_of(index, side).as_vec2(),
                side as f32 / tree.size().width(),
            );
            let place = Transform::from_row(scale, 0.0, 0.0, scale, corner.x, corner.y);
            resvg::render(&tree, place, &mut sheet.as_mut());
        }
    }
    let mut bytes = sheet.take_demultiplied();
    // Clear pixels are black, which filtering would bleed into the edge of a white shape.
    for index in (0..members.len()).filter(|&index| members[index].colouring() == Colouring::Mask) {
        let corner = corner_of(index, side) - GUTTER;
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

fn colour_drawings(
    mut files: TextFiles<Svg>,
    theme: Res<Theme>,
    mut drawings: ResMut<Drawings>,
    mut sheets: ResMut<Sheets>,
) {
    if (files.have_changed() || theme.is_changed())
        && let Some(files) = files.all()
    {
        let colour = |(&art, svg): (&Art, &Svg)| {
            let colour = match art.colouring() {
                Colouring::Themed(role) => theme.get(role),
                Colouring::Mask | Colouring::Shaded | Colouring::Fixed => Srgba::WHITE,
            };
            (art, svg.0.replace("currentColor", &colour.to_hex()))
        };
        drawings.0 = Art::ALL.iter().zip(files).map(colour).collect();
        sheets.0.clear();
    }
}
