//! What stands where at second 0.

use std::{fmt, sync::Arc};

use super::{Direction, Extent, Pos};

/// The most rows, or columns, that a board may have.
pub(crate) const MAX_SIDE: u16 = 2048;
/// The number that marks the shark in judge text.
pub(crate) const SHARK_NUMBER: u32 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Water,
    Rock,
    Apple,
    Fish(u32),
    Shark,
    Snake(Direction),
}

impl Piece {
    pub(crate) fn is_creature(self) -> bool {
        matches!(self, Self::Shark | Self::Snake(_))
    }
}

/// The piece as a scenario file writes it.
impl fmt::Display for Piece {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Water => '.'.fmt(formatter),
            Self::Rock => '#'.fmt(formatter),
            Self::Apple => 'a'.fmt(formatter),
            Self::Fish(size) => size.fmt(formatter),
            Self::Shark => 'S'.fmt(formatter),
            Self::Snake(heading) => heading.arrow().fmt(formatter),
        }
    }
}

/// A board lists only what is not water, so its memory follows the size of its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    extent: Extent,
    /// In reading order, at most one to a cell.
    pieces: Arc<Vec<(Pos, Piece)>>,
}

impl Board {
    /// Keeps the pieces that are on the board, and the first of several on one cell.
    pub(crate) fn new(extent: Extent, mut pieces: Vec<(Pos, Piece)>) -> Self {
        pieces.retain(|&(at, piece)| piece != Piece::Water && extent.contains(at));
        if !pieces.is_sorted_by(|a, b| a.0 < b.0) {
            pieces.sort_by_key(|&(at, _)| at);
            pieces.dedup_by_key(|&mut (at, _)| at);
        }
        Self {
            extent,
            pieces: Arc::new(pieces),
        }
    }

    pub(crate) fn extent(&self) -> Extent {
        self.extent
    }

    pub(crate) fn pieces(&self) -> impl ExactSizeIterator<Item = (Pos, Piece)> + Clone {
        self.pieces.iter().copied()
    }

    /// Every cell in reading order, water included.
    pub(crate) fn cells(&self) -> impl ExactSizeIterator<Item = (Pos, Piece)> {
        let mut rest = self.pieces.as_slice();
        self.extent.positions().map(move |at| match rest {
            [(next, piece), later @ ..] if *next == at => {
                rest = later;
                (at, *piece)
            }
            _ => (at, Piece::Water),
        })
    }

    pub(crate) fn fish(&self) -> impl Iterator<Item = (Pos, u32)> + Clone {
        self.pieces().filter_map(|(at, piece)| match piece {
            Piece::Fish(size) => Some((at, size)),
            _ => None,
        })
    }

    pub(crate) fn all(&self, wanted: Piece) -> impl Iterator<Item = Pos> + Clone {
        self.pieces()
            .filter(move |&(_, piece)| piece == wanted)
            .map(|(at, _)| at)
    }

    pub(crate) fn shark(&self) -> Option<Pos> {
        self.all(Piece::Shark).next()
    }

    pub(crate) fn snake(&self) -> Option<(Pos, Direction)> {
        self.pieces().find_map(|(at, piece)| match piece {
            Piece::Snake(heading) => Some((at, heading)),
            _ => None,
        })
    }

    pub(crate) fn get(&self, at: Pos) -> Piece {
        let found = self.pieces.binary_search_by_key(&at, |&(at, _)| at);
        found.map_or(Piece::Water, |index| self.pieces[index].1)
    }

    /// This board with `piece` on the cell. A shark or a snake leaves its old cell.
    pub(crate) fn with(&self, at: Pos, piece: Piece) -> Self {
        let same_kind = |other| std::mem::discriminant(&other) == std::mem::discriminant(&piece);
        let stays = |&(other_at, other): &(Pos, Piece)| {
            other_at != at && !(piece.is_creature() && same_kind(other))
        };
        let mut pieces: Vec<_> = self.pieces().filter(stays).collect();
        pieces.insert(
            pieces.partition_point(|&(other, _)| other < at),
            (at, piece),
        );
        Self::new(self.extent, pieces)
    }

    /// A board of another size, with each piece moved, changed or dropped by `change`.
    pub(crate) fn remade(
        &self,
        extent: Extent,
        mut change: impl FnMut(Pos, Piece) -> Option<(Pos, Piece)>,
    ) -> Self {
        Self::new(
            extent,
            self.pieces()
                .filter_map(|(at, piece)| change(at, piece))
                .collect(),
        )
    }
}
