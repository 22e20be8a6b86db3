//! The player's settings, and their effect on the window.

use std::collections::BTreeMap;

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowMode},
};
use serde::{Deserialize, Serialize};

use super::{LanguageOverride, Store};
use crate::{
    game::{
        FrameSystems,
        launch::{SMALLEST_WINDOW, USUAL_WINDOW},
        ui::ActiveLanguage,
    },
    scenario::{Named, named_enum},
    text::Language,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            scale_interface,
            (choose_language, fill_screen).run_if(resource_changed::<Store<Settings>>),
        )
            .in_set(FrameSystems::Follow),
    );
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

named_enum! {
    /// The speed of the arcade snake.
    #[derive(Deserialize)]
    pub(in crate::game) enum Pace {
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
    pub(in crate::game) arcade_pace: Pace,
    keys: BTreeMap<Control, KeyCode>,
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
            arcade_pace: Pace::Normal,
            keys: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub(in crate::game) fn key(&self, control: Control) -> KeyCode {
        self.keys.get(&control).copied().unwrap_or(match control {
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
    pub(in crate::game) fn bind(&mut self, control: Control, key: KeyCode) {
        if let Some(holder) = self.control(key) {
            self.keys.insert(holder, self.key(control));
        }
        self.keys.insert(control, key);
    }

    pub(in crate::game) fn reset_keys(&mut self) {
        self.keys.clear();
    }
}

fn choose_language(
    settings: Res<Store<Settings>>,
    chosen: Res<LanguageOverride>,
    mut wording: ResMut<ActiveLanguage>,
) {
    wording.set_if_neq(ActiveLanguage(
        chosen
            .0
            .or(settings.language)
            .unwrap_or_else(Language::of_system),
    ));
}

fn fill_screen(
    settings: Res<Store<Settings>>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let mode = if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

/// Never so large that a screen laid out for the smallest window would not fit.
fn scale_interface(
    settings: Res<Store<Settings>>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut scale: ResMut<UiScale>,
) {
    let wanted = (window.size() / USUAL_WINDOW).min_element().max(1.0)
        * f32::from(settings.interface_size)
        / 100.0;
    let fitted = wanted
        .min((window.size() / SMALLEST_WINDOW).min_element())
        .max(0.5);
    if scale.0 != fitted {
        scale.0 = fitted;
    }
}
