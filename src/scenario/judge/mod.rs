//! The judge's input format, as people really keep it. See `docs/judge-text.md`.
//!
//! Reading has three steps. [`containers`] unwraps comments, strings and markup. [`cases`] finds the cases
//! among the [`lines`] that are left. [`leftovers`] and [`answers`] account for every number between them.
//! A file that is all [`json`] is first split into its strings.

mod answers;
mod cases;
mod containers;
mod json;
mod leftovers;
mod limits;
mod lines;
mod parse;
mod reading;
mod shapes;
mod write;

#[cfg(any(feature = "desktop", checker_page, test))]
pub(crate) use limits::is_legal;
#[cfg(not(game_page))]
pub(crate) use limits::sides;
pub(crate) use limits::{breaches, inexpressible};
pub(super) use parse::parse;
pub(crate) use reading::has_data;
pub(crate) use write::write;

use super::{Direction, Pos};

pub(crate) const SNAKE_START: (Pos, Direction) = (Pos::new(1, 1), Direction::Right);
/// Bounds the memory that a file of tiny cases can take.
const MAX_CASES: usize = 1_000_000;
