//! Time that passes whether or not the game is running frames.

pub(in crate::game) use bevy::platform::time::Instant;

pub(in crate::game) use super::system::fresh_seed;
