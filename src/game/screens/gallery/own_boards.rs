//! What the card of one of the player's own boards has besides: its file's name, and a way to delete it.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::{
    game::{
        assets::Art,
        platform::storage,
        ui::{
            Dialog, Element, Notice, OpenDialog, row,
            widgets::{body, icon_button, small},
        },
    },
    support::text::{Phrase, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(delete);
}

#[derive(Event, Clone)]
struct DeleteBoard(PathBuf);

fn name_of(path: &Path) -> Phrase {
    Path::new(path.file_name().unwrap_or_default()).into()
}

/// Copies of one board have the same title, and differ in their files' names.
pub(super) fn file_line(path: &Path) -> Element {
    let question = Dialog::new(text!("delete-title"))
        .part(body(text!("delete-warning", name = name_of(path))))
        .dismiss(text!("cancel"))
        .choice(text!("delete"), DeleteBoard(path.to_owned()));
    let delete = icon_button(
        Art::Delete,
        text!("delete-board", name = name_of(path)),
        OpenDialog(question),
    );
    // The end of a long name is where a copy has its number.
    let name = row([small(name_of(path))
        .one_line()
        .with(|node| node.margin.right = Val::Auto)]);
    let name = name
        .grow()
        .clipped()
        .with(|node| node.justify_content = JustifyContent::End);
    row([name, delete.height(30.0)]).height(30.0)
}

fn delete(board: On<DeleteBoard>, mut commands: Commands) {
    storage::remove(&board.0);
    if !storage::is_missing(&board.0) {
        commands.trigger(Notice(text!("not-deleted", name = name_of(&board.0))));
    }
}
