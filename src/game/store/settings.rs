//! The player's settings.

use std::collections::BTreeMap;

use bevy::{
    prelude::*,
    reflect::{
        TypeRegistry,
        serde::{TypedReflectDeserializer, TypedReflectSerializer},
    },
};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeSeed};

use super::{Store, Stored};
use crate::{
    scenario::Direction,
    support::{Named, named_enum, text::Language},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(change_setting);
}

/// Each holds the new value and not a toggle, as it may be applied again to settings that another window has saved.
#[derive(Event, Clone, Copy)]
pub(in crate::game) enum ChangeSetting {
    Language(Language),
    Volume(u8),
    InterfaceSize(u8),
    ReducedMotion(bool),
    HighContrast(bool),
    FullScreen(bool),
    ArcadeSpeed(ArcadeSpeed),
    Key(Control, KeyCode),
    ResetKeys,
}

/// The language from `--lang`, which wins until the player chooses one.
#[derive(Resource)]
pub(in crate::game) struct LanguageOverride(Option<Language>);

impl LanguageOverride {
    pub(in crate::game) fn new(language: Option<Language>) -> Self {
        Self(language)
    }

    pub(in crate::game) fn language(&self) -> Option<Language> {
        self.0
    }
}

fn change_setting(
    change: On<ChangeSetting>,
    mut settings: ResMut<Store<Settings>>,
    mut chosen: ResMut<LanguageOverride>,
) {
    let change = *change;
    if matches!(change, ChangeSetting::Language(_)) {
        chosen.0 = None;
    }
    settings.update(move |settings| match change {
        ChangeSetting::Language(language) => settings.language = Some(language),
        ChangeSetting::Volume(percent) => settings.volume = percent,
        ChangeSetting::InterfaceSize(percent) => settings.interface_size = percent,
        ChangeSetting::ReducedMotion(on) => settings.reduced_motion = on,
        ChangeSetting::HighContrast(on) => settings.high_contrast = on,
        ChangeSetting::FullScreen(on) => settings.full_screen = on,
        ChangeSetting::ArcadeSpeed(speed) => settings.arcade_speed = speed,
        ChangeSetting::Key(control, key) => settings.bind(control, key),
        ChangeSetting::ResetKeys => settings.keys.clear(),
    });
}

named_enum! {
    /// Something that a player can bind a key to.
    #[derive(Deserialize)]
    pub(in crate::game) enum Control {
        Up = "up",
        Left = "left",
        Down = "down",
        Right = "right",
        Undo = "undo",
        Restart = "restart",
        Hint = "hint",
    }
}

impl Control {
    pub(in crate::game) fn direction(self) -> Option<Direction> {
        match self {
            Self::Up => Some(Direction::Up),
            Self::Left => Some(Direction::Left),
            Self::Down => Some(Direction::Down),
            Self::Right => Some(Direction::Right),
            Self::Undo | Self::Restart | Self::Hint => None,
        }
    }
}

named_enum! {
    /// The speed of the arcade snake.
    #[derive(Deserialize)]
    pub(in crate::game) enum ArcadeSpeed {
        Slow = "slow",
        Normal = "normal",
        Fast = "fast",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(in crate::game) struct Settings {
    /// `None` follows the system.
    pub(in crate::game) language: Option<Language>,
    /// In percent.
    pub(in crate::game) volume: u8,
    pub(in crate::game) reduced_motion: bool,
    pub(in crate::game) high_contrast: bool,
    /// In percent.
    pub(in crate::game) interface_size: u8,
    pub(in crate::game) full_screen: bool,
    #[serde(rename = "arcade_pace")]
    pub(in crate::game) arcade_speed: ArcadeSpeed,
    keys: BTreeMap<Control, StoredKey>,
}

/// A key, stored by reflection. Bevy's feature `serialize` would do this too, but for every type of the engine.
#[derive(Clone, Copy, Debug, PartialEq)]
struct StoredKey(KeyCode);

fn key_types() -> TypeRegistry {
    let mut types = TypeRegistry::new();
    types.register::<KeyCode>();
    types
}

impl Serialize for StoredKey {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        TypedReflectSerializer::new(&self.0, &key_types()).serialize(to)
    }
}

impl<'de> Deserialize<'de> for StoredKey {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let key = TypedReflectDeserializer::of::<KeyCode>(&key_types()).deserialize(from)?;
        let key = KeyCode::from_reflect(&*key).expect("it was read as a key");
        Ok(Self(key))
    }
}

impl Stored for Settings {
    const VERSION: i64 = 1;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            volume: 70,
            reduced_motion: false,
            high_contrast: false,
            interface_size: 100,
            full_screen: false,
            arcade_speed: ArcadeSpeed::Normal,
            keys: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub(in crate::game) fn key(&self, control: Control) -> KeyCode {
        let bound = self.keys.get(&control).map(|key| key.0);
        bound.unwrap_or(match control {
            Control::Up => KeyCode::KeyW,
            Control::Left => KeyCode::KeyA,
            Control::Down => KeyCode::KeyS,
            Control::Right => KeyCode::KeyD,
            Control::Undo => KeyCode::KeyZ,
            Control::Restart => KeyCode::KeyR,
            Control::Hint => KeyCode::KeyH,
        })
    }

    pub(in crate::game) fn control(&self, key: KeyCode) -> Option<Control> {
        Control::ALL
            .iter()
            .copied()
            .find(|&control| self.key(control) == key)
    }

    /// A control that already has `key` takes this one's old key, so none is left without.
    fn bind(&mut self, control: Control, key: KeyCode) {
        if let Some(holder) = self.control(key) {
            self.keys.insert(holder, StoredKey(self.key(control)));
        }
        self.keys.insert(control, StoredKey(key));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_key_comes_back_even_if_it_has_no_name() {
        let read = toml_edit::de::from_str::<Settings>;
        let settings = read("[keys]\nup = 'KeyI'\nhint = { Unidentified = { Xkb = 9 } }").unwrap();
        assert_eq!(
            [Control::Up, Control::Hint].map(|control| format!("{:?}", settings.key(control))),
            ["KeyI", "Unidentified(Xkb(9))"]
        );
        let written = toml_edit::ser::to_string(&settings).unwrap();
        assert_eq!(read(&written).unwrap(), settings);
        assert!(read("[keys]\nup = 'KeyÏ'").is_err());
    }
}
