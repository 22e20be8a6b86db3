//! Copying and pasting text.

use bevy::prelude::*;

use crate::{
    game::platform::{CopyText, RequestPaste, TextPasted},
    support::text::text,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(fetch_text).add_observer(copy_text);
}

fn copy_text(copy: On<CopyText>, mut clipboard: ResMut<Clipboard>, mut commands: Commands) {
    let copied = clipboard
        .set_text(&copy.words)
        .map_err(|cause| text!("not-copied", cause = cause.to_string()).into());
    commands.queue((copy.then)(copied));
}

/// Outside a browser, the clipboard answers at once.
fn fetch_text(_: On<RequestPaste>, mut clipboard: ResMut<Clipboard>, mut commands: Commands) {
    let pasted = clipboard.fetch_text().poll_result().and_then(Result::ok);
    commands.trigger(TextPasted(pasted.unwrap_or_default()));
}
