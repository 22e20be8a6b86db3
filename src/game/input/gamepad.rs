//! Reads gamepads into the queue of input.

use std::time::Duration;

use bevy::{input::InputSystems, prelude::*};

use super::{PadButton, queue::InputQueue};
use crate::{game::platform::Awake, scenario::Direction};

/// A pad cannot wake the window, so it is polled.
const POLL: Duration = Duration::from_millis(40);
const STICK_PUSHED: f32 = 0.6;
const STICK_LET_GO: f32 = 0.35;

const BUTTONS: [(GamepadButton, PadButton); 12] = [
    (GamepadButton::DPadUp, PadButton::Towards(Direction::Up)),
    (GamepadButton::DPadLeft, PadButton::Towards(Direction::Left)),
    (
        GamepadButton::DPadRight,
        PadButton::Towards(Direction::Right),
    ),
    (GamepadButton::DPadDown, PadButton::Towards(Direction::Down)),
    (GamepadButton::South, PadButton::South),
    (GamepadButton::East, PadButton::East),
    (GamepadButton::West, PadButton::West),
    (GamepadButton::North, PadButton::North),
    (GamepadButton::Start, PadButton::Start),
    (GamepadButton::Select, PadButton::Select),
    (GamepadButton::LeftTrigger, PadButton::LeftShoulder),
    (GamepadButton::RightTrigger, PadButton::RightShoulder),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (queue_buttons, queue_stick).chain().after(InputSystems),
    );
}

fn queue_buttons(pads: Query<&Gamepad>, mut queue: ResMut<InputQueue>, mut awake: ResMut<Awake>) {
    for pad in &pads {
        awake.wake_within(POLL);
        for (_, button) in BUTTONS
            .into_iter()
            .filter(|&(button, _)| pad.just_pressed(button))
        {
            queue.push_pad(button);
            awake.keep();
        }
    }
}

fn queue_stick(
    pads: Query<&Gamepad>,
    mut pushed: Local<Option<Direction>>,
    mut queue: ResMut<InputQueue>,
    mut awake: ResMut<Awake>,
) {
    let stick: Vec2 = pads.iter().map(Gamepad::left_stick).sum();
    let ways = [
        (stick.y, Direction::Up),
        (-stick.x, Direction::Left),
        (stick.x, Direction::Right),
        (-stick.y, Direction::Down),
    ];
    match ways.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((amount, way)) if amount > STICK_PUSHED && pushed.replace(way) != Some(way) => {
            queue.push_pad(PadButton::Towards(way));
            awake.keep();
        }
        Some((amount, _)) if amount < STICK_LET_GO => *pushed = None,
        _ => {}
    }
}
