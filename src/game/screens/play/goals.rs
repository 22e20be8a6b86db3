//! The numbers of moves that earn stars.

use crate::{
    scenario::Scenario,
    solve::{
        par::{self, Budget, Par},
        verify::winning_solution,
    },
};

/// What is worked out about a board when a game on it begins.
pub(super) struct Analysis {
    /// The arcade has none.
    pub(super) par: Option<Par>,
    pub(super) has_winning_solution: bool,
}

impl Analysis {
    pub(super) async fn of(scenario: Scenario, is_arcade: bool) -> Self {
        Self {
            par: if is_arcade {
                None
            } else {
                Some(par::par(&scenario, &[], Budget::WINDOW).await)
            },
            has_winning_solution: winning_solution(&scenario).await.is_some(),
        }
    }
}

/// The numbers of moves that earn the second and the third star.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Goals {
    pub(super) good: u64,
    pub(super) par: u64,
    /// The moves that the rival takes, in a shark's game that it wins.
    pub(super) rival: Option<u64>,
}

impl Goals {
    /// The second star is for matching the rival, or else for one and a half times par.
    pub(super) fn of(found: &Par) -> Option<Self> {
        let par = found.best()?;
        Some(Self {
            good: found.greedy.unwrap_or(par + par.div_ceil(2)),
            par,
            rival: found.greedy,
        })
    }
}

pub(super) fn stars(seconds: u64, goals: Option<Goals>) -> u8 {
    1 + goals.map_or(0, |goals| {
        u8::from(seconds <= goals.good) + u8::from(seconds <= goals.par)
    })
}
