//! Unfinished games, which are there again when their level is opened.

use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Progress, Store};
use crate::game::{
    platform::{Awake, IS_IN_PAGE, clock::Instant},
    states::{FrameSystems, Screen},
};

/// Writing after every move would make play stutter on a slow disk.
const CALM_BEFORE_WRITING: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NextWrite>()
        .add_observer(keep_attempt)
        .add_systems(Update, write_when_calm.in_set(FrameSystems::Advance));
}

/// The default is no attempt at all.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(in crate::game) struct Attempt {
    /// As arrows.
    pub(in crate::game) moves: String,
    /// The hints that were asked for since the last win.
    pub(in crate::game) hints: u32,
}

#[derive(Event, Clone)]
pub(in crate::game) struct KeepAttempt {
    pub(in crate::game) fingerprint: String,
    pub(in crate::game) attempt: Attempt,
    pub(in crate::game) is_level: bool,
}

#[derive(Resource, Default)]
struct NextWrite(Option<Instant>);

fn keep_attempt(
    keep: On<KeepAttempt>,
    mut progress: ResMut<Store<Progress>>,
    mut next: ResMut<NextWrite>,
) {
    let KeepAttempt {
        fingerprint,
        attempt,
        is_level,
    } = keep.clone();
    if progress.attempt(&fingerprint).unwrap_or(&default()) == &attempt {
        return;
    }
    next.0 = Some(Instant::now() + CALM_BEFORE_WRITING);
    progress.update_unsaved(move |progress| {
        if is_level {
            progress.last_level = Some(fingerprint.clone());
        }
        if attempt == default() {
            progress.attempts.remove(&fingerprint);
        } else {
            progress
                .attempts
                .insert(fingerprint.clone(), attempt.clone());
        }
    });
    // A page's store is quick, and a page gets no last frame before it is reloaded or left.
    if IS_IN_PAGE {
        progress.flush();
    }
}

fn write_when_calm(
    mut next: ResMut<NextWrite>,
    mut progress: ResMut<Store<Progress>>,
    screen: Res<State<Screen>>,
    mut awake: ResMut<Awake>,
) {
    let Some(due) = next.0 else { return };
    match due.checked_duration_since(Instant::now()) {
        Some(wait) if *screen == Screen::Play => awake.wake_within(wait),
        _ => {
            next.0 = None;
            progress.flush();
        }
    }
}
