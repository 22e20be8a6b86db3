//! The desktop game.
//!
//! Devices and buttons trigger events, observers change resources, and each frame
//! the views are derived from those resources alone.

mod assets;
mod board;
mod input;
mod launch;
mod navigation;
mod open_scenario;
mod platform;
mod runs;
mod screens;
#[cfg(feature = "sound")]
mod sound;
mod store;
#[cfg(test)]
mod tests;
mod ui;

use bevy::prelude::*;
pub(crate) use launch::{Launch, Start};
pub(crate) use open_scenario::OpenScenario;
pub(crate) use screens::picture::{PictureFormat, render};
pub(crate) use screens::watch::Comparison;

fn plugin(app: &mut App) {
    use FrameSystems::*;
    app.init_state::<Screen>()
        .configure_sets(Update, (Load, Input, Follow, Advance, View, Mount).chain())
        .add_plugins((
            platform::plugin,
            store::plugin,
            assets::plugin,
            ui::plugin,
            input::plugin,
        ))
        .add_plugins((
            open_scenario::plugin,
            navigation::plugin,
            runs::plugin,
            board::plugin,
        ))
        .add_plugins(screens::plugin);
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
