//! The shark's way to its target, and when to look for another.

use std::sync::Arc;

use bevy::{platform::collections::HashSet, prelude::*};

use super::{
    Grid,
    grid::Entry,
    search::{Diet, FishKind, Search},
};
use crate::scenario::{Direction, Pos};

/// The shark's intent: where it is going, and by which steps.
#[derive(Component, Default)]
pub(crate) struct Route {
    target: Option<Pos>,
    steps: Vec<Direction>,
    taken: usize,
    /// The last revision of the grid for which the route is known to hold.
    revision: u64,
    /// The diet that it was planned for.
    diet: Option<Diet>,
    watched: WatchedCells,
    /// Whether a pilot chose the steps, and not the search.
    steered: bool,
    planner: Planner,
    search: Search,
}

/// The cells in which a move of the snake makes the shark search again.
#[derive(Default)]
enum WatchedCells {
    /// All that the last search looked at.
    #[default]
    Searched,
    /// The route would be the best with no snake at all, so it is the best until the snake enters it.
    Way(HashSet<Pos>),
}

impl Route {
    pub(super) fn new(planner: Planner) -> Self {
        Self {
            planner,
            ..default()
        }
    }

    /// Whether steps are left, and nothing on the board has changed since they were planned.
    ///
    /// Keeping such a route is the same as choosing afresh: each step brings the target
    /// one nearer, and no other fish more than one.
    pub(crate) fn is_current(&self, grid: &Grid) -> bool {
        self.taken < self.steps.len() && self.revision == grid.revision()
    }

    pub(crate) fn steps_taken(&self) -> &[Direction] {
        &self.steps[..self.taken]
    }

    /// Whether a pilot chose the last step, and nothing on the board has changed since.
    pub(super) fn is_steered_and_unchanged(&self, grid: &Grid) -> bool {
        self.steered && self.revision == grid.revision()
    }

    pub(super) fn target(&self) -> Option<Pos> {
        self.target
    }

    pub(super) fn has_target(&self) -> bool {
        self.target.is_some()
    }

    pub(super) fn take_step(&mut self) -> Option<Direction> {
        let step = *self.steps.get(self.taken)?;
        self.taken += 1;
        Some(step)
    }

    /// Makes this the way to the prey that the planner picks. It searches only if the result could be new.
    pub(super) fn hunt(&mut self, grid: &Grid, diet: Diet, from: Pos) {
        if self.outlasts_changes(grid, diet) {
            return;
        }
        if grid.segment_count() > 0 && diet.snake == FishKind::Blocking {
            let without_snake = Diet {
                snake: FishKind::Passable,
                ..diet
            };
            self.ask_planner(grid, without_snake, from);
            let way = self.steps.iter().scan(from, |at, &step| {
                *at = at.step(step);
                Some(*at)
            });
            if !way.clone().any(|at| grid.has_snake(at)) {
                self.watched = WatchedCells::Way(way.collect());
                return self.note_planned(grid, diet);
            }
        }
        self.ask_planner(grid, diet, from);
        self.watched = WatchedCells::Searched;
        self.note_planned(grid, diet);
    }

    /// Replaces the route with the steps that `plan` fills in, towards the moving target that it returns.
    /// A target that was out of reach is not looked for until something has changed nearby.
    pub(super) fn chase(
        &mut self,
        grid: &Grid,
        diet: Diet,
        plan: impl FnOnce(&mut Search, &mut Vec<Direction>) -> Option<Pos>,
    ) {
        if self.has_target() || !self.outlasts_changes(grid, diet) {
            self.target = plan(&mut self.search, &mut self.steps);
            self.note_planned(grid, diet);
        }
    }

    fn ask_planner(&mut self, grid: &Grid, diet: Diet, from: Pos) {
        self.steps.clear();
        self.target = (self.planner.0)(&mut self.search, grid, diet, from, &mut self.steps);
    }

    fn note_planned(&mut self, grid: &Grid, diet: Diet) {
        (self.taken, self.steered) = (0, false);
        (self.revision, self.diet) = (grid.revision(), Some(diet));
    }

    /// Whether a new search would give what is left of this route, or again no target.
    fn outlasts_changes(&mut self, grid: &Grid, diet: Diet) -> bool {
        let has_arrived = self.has_target() && self.taken == self.steps.len();
        let outlasts = !has_arrived
            && self.diet == Some(diet)
            && grid
                .changes_since(self.revision)
                .is_some_and(|mut changes| !changes.any(|(at, entry)| self.depends_on(at, entry)));
        if outlasts {
            self.revision = grid.revision();
        }
        outlasts
    }

    fn depends_on(&self, at: Pos, entry: Entry) -> bool {
        match (entry, &self.watched) {
            (Entry::Apple, _) => false,
            (Entry::Cell(_) | Entry::Fish(_), _) => true,
            (Entry::Segment, WatchedCells::Searched) => self.search.has_looked_at(at),
            (Entry::Segment, WatchedCells::Way(cells)) => cells.contains(&at),
        }
    }

