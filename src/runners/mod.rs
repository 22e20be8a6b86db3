//! Runs a learner's program, for the coach.

mod language;
mod native;

pub(crate) use language::SourceLanguage;
pub(crate) use native::{CommandRunner, INTERRUPTED, SourceRunner, default_jobs};
