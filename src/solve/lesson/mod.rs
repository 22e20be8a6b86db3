//! What happens inside one second, laid out as a learner's program does it, and questions about it.
//!
//! Nothing here decides a run. The search is the shark's own, and tests hold the rest to the simulation.

mod question;
mod queue_search;
mod snake_second;

pub(crate) use question::{Guess, GuessResult, judge_ending, judge_next_fish, scripted};
pub(crate) use queue_search::{QueueSearch, SearchStep};
pub(crate) use snake_second::{Phase, SnakeSecond};
