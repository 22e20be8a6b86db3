//! The limits of a search.

use crate::scenario::Direction;

/// What one search may use. Work is counted and not timed, so a board gets the same result on every machine.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    pub(super) bytes: usize,
    /// Each unit is about one piece or block that is looked at.
    pub(super) work: u64,
}

impl Budget {
    #[cfg(not(target_family = "wasm"))]
    pub(crate) const COMMAND: Self = Self {
        bytes: 400 << 20,
        work: 400_000_000,
    };
    /// For a search that starts again with every edit or hint.
    #[cfg(feature = "desktop")]
    pub(crate) const WINDOW: Self = Self {
        bytes: 20 << 20,
        work: 20_000_000,
    };

    /// Memory is not counted, so the result is also the same where pointers are smaller.
    #[cfg(feature = "desktop")]
    pub(crate) const fn of_work(work: u64) -> Self {
        Self {
            bytes: usize::MAX,
            work,
        }
    }

    pub(super) fn quarter(self) -> Self {
        Self {
            bytes: self.bytes / 4,
            work: self.work / 4,
        }
    }

    pub(super) fn is_spent(self) -> bool {
        self.bytes == 0 || self.work == 0
    }
}

/// How a search ends.
pub(super) enum SearchResult {
    Route(Vec<Direction>),
    NoWin,
    OutOfBudget,
}
