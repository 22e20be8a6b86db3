//! The arcade's medals.

use crate::{
    game::{
        assets::{Art, ThemeColour},
        ui::Element,
    },
    scenario::{Named, Piece, Scenario, named_enum},
    text::Phrase,
};

named_enum! {
    /// From the easiest to the hardest.
    pub(in crate::game) enum Medal {
        Bronze = "bronze",
        Silver = "silver",
        Gold = "gold",
    }
}

impl Medal {
    /// The apples that earn it. A small board or a chasing shark asks for fewer.
    pub(in crate::game) fn score(self, scenario: &Scenario) -> u64 {
        let board = scenario.board();
        let room = (board.extent().area() - board.all(Piece::Rock).count() - 1) as u64;
        let fills_board = room / u64::from(scenario.rules().growth.max(1));
        let gold = fills_board.clamp(1, if scenario.has_chase() { 32 } else { 60 });
        match self {
            Self::Bronze => gold.div_ceil(4),
            Self::Silver => gold.div_ceil(2),
            Self::Gold => gold,
        }
    }

    pub(in crate::game) fn earned(scenario: &Scenario, score: u64) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .rfind(|medal| score >= medal.score(scenario))
    }

    pub(in crate::game) fn next(scenario: &Scenario, score: u64) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|medal| score < medal.score(scenario))
    }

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
