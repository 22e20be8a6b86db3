//! Time that passes whether or not the game is running frames.

use std::fmt;

pub(in crate::game) use bevy::platform::time::Instant;
use time::{Duration, UtcDateTime};

pub(in crate::game) use super::system::fresh_seed;
use super::system::unix_seconds;

const SECONDS_A_DAY: u64 = 86_400;
/// Korean time is this far ahead of UTC.
const KOREAN_OFFSET: u64 = 9 * 3_600;

/// A date, counted in days from 1970-01-01. It displays in that form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) struct Day(u64);

impl Day {
    pub(in crate::game) fn new(number: u64) -> Self {
        Self(number)
    }

    /// The date in Korea, so that it changes at the same moment for every player.
    pub(in crate::game) fn today() -> Self {
        Self::new((unix_seconds() + KOREAN_OFFSET) / SECONDS_A_DAY)
    }

    pub(in crate::game) fn number(self) -> u64 {
        self.0
    }

    pub(in crate::game) fn previous(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let midnight = UtcDateTime::UNIX_EPOCH.saturating_add(Duration::days(self.0 as i64));
        midnight.date().fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_display_as_their_dates() {
        assert_eq!(
            [0, 11_016, 20_813, 47_541].map(|number| Day::new(number).to_string()),
            ["1970-01-01", "2000-02-29", "2026-12-26", "2100-03-01"]
        );
    }
}
