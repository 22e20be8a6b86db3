//! A good order of many fish, by local search from the BFS shark's.

use std::ops::Range;

use super::legs::Legs;
use crate::{sim::Dice, support::slicing::checkpoint};

/// The effort is counted in tries, not seconds, so the result is the same everywhere.
const TRIES_A_FISH: usize = 5_000;
const MOST_TRIES: usize = 1_000_000;
/// Most tries stay within this many meals, where they are cheap and likelier to help.
const NEARBY: usize = 24;

pub(super) async fn good_order(legs: &Legs) -> Vec<usize> {
    let count = legs.count();
    let mut order: Vec<usize> = (0..count).collect();
    let Some(mut total) = seconds(legs, &order, 0..count) else {
        return order;
    };
    let mut best = (total, order.clone());
    let (mut dice, mut saved) = (Dice::new(0), Vec::new());
    let tries = (count * TRIES_A_FISH).min(MOST_TRIES);
    let usual_leg = total.div_ceil(count as u64) as usize;
    for left in (0..tries).rev() {
        checkpoint().await;
        let first = dice.below(count - 1);
        let reach = if dice.percent(85) { NEARBY } else { count };
        let end = dice.within(first + 2..=(first + reach).min(count));
        let affected = first..(end + 1).min(count);
        let before = seconds(legs, &order, affected.clone()).unwrap_or(0);

        let stretch = &mut order[first..end];
        stretch.clone_into(&mut saved);
        match (dice.below(3), dice.within(1..=(stretch.len() - 1).min(3))) {
            (0, _) => stretch.reverse(),
            (1, few) => stretch.rotate_left(few),
            (_, few) => stretch.rotate_right(few),
        }
        // Early on a slightly worse order is kept too, which leads out of dead ends.
        let slack = if dice.below(4 * tries) < left {
            dice.within(1..=usual_leg) as u64
        } else {
            0
        };
        match seconds(legs, &order, affected).filter(|&after| after <= before + slack) {
            Some(after) => total = total + after - before,
            None => order[first..end].copy_from_slice(&saved),
        }
        if total < best.0 {
            best = (total, order.clone());
        }
    }
    best.1
}

/// The seconds that the given meals of `order` take, if each can be eaten in its turn.
fn seconds(legs: &Legs, order: &[usize], meals: Range<usize>) -> Option<u64> {
    let from = |meal: usize| {
        if meal == 0 {
            legs.start()
        } else {
            order[meal - 1]
        }
    };
    meals
        .map(|meal| legs.seconds(meal, from(meal), order[meal]))
        .sum()
}
