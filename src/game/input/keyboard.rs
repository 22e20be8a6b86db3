//! Names keystrokes, whatever the layout, the input method or Caps Lock.

use std::collections::HashSet;

use bevy::{
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    prelude::*,
};

use super::{Keystroke, Keystrokes};
use crate::game::FrameSystems;

const COMMAND_KEYS: [KeyCode; 4] = [
    KeyCode::ControlLeft,
    KeyCode::ControlRight,
    KeyCode::SuperLeft,
    KeyCode::SuperRight,
];
const SHIFT_KEYS: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, queue_keys.before(FrameSystems::Input));
}

/// Follows the modifiers event by event, as a whole chord can come and go within one frame.
fn queue_keys(
    mut events: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut held: Local<HashSet<KeyCode>>,
    mut queue: ResMut<Keystrokes>,
) {
    for event in events.read() {
        if !event.state.is_pressed() {
            held.remove(&event.key_code);
            continue;
        }
        held.insert(event.key_code);
        let any_held = |keys: &[KeyCode]| keys.iter().any(|key| held.contains(key));
        let is_modifier =
            COMMAND_KEYS.contains(&event.key_code) || SHIFT_KEYS.contains(&event.key_code);
        // A held key must not run on after it is let go.
        let would_pile_up = event.repeat && queue.0.len() > 2;
        if !is_modifier && !would_pile_up {
            queue.0.push_back(keystroke(
                event,
                any_held(&COMMAND_KEYS),
                any_held(&SHIFT_KEYS),
            ));
        }
    }
    if focus_lost.read().count() > 0 {
        held.clear();
    }
}

fn keystroke(event: &KeyboardInput, command: bool, shift: bool) -> Keystroke {
    let (key, shift) = match &event.logical_key {
        // Shift is how a symbol is typed, and says nothing about a bare letter.
        Key::Character(typed) if typed.chars().all(|c| c.is_ascii_graphic()) => {
            (typed.to_ascii_uppercase(), shift && command)
        }
        Key::Character(_) => (key_label(event.key_code), shift && command),
        _ => (key_label(event.key_code), shift),
    };
    Keystroke {
        name: [
            if command { "Ctrl+" } else { "" },
            if shift { "Shift+" } else { "" },
            &key,
        ]
        .concat(),
        code: (!command).then_some(event.key_code),
        typed: event
            .text
            .as_ref()
            .filter(|text| !command && !text.contains(char::is_control))
            .map(ToString::to_string),
    }
}

/// A physical key, by what is printed on it in the US layout.
pub(in crate::game) fn key_label(code: KeyCode) -> String {
    let name = match code {
        KeyCode::Escape => return "Esc".into(),
        KeyCode::NumpadEnter => return "Enter".into(),
        _ => format!("{code:?}"),
    };
    ["Key", "Digit", "Arrow"]
        .iter()
        .find_map(|prefix| name.strip_prefix(prefix))
        .unwrap_or(&name)
        .to_owned()
}
