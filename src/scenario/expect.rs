//! What a file can say about how its run ends.

use super::Game;
use crate::support::{Named, named_enum, text::Phrase};

named_enum! {
    /// Why a run ended. It displays as the name that files and JSON use.
    #[non_exhaustive]
    pub enum Ending {
        /// The shark can reach no edible fish.
        NoPrey = "no-prey",
        /// The snake ran off the board.
        HitEdge = "hit-edge",
        /// The snake ran into a rock.
        HitRock = "hit-rock",
        /// The snake ran into its body, ahead of the tail.
        HitBody = "hit-body",
        /// The snake ran into its last segment.
        HitTail = "hit-tail",
        /// The snake ran into the shark.
        HitShark = "hit-shark",
        /// The shark bit the snake.
        Bitten = "bitten",
        /// The shark starved, which wins the reef.
        Starved = "starved",
        /// Fewer fish are left than the snake had to save.
        FishLost = "fish-lost",
        /// A steered snake ate the last apple.
        Cleared = "cleared",
        /// A steered snake filled the board.
        BoardFull = "board-full",
        /// The run repeats itself and would never end. It has no answer.
        Endless = "endless",
        /// The shark used up its `stamina` before its next meal.
        Exhausted = "exhausted",
        /// The run was not over when its `time_limit` was.
        OutOfTime = "out-of-time",
    }
}

impl Ending {
    /// Whether a player who gets here has won.
    pub fn is_win(self) -> bool {
        matches!(
            self,
            Self::NoPrey | Self::Starved | Self::Cleared | Self::BoardFull
        )
    }
}

impl From<Ending> for Phrase {
    fn from(ending: Ending) -> Self {
        Self::of("ending", ending.name())
    }
}

named_enum! {
    /// A number that describes a finished run.
    pub(crate) enum Figure {
        Time = "time",
        Answer = "answer",
        Size = "size",
        Length = "length",
        Meals = "meals",
    }
}

impl Figure {
    pub(crate) fn exists_in(self, game: Game) -> bool {
        match self {
            Self::Size => game.has_shark(),
            Self::Length => game.has_snake(),
            Self::Time | Self::Answer | Self::Meals => true,
        }
    }
}

/// The `[expect]` table, or the answer noted beneath judge text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Expect {
    pub(crate) ending: Option<Ending>,
    /// In the order of [`Figure::ALL`]. A map would take 100 MB more for a file of a million cases.
    pub(crate) figures: Vec<(Figure, u64)>,
}

impl Expect {
    /// What `solve` prints. In the judge's two games that is the time.
    pub(crate) fn answer(answer: u64, game: Game) -> Self {
        let figure = match game {
            Game::Shark | Game::Snake => Figure::Time,
            Game::Reef => Figure::Answer,
        };
        Self {
            ending: None,
            figures: [(figure, answer)].into(),
        }
    }

    pub(crate) fn figure(&self, wanted: Figure) -> Option<u64> {
        self.figures
            .iter()
            .find_map(|&(figure, value)| (figure == wanted).then_some(value))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.ending.is_none() && self.figures.is_empty()
    }
}
