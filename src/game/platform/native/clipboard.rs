//! Copying and pasting text.

use std::{future::poll_fn, task::Poll};

use bevy::prelude::*;

use crate::{
    game::platform::{CopyText, Jobs, RequestPaste, TextPasted},
    text::text,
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
