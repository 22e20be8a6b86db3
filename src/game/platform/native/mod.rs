//! The platform on Windows, macOS and Linux.

pub(in crate::game) mod checker;
mod clipboard;
mod file_picker;
pub(in crate::game) mod storage;

use std::time::SystemTime;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((clipboard::plugin, file_picker::plugin));
}

/// What a share code is copied as. The desktop game knows of no site to link to.
pub(in crate::game) fn link_to(code: String) -> String {
    code
}

/// A number that differs from one call, and from one start of the game, to the next.
pub(in crate::game) fn fresh_seed() -> u64 {
    SystemTime::UNIX_EPOCH
        .elapsed()
        .map_or(0, |since| since.subsec_nanos().into())
}

pub(super) fn unix_seconds() -> u64 {
    SystemTime::UNIX_EPOCH
        .elapsed()
        .map_or(0, |since| since.as_secs())
}

/// Whether shortcuts are made with Cmd, and not with Ctrl.
pub(in crate::game) fn has_command_key() -> bool {
    cfg!(target_os = "macos")
}

pub(in crate::game) fn can_fill_screen() -> bool {
    true
}
