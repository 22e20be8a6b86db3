//! A number of moves that no win from a state is shorter than.

use std::{collections::VecDeque, sync::Arc};

use bevy::platform::collections::HashMap;

use super::state::GameState;
use crate::{
    run::Run,
    scenario::{Apples, Direction, Edges, Extent, Pos, Rules},
    sim::Terrain,
    support::slicing::checkpoint,
};

/// Past this many apples times cells, distances are not worked out round the rocks.
const MOST_DISTANCES: usize = 5_000_000;
/// More apples than this count as one move each, which is quicker to work out.
const MOST_IN_TREE: usize = 500;
const OUT_OF_REACH: u32 = u32::MAX;

pub(super) struct Estimator {
    extent: Extent,
    rules: Rules,
    water: usize,
    /// For each apple that stays where it is, its distance from each cell.
    distances: HashMap<Pos, Vec<u32>>,
    /// For each set of apples, the length of the shortest tree that joins them.
    trees: HashMap<Arc<[Pos]>, u32>,
}

impl Estimator {
    pub(super) async fn new(run: &Run) -> Self {
        let (extent, rules, apples) = (run.grid().extent(), run.scenario().rules(), run.apples());
        let mut distances = HashMap::new();
        if run.shark().is_none()
            && rules.apples == Apples::Fixed
            && apples.len().saturating_mul(extent.area()) <= MOST_DISTANCES
        {
            for apple in apples {
                distances.insert(apple, distances_from(apple, run).await);
            }
        }
        Self {
            extent,
            rules,
            water: run.grid().water_count(),
            distances,
            trees: HashMap::new(),
        }
    }

    /// `None` if there can be no win. What it took is subtracted from `work`.
    pub(super) fn moves_left(&mut self, state: &GameState, work: &mut u64) -> Option<u32> {
        if let Some(hunger) = state.hunger() {
            return Some(self.rules.starve - hunger);
        }
        let (apples, to_fill) = (state.apples(), (self.water - state.length()) as u32);
        let Some(nearest) = apples
            .iter()
            .map(|&apple| self.distance(apple, state.head()))
            .min()
        else {
            return (state.owed() >= to_fill.into()).then_some(to_fill);
        };
        match self.rules.apples {
            // An apple is not replaced only if no cell is free, so the snake wins by filling the board.
            Apples::Respawn => (self.rules.growth > 0).then_some(to_fill),
            Apples::Fixed => {
                let tree = self.trees.get(apples).copied().unwrap_or_else(|| {
                    *work = work.saturating_sub((apples.len().min(MOST_IN_TREE) as u64).pow(2));
                    self.tree(apples)
                });
                self.trees.insert(apples.clone(), tree);
                Some(nearest.saturating_add(tree)).filter(|&moves| moves != OUT_OF_REACH)
            }
        }
    }

    fn distance(&self, apple: Pos, at: Pos) -> u32 {
        let across = |from: u16, to: u16, side: u16| match self.rules.edges {
            Edges::Wall => from.abs_diff(to),
            Edges::Wrap => from.abs_diff(to).min(side - from.abs_diff(to)),
        };
        match self.distances.get(&apple) {
            Some(distances) => distances[self.extent.index(at)],
            None => (across(apple.x(), at.x(), self.extent.columns)
                + across(apple.y(), at.y(), self.extent.rows))
            .into(),
        }
    }

    /// Prim's algorithm.
    fn tree(&self, apples: &[Pos]) -> u32 {
        if apples.len() > MOST_IN_TREE {
            return apples.len() as u32 - 1;
        }
        let mut outside: Vec<(u32, Pos)> =
            apples.iter().map(|&apple| (OUT_OF_REACH, apple)).collect();
        let (mut length, mut latest) = (0_u32, outside.swap_remove(0).1);
        while !outside.is_empty() {
            for (gap, apple) in &mut outside {
                *gap = self.distance(latest, *apple).min(*gap);
            }
            let nearest = (0..outside.len())
                .min_by_key(|&index| outside[index].0)
                .unwrap_or(0);
            let (gap, apple) = outside.swap_remove(nearest);
            (length, latest) = (length.saturating_add(gap), apple);
        }
        length
    }
}

async fn distances_from(start: Pos, run: &Run) -> Vec<u32> {
    let extent = run.grid().extent();
    let mut distances = vec![OUT_OF_REACH; extent.area()];
    distances[extent.index(start)] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(at) = queue.pop_front() {
        for next in Direction::ALL
            .iter()
            .filter_map(|&direction| run.neighbour(at, direction))
        {
            if distances[extent.index(next)] == OUT_OF_REACH
                && run.grid().terrain(next) == Some(Terrain::Water)
            {
                distances[extent.index(next)] = distances[extent.index(at)] + 1;
                queue.push_back(next);
            }
        }
        if at.x() == start.x() {
            checkpoint().await;
        }
    }
    distances
}
