//! The interface. A screen describes itself as a tree of [`Element`]s every frame,
//! and only the differences reach Bevy's UI entities and widgets.

mod buttons;
mod components;
mod dialog;
mod element;
mod field;
mod focus;
mod gestures;
mod key_list;
mod keys;
mod landing;
mod mount;
mod notices;
mod scrolling;
mod size;
mod slots;
mod tips;
pub(super) mod widgets;

use bevy::prelude::*;
pub(super) use dialog::{CloseDialog, CloseMenus, Dialog, Dialogs, OpenDialog};
pub(super) use element::{ButtonStyle, Element, column, row};
pub(super) use field::LONGEST_LINE;
pub(super) use gestures::{Gesture, SHORTEST_SWIPE, lines_of};
pub(super) use key_list::{ShowKeys, keys_button};
pub(super) use mount::{Layer, Views};
pub(super) use notices::Notice;
pub(super) use size::UiSize;
pub(super) use slots::{HidesPointer, Slot, Slots, rect_of};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        mount::plugin,
        buttons::plugin,
        field::plugin,
        focus::plugin,
        keys::plugin,
        gestures::plugin,
    ))
    .add_plugins((
        dialog::plugin,
        key_list::plugin,
        landing::plugin,
        notices::plugin,
        scrolling::plugin,
        tips::plugin,
    ));
}
