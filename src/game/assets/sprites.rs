//! The sprites, rasterised a sheet at a time, at each size that is asked for.

use std::collections::BTreeMap;

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use resvg::tiny_skia::Pixmap;

use super::{
    art::{Art, Colouring, SHEETS},
    drawing::Drawing,
    game_file::{self, LoadedFiles},
    theme::Theme,
};
use crate::game::{platform::IS_IN_PAGE, states::FrameSystems};

const COLUMNS: u32 = 7;
/// Pixels around each sprite, so that filtering never picks up a neighbour.
const GUTTER: u32 = 2;
/// In pixels. A page has less memory to spend.
const SIDES: std::ops::RangeInclusive<u32> = 16..=if IS_IN_PAGE { 256 } else { 512 };
const BLURRED_SIDE: u32 = 128;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(game_file::plugin::<Drawing>)
        .init_resource::<Drawings>()
        .init_resource::<Sheets>()
        .add_systems(Update, colour_drawings.in_set(FrameSystems::Advance));
}

/// By the names of their sprites, in the theme's colours.
#[derive(Resource, Default)]
struct Drawings(BTreeMap<String, Drawing>);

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
        let alone = [art];
        let (members, index) = SHEETS
            .iter()
            .find_map(|&members| Some((members, members.iter().position(|&member| member == art)?)))
            .unwrap_or((&alone, 0));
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
        // A landmark that is missing has been reported, and must still leave something to see.
        if let Some(drawing) = drawings
            .0
            .get(art.name())
            .or(drawings.0.get(Art::SHALLOWS.name()))
        {
            drawing.draw(
                &mut sheet.as_mut(),
                corner_of(index, side).as_vec2(),
                side as f32,
            );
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
    mut files: LoadedFiles<Drawing>,
    theme: Res<Theme>,
    mut drawings: ResMut<Drawings>,
    mut sheets: ResMut<Sheets>,
) {
    if (files.have_changed() || theme.is_changed())
        && let Some(files) = files.all()
    {
        let all_art = SHEETS.concat();
        let colour = |(file, drawing): (&str, &Drawing)| {
            let name = &file["sprites/".len()..file.len() - ".svg".len()];
            let colour = match all_art
                .iter()
                .find(|art| art.name() == name)
                .map(|art| art.colouring())
            {
                Some(Colouring::Themed(role)) => theme.get(role),
                _ => Srgba::WHITE,
            };
            (name.to_owned(), drawing.coloured(colour))
        };
        drawings.0 = files.into_iter().map(colour).collect();
        sheets.0.clear();
    }
}
