//! The times that earn stars.

use crate::{
    par,
    scenario::{Game, Scenario},
    verify::winning_solution,
};

/// The times that earn the second and the third star.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Goals {
    pub(super) good: u64,
    pub(super) par: u64,
}

impl Goals {
    /// The shark is measured against the BFS shark and par, and the snake against the stored solution.
    pub(super) async fn of(scenario: Scenario) -> Option<Self> {
        match scenario.game() {
            Game::Shark => {
                let par = par::par(&scenario, &[]).await;
                Some(Self {
                    good: par.greedy,
                    par: par.best,
                })
            }
            Game::Snake | Game::Reef => {
                let par = winning_solution(&scenario).await?.len() as u64;
                Some(Self {
                    good: par + par.div_ceil(2),
                    par,
                })
            }
        }
    }
}

pub(super) fn stars(seconds: u64, goals: Option<Goals>) -> u8 {
    1 + goals.map_or(0, |goals| {
        u8::from(seconds <= goals.good) + u8::from(seconds <= goals.par)
    })
}
