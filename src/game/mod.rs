//! The game, in a window or in a web page.
//!
//! Devices and buttons trigger events, observers change components, and each frame
//! the views are derived from those components alone.

// The layers. A module imports only those above it, which a test checks.
mod states;

mod action;

mod problems;

mod cues;

mod platform;

mod store;

mod window;

mod assets;

#[cfg(has_sound)]
mod sound;

mod input;

mod ui;

mod open_scenario;

mod campaign;

mod navigation;

mod runs;

mod board;

mod pictures;

mod screens;

mod launch;

#[cfg(not(target_family = "wasm"))]
mod render;

#[cfg(test)]
mod tests;

use bevy::prelude::*;
pub(crate) use launch::Launch;
#[cfg(not(target_family = "wasm"))]
pub(crate) use launch::Start;
#[cfg(not(target_family = "wasm"))]
pub(crate) use navigation::{OpenPack, PictureFormat};
#[cfg(not(target_family = "wasm"))]
pub(crate) use open_scenario::OpenScenario;
#[cfg(not(target_family = "wasm"))]
pub(crate) use render::{Renderer, Subject};

fn plugin(app: &mut App) {
    app.add_plugins((
        states::plugin,
        problems::plugin,
        cues::plugin,
        platform::plugin,
        store::plugin,
        window::plugin,
        assets::plugin,
    ))
    .add_plugins((
        input::plugin,
        ui::plugin,
        open_scenario::plugin,
        campaign::plugin,
        navigation::plugin,
    ))
    .add_plugins((
        runs::plugin,
        board::plugin,
        pictures::plugin,
        screens::plugin,
    ));
    #[cfg(has_sound)]
    app.add_plugins(sound::plugin);
}
