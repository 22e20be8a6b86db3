//! The one source of chance.

use std::ops::RangeInclusive;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Gives the same draws for a seed on every platform and in every release.
///
/// It takes only raw numbers from `rand`, whose range sampling may change between versions.
#[derive(Clone)]
pub(crate) struct Dice {
    numbers: Xoshiro256PlusPlus,
    draws: u64,
}

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            numbers: Xoshiro256PlusPlus::seed_from_u64(seed),
            draws: 0,
        }
    }

    /// Dice of one seed that have made as many draws are the same.
    #[cfg(not(checker_page))]
    pub(crate) fn draws(&self) -> u64 {
        self.draws
    }

    /// A number under `limit`, or 0 if there is none.
    pub(crate) fn below(&mut self, limit: usize) -> usize {
        self.draws += 1;
        ((u128::from(self.numbers.next_u64()) * limit as u128) >> 64) as usize
    }

    pub(crate) fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end().saturating_sub(*range.start()) + 1)
    }

    pub(crate) fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }
}
