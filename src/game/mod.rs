//! The desktop game.
//!
//! Devices and buttons trigger events, observers change resources, and each frame
//! the views are derived from those resources alone.

mod assets;
mod awake;
mod board;
mod edit;
mod input;
mod launch;
mod menu;
mod navigation;
mod picture;
mod play;
#[cfg(feature = "sound")]
mod sound;
mod stage;
mod store;
mod subject;
#[cfg(test)]
mod tests;
mod ui;
mod watch;

use bevy::prelude::*;
pub(crate) use launch::{Launch, Start};
pub(crate) use picture::{PictureFormat, render};
pub(crate) use subject::OpenScenario;
pub(crate) use watch::Comparison;

fn plugin(app: &mut App) {
    use FrameSystems::*;
    app.init_state::<Screen>()
        .configure_sets(Update, (Load, Input, Follow, Advance, View, Mount).chain())
        .add_plugins((
            awake::plugin,
            store::plugin,
            assets::plugin,
            ui::plugin,
            input::plugin,
        ))
        .add_plugins((
            subject::plugin,
            navigation::plugin,
            stage::plugin,
            board::plugin,
        ))
        .add_plugins((
            menu::plugin,
            watch::plugin,
            play::plugin,
            edit::plugin,
            picture::plugin,
        ));
    #[cfg(feature = "sound")]
    app.add_plugins(sound::plugin);
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    #[default]
    Menu,
    Gallery,
    Settings,
    Watch,
    Play,
    Edit,
    /// What `render` draws.
    Picture,
}

impl Screen {
    /// Whether the arrow keys act on a board, and do not move between buttons.
    fn has_board(self) -> bool {
        matches!(self, Self::Watch | Self::Play | Self::Edit)
    }
}

/// The phases of `Update`, in order. Runs tick in `FixedUpdate`, and boards are drawn in `PostUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum FrameSystems {
    /// Changed files are read.
    Load,
    /// Keys, clicks and pads become events.
    Input,
    /// Each screen brings its runs into line with what is open.
    Follow,
    /// Seeks and animations move on.
    Advance,
    /// Each screen describes its interface.
    View,
    /// The descriptions become entities.
    Mount,
}
