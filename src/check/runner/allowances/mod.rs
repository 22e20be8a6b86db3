//! What is done to a learner's source and its input so that it runs at all, and what the learner must then change.

mod adapted;
pub(super) mod c_dialect;
mod delivery;
pub(super) mod input_files;
pub(super) mod java;
pub(super) mod tokens;

pub(super) use adapted::Adapted;
pub(super) use delivery::Delivery;
