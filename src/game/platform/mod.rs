//! Everything that differs from one system to the next. No other part of the game touches
//! files, threads, the calendar clock or the clipboard.

#[cfg(target_family = "wasm")]
mod browser;
pub(super) mod clock;
mod exchange;
mod jobs;
#[cfg(not(target_family = "wasm"))]
mod native;
pub(super) mod page;
mod sleep;
mod user_folder;

use bevy::prelude::*;
#[cfg(target_family = "wasm")]
use browser as system;
pub(super) use exchange::{CopyText, FilePicked, PickFile, PickFolder, RequestPaste, TextPasted};
pub(super) use jobs::{Job, Jobs, Threads};
#[cfg(not(target_family = "wasm"))]
use native as system;
#[cfg(not(target_family = "wasm"))]
pub(super) use native::checker;
pub(super) use sleep::{Awake, Waker};
pub(super) use system::{can_fill_screen, has_command_key, link_to, storage};
pub(super) use user_folder::{UserFolder, file_stem_for, free_path, free_path_ending_in};

/// Whether the game is part of a web page, which answers the events in [`page`].
pub(super) const IS_IN_PAGE: bool = cfg!(target_family = "wasm");

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((sleep::plugin, jobs::plugin));
}

/// What reaches outside the game's own window, and so is left out of tests and pictures.
pub(super) fn exchange_plugin(app: &mut App) {
    app.add_plugins(system::plugin);
}
