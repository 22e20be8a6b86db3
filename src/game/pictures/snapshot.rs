//! The pixels of one frame.

use std::io::Cursor;

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use crate::{scenario::Error, text::text};

/// Red, green, blue, and 255.
pub(super) type Pixel = [u8; 4];

pub(in crate::game) struct Snapshot {
    pub(super) size: UVec2,
    pub(super) pixels: Vec<Pixel>,
}

pub(super) fn failed(cause: impl ToString) -> Error {
    Error::new(text!("render-failed", cause = cause.to_string()))
}

impl Snapshot {
    /// The part of a screenshot that lies in `area`.
    pub(super) fn of(screenshot: &Image, area: Rect) -> Result<Self, Error> {
        let (red, blue) = match screenshot.texture_descriptor.format.remove_srgb_suffix() {
            TextureFormat::Rgba8Unorm => (0, 2),
            TextureFormat::Bgra8Unorm => (2, 0),
            other => return Err(failed(format!("{other:?}"))),
        };
        let area = area
            .as_urect()
            .intersect(URect::from_corners(UVec2::ZERO, screenshot.size()));
        let all = screenshot
            .data
            .as_deref()
            .unwrap_or_default()
            .as_chunks::<4>()
            .0;
        let rows = all
            .chunks(screenshot.width() as usize)
            .take(area.max.y as usize)
            .skip(area.min.y as usize);
        let mut pixels = Vec::with_capacity(area.size().element_product() as usize);
        for row in rows {
            let shown = &row[area.min.x as usize..area.max.x as usize];
            pixels.extend(
                shown
                    .iter()
                    .map(|pixel| [pixel[red], pixel[1], pixel[blue], u8::MAX]),
            );
        }
        if pixels.is_empty() {
            return Err(text!("render-stalled").into());
        }
        Ok(Self {
            size: area.size(),
            pixels,
        })
    }

    pub(in crate::game) fn into_png(self) -> Result<Vec<u8>, Error> {
        let size = Extent3d {
            width: self.size.x,
            height: self.size.y,
            ..default()
        };
        let image = Image::new(
            size,
            TextureDimension::D2,
            self.pixels.into_flattened(),
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::MAIN_WORLD,
        );
        let format = ImageFormat::Png
            .as_image_crate_format()
            .expect("the png feature is on");
        let mut bytes = Cursor::new(Vec::new());
        image
            .try_into_dynamic()
            .map_err(failed)?
            .to_rgb8()
            .write_to(&mut bytes, format)
            .map_err(failed)?;
        Ok(bytes.into_inner())
    }
}
