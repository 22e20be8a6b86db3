//! The shortest win, from the start or from any position. Every route has been replayed through the schedule.

mod budget;
#[cfg(feature = "desktop")]
mod hint;
mod shark;
mod snake;
mod stamina;

pub(crate) use budget::Budget;
#[cfg(feature = "desktop")]
pub(crate) use hint::{Hint, Standing, hint};
use serde::{Serialize, Serializer, ser::SerializeMap};
#[cfg(not(target_family = "wasm"))]
pub(crate) use shark::PROVEN_FISH;
#[cfg(feature = "desktop")]
pub(crate) use snake::shortest_snake_win;

use crate::scenario::{Direction, Scenario};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Par {
    /// The seconds that the BFS shark takes, in a shark's game that it wins.
    pub(crate) greedy: Option<u64>,
    /// The shortest win that was found, from second 0.
    pub(crate) route: Option<Vec<Direction>>,
    /// Whether there is no shorter win or, with no route, none at all.
    pub(crate) proven: bool,
}

impl Par {
    pub(crate) fn best(&self) -> Option<u64> {
        self.route.as_ref().map(|route| route.len() as u64)
    }
}

impl Serialize for Par {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        if let Some(greedy) = self.greedy {
            object.serialize_entry("greedy", &greedy)?;
        }
        object.serialize_entry("best", &self.best())?;
        object.serialize_entry("proven", &self.proven)?;
        object.serialize_entry("route", &self.route.as_deref().map(Direction::arrows))?;
        object.end()
    }
}

/// The best route that begins with the legal moves `played`. The search for a shark with endless stamina
/// has limits of its own, and no budget.
pub(crate) async fn par(scenario: &Scenario, played: &[Direction], budget: Budget) -> Par {
    if scenario.game().has_snake() {
        return snake::par(scenario, played, budget).await;
    }
    // A time limit makes no route shorter. It only decides whether the shortest wins.
    let (rules, unlimited) = (
        scenario.rules(),
        scenario.clone().with_rules(|rules| rules.time_limit = None),
    );
    let found = match rules.stamina {
        Some(_) => stamina::par(&unlimited, played, budget).await,
        None => shark::par(&unlimited, played).await,
    };
    let is_in_time = |seconds: u64| rules.time_limit.is_none_or(|limit| seconds <= limit.into());
    Par {
        greedy: found.greedy.filter(|&seconds| is_in_time(seconds)),
        route: found.route.filter(|route| is_in_time(route.len() as u64)),
        proven: found.proven,
    }
}
