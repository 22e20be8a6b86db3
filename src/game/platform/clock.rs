//! Time that passes whether or not the game is running frames.

use std::time::SystemTime;

pub(in crate::game) use bevy::platform::time::Instant;

/// A number that differs from one call, and from one start of the game, to the next.
pub(in crate::game) fn fresh_seed() -> u64 {
    SystemTime::UNIX_EPOCH
        .elapsed()
        .map_or(0, |since| since.subsec_nanos().into())
}
