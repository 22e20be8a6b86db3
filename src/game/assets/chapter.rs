//! The chapters of the campaign. Each has a folder of levels, a palette and a landmark.

use super::art::Art;
use crate::{scenario::Game, support::named_enum};

named_enum! {
    /// In the order of the map.
    pub(in crate::game) enum Chapter {
        Shallows = "shallows",
        KelpForest = "kelp-forest",
        BlueWater = "blue-water",
        CoralGates = "coral-gates",
        Currents = "currents",
        Wreck = "wreck",
        ColdSea = "cold-sea",
        Deep = "deep",
        Extras = "extras",
    }
}

impl Chapter {
    /// Under `assets/`.
    pub(in crate::game) fn folder(self) -> String {
        format!("levels/{}-{self}", self as usize + 1)
    }

    /// The chapter that teaches `game`, whose palette any other board of that game is played in.
    pub(in crate::game) fn first_of(game: Game) -> Self {
        match game {
            Game::Reef => Self::Shallows,
            Game::Snake => Self::KelpForest,
            Game::Shark => Self::BlueWater,
        }
    }

    pub(in crate::game) fn landmark(self) -> Art {
        match self {
            Self::Shallows => Art::Shallows,
            Self::KelpForest => Art::KelpForest,
            Self::BlueWater => Art::BlueWater,
            Self::CoralGates => Art::CoralGates,
            Self::Currents => Art::Currents,
            Self::Wreck => Art::Wreck,
            Self::ColdSea => Art::ColdSea,
            Self::Deep => Art::Deep,
            Self::Extras => Art::Extras,
        }
    }
}
