//! The mistakes that make a shark program hang, crash or stop.

use std::collections::HashMap;

use super::{
    forecast::{Played, Sign, Trouble},
    shark::prey_in_reach,
};
use crate::{
    run::Run,
    scenario::{Direction, Pos, SHARK_NUMBER},
    sim::{FishKind, TickEvent, large::Flood},
};

/// Queue entries in one search: more than the first may be too slow, and the second surely is.
const MANY_ENTRIES: u64 = 20_000;
const TOO_MANY_ENTRIES: u64 = 2_000_000_000;
/// Cells searched in a whole run, from which an interpreted program may be too slow.
const MANY_CELLS: usize = 200_000;

/// Asks `look` at the start and after each meal, which is when a program searches, until it finds something.
pub(super) fn find_at_searches<T>(run: &Run, mut look: impl FnMut(&Run) -> Option<T>) -> Option<T> {
    let mut run = run.setup().start();
    loop {
        let is_meal = |event| matches!(event, &TickEvent::AteFish { .. });
        if (run.status().events().iter().any(is_meal) || run.second() == 0)
            && let Some(found) = look(&run)
        {
            return Some(found);
        }
        if !run.step() {
            return None;
        }
    }
}

fn at_each_search(played: &Played, mut look: impl FnMut(&Run) -> Option<Sign>) -> Option<Trouble> {
    find_at_searches(played.run, |run| {
        look(run).map(|sign| Trouble {
            second: run.second(),
            sign,
        })
    })
}

/// The fish that are small enough to eat, in reach or not.
fn prey_count(run: &Run) -> usize {
    let is_prey = |size| {
        run.diet()
            .is_some_and(|diet| diet.fish_kind(size) == FishKind::Prey)
    };
    run.grid()
        .all_fish()
        .filter(|&(_, size)| is_prey(size))
        .count()
}

/// Past size 9 the shark is its own nearest prey. It may loop, stop short or swim to itself.
pub(super) fn nine_travels(played: &Played, form: usize) -> Option<Trouble> {
    let sign = |run: &Run| match form {
        0 => Sign::Hang,
        1 => Sign::Answer(run.second()),
        _ => Sign::Above(played.answer),
    };
    played
        .run
        .shark()
        .filter(|shark| shark.size() > SHARK_NUMBER)?;
    at_each_search(played, |run| {
        (run.shark()?.size() > SHARK_NUMBER).then(|| sign(run))
    })
}

/// Trouble comes `only_at_end`, when no prey is in reach, or as soon as any is out of reach.
pub(super) fn unreachable_fish(played: &Played, only_at_end: bool) -> Option<Trouble> {
    if only_at_end {
        return (prey_count(played.run) > 0).then(|| Trouble {
            second: played.run.second(),
            sign: Sign::AnythingBut(played.answer),
        });
    }
    let mut flood = Flood::default();
    at_each_search(played, |run| {
        let in_reach = prey_in_reach(&mut flood, run.grid(), run.diet()?, run.shark()?.at());
        (in_reach.len() < prey_count(run)).then_some(Sign::Anything)
    })
}

pub(super) fn search_per_fish(played: &Played) -> Option<Trouble> {
    let mut cells = 0;
    at_each_search(played, |run| {
        cells += prey_count(run) * run.grid().extent().area();
        (cells > MANY_CELLS).then_some(Sign::AnswerOrTimeOut(played.answer))
    })
}

/// A shark in the first column is not found, and the program starts from wherever its variables point.
pub(super) fn first_column_missed(played: &Played) -> Option<Trouble> {
    (played.case.board().shark()?.column() == 1).then_some(Trouble {
        second: 0,
        sign: Sign::Anything,
    })
}

/// A cell marked as it leaves the queue enters it once for every shortest path.
pub(super) fn late_visited(played: &Played) -> Option<Trouble> {
    let mut flood = Flood::default();
    let mut slow_from = None;
    let hopeless = at_each_search(played, |run| {
        let (to_prey, in_all) = queue_entries(&mut flood, run)?;
        slow_from = slow_from.or((in_all > MANY_ENTRIES).then_some(run.second()));
        (to_prey > TOO_MANY_ENTRIES).then_some(Sign::Failure)
    });
    hopeless.or(slow_from.map(|second| Trouble {
        second,
        sign: Sign::AnswerOrFailure(played.answer),
    }))
}

/// The number of shortest paths to all cells nearer than the first prey, and to all cells.
fn queue_entries(flood: &mut Flood, run: &Run) -> Option<(u64, u64)> {
    let from = run.shark()?.at();
    let mut paths = HashMap::from([(from, 1_u64)]);
    let (mut to_prey, mut in_all) = (None, 0_u64);
    flood.spread(run.grid(), run.diet()?, from, |wave| {
        to_prey = to_prey.or(wave.prey().next().map(|_| in_all));
        let sum = |at: Pos| {
            Direction::ALL
                .iter()
                .filter_map(|&side| paths.get(&at.step(side)))
                .fold(0, |sum: u64, &more| sum.saturating_add(more))
        };
        paths = wave.cells().map(|at| (at, sum(at))).collect();
        in_all = paths
            .values()
            .fold(in_all, |sum, &more| sum.saturating_add(more));
        None::<()>
    });
    // With nothing to eat, a program may not search at all.
    Some((to_prey.unwrap_or(0), in_all))
}
