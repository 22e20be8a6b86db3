//! The platform on Windows, macOS and Linux.

mod clipboard;
mod file_picker;
pub(in crate::game) mod storage;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((clipboard::plugin, file_picker::plugin));
}

/// What a share code is copied as. The desktop game knows of no site to link to.
pub(in crate::game) fn link_to(code: String) -> String {
    code
}
