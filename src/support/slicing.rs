//! Long work that can stop now and then, so that it can be cancelled or share a thread.
//!
//! Such work is an `async fn` that awaits [`checkpoint`] in its loops. The game polls it
//! within [`with_deadline`]. A command calls [`finish`], and it never stops.

use std::cell::Cell;

pub(crate) use bevy::tasks::block_on as finish;
use bevy::{platform::time::Instant, tasks::futures_lite::future::yield_now};

thread_local! {
    static DEADLINE: Cell<Option<Instant>> = const { Cell::new(None) };
}

/// Hands the thread back if the present slice of time is used up.
pub(crate) async fn checkpoint() {
    if DEADLINE
        .get()
        .is_some_and(|deadline| Instant::now() >= deadline)
    {
        yield_now().await;
    }
}

/// Runs `poll`, in which the first [`checkpoint`] past `deadline` yields.
#[cfg(feature = "desktop")]
pub(crate) fn with_deadline<T>(deadline: Instant, poll: impl FnOnce() -> T) -> T {
    let outer = DEADLINE.replace(Some(deadline));
    let polled = poll();
    DEADLINE.set(outer);
    polled
}

#[cfg(feature = "desktop")]
#[cfg(test)]
mod tests {
    use std::pin::pin;

    use bevy::tasks::futures::now_or_never;

    use super::*;
    use crate::{
        run::Run,
        scenario::Scenario,
        solve::{
            mistakes::Mistake,
            par::{Budget, par},
            verify,
        },
    };

    /// How many slices `work` takes when each is over as soon as it begins.
    fn slices(work: impl Future) -> usize {
        let mut work = pin!(work);
        (1..)
            .find(|_| with_deadline(Instant::now(), || now_or_never(&mut work).is_some()))
            .unwrap()
    }

    #[test]
    fn work_stops_only_when_it_has_a_deadline() {
        assert_eq!(now_or_never(checkpoint()), Some(()));
        assert_eq!(slices(checkpoint()), 2);
    }

    #[test]
    fn every_long_tool_can_be_stopped_part_way() {
        let scenario =
            Scenario::parse("game = 'shark'\nboard = 'S . . . . 1'\nsolution = '>>>>>'").unwrap();
        assert!(slices(Run::new(&scenario).finish_in_slices()) > 5);
        assert!(slices(par(&scenario, &[], Budget::WINDOW)) > 10);
        assert!(slices(verify::faults(&scenario)) > 5);
        assert!(
            slices(Mistake::exposed_by(
                &Scenario::parse("2\n9 0\n0 1").unwrap()
            )) > 10
        );
    }
}
