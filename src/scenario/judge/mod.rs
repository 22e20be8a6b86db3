//! The judge's input format, as people really keep it. See `docs/judge-text.md`.

mod cases;
mod limits;
mod lines;
mod reading;
mod write;

pub(crate) use limits::{breaches, inexpressible, sides};
pub(crate) use reading::has_data;
pub(super) use reading::parse;
pub(crate) use write::write;

use super::{Direction, Pos};

/// The number that marks the shark.
pub(crate) const SHARK: u32 = 9;
pub(crate) const SNAKE_START: (Pos, Direction) = (Pos::new(1, 1), Direction::Right);
