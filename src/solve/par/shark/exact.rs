//! The best order of a few fish, by the Held-Karp recurrence over sets of eaten fish.

use super::legs::Legs;
use crate::support::slicing::checkpoint;

pub(super) async fn best_order(legs: &Legs) -> Vec<usize> {
    let count = legs.count();
    let everything = (1_usize << count) - 1;
    let members = |set: usize| (0..count).filter(move |fish| set >> fish & 1 == 1);
    // The fewest seconds in which to eat exactly a set of fish, ending on a given one.
    let mut best = vec![None::<u64>; (everything + 1) * count];
    let arrival = |best: &[Option<u64>], eaten: usize, next: usize| -> Option<(u64, usize)> {
        if eaten == 0 {
            return Some((legs.seconds(0, legs.start(), next)?, legs.start()));
        }
        let meals = eaten.count_ones() as usize;
        let via = |last| {
            Some((
                best[eaten * count + last]? + legs.seconds(meals, last, next)?,
                last,
            ))
        };
        members(eaten).filter_map(via).min()
    };
    for eaten in 0..everything {
        checkpoint().await;
        if eaten == 0 || best[eaten * count..][..count].iter().any(Option::is_some) {
            for next in members(everything & !eaten) {
                best[(eaten | 1 << next) * count + next] =
                    arrival(&best, eaten, next).map(|(seconds, _)| seconds);
            }
        }
    }

    let mut order = Vec::new();
    let mut eaten = everything;
    let mut last = members(eaten)
        .filter_map(|last| Some((best[eaten * count + last]?, last)))
        .min();
    while let Some((_, fish)) = last.filter(|_| eaten != 0) {
        order.push(fish);
        eaten &= !(1 << fish);
        last = arrival(&best, eaten, fish);
    }
    order.reverse();
    order
}
