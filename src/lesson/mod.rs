//! What happens inside one second, laid out as a learner's program does it.
//!
//! Nothing here decides a run. Tests hold each part to the simulation.

mod queue_search;
mod snake_second;

pub(crate) use queue_search::{QueueSearch, Queued, SearchStep};
pub(crate) use snake_second::{Phase, SnakeSecond};
