//! A key with its modifiers.

use std::fmt;

use bevy::prelude::*;

use crate::{game::platform::has_command_key, scenario::Direction};

/// Made from a `char`, a [`KeyCode`] or a [`Direction`]'s arrow: `Chord::ctrl('S')`, `KeyCode::Escape.into()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) struct Chord {
    key: ChordKey,
    /// Cmd counts as Ctrl.
    ctrl: bool,
    shift: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ChordKey {
    /// Whichever key types this character, in either letter case.
    Typing(char),
    /// A key that types nothing.
    Named(KeyCode),
}

impl From<char> for Chord {
    fn from(typed: char) -> Self {
        Self {
            key: ChordKey::Typing(typed.to_ascii_uppercase()),
            ctrl: false,
            shift: false,
        }
    }
}

/// A letter or a digit is the one that the key has in the US layout.
impl From<KeyCode> for Chord {
    fn from(code: KeyCode) -> Self {
        let code = if code == KeyCode::NumpadEnter {
            KeyCode::Enter
        } else {
            code
        };
        match key_label(code).parse::<char>() {
            Ok(typed) => typed.into(),
            Err(_) => Self {
                key: ChordKey::Named(code),
                ctrl: false,
                shift: false,
            },
        }
    }
}

impl From<Direction> for Chord {
    fn from(direction: Direction) -> Self {
        Self::from(match direction {
            Direction::Up => KeyCode::ArrowUp,
            Direction::Left => KeyCode::ArrowLeft,
            Direction::Right => KeyCode::ArrowRight,
            Direction::Down => KeyCode::ArrowDown,
        })
    }
}

impl Chord {
    pub(in crate::game) fn ctrl(key: impl Into<Self>) -> Self {
        Self {
            ctrl: true,
            ..key.into()
        }
    }

    pub(in crate::game) fn shift(key: impl Into<Self>) -> Self {
        Self {
            shift: true,
            ..key.into()
        }
    }

    /// The chord as it is listed after `previous`, whose modifiers it does not repeat.
    pub(in crate::game) fn label_after(self, previous: Self) -> String {
        let shares_modifiers = (self.ctrl, self.shift) == (previous.ctrl, previous.shift);
        if shares_modifiers {
            Self {
                ctrl: false,
                shift: false,
                ..self
            }
        } else {
            self
        }
        .to_string()
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.label(has_command_key()))
    }
}

impl Chord {
    fn label(self, has_command_key: bool) -> String {
        let key = match self.key {
            ChordKey::Typing(typed) => typed.into(),
            ChordKey::Named(KeyCode::ArrowUp) => "↑".into(),
            ChordKey::Named(KeyCode::ArrowLeft) => "←".into(),
            ChordKey::Named(KeyCode::ArrowRight) => "→".into(),
            ChordKey::Named(KeyCode::ArrowDown) => "↓".into(),
            ChordKey::Named(code) => key_label(code),
        };
        let ctrl = match (self.ctrl, has_command_key) {
            (false, _) => "",
            (true, false) => "Ctrl+",
            (true, true) => "Cmd+",
        };
        format!("{ctrl}{}{key}", if self.shift { "Shift+" } else { "" })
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mac_is_told_to_press_cmd() {
        let save_as = Chord::ctrl(Chord::shift('s'));
        assert_eq!(
            [save_as.label(false), save_as.label(true)],
            ["Ctrl+Shift+S", "Cmd+Shift+S"]
        );
        assert_eq!(Chord::from('s').label(true), "S");
    }
}
