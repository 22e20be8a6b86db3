//! What differs from one system to the next.

mod sleep;

pub(super) use sleep::{Awake, Waker, plugin};
