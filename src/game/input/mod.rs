//! Keys and gamepads as typed events, one to a frame, and the table of each screen's shortcuts.

mod chord;
#[cfg(feature = "gamepad")]
mod gamepad;
mod keyboard;
mod queue;
mod shortcuts;

use bevy::prelude::*;
pub(super) use chord::{Chord, key_label};
pub(super) use queue::HoldsInput;
#[cfg(test)]
pub(super) use queue::InputQueue;
pub(super) use shortcuts::{AddShortcuts, Shortcut, Shortcuts};

use crate::scenario::Direction;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shortcuts>()
        .add_plugins((queue::plugin, keyboard::plugin));
    #[cfg(feature = "gamepad")]
    app.add_plugins(gamepad::plugin);
}

/// A key that no focused widget had a use for, or a button of a gamepad.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum InputPressed {
    Key {
        chord: Chord,
        /// The physical key, by which a player's own bindings go. `None` while Ctrl is held.
        code: Option<KeyCode>,
        is_repeat: bool,
    },
    Pad(PadButton),
}

/// A gamepad's buttons, by their places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PadButton {
    /// The directional pad, or the left stick.
    Towards(Direction),
    South,
    East,
    West,
    North,
    Start,
    #[cfg_attr(
        not(feature = "gamepad"),
        expect(dead_code, reason = "only a gamepad presses it")
    )]
    Select,
    LeftShoulder,
    RightShoulder,
}
