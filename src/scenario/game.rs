//! The three puzzles, and what each has on its board.

use super::Piece;
use crate::support::named_enum;

named_enum! {
    /// Which puzzle a scenario is.
    #[non_exhaustive]
    pub enum Game {
        /// Baby Shark, Baekjoon 16236.
        Shark = "shark",
        /// Snake, Baekjoon 3190.
        Snake = "snake",
        /// The shark and the snake on one board.
        Reef = "reef",
    }
}

impl Game {
    pub(crate) fn has_shark(self) -> bool {
        match self {
            Self::Shark | Self::Reef => true,
            Self::Snake => false,
        }
    }

    pub(crate) fn has_snake(self) -> bool {
        match self {
            Self::Snake | Self::Reef => true,
            Self::Shark => false,
        }
    }

    /// Whether the shark and the snake share the board, and so act on each other.
    pub(crate) fn has_both(self) -> bool {
        self.has_shark() && self.has_snake()
    }

    /// Whether `piece` may stand on this game's board.
    pub(crate) fn allows(self, piece: Piece) -> bool {
        match piece {
            Piece::Water | Piece::Rock => true,
            Piece::Fish(_) | Piece::Shark => self.has_shark(),
            Piece::Apple | Piece::Snake(_) => self.has_snake(),
        }
    }
}
