//! How a module with no interface says that a file is at fault.

use bevy::prelude::*;

use crate::support::text::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ProblemChanged>()
        .add_message::<StorageFailed>();
}

/// A file in use has gone wrong, or has been mended. The problem shows until it is.
#[derive(Message, Clone)]
pub(super) struct ProblemChanged {
    /// A new problem replaces the last one of the same topic.
    pub(super) topic: String,
    pub(super) problem: Option<Phrase>,
}

/// Settings or progress cannot be read or kept, which the player must acknowledge.
#[derive(Message, Clone)]
pub(super) struct StorageFailed(pub(super) Phrase);
