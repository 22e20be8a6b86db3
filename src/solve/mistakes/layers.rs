//! The forms of `layer-too-far`, in which a search goes on past the nearest prey.

use std::collections::BTreeSet;

use super::{
    shark::{choosing, prey_in_reach},
    shark_troubles::find_at_searches,
};
use crate::{
    run::{Run, RunSetup},
    scenario::{Direction, Pos},
    sim::{Diet, Grid, large::Flood},
};

/// The next distance is collected too, and the fish are then compared by row and column alone.
pub(super) fn one_too_far(setup: RunSetup) -> RunSetup {
    let choose = |flood: &mut Flood, grid: &Grid, diet: Diet, from| {
        let prey = prey_in_reach(flood, grid, diet, from);
        let nearest = prey.first()?.0;
        diet.favourite(
            prey.into_iter()
                .filter(|&(distance, _)| distance <= nearest + 1)
                .map(|(_, at)| at),
        )
    };
    choosing(setup, choose)
}

/// A search that ends at the distance of the last fish that it saw, so that each fish moves the end farther.
#[derive(Clone, Copy)]
pub(super) struct Creep {
    /// If not, prey is neither queued nor marked, and so can be seen again.
    passes_prey: bool,
    /// Whether a meal is charged at that last distance, and not at its own.
    charges_last: bool,
}

pub(super) const CREEPS: [Creep; 4] = {
    const fn creep(passes_prey: bool, charges_last: bool) -> Creep {
        Creep {
            passes_prey,
            charges_last,
        }
    }
    [
        creep(true, false),
        creep(true, true),
        creep(false, false),
        creep(false, true),
    ]
};

impl Creep {
    /// The fish that is eaten, and the seconds that are charged for it.
    fn meal(self, grid: &Grid, diet: Diet, from: Pos) -> Option<(Pos, u32)> {
        let (mut layer, mut seen, mut found) = (vec![from], BTreeSet::from([from]), Vec::new());
        for distance in 1.. {
            let around = layer
                .iter()
                .flat_map(|at| Direction::ALL.iter().map(|&side| at.step(side)));
            let (prey, water): (Vec<_>, Vec<_>) = around
                .filter(|&at| diet.may_enter(grid, at))
                .filter(|&at| !self.passes_prey && diet.has_prey(grid, at) || seen.insert(at))
                .partition(|&at| diet.has_prey(grid, at));
            if prey.is_empty() && (water.is_empty() || !found.is_empty()) {
                break;
            }
            found.extend(prey.iter().map(|&at| (at, distance)));
            layer = water;
            layer.extend(prey.into_iter().filter(|_| self.passes_prey));
        }
        let (&(at, own), &(_, last)) = found.iter().min().zip(found.last())?;
        Some((at, if self.charges_last { last } else { own }))
    }

    /// How much longer than `run` the program takes it to be.
    pub(super) fn miscount(self, run: &Run) -> i64 {
        let mut charged = 0;
        find_at_searches(run, |run| {
            charged += self.meal(run.grid(), run.diet()?, run.lead()?)?.1;
            None::<()>
        });
        i64::from(charged) - run.second() as i64
    }
}

pub(super) fn creeping(setup: RunSetup, creep: Creep) -> RunSetup {
    choosing(setup, move |_, grid, diet, from| {
        Some(creep.meal(grid, diet, from)?.0)
    })
}
