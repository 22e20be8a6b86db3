//! The font that all text is in.

use bevy::prelude::*;

use super::source::AssetFiles;
use crate::support::{Error, text::text};

pub(super) const FILE: &str = "fonts/Pretendard-Medium.otf";

/// A page downloads the font apart from the program, and keeps it from one release to the next.
#[cfg(not(target_family = "wasm"))]
pub(super) fn plugin(app: &mut App) {
    const BUILT_IN: &[u8] = include_bytes!("../../../assets/fonts/Pretendard-Medium.otf");
    let on_disk = read(app.world().resource());
    set_font(app, on_disk.unwrap_or_else(|_| BUILT_IN.to_vec()));
}

pub(in crate::game) fn set_font(app: &mut App, font: Vec<u8>) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    fonts
        .insert(AssetId::default(), Font::from_bytes(font))
        .expect("the default id is always valid");
}

/// The font in a folder of assets.
pub(super) fn read(files: &AssetFiles) -> Result<Vec<u8>, Error> {
    let bytes = files.read_bytes(FILE)?;
    let options = fontique::CollectionOptions {
        shared: false,
        system_fonts: false,
    };
    let families = fontique::Collection::new(options).register_fonts(bytes.clone().into(), None);
    if families.is_empty() {
        Err(text!("not-font").into())
    } else {
        Ok(bytes)
    }
}
