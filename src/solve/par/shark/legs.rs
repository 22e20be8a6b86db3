//! The seconds from each fish to each other one, at each stage of the shark's growth.

use std::collections::{BTreeSet, HashMap};

use crate::{
    run::Run,
    scenario::{Direction, Pos},
    sim::{Diet, FishKind, large::Flood},
    support::slicing::checkpoint,
};

const UNREACHABLE: u32 = u32::MAX;

pub(super) struct Legs {
    /// Position and size, in the order that the BFS shark eats them.
    fish: Vec<(Pos, u32)>,
    /// For each meal, the diet before it and which of `tables` applies.
    stages: Vec<(Diet, usize)>,
    /// Rows and columns are the fish, and then the shark's start.
    tables: Vec<Vec<u32>>,
}

impl Legs {
    pub(super) async fn measure(run: &Run, fish: Vec<(Pos, u32)>) -> Self {
        let mut legs = Self {
            fish,
            stages: Vec::new(),
            tables: Vec::new(),
        };
        let Some(shark) = run.shark() else {
            return legs;
        };
        let (rules, grid) = (run.scenario().rules(), run.grid());
        let sizes: BTreeSet<u32> = grid.all_fish().map(|(_, size)| size).collect();
        let (mut appetite, mut last_passable) = (shark.appetite(), None);
        for _ in 0..legs.fish.len() {
            let diet = Diet::new(appetite.size, &rules, 0);
            // Distances change only when a size of fish that is on the board stops blocking.
            let passable = Some(sizes.range(..=diet.largest_passable).next_back());
            if std::mem::replace(&mut last_passable, passable) != passable {
                legs.tables.push(legs.table(run, diet, shark.at()).await);
            }
            legs.stages.push((diet, legs.tables.len() - 1));
            appetite = appetite.fed().grown(&rules).unwrap_or(appetite.fed());
        }
        legs
    }

    async fn table(&self, run: &Run, diet: Diet, start: Pos) -> Vec<u32> {
        let side = self.count() + 1;
        let mut table = vec![UNREACHABLE; side * side];
        let mut flood = Flood::default();
        let passable =
            |&(_, (_, size)): &(usize, (Pos, u32))| diet.fish_kind(size) != FishKind::Blocking;
        let mut later: HashMap<Pos, usize> = self
            .fish
            .iter()
            .copied()
            .enumerate()
            .filter(passable)
            .map(|(index, (at, _))| (at, index))
            .collect();
        // The search points out prey, so every fish that can be entered counts as prey here.
        let diet = Diet {
            largest_prey: diet.largest_passable,
            ..diet
        };
        let first_stage = self.tables.is_empty().then_some((self.start(), start));
        for (from, at) in first_stage
            .into_iter()
            .chain(self.fish.iter().map(|fish| fish.0).enumerate())
        {
            if from != self.start() && later.remove(&at).is_none() {
                continue;
            }
            checkpoint().await;
            let mut missing = later.len();
            flood.spread(run.grid(), diet, at, |wave| {
                for &to in wave.prey().filter_map(|at| later.get(&at)) {
                    (table[from * side + to], table[to * side + from]) =
                        (wave.distance(), wave.distance());
                    missing -= 1;
                }
                (missing == 0).then_some(())
            });
        }
        table
    }

    pub(super) fn count(&self) -> usize {
        self.fish.len()
    }

    /// The index that stands for the shark's own cell.
    pub(super) fn start(&self) -> usize {
        self.count()
    }

    /// The seconds from `from` to `to` after `meals` meals, if `to` can be eaten then.
    pub(super) fn seconds(&self, meals: usize, from: usize, to: usize) -> Option<u64> {
        let (diet, table) = self.stages[meals];
        let seconds = self.tables[table][from * (self.count() + 1) + to];
        (seconds != UNREACHABLE && diet.fish_kind(self.fish[to].1) == FishKind::Prey)
            .then_some(seconds.into())
    }

    /// The moves that visit the fish in `order`.
    pub(super) async fn steps(&self, run: &Run, order: &[usize]) -> Vec<Direction> {
        let (mut flood, mut route) = (Flood::default(), Vec::new());
        let Some(mut from) = run.shark().map(|shark| shark.at()) else {
            return route;
        };
        for (&fish, &(diet, _)) in order.iter().zip(&self.stages) {
            checkpoint().await;
            let to = self.fish[fish].0;
            let leg = flood.way_to(run.grid(), diet, from, |wave| {
                wave.prey().find(|&at| at == to)
            });
            route.extend(leg.iter().flat_map(|leg| leg.steps_left()));
            from = to;
        }
        route
    }
}
