//! The desktop game.
//!
//! Devices and buttons trigger events, observers change resources, and each frame
//! the views are derived from those resources alone.

mod action;
mod assets;
mod board;
mod input;
mod launch;
mod navigation;
mod open_scenario;
mod platform;
mod problems;
mod runs;
mod screens;
#[cfg(feature = "sound")]
mod sound;
mod states;
mod store;
#[cfg(test)]
mod tests;
mod ui;
mod window;

use bevy::prelude::*;
pub(crate) use launch::{Launch, Start};
pub(crate) use open_scenario::OpenScenario;
pub(crate) use screens::picture::{PictureFormat, render};
pub(crate) use screens::watch::Comparison;
use states::{FrameSystems, Screen};

fn plugin(app: &mut App) {
    app.add_plugins((states::plugin, problems::plugin, window::plugin))
        .add_plugins((
            platform::plugin,
            store::plugin,
            assets::plugin,
            input::plugin,
            ui::plugin,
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
