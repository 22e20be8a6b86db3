//! Typing into a dialog's line of text, with an input method too.

use bevy::{
    prelude::*,
    text::{EditableText, TextEdit},
    window::PrimaryWindow,
};

use super::Keystroke;
use crate::game::{FrameSystems, platform::Awake, ui::Dialogs};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, compose.before(FrameSystems::Input));
}

pub(super) fn type_into(world: &mut World, field: Entity, key: &Keystroke) {
    let selecting = key.name.contains("Shift+");
    let edit = match (key.name.replace("Shift+", "").as_str(), &key.typed) {
        (_, Some(typed)) => TextEdit::Insert(typed.into()),
        ("Backspace", _) => TextEdit::Backspace,
        ("Delete", _) => TextEdit::Delete,
        ("Left", _) => TextEdit::Left(selecting),
        ("Right", _) => TextEdit::Right(selecting),
        ("Home", _) => TextEdit::TextStart(selecting),
        ("End", _) => TextEdit::TextEnd(selecting),
        ("Ctrl+A", _) => TextEdit::SelectAll,
        ("Ctrl+C", _) => TextEdit::Copy,
        ("Ctrl+X", _) => TextEdit::Cut,
        ("Ctrl+V", _) => TextEdit::Paste,
        ("Enter", _) => {
            // Edits wait for the end of the frame, and the line must have them first.
            _ = world.run_system_cached(bevy::text::apply_text_edits);
            return Dialogs::submit_action().perform(world);
        }
        _ => return,
    };
    if let Some(mut field) = world.get_mut::<EditableText>(field) {
        field.queue_edit(edit);
    }
}

/// The input method is on only while there is a field, so that Hangul mode never swallows the game's keys.
fn compose(
    mut events: MessageReader<Ime>,
    field: Option<Single<(&mut EditableText, &UiGlobalTransform)>>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut awake: ResMut<Awake>,
) {
    if window.ime_enabled != field.is_some() {
        window.ime_enabled = field.is_some();
    }
    let Some((mut field, place)) = field.map(Single::into_inner) else {
        return events.clear();
    };
    for event in events.read() {
        window.ime_position = place.translation / window.scale_factor();
        awake.keep();
        match event {
            Ime::Preedit { value, .. } => field.queue_edit(TextEdit::ImeSetCompose {
                value: value.into(),
                cursor: None,
            }),
            Ime::Commit { value, .. } => field.queue_edit(TextEdit::ImeCommit {
                value: value.into(),
            }),
            Ime::Enabled { .. } | Ime::Disabled { .. } => {}
        }
    }
}
