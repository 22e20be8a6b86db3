//! Makes chords of the keys that reach the window, whatever the layout, the input method or Caps Lock.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    input_focus::FocusedInput,
    prelude::*,
};

use super::{Chord, InputPressed};

const CTRL_KEYS: [KeyCode; 4] = [
    KeyCode::ControlLeft,
    KeyCode::ControlRight,
    KeyCode::SuperLeft,
    KeyCode::SuperRight,
];
const SHIFT_KEYS: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(announce_key);
}

pub(super) fn is_modifier(code: KeyCode) -> bool {
    CTRL_KEYS.contains(&code) || SHIFT_KEYS.contains(&code)
}

/// A key goes to the focused widget first, and bubbles up to the window unless that uses it.
fn announce_key(
    focused: On<FocusedInput<KeyboardInput>>,
    windows: Query<&Window>,
    held: Res<ButtonInput<KeyCode>>,
    mut commands: Commands,
) {
    let (Ok(window), key) = (windows.get(focused.focused_entity), &focused.input) else {
        return;
    };
    // Windows also delivers the keys that the input method has used.
    let is_spent = window.ime_enabled && key.logical_key == Key::Process;
    if key.state.is_pressed() && !is_modifier(key.key_code) && !is_spent {
        let ctrl = held.any_pressed(CTRL_KEYS);
        commands.trigger(InputPressed::Key {
            chord: chord_of(key, ctrl, held.any_pressed(SHIFT_KEYS)),
            code: Some(key.key_code)
                .filter(|code| !ctrl && !matches!(code, KeyCode::Unidentified(_))),
            is_repeat: key.repeat,
        });
    }
}

fn chord_of(key: &KeyboardInput, ctrl: bool, shift: bool) -> Chord {
    let (chord, shift) = match &key.logical_key {
        // Shift is how a symbol is typed, and says nothing about a bare letter.
        Key::Character(typed) => {
            let ascii = typed.parse().ok().filter(char::is_ascii_graphic);
            (
                ascii.map_or_else(|| key.key_code.into(), Chord::from),
                shift && ctrl,
            )
        }
        _ => (key.key_code.into(), shift),
    };
    let chord = if shift { Chord::shift(chord) } else { chord };
    if ctrl { Chord::ctrl(chord) } else { chord }
}