    /// Replaces the route with a single step.
    pub(super) fn take_over(&mut self, from: Pos, direction: Direction, grid: &Grid) {
        self.steps.clear();
        self.steps.push(direction);
        (self.target, self.taken) = (Some(from.step(direction)), 0);
        (self.revision, self.steered) = (grid.revision(), true);
    }
}

/// Picks a target and the steps to it. One inserted before the plugin replaces the rules' own search.
#[derive(Resource, Clone)]
pub(crate) struct Planner(pub(crate) Arc<Plan>);

type Plan = dyn Fn(&mut Search, &Grid, Diet, Pos, &mut Vec<Direction>) -> Option<Pos> + Send + Sync;

impl Planner {
    pub(crate) fn new(
        plan: impl Fn(&mut Search, &Grid, Diet, Pos, &mut Vec<Direction>) -> Option<Pos>
        + Send
        + Sync
        + 'static,
    ) -> Self {
        Self(Arc::new(plan))
    }
}

impl Default for Planner {
    fn default() -> Self {
        Self::new(Search::hunt)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;
    use crate::{
        run::{Run, RunSetup},
        scenario::Scenario,
        sim::{Dice, Shark, Tick, TickSystems},
    };

    fn reef(rows: &str, rules: &str) -> Scenario {
        let source = format!("game = 'reef'\nboard = '''\n{rows}\n'''\n[rules]\n{rules}");
        Scenario::parse(&source).unwrap()
    }

    /// How often the planner is asked in the first `seconds`.
    fn searches(scenario: &Scenario, seconds: u64) -> usize {
        let count = Arc::new(AtomicUsize::new(0));
        let counter = count.clone();
        let planner = Planner::new(move |search, grid, diet, from, steps| {
            counter.fetch_add(1, Ordering::Relaxed);
            search.hunt(grid, diet, from, steps)
        });
        let mut run = RunSetup::new(scenario)
            .with_plugin(move |app| _ = app.insert_resource(planner.clone()))
            .start();
        run.seek(seconds);
        assert!(!run.status().is_over());
        count.load(Ordering::Relaxed)
    }

    #[test]
    fn a_snake_that_cannot_matter_causes_no_search() {
        let sealed = "S...........1\n#############\n>............";
        let beside_the_way = "S...........1\n>............";
        let no_prey = "S...........5\n>............";
        let sealed_prey = "S..........#1\n...........##\n>............";
        for (rows, size) in [
            (sealed, 2),
            (beside_the_way, 1),
            (no_prey, 1),
            (sealed_prey, 1),
        ] {
            let rules =
                format!("edges = 'wrap'\nstarve = 99\nequal_fish = 'eat'\nstart_size = {size}");
            assert_eq!(searches(&reef(rows, &rules), 11), 1, "{rows}");
        }
    }

    fn random_reef(dice: &mut Dice) -> Scenario {
        let (rows, columns) = (3 + dice.below(9), 3 + dice.below(18));
        let (snake_row, spread) = (dice.below(rows), 8 + dice.below(30));
        let cell = |dice: &mut Dice, row| match dice.below(spread) {
            0..=2 if row != snake_row => '#',
            3 => ['1', '2', '3', '7'][dice.below(4)],
            4 => 'a',
            _ => '.',
        };
        let mut cells: Vec<Vec<char>> = (0..rows)
            .map(|row| (0..columns).map(|_| cell(dice, row)).collect())
            .collect();
        let shark_row = (snake_row + 1 + dice.below(rows - 1)) % rows;
        (cells[snake_row][0], cells[shark_row][0]) = ('>', '1');
        cells[shark_row][1 + dice.below(columns - 1)] = 'S';
        let spaced = |row: &Vec<char>| String::from_iter(row.iter().flat_map(|&cell| [cell, ' ']));
        let board: Vec<String> = cells.iter().map(spaced).collect();
        let (size, hunts) = (1 + dice.below(3), ["prey", "prey", "head"][dice.below(3)]);
        let rules = format!("edges = 'wrap'\nstarve = 30\nstart_size = {size}\nhunts = '{hunts}'");
        reef(&board.join("\n"), &rules)
    }

    #[test]
    fn keeping_a_route_is_the_same_as_searching_every_second() {
        fn forget(mut route: Single<&mut Route>) {
            **route = Route::default();
        }
        let state = |run: &Run| (run.shark().map(Shark::at), run.status().events().to_vec());
        let mut dice = Dice::new(7);
        for _ in 0..400 {
            let scenario = random_reef(&mut dice);
            let mut keeping = Run::new(&scenario);
            let mut forgetting = RunSetup::new(&scenario)
                .with_plugin(|app| _ = app.add_systems(Tick, forget.before(TickSystems::Begin)))
                .start();
            while forgetting.step() {
                keeping.step();
                assert_eq!(state(&keeping), state(&forgetting), "{scenario:?}");
            }
        }
    }
}
