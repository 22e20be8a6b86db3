//! Each screen's keys. One table both performs them and lists them.

use bevy::prelude::*;

use super::key_label;
use crate::{
    game::{
        Screen,
        assets::ThemeColour,
        store::{Control, Settings, Store},
        ui::{Action, Dialog, Dialogs, Element, column, row},
    },
    text::{Phrase, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(list_keys);
}

#[derive(Event, Clone)]
pub(in crate::game) struct ShowKeys;

#[derive(Clone)]
pub(in crate::game) struct Shortcut {
    /// Names with spaces between. Only the first is listed.
    keys: &'static str,
    control: Option<Control>,
    /// Neighbours with the same words share a line of the list.
    help: Phrase,
    action: Action,
    is_shared: bool,
}

impl Shortcut {
    pub(in crate::game) fn new(
        keys: &'static str,
        help: Phrase,
        action: impl Into<Action>,
    ) -> Self {
        Self {
            keys,
            control: None,
            help,
            action: action.into(),
            is_shared: false,
        }
    }

    /// Also answers to the key that the player has bound to `control`.
    pub(in crate::game) fn or_bound(self, control: Control) -> Self {
        Self {
            control: Some(control),
            ..self
        }
    }
}

#[derive(Resource, Default)]
struct Shortcuts(Vec<(Screen, Shortcut)>);

impl Shortcuts {
    fn of(&self, screen: Screen) -> impl Iterator<Item = &Shortcut> {
        self.0
            .iter()
            .filter(move |entry| entry.0 == screen)
            .map(|entry| &entry.1)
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
        let mut table = self.world_mut().get_resource_or_init::<Shortcuts>();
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

/// A bound key wins over a fixed one.
pub(super) fn perform(world: &mut World, screen: Screen, name: &str, control: Option<Control>) {
    let table = world.resource::<Shortcuts>();
    let bound = table
        .of(screen)
        .find(|shortcut| control.is_some() && shortcut.control == control);
    let found = bound.or_else(|| {
        table
            .of(screen)
            .find(|shortcut| shortcut.keys.split(' ').any(|key| key == name))
    });
    if let Some(action) = found.map(|shortcut| shortcut.action.clone()) {
        action.perform(world);
    }
}

fn list_keys(
    _: On<ShowKeys>,
    (table, screen, settings): (Res<Shortcuts>, Res<State<Screen>>, Res<Store<Settings>>),
    mut dialogs: ResMut<Dialogs>,
) {
    let mut shortcuts: Vec<&Shortcut> = table.of(*screen.get()).collect();
    // The shared shortcuts were added first, and matter least.
    shortcuts.sort_by_key(|shortcut| shortcut.is_shared);
    // A key that the player has bound no longer does what it did.
    let taken: Vec<String> = shortcuts
        .iter()
        .filter_map(|shortcut| Some(key_label(settings.key(shortcut.control?))))
        .collect();
    let is_listed = |key: &&str| !key.starts_with("Pad") && !taken.iter().any(|taken| taken == key);
    let names = |group: &[&Shortcut]| {
        let fixed = group
            .iter()
            .filter_map(|shortcut| shortcut.keys.split(' ').next())
            .filter(is_listed);
        let bound = group
            .iter()
            .filter_map(|shortcut| Some(key_label(settings.key(shortcut.control?))));
        abridged(fixed.map(String::from).chain(bound).collect())
    };
    let mut lines: Vec<(String, Phrase)> = shortcuts
        .chunk_by(|a, b| a.help == b.help)
        .map(|group| (names(group), group[0].help.clone()))
        .collect();
    lines.retain(|(keys, _)| !keys.is_empty());
    lines.push(("Tab".into(), text!("key-tab")));
    let line = |(keys, help): &(String, Phrase)| {
        row([
            column([Element::words(keys.as_str(), 14.0).paint(ThemeColour::Accent)]).width(140.0),
            Element::words(help.clone(), 14.0).grow(),
        ])
    };
    let halves = lines
        .chunks(lines.len().div_ceil(2))
        .map(|half| column(half.iter().map(line)).gap(9.0).grow());
    let list = row(halves).gap(20.0).stretched();
    dialogs.open(
        Dialog::new(text!("keys"))
            .part(list)
            .dismiss(text!("close"))
            .wide(),
    );
}

/// `Shift+← →` for `Shift+Left, Shift+Right`, and `1 … 9` for a long run.
fn abridged(names: Vec<String>) -> String {
    if let [first, _, _, _, _, _, _, _, last] = &names[..] {
        return format!("{first} … {last}");
    }
    let modifier = names
        .first()
        .and_then(|name| Some(name[..=name.rfind('+').filter(|&at| at > 0)?].to_owned()));
    let arrows = [("Left", "←"), ("Right", "→"), ("Up", "↑"), ("Down", "↓")];
    let short = |(index, name): (usize, &String)| {
        let name = modifier
            .as_ref()
            .filter(|_| index > 0)
            .and_then(|modifier| name.strip_prefix(modifier))
            .unwrap_or(name);
        if name.contains("Page") {
            name.to_owned()
        } else {
            arrows.iter().fold(name.to_owned(), |name, (word, arrow)| {
                name.replace(word, arrow)
            })
        }
    };
    names
        .iter()
        .enumerate()
        .map(short)
        .collect::<Vec<_>>()
        .join("  ")
}
