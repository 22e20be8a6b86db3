//! Plain, validated puzzle data, and the two file formats that hold it.

// A module imports only those above it. First comes the data.
mod geometry;

mod board;
mod notes;
mod turn;

mod game;

mod expect;
mod rules;

mod body;
mod rule_keys;

mod puzzle;

mod contents;
mod idle;

// Then the two formats, which do not import each other.
pub(crate) mod judge;
pub(crate) mod toml;

mod fenced;

pub(crate) mod file;

pub(crate) use board::{Board, MAX_SIDE, Piece, SHARK_NUMBER};
pub use expect::Ending;
pub(crate) use expect::{Expect, Figure};
pub use game::Game;
pub use geometry::{Direction, Pos};
pub(crate) use geometry::{Extent, Side};
pub(crate) use notes::{Label, Notes};
pub use puzzle::Scenario;
pub(crate) use rule_keys::{Rule, RuleValue};
pub use rules::{Apples, Edges, EqualFish, Quarry, Rules, Tail, TieBreak};
pub(crate) use turn::Turn;

pub use crate::support::Error;
