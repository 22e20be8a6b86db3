//! A page of boards to choose from, with previews.

mod entries;
mod own_boards;
mod pack;
mod pages;
mod results;
mod view;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        entries::plugin,
        own_boards::plugin,
        pages::plugin,
        results::plugin,
        view::plugin,
    ));
}
