//! The times that earn stars.

use std::sync::OnceLock;

use crate::{
    game::assets::AssetFiles,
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
    ///
    /// A copy of a level earns that level's stars, so the level's solution counts for it too.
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
                let mut lengths = Vec::new();
                for holder in built_in_levels()
                    .iter()
                    .filter(|level| level.plays_like(&scenario))
                    .chain([&scenario])
                {
                    lengths.extend(
                        winning_solution(holder)
                            .await
                            .map(|moves| moves.len() as u64),
                    );
                }
                let par = lengths.into_iter().min()?;
                Some(Self {
                    good: par + par.div_ceil(2),
                    par,
                })
            }
        }
    }
}

fn built_in_levels() -> &'static [Scenario] {
    static LEVELS: OnceLock<Vec<Scenario>> = OnceLock::new();
    LEVELS.get_or_init(|| {
        AssetFiles::embedded_in("levels/")
            .filter_map(|bytes| Scenario::parse(str::from_utf8(bytes).ok()?).ok())
            .collect()
    })
}

pub(super) fn stars(seconds: u64, goals: Option<Goals>) -> u8 {
    1 + goals.map_or(0, |goals| {
        u8::from(seconds <= goals.good) + u8::from(seconds <= goals.par)
    })
}
