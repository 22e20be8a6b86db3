//! Best-first search over states.

use std::{cmp::Reverse, collections::BinaryHeap, sync::Arc};

use bevy::platform::collections::{HashMap, hash_map::Entry};

use super::{
    estimate::Estimator,
    state::{GameState, Lookahead},
};
use crate::{
    run::Run,
    scenario::Direction,
    solve::par::budget::{Budget, SearchResult},
    support::slicing::checkpoint,
};

/// What the tables below, and the allocator, take for each state.
const TABLE_BYTES: usize = 110;
/// The work of a step, apart from its pieces and its search.
const STEP_WORK: u64 = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    /// A*, whose first win is a shortest one.
    Shortest,
    /// Mostly by the estimate, which finds some win far sooner.
    Greedy,
}

struct Node {
    /// `None` for a win.
    state: Option<Arc<GameState>>,
    parent: u32,
    last_move: Direction,
    moves: u32,
}

pub(super) async fn search(
    run: &Run,
    estimator: &mut Estimator,
    order: Order,
    mut budget: Budget,
) -> SearchResult {
    let mut lookahead = Lookahead::new(run);
    let start = Arc::new(GameState::of(run).expect("the game has a snake"));
    let shark_work = run
        .shark()
        .map_or(0, |_| run.grid().extent().area() as u64 / 2);
    let seconds_left = run.seconds_left().unwrap_or(u64::MAX);
    let weight = if order == Order::Shortest { 1 } else { 4 };
    let mut fewest_moves = HashMap::<_, _>::from([(start.clone(), 0)]);
    let mut nodes = vec![Node {
        state: Some(start),
        parent: 0,
        last_move: Direction::Up,
        moves: 0,
    }];
    // Among equals, the one with the most moves made is nearest to its end.
    let mut open = BinaryHeap::from([(Reverse(0), 0, Reverse(0_u32))]);
    while let Some((_, moves, Reverse(parent))) = open.pop() {
        let Some(state) = nodes[parent as usize].state.clone() else {
            return SearchResult::Route(route_to(&nodes, parent));
        };
        if fewest_moves[&state] < moves {
            continue;
        }
        for last_move in Direction::ALL {
            let (next, estimate) = match lookahead.step(&state, last_move) {
                Some(Ok(next)) => match estimator.moves_left(&next, &mut budget.work) {
                    Some(estimate) => (Some(Arc::new(next)), estimate),
                    None => continue,
                },
                Some(Err(ending)) if ending.is_win() => (None, 0),
                Some(Err(_)) | None => continue,
            };
            if u64::from(moves + 1) + u64::from(estimate) > seconds_left {
                continue;
            }
            if let Some(next) = &next {
                match fewest_moves.entry(next.clone()) {
                    Entry::Occupied(known) if *known.get() <= moves + 1 => continue,
                    entry => _ = entry.insert(moves + 1),
                }
                budget.bytes = budget
                    .bytes
                    .saturating_sub(TABLE_BYTES + next.bytes_beyond(&state));
            }
            open.push((
                Reverse(moves + 1 + weight * estimate),
                moves + 1,
                Reverse(nodes.len() as u32),
            ));
            nodes.push(Node {
                state: next,
                parent,
                last_move,
                moves: moves + 1,
            });
        }
        budget.work = budget
            .work
            .saturating_sub(3 * (STEP_WORK + state.pieces() as u64 + shark_work));
        if budget.is_spent() {
            return SearchResult::OutOfBudget;
        }
        checkpoint().await;
    }
    SearchResult::NoWin
}

fn route_to(nodes: &[Node], end: u32) -> Vec<Direction> {
    let end = &nodes[end as usize];
    let back = std::iter::successors(Some(end), |node| Some(&nodes[node.parent as usize]));
    let mut route: Vec<Direction> = back
        .take(end.moves as usize)
        .map(|node| node.last_move)
        .collect();
    route.reverse();
    route
}
