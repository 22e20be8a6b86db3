//! What passes between the game and the web page around it.

#![cfg_attr(
    not(target_family = "wasm"),
    allow(dead_code, reason = "only a browser has the other end")
)]

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    game::action::Action,
    support::{Error, text::Language},
};

/// A file that was picked or dropped. A page gets its contents, and never its path.
#[derive(Event, Clone)]
pub(in crate::game) struct FileReceived {
    pub(in crate::game) name: String,
    pub(in crate::game) bytes: Result<Arc<[u8]>, Error>,
}

/// The page's address has changed to end in this, after its `#`.
#[derive(Event, Clone)]
pub(in crate::game) struct LinkFollowed(pub(in crate::game) String);

/// What the browser's history and address are to show.
#[derive(Event, Clone, PartialEq)]
pub(in crate::game) struct Address {
    /// How many screens lie between this one and the menu.
    pub(in crate::game) depth: usize,
    /// The share code of the link that is open.
    pub(in crate::game) code: Option<String>,
}

/// The browser has gone back, to this [depth](Address::depth).
#[derive(Event, Clone)]
pub(in crate::game) struct WentBack(pub(in crate::game) usize);

/// Another tab has written to the store.
#[derive(Event, Clone)]
pub(in crate::game) struct StoreChanged;

#[derive(Event, Clone)]
pub(in crate::game) struct Download {
    pub(in crate::game) name: String,
    pub(in crate::game) contents: String,
}

/// Asks for a line in a field of the page's own. A canvas gets neither a phone's keyboard nor an input method.
#[derive(Event, Clone)]
pub(in crate::game) struct AskForLine {
    pub(in crate::game) title: String,
    pub(in crate::game) advice: String,
    pub(in crate::game) first: String,
    /// Not called if the player cancels.
    pub(in crate::game) on_submit: Arc<dyn Fn(String) -> Action + Send + Sync>,
}

/// The page's own words follow the game's language.
#[derive(Event, Clone)]
pub(in crate::game) struct SetLanguage(pub(in crate::game) Language);

#[cfg(target_family = "wasm")]
#[derive(Event, Clone)]
pub(in crate::game) struct OpenChecker;

/// The page does not fill the screen, whatever the settings say.
#[derive(Event, Clone)]
pub(in crate::game) struct FullScreenEnded;

/// While this is true, the browser asks before it closes the page.
#[derive(Event, Clone)]
pub(in crate::game) struct WouldLoseWork(pub(in crate::game) bool);
