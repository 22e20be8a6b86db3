//! Rules beyond the judge's two puzzles. Each is a plugin that can be ignored.
//!
//! One that keeps state gives the shark or the snake a component as it spawns, if the scenario has the rule.
//! The plugin's systems ask for that component with `Single`, so without it they are skipped.

pub(crate) mod chase;
pub(super) mod endless;
pub(crate) mod reef;
pub(crate) mod respawn;
pub(crate) mod stamina;
pub(super) mod time_limit;
