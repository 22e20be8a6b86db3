//! Copying and pasting text.

use std::{future::poll_fn, task::Poll};

use bevy::prelude::*;

use super::Jobs;
use crate::{game::action::Action, scenario::Error, text::text};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(fetch_text).add_observer(copy_text);
}

/// Asks for the clipboard's text, which arrives as [`TextPasted`].
#[derive(Event, Clone)]
pub(in crate::game) struct RequestPaste;

/// The text is empty if the clipboard holds none.
#[derive(Event, Clone)]
pub(in crate::game) struct TextPasted(pub(in crate::game) String);

/// Puts text on the clipboard, and then performs what `then` makes of the result.
#[derive(Event, Clone)]
pub(in crate::game) struct CopyText {
    pub(in crate::game) words: String,
    pub(in crate::game) then: fn(Result<(), Error>) -> Action,
}

fn copy_text(copy: On<CopyText>, mut clipboard: ResMut<Clipboard>, mut commands: Commands) {
    let copied = clipboard
        .set_text(&copy.words)
        .map_err(|cause| text!("not-copied", cause = cause.to_string()).into());
    commands.queue((copy.then)(copied));
}

fn fetch_text(
    _: On<RequestPaste>,
    mut clipboard: ResMut<Clipboard>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let mut read = clipboard.fetch_text();
    let mut poll = move || {
        read.poll_result()
            .map(|pasted| TextPasted(pasted.unwrap_or_default()))
    };
    match poll() {
        Some(pasted) => commands.trigger(pasted),
        // A browser answers later.
        None => {
            commands.spawn(jobs.start_action(poll_fn(move |context| {
                context.waker().wake_by_ref();
                poll().map_or(Poll::Pending, Poll::Ready)
            })));
        }
    }
}
