//! Copying and pasting text.

use std::{future::poll_fn, task::Poll};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Jobs;
use crate::{scenario::Error, text::text};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(fetch_text);
}

/// Asks for the clipboard's text, which arrives as [`TextPasted`].
#[derive(Event, Clone)]
pub(in crate::game) struct RequestPaste;

/// The text is empty if the clipboard holds none.
#[derive(Event, Clone)]
pub(in crate::game) struct TextPasted(pub(in crate::game) String);

#[derive(SystemParam)]
pub(in crate::game) struct Clipboard<'w>(ResMut<'w, bevy::clipboard::Clipboard>);

impl Clipboard<'_> {
    pub(in crate::game) fn copy(&mut self, words: &str) -> Result<(), Error> {
        self.0
            .set_text(words)
            .map_err(|cause| text!("not-copied", cause = cause.to_string()).into())
    }
}

fn fetch_text(
    _: On<RequestPaste>,
    mut clipboard: Clipboard,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let mut read = clipboard.0.fetch_text();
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
