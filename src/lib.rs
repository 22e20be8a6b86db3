//! Baby Shark (Baekjoon 16236) and Snake (Baekjoon 3190) as one Bevy ECS simulation.
//!
//! Load a [`Scenario`](scenario::Scenario), step a [`Run`](run::Run) of it, and read
//! or change the entities in [`sim`]:
//!
//! ```
//! use finfang::{run::Run, scenario::{Ending, Scenario}};
//!
//! let scenario = Scenario::parse(
//!     r#"
//!     game = "snake"
//!     board = """
//!     > a .
//!     . . #
//!     """
//!     turns = [[2, "D"]]
//!     "#,
//! )?;
//! let mut run = Run::new(&scenario);
//! run.seek(1);
//! assert_eq!(run.snake().unwrap().length(), 2);
//! assert_eq!(run.finish().ending(), Ending::HitRock);
//! # Ok::<(), finfang::scenario::Error>(())
//! ```
//!
//! Build with `default-features = false` to leave out the window and all rendering code.

// A module imports only those above it.
mod support;

pub mod scenario;

pub mod sim;

pub mod run;

mod solve;

#[cfg(not(game_page))]
mod check;

#[cfg(any(feature = "desktop", checker_page))]
mod share;

#[cfg(feature = "desktop")]
mod game;

#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod cli;

#[cfg(target_family = "wasm")]
mod site;

pub use solve::{autopilot, verify::verify};

/// Runs the manual's examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
