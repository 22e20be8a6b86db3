//! The shark: choose a target, swim, eat, grow.

use bevy::prelude::*;

use super::{
    ActiveRules, Diet, FishKind, Grid, Route, StandIn, Status, Tick, TickEvent, TickSystems, bfs,
};
use crate::scenario::{Direction, Ending, Game, Pos, Rules, Scenario};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Tick,
        (
            choose_target.in_set(TickSystems::SharkChoose),
            swim.in_set(TickSystems::SharkMove),
            eat.in_set(TickSystems::SharkEat),
            grow.in_set(TickSystems::SharkGrow),
        ),
    );
}

/// For a shark that has the board to itself.
pub(super) fn alone_plugin(app: &mut App) {
    app.add_systems(Tick, end_without_prey.in_set(TickSystems::Finish));
}

pub(super) fn choose_target(
    shark: Single<(&mut Shark, Option<&mut StandIn>)>,
    grid: Res<Grid>,
    rules: Res<ActiveRules>,
) {
    let (mut shark, stand_in) = shark.into_inner();
    if shark.keeps_route(&grid) {
        return;
    }
    let diet = shark.diet(&rules, &grid);
    let route = match stand_in {
        None => bfs::search(&grid, diet, shark.at).route(diet),
        Some(mut stand_in) => stand_in.route(&grid, diet, shark.at),
    };
    shark.set_route(route, &grid);
}

fn swim(mut shark: Single<&mut Shark>) {
    shark.last_step = shark.route.as_mut().and_then(Route::take_step);
    if let Some(direction) = shark.last_step {
        shark.at = shark.at.step(direction);
    }
}

pub(super) fn eat(
    mut shark: Single<&mut Shark>,
    grid: Res<Grid>,
    rules: Res<ActiveRules>,
    mut status: ResMut<Status>,
    mut commands: Commands,
) {
    if shark.has_arrived()
        && !grid.has_snake(shark.at)
        && let Some((fish, size)) = grid.sized_fish(shark.at)
        && shark.diet(&rules, &grid).fish_kind(size) == FishKind::Prey
    {
        commands.entity(fish).despawn();
        shark.appetite = shark.appetite.fed();
        shark.eaten += 1;
        status.record(TickEvent::AteFish { at: shark.at, size });
    }
}

fn grow(mut shark: Single<&mut Shark>, rules: Res<ActiveRules>, mut status: ResMut<Status>) {
    if let Some(grown) = shark.appetite.grown(&rules) {
        shark.appetite = grown;
        status.record(TickEvent::Grew { size: grown.size });
    }
}

/// Finding no prey takes no time, so the run ends in the second of the last meal.
pub(super) fn end_without_prey(
    shark: Single<(&mut Shark, Option<&mut StandIn>), With<Alone>>,
    grid: Res<Grid>,
    rules: Res<ActiveRules>,
    mut status: ResMut<Status>,
) {
    let (mut shark, stand_in) = shark.into_inner();
    // The shark can always swim back, so prey stays in reach until the board changes.
    if shark.prey_revision.replace(grid.revision()) == Some(grid.revision()) {
        return;
    }
    let diet = shark.diet(&rules, &grid);
    let has_prey = match stand_in {
        None => !bfs::search(&grid, diet, shark.at).prey.is_empty(),
        Some(mut stand_in) => stand_in.route(&grid, diet, shark.at).is_some(),
    };
    match (has_prey, shark.last_step) {
        (true, _) => {}
        (false, Some(_)) => status.end(Ending::NoPrey),
        // The prey was taken away between two ticks.
        (false, None) => status.end_a_second_ago(Ending::NoPrey),
    }
}

pub(super) fn spawn(world: &mut World, scenario: &Scenario) {
    let Some(at) = scenario.board().shark() else {
        return;
    };
    let shark = Shark {
        at,
        appetite: Appetite::new(&scenario.rules()),
        eaten: 0,
        last_step: None,
        route: None,
        route_revision: None,
        prey_revision: None,
    };
    match scenario.game() {
        Game::Shark => world.spawn((shark, Alone)),
        Game::Snake | Game::Reef => world.spawn(shark),
    };
}

/// On a shark that has the board to itself.
#[derive(Component)]
pub(super) struct Alone;

/// The shark.
#[derive(Component, Debug)]
pub struct Shark {
    at: Pos,
    appetite: Appetite,
    eaten: u64,
    last_step: Option<Direction>,
    route: Option<Route>,
    /// The grid's revision when the shark last chose its route, and when it last looked for prey.
    route_revision: Option<u64>,
    prey_revision: Option<u64>,
}

impl Shark {
    /// Where the shark is.
    pub fn at(&self) -> Pos {
        self.at
    }

    /// How large the shark is.
    pub fn size(&self) -> u32 {
        self.appetite.size
    }

    /// How many fish it has eaten in all.
    pub fn eaten(&self) -> u64 {
        self.eaten
    }

    /// The cell that it chose last, in [`TickSystems::SharkChoose`]. After a meal, that is where it is.
    pub fn target(&self) -> Option<Pos> {
        self.route.as_ref().map(Route::target)
    }

    /// Puts the shark in another cell, where it chooses again. It eats only what it has swum to,
    /// and off the board it finds nothing.
    pub fn move_to(&mut self, at: Pos) {
        (self.at, self.route) = (at, None);
        (self.route_revision, self.prey_revision) = (None, None);
    }

    /// Gives the shark another size, at which it counts its meals from 0 and chooses again.
    pub fn set_size(&mut self, size: u32) {
        self.set_appetite(Appetite { size, meals: 0 });
    }

    pub(crate) fn set_appetite(&mut self, appetite: Appetite) {
        self.appetite = appetite;
        (self.route_revision, self.prey_revision) = (None, None);
    }

    pub(crate) fn appetite(&self) -> Appetite {
        self.appetite
    }

    pub(crate) fn diet(&self, rules: &Rules, grid: &Grid) -> Diet {
        Diet::new(self.size(), rules, grid.segment_count())
    }

    /// The way that it swam in the last second, unless it stayed still.
    pub(crate) fn last_step(&self) -> Option<Direction> {
        self.last_step
    }

    pub(crate) fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    /// Keeping a route on an unchanged board is the same as choosing afresh: each step brings
    /// the target one nearer, and no other fish more than one.
    pub(crate) fn keeps_route(&self, grid: &Grid) -> bool {
        self.route_revision == Some(grid.revision()) && !self.has_arrived()
    }

    pub(super) fn set_route(&mut self, route: Option<Route>, grid: &Grid) {
        (self.route, self.route_revision) = (route, Some(grid.revision()));
    }

    fn has_arrived(&self) -> bool {
        self.target() == Some(self.at)
    }
}

/// The shark's size and its progress towards the next: the rules of growth, as plain data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Appetite {
    pub(crate) size: u32,
    /// Meals since it last grew.
    pub(crate) meals: u32,
}

impl Appetite {
    pub(crate) fn new(rules: &Rules) -> Self {
        Self {
            size: rules.start_size,
            meals: 0,
        }
    }

    pub(crate) fn meals_to_grow(self, rules: &Rules) -> u32 {
        rules.meals_to_grow.unwrap_or(self.size)
    }

    pub(crate) fn fed(self) -> Self {
        Self {
            meals: self.meals + 1,
            ..self
        }
    }

    /// The next size, if the shark has eaten enough for it.
    pub(crate) fn grown(self, rules: &Rules) -> Option<Self> {
        (self.meals >= self.meals_to_grow(rules)).then(|| Self {
            size: self.size.saturating_add(1),
            meals: 0,
        })
    }
}
