//! The pixels of one frame.

use std::io::Cursor;

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use crate::support::{Error, text::text};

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
