//! Moments that make a sound and are no part of a run.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cue>();
}

#[derive(Message, Clone, Copy)]
pub(super) enum Cue {
    /// A star or a medal has landed.
    Award,
    /// A move was refused.
    Bump,
}
