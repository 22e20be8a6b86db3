//! Each screen's keys. One table both performs them and lists them.

use bevy::prelude::*;

use super::{Chord, InputPressed, PadButton};
use crate::{
    game::{
        action::Action,
        states::Screen,
        store::{Control, Settings},
    },
    scenario::Direction,
    support::text::Phrase,
};

#[derive(Clone)]
pub(in crate::game) struct Shortcut {
    /// Neighbours with the same words share a line of the list.
    help: Phrase,
    action: Action,
    /// Only the first is listed.
    chords: Vec<Chord>,
    pad_buttons: Vec<PadButton>,
    control: Option<Control>,
    repeats: bool,
    is_shared: bool,
}

impl Shortcut {
    pub(in crate::game) fn new(help: Phrase, action: impl Into<Action>) -> Self {
        Self {
            help,
            action: action.into(),
            chords: Vec::new(),
            pad_buttons: Vec::new(),
            control: None,
            repeats: true,
            is_shared: false,
        }
    }

    pub(in crate::game) fn key(mut self, chord: impl Into<Chord>) -> Self {
        self.chords.push(chord.into());
        self
    }

    pub(in crate::game) fn pad(mut self, button: PadButton) -> Self {
        self.pad_buttons.push(button);
        self
    }

    /// The arrow key, and the same way on a gamepad.
    pub(in crate::game) fn towards(self, direction: Direction) -> Self {
        self.key(direction).pad(PadButton::Towards(direction))
    }

    /// Esc, and its like on a gamepad.
    pub(in crate::game) fn escape(self) -> Self {
        self.once()
            .key(KeyCode::Escape)
            .pad(PadButton::East)
            .pad(PadButton::Start)
    }

    /// Holding the key does not do it again.
    pub(in crate::game) fn once(self) -> Self {
        Self {
            repeats: false,
            ..self
        }
    }

    /// Also answers to the key that the player has bound to `control`.
    pub(in crate::game) fn bound(self, control: Control) -> Self {
        Self {
            control: Some(control),
            ..self
        }
    }
}

#[derive(Resource, Default)]
pub(in crate::game) struct Shortcuts(Vec<(Screen, Shortcut)>);

impl Shortcuts {
    fn of(&self, screen: Screen) -> impl Iterator<Item = &Shortcut> {
        self.0
            .iter()
            .filter(move |entry| entry.0 == screen)
            .map(|entry| &entry.1)
    }

    pub(in crate::game) fn has_control(&self, screen: Screen, control: Control) -> bool {
        self.of(screen)
            .any(|shortcut| shortcut.control == Some(control))
    }

    /// What `input` does. If it is the key that the player has bound to `control`, that comes before its fixed use.
    pub(in crate::game) fn action_for(
        &self,
        screen: Screen,
        input: InputPressed,
        control: Option<Control>,
    ) -> Option<Action> {
        let is_bound = |shortcut: &&Shortcut| control.is_some() && shortcut.control == control;
        let is_fixed = |shortcut: &&Shortcut| match input {
            InputPressed::Key { chord, .. } => shortcut.chords.contains(&chord),
            InputPressed::Pad(button) => shortcut.pad_buttons.contains(&button),
        };
        let is_repeat = matches!(
            input,
            InputPressed::Key {
                is_repeat: true,
                ..
            }
        );
        self.of(screen)
            .find(is_bound)
            .or_else(|| self.of(screen).find(is_fixed))
            .filter(|shortcut| shortcut.repeats || !is_repeat)
            .map(|shortcut| shortcut.action.clone())
    }

    /// The keys of a screen and what they do, with those of several screens last.
    pub(in crate::game) fn listing(
        &self,
        screen: Screen,
        settings: &Settings,
    ) -> Vec<(Vec<Chord>, Phrase)> {
        let mut shortcuts: Vec<&Shortcut> = self.of(screen).collect();
        shortcuts.sort_by_key(|shortcut| shortcut.is_shared);
        let bound = |shortcut: &&Shortcut| Some(Chord::from(settings.key(shortcut.control?)));
        // A key that the player has bound no longer does what it did.
        let taken: Vec<Chord> = shortcuts.iter().filter_map(bound).collect();
        let line = |group: &[&Shortcut]| {
            let fixed = group
                .iter()
                .filter_map(|shortcut| shortcut.chords.first().copied());
            let chords = fixed
                .filter(|chord| !taken.contains(chord))
                .chain(group.iter().filter_map(bound));
            (chords.collect::<Vec<_>>(), group[0].help.clone())
        };
        shortcuts
            .chunk_by(|a, b| a.help == b.help)
            .map(line)
            .filter(|(chords, _)| !chords.is_empty())
            .collect()
    }
}

pub(in crate::game) trait AddShortcuts {
    fn add_shortcuts(
        &mut self,
        screens: &[Screen],
        shortcuts: impl IntoIterator<Item = Shortcut>,
    ) -> &mut Self;
}

impl AddShortcuts for App {
    fn add_shortcuts(
        &mut self,
        screens: &[Screen],
        shortcuts: impl IntoIterator<Item = Shortcut>,
    ) -> &mut Self {
        let mut table = self.world_mut().resource_mut::<Shortcuts>();
        for shortcut in shortcuts {
            let shortcut = Shortcut {
                is_shared: screens.len() > 1,
                ..shortcut
            };
            table
                .0
                .extend(screens.iter().map(|&screen| (screen, shortcut.clone())));
        }
        self
    }
}
