//! The platform on Windows, macOS and Linux.

mod clipboard;
mod file_picker;
pub(in crate::game) mod storage;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((clipboard::plugin, file_picker::plugin));
}
