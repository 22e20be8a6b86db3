//! Turns what is drawn into PNG and GIF files.

mod gif;
mod painter;
mod scene;
mod shape;
mod snapshot;
mod still;

use bevy::prelude::*;
pub(super) use gif::GifBuilder;
pub(super) use painter::Painter;
pub(super) use scene::PictureContents;
pub(super) use snapshot::Snapshot;
pub(super) use still::{SavePicture, pictured};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(still::plugin);
}
