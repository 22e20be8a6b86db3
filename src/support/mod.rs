//! What every part needs, and no puzzle is in: messages, errors, work in slices, reading and safe writing.

#[cfg(not(checker_page))]
pub(crate) mod csv;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod disk;
mod error;
mod named;
pub(crate) mod reading;
pub(crate) mod slicing;
pub(crate) mod spans;
pub(crate) mod text;

pub use error::Error;
pub(crate) use named::{Named, named_enum};
