//! Everything that differs from one system to the next. No other part of the game touches
//! files, threads, the calendar clock or the clipboard.

mod clipboard;
pub(super) mod clock;
mod file_picker;
mod jobs;
mod sleep;
pub(super) mod storage;

use bevy::prelude::*;
pub(super) use clipboard::{CopyText, RequestPaste, TextPasted};
pub(super) use file_picker::{FilePicked, PickFile};
pub(super) use jobs::{Job, Jobs, Threads};
pub(super) use sleep::{Awake, Waker};
pub(super) use storage::UserFolder;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((sleep::plugin, jobs::plugin));
}

/// What reaches outside the game's own window, and so is left out of tests and pictures.
pub(super) fn desktop_plugin(app: &mut App) {
    app.add_plugins((clipboard::plugin, file_picker::plugin));
}
