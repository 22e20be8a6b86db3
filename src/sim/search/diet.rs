//! What the shark looks for, and which of several it prefers.

use crate::{
    scenario::{Direction, Pos, TieBreak},
    sim::{Grid, Terrain},
};

/// What a fish, or the snake, is to the shark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum FishKind {
    Prey,
    Passable,
    #[default]
    Blocking,
}

/// What the shark can eat and what it can swim through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Diet {
    pub(crate) largest_prey: u32,
    pub(crate) largest_passable: u32,
    /// By the rules it is prey or it blocks. A search can also ask what would hold without it.
    pub(crate) snake: FishKind,
    pub(crate) tie_break: TieBreak,
}

impl Diet {
    pub(crate) fn fish_kind(self, fish_size: u32) -> FishKind {
        match fish_size {
            _ if fish_size <= self.largest_prey => FishKind::Prey,
            _ if fish_size <= self.largest_passable => FishKind::Passable,
            _ => FishKind::Blocking,
        }
    }

    /// The one to take among equally near prey.
    pub(crate) fn favourite(self, prey: impl Iterator<Item = Pos>) -> Option<Pos> {
        prey.min_by_key(|&at| self.tie_rank(at))
    }

    /// The lowest wins a tie.
    pub(super) fn tie_rank(self, at: Pos) -> (u16, u16) {
        match self.tie_break {
            TieBreak::TopLeft => (at.y(), at.x()),
            TieBreak::LeftTop => (at.x(), at.y()),
        }
    }

    /// The way to the favourite of the fish that are one step from `from` and can be eaten.
    pub(super) fn adjacent_prey(self, grid: &Grid, from: Pos) -> Option<Direction> {
        use Direction::*;
        let sides = match self.tie_break {
            TieBreak::TopLeft => [Up, Left, Right, Down],
            TieBreak::LeftTop => [Left, Up, Down, Right],
        };
        sides.into_iter().find(|&side| {
            let at = from.step(side);
            grid.sized_fish(at)
                .is_some_and(|(_, size)| self.can_eat(grid, at, size))
        })
    }

    /// Whether the fish of `size` at `at` is prey, in a cell that the shark may enter.
    pub(super) fn can_eat(self, grid: &Grid, at: Pos, size: u32) -> bool {
        size <= self.largest_prey.min(self.largest_passable)
            && grid.terrain(at) == Some(Terrain::Water)
    }

    pub(super) fn includes(self, other: Self) -> bool {
        self.largest_prey >= other.largest_prey && self.largest_passable >= other.largest_passable
    }
}
