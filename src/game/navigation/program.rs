//! A source file that the player has opened.

use std::path::PathBuf;

use crate::{scenario::Scenario, solve::wrong_run::WrongRun, support::text::Phrase};

/// Nothing runs it until they say so.
#[derive(Clone)]
pub(in crate::game) struct Program {
    pub(in crate::game) path: PathBuf,
    /// What the last check said.
    pub(in crate::game) report: Option<Phrase>,
    /// The failing case that it found, and the run of the mistake that it named.
    pub(in crate::game) failure: Option<(Scenario, Option<Box<WrongRun>>)>,
}
