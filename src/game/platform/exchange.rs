//! How text and files enter and leave the game. Each system answers these events in its own way.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{game::action::Action, support::Error};

/// Asks for the clipboard's text, which arrives as [`TextPasted`].
#[derive(Event, Clone)]
pub(in crate::game) struct RequestPaste;

/// The text is empty if the clipboard holds none.
#[derive(Event, Clone)]
pub(in crate::game) struct TextPasted(pub(in crate::game) String);

/// Puts text on the clipboard, and then performs what `then` makes of the result.
#[derive(Event, Clone)]
pub(in crate::game) struct CopyText {
    pub(in crate::game) words: String,
    pub(in crate::game) then: fn(Result<(), Error>) -> Action,
}

/// Opens the system's dialog for choosing a file, whose answer arrives as [`FilePicked`].
#[derive(Event, Clone)]
pub(in crate::game) struct PickFile;

/// Opens the system's dialog for a folder, which a web page cannot ask for.
#[derive(Event, Clone)]
pub(in crate::game) struct PickFolder;

/// `None` if the dialog was cancelled, or the system has none.
#[derive(Event, Clone)]
pub(in crate::game) struct FilePicked(pub(in crate::game) Option<PathBuf>);
