//! The arcade's medals.

use crate::{
    game::{
        assets::{Art, ThemeColour},
        ui::Element,
    },
    scenario::{Piece, Scenario},
    support::{Named, named_enum, text::Phrase},
};

named_enum! {
    /// From the easiest to the hardest.
    pub(in crate::game) enum Medal {
        Bronze = "bronze",
        Silver = "silver",
        Gold = "gold",
    }
}

/// The apples that each medal takes on one board.
#[derive(Clone, Copy)]
pub(in crate::game) struct Medals {
    gold: u64,
}

impl Medals {
    /// A small board or a chasing shark asks for fewer.
    pub(in crate::game) fn of(scenario: &Scenario) -> Self {
        let board = scenario.board();
        let room = (board.extent().area() - board.all(Piece::Rock).count() - 1) as u64;
        let fills_board = room / u64::from(scenario.rules().growth.max(1));
        Self {
            gold: fills_board.clamp(1, if scenario.has_chase() { 32 } else { 60 }),
        }
    }

    pub(in crate::game) fn score_for(self, medal: Medal) -> u64 {
        match medal {
            Medal::Bronze => self.gold.div_ceil(4),
            Medal::Silver => self.gold.div_ceil(2),
            Medal::Gold => self.gold,
        }
    }

    pub(in crate::game) fn earned(self, score: u64) -> Option<Medal> {
        Medal::ALL
            .iter()
            .copied()
            .rfind(|&medal| score >= self.score_for(medal))
    }

    pub(in crate::game) fn next(self, score: u64) -> Option<Medal> {
        Medal::ALL
            .iter()
            .copied()
            .find(|&medal| score < self.score_for(medal))
    }
}

impl Medal {
    pub(in crate::game) fn picture(self, size: f32) -> Element {
        Element::picture(Art::Medal, size).paint(match self {
            Self::Bronze => ThemeColour::Bronze,
            Self::Silver => ThemeColour::Silver,
            Self::Gold => ThemeColour::Accent,
        })
    }
}

impl From<Medal> for Phrase {
    fn from(medal: Medal) -> Self {
        Self::of("medal", medal.name())
    }
}
