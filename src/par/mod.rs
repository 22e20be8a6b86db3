//! The shortest win.

mod shark;

pub(crate) use shark::{PROVEN_FISH, Par, par};
