//! Runs a learner's program, for the coach.

#[cfg(target_family = "wasm")]
mod browser;
mod language;
#[cfg(not(target_family = "wasm"))]
mod native;

#[cfg(target_family = "wasm")]
pub(crate) use browser::{Sandbox, SandboxRunner};
pub(crate) use language::{SourceLanguage, likely_game};
#[cfg(not(target_family = "wasm"))]
pub(crate) use native::{CaughtSignals, CommandRunner, INTERRUPTED, SourceRunner, default_jobs};
