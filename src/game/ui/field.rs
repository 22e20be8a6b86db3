//! What a prompt's line of text needs beyond Bevy's text input.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    input_focus::{FocusLost, FocusedInput},
    prelude::*,
    text::{EditableText, TextEdit},
};

use super::dialog::CloseDialog;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(close_on_escape)
        .add_observer(keep_composed_syllable);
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
