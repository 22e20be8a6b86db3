//! Everything that differs from one system to the next. No other part of the game touches
//! files, threads, the calendar clock or the clipboard.

pub(super) mod clock;
mod exchange;
mod jobs;
mod native;
mod sleep;
mod user_folder;

use bevy::prelude::*;
pub(super) use exchange::{CopyText, FilePicked, PickFile, RequestPaste, TextPasted};
pub(super) use jobs::{Job, Jobs, Threads};
pub(super) use native::{link_to, storage};
pub(super) use sleep::{Awake, Waker};
pub(super) use user_folder::UserFolder;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((sleep::plugin, jobs::plugin));
}

/// What reaches outside the game's own window, and so is left out of tests and pictures.
pub(super) fn exchange_plugin(app: &mut App) {
    app.add_plugins(native::plugin);
}
