//! Turns what is drawn into PNG and GIF files.

mod gif;
mod snapshot;
mod still;

use bevy::prelude::*;
pub(super) use gif::GifBuilder;
pub(super) use snapshot::Snapshot;
pub(super) use still::{SavePicture, pictured};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(still::plugin);
}
