//! Tools that are built on runs.

pub mod autopilot;
pub(crate) mod followed;
pub(crate) mod generate;
#[cfg(feature = "desktop")]
pub(crate) mod lesson;
pub(crate) mod mistakes;
#[cfg(not(checker_page))]
pub(crate) mod par;
pub(crate) mod verify;
#[cfg(any(feature = "desktop", checker_page))]
pub(crate) mod wrong_run;
