//! What the shark looks for, and which of several it prefers.

use super::{Grid, Terrain};
use crate::scenario::{EqualFish, Pos, Quarry, Rules, TieBreak};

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
    /// That of a shark of `size`.
    pub(crate) fn new(size: u32, rules: &Rules, snake_length: usize) -> Self {
        let smaller = size.saturating_sub(1);
        let (largest_prey, largest_passable) = match rules.equal_fish {
            EqualFish::Pass => (smaller, size),
            EqualFish::Block => (smaller, smaller),
            EqualFish::Eat => (size, size),
        };
        let snake_is_prey = rules.hunts == Quarry::Prey && snake_length < size as usize;
        Self {
            largest_prey,
            largest_passable,
            snake: if snake_is_prey {
                FishKind::Prey
            } else {
                FishKind::Blocking
            },
            tie_break: rules.tie_break,
        }
    }

    /// Whether the shark may swim into the cell.
    pub(crate) fn may_enter(self, grid: &Grid, at: Pos) -> bool {
        grid.terrain(at) == Some(Terrain::Water) && self.kind_at(grid, at) != FishKind::Blocking
    }

    pub(crate) fn has_prey(self, grid: &Grid, at: Pos) -> bool {
        self.kind_at(grid, at) == FishKind::Prey
    }

    /// The snake hides any fish that it lies on.
    fn kind_at(self, grid: &Grid, at: Pos) -> FishKind {
        match grid.sized_fish(at) {
            _ if grid.has_snake(at) && self.snake != FishKind::Passable => self.snake,
            Some((_, size)) => self.fish_kind(size),
            None => FishKind::Passable,
        }
    }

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
}
