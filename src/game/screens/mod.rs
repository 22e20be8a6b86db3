//! The screens, one folder each.

pub(super) mod edit;
pub(super) mod gallery;
mod menu;
pub(super) mod picture;
mod play;
mod settings;
pub(super) mod watch;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        menu::plugin,
        gallery::plugin,
        settings::plugin,
        watch::plugin,
        play::plugin,
        edit::plugin,
        picture::plugin,
    ));
}
