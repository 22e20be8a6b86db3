//! Tools that are built on runs.

pub mod autopilot;
pub(crate) mod generate;
pub(crate) mod lesson;
pub(crate) mod mistakes;
pub(crate) mod par;
pub(crate) mod verify;
