//! The dialog that lists the keys of the present screen.

use bevy::prelude::*;

use super::{
    dialog::{Dialog, OpenDialog},
    element::{Element, column, row},
    size::UiSize,
    widgets::icon_button,
};
use crate::{
    game::{
        assets::{Art, ThemeColour},
        input::{Chord, Shortcuts},
        states::Screen,
        store::{Settings, Store},
        window::Layout,
    },
    support::text::{Phrase, text},
};

/// A longer run of keys is listed by its ends, as in `1 … 9`.
const MOST_LISTED: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(list_keys);
}

#[derive(Event, Clone)]
pub(in crate::game) struct ShowKeys;

pub(in crate::game) fn keys_button() -> Element {
    icon_button(Art::Help, text!("keys"), ShowKeys)
}

fn list_keys(
    _: On<ShowKeys>,
    shortcuts: Res<Shortcuts>,
    screen: Res<State<Screen>>,
    settings: Res<Store<Settings>>,
    ui_size: UiSize,
    mut commands: Commands,
) {
    let mut lines = shortcuts.listing(**screen, &settings);
    let tab = Chord::from(KeyCode::Tab);
    let is_tab_bound = lines.iter().any(|(chords, _)| chords.contains(&tab));
    lines.push((
        vec![if is_tab_bound { Chord::shift(tab) } else { tab }],
        text!("key-tab"),
    ));
    let line = |(chords, help): &(Vec<Chord>, Phrase)| {
        row([
            column([Element::words(abridged(chords), 14.0).paint(ThemeColour::Accent)])
                .width(140.0),
            Element::words(help.clone(), 14.0).grow(),
        ])
    };
    let (columns, gap) = match ui_size.layout() {
        Layout::Wide => (2, 9.0),
        Layout::Portrait => (1, 2.0),
    };
    let parts = lines
        .chunks(lines.len().div_ceil(columns))
        .map(|part| column(part.iter().map(line)).gap(gap).grow());
    let list = row(parts).gap(20.0).stretched();
    commands.trigger(OpenDialog(
        Dialog::new(text!("keys"))
            .part(list)
            .dismiss(text!("close"))
            .wide(),
    ));
}

/// `Shift+←  →` for Shift+Left and Shift+Right.
fn abridged(chords: &[Chord]) -> String {
    match chords {
        [] => String::new(),
        [first, .., last] if chords.len() > MOST_LISTED => format!("{first} … {last}"),
        [first, rest @ ..] => rest.iter().fold(first.to_string(), |line, chord| {
            format!("{line}  {}", chord.label_after(*first))
        }),
    }
}
