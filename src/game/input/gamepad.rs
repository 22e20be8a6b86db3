//! A gamepad as one more source of keystrokes.

use std::time::Duration;

use bevy::prelude::*;

use super::{Keystroke, Keystrokes};
use crate::game::{FrameSystems, platform::Awake};

/// A pad cannot wake the window, so it is polled.
const POLL: Duration = Duration::from_millis(40);
/// The stick counts as pushed past the first, and as let go under the second.
const STICK: (f32, f32) = (0.6, 0.35);

const BUTTONS: [(GamepadButton, &str); 12] = [
    (GamepadButton::DPadUp, "Up"),
    (GamepadButton::DPadLeft, "Left"),
    (GamepadButton::DPadRight, "Right"),
    (GamepadButton::DPadDown, "Down"),
    (GamepadButton::South, "Enter"),
    (GamepadButton::East, "Esc"),
    (GamepadButton::Start, "Esc"),
    (GamepadButton::West, "Ctrl+Z"),
    (GamepadButton::North, "PadNorth"),
    (GamepadButton::Select, "Tab"),
    (GamepadButton::LeftTrigger, "PageUp"),
    (GamepadButton::RightTrigger, "PageDown"),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, queue_buttons.before(FrameSystems::Input));
}

fn queue_buttons(
    pads: Query<&Gamepad>,
    mut pushed: Local<Option<&'static str>>,
    mut queue: ResMut<Keystrokes>,
    mut awake: ResMut<Awake>,
) {
    let mut press = |name: &str| {
        queue.0.push_back(Keystroke {
            name: name.into(),
            code: None,
            typed: None,
        })
    };
    for pad in &pads {
        awake.wake_within(POLL);
        BUTTONS
            .iter()
            .filter(|(button, _)| pad.just_pressed(*button))
            .for_each(|(_, name)| press(name));
    }
    let stick: Vec2 = pads.iter().map(Gamepad::left_stick).sum();
    let ways = [
        (stick.y, "Up"),
        (-stick.x, "Left"),
        (stick.x, "Right"),
        (-stick.y, "Down"),
    ];
    match ways.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((amount, name)) if amount > STICK.0 && pushed.replace(name) != Some(name) => {
            press(name)
        }
        Some((amount, _)) if amount < STICK.1 => *pushed = None,
        _ => {}
    }
}
