//! The screens, one folder each. None imports another: they meet only in states and events.

#[cfg(not(target_family = "wasm"))]
mod check;
mod edit;
mod finale;
mod gallery;
mod map;
mod menu;
mod picture;
mod play;
mod predict;
mod settings;
mod steps;
mod watch;

use bevy::prelude::*;
#[cfg(not(target_family = "wasm"))]
pub(super) use picture::{PICTURE_SIZE, PictureMade, Recorder};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        menu::plugin,
        map::plugin,
        gallery::plugin,
        finale::plugin,
        settings::plugin,
        watch::plugin,
        steps::plugin,
        predict::plugin,
        play::plugin,
        edit::plugin,
        picture::plugin,
    ));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(check::plugin);
}
