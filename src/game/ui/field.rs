//! What a prompt's line of text needs beyond Bevy's text input.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    input_focus::{FocusLost, FocusedInput, InputFocus},
    prelude::*,
    text::{EditableText, TextEdit},
};

use super::{
    dialog::{CloseDialog, Dialogs},
    notices::Notice,
};
use crate::{
    game::{
        platform::{RequestPaste, TextPasted},
        states::FrameSystems,
    },
    support::text::text,
};

/// In characters. The layout of a longer line would stall the window.
pub(in crate::game) const LONGEST_LINE: usize = 10_000;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(close_on_escape)
        .add_observer(keep_composed_syllable)
        .add_observer(paste)
        .add_systems(Update, divert_pastes.in_set(FrameSystems::Follow));
}

/// Bevy's field uses Esc to drop its selection, and does not let it bubble.
fn close_on_escape(
    focused: On<FocusedInput<KeyboardInput>>,
    fields: Query<&EditableText>,
    mut commands: Commands,
) {
    let is_escape = focused.input.state.is_pressed() && focused.input.logical_key == Key::Escape;
    if is_escape
        && fields
            .get(focused.focused_entity)
            .is_ok_and(|field| !field.is_composing())
    {
        commands.trigger(CloseDialog);
    }
}

/// Bevy's field drops the syllable that is being composed when it loses the focus.
fn keep_composed_syllable(lost: On<FocusLost>, mut fields: Query<&mut EditableText>) {
    if let Ok(mut field) = fields.get_mut(lost.entity)
        && let Some(composed) = field.editor.raw_compose().clone()
    {
        let commit = TextEdit::ImeCommit {
            value: field.editor.raw_text()[composed].into(),
        };
        field.pending_edits.insert(0, commit);
    }
}

/// Bevy's field would take the text as it is, line breaks and all.
fn divert_pastes(fields: Query<&mut EditableText>, mut commands: Commands) {
    for mut field in fields
        .into_iter()
        .filter(|field| field.pending_edits.contains(&TextEdit::Paste))
    {
        field.pending_edits.retain(|edit| *edit != TextEdit::Paste);
        commands.trigger(RequestPaste);
    }
}

fn paste(
    pasted: On<TextPasted>,
    focus: Res<InputFocus>,
    dialogs: Res<Dialogs>,
    mut fields: Query<&mut EditableText>,
    mut commands: Commands,
) {
    let Some(mut field) = focus.get().and_then(|focused| fields.get_mut(focused).ok()) else {
        return;
    };
    let is_break = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    match dialogs
        .on_pasted_lines()
        .filter(|_| pasted.0.trim().contains(['\n', '\r']))
    {
        Some(reply) => commands.queue(reply(pasted.0.clone())),
        None if pasted.0.chars().nth(LONGEST_LINE).is_some() => {
            commands.trigger(Notice(text!("too-long-for-line", limit = LONGEST_LINE)))
        }
        None => {
            let pieces: Vec<&str> = pasted
                .0
                .split(is_break)
                .filter(|piece| !piece.is_empty())
                .collect();
            field.queue_edit(TextEdit::Insert(pieces.join(" ").into()));
        }
    }
}
