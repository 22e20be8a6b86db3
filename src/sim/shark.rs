//! The shark: choose a target, swim, eat, grow.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    ActiveRules, Grid, Planner, Route, Status, Systems, TickEvent, TickSystems,
    search::{Diet, FishKind},
};
use crate::scenario::{Direction, EqualFish, Pos, Quarry, Rules};

pub(super) fn systems() -> Systems {
    (
        swim.in_set(TickSystems::SharkMove),
        eat.in_set(TickSystems::SharkEat),
        grow.in_set(TickSystems::SharkGrow),
    )
        .into_configs()
}

pub(super) fn choosing_systems() -> Systems {
    choose_target.in_set(TickSystems::SharkChoose)
}

pub(super) fn spawn(world: &mut World, at: Pos) {
    let (rules, planner) = (
        **world.resource::<ActiveRules>(),
        world.get_resource_or_init::<Planner>().clone(),
    );
    let shark = Shark {
        at,
        appetite: Appetite::new(&rules),
        eaten: 0,
        last_step: None,
        rules,
    };
    world.spawn((shark, Route::new(planner)));
}

/// The shark.
#[derive(Component, Debug)]
pub struct Shark {
    at: Pos,
    appetite: Appetite,
    eaten: u64,
    last_step: Option<Direction>,
    /// A copy, which spares each system a look-up.
    rules: Rules,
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

    pub(crate) fn appetite(&self) -> Appetite {
        self.appetite
    }

    pub(crate) fn set_appetite(&mut self, appetite: Appetite) {
        self.appetite = appetite;
    }

    /// The way that it swam in the last second, unless it stayed still.
    pub(crate) fn last_step(&self) -> Option<Direction> {
        self.last_step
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

    pub(crate) fn diet(self, rules: &Rules, snake_length: usize) -> Diet {
        let smaller = self.size.saturating_sub(1);
        let (largest_prey, largest_passable) = match rules.equal_fish {
            EqualFish::Pass => (smaller, self.size),
            EqualFish::Block => (smaller, smaller),
            EqualFish::Eat => (self.size, self.size),
        };
        let snake_is_prey = rules.hunts == Quarry::Prey && snake_length < self.size as usize;
        Diet {
            largest_prey,
            largest_passable,
            snake: if snake_is_prey {
                FishKind::Prey
            } else {
                FishKind::Blocking
            },
            tie_break: rules.tie_break,
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Hunt<'w, 's> {
    shark: Single<'w, 's, (&'static Shark, &'static mut Route)>,
    grid: Res<'w, Grid>,
}

impl Hunt<'_, '_> {
    /// Plans anew unless the route still holds, and says whether there is a target.
    pub(super) fn find_target(&mut self) -> bool {
        let (shark, route) = &mut *self.shark;
        if !route.is_current(&self.grid) {
            let diet = shark.appetite.diet(&shark.rules, self.grid.segment_count());
            route.hunt(&self.grid, diet, shark.at);
        }
        route.has_target()
    }

    /// Whether any prey is in reach. A pilot's step can be retraced, so one that
    /// leaves the board unchanged leaves the prey in reach, and needs no search.
    pub(super) fn has_prey(&mut self) -> bool {
        self.shark.1.is_steered_and_unchanged(&self.grid) || self.find_target()
    }

    pub(super) fn shark(&self) -> &Shark {
        self.shark.0
    }
}

pub(super) fn choose_target(mut hunt: Hunt, status: Res<Status>) {
    if !status.is_over() {
        hunt.find_target();
    }
}

fn swim(shark: Single<(&mut Shark, &mut Route)>, status: Res<Status>) {
    let (mut shark, mut route) = shark.into_inner();
    if status.is_over() {
        return;
    }
    shark.last_step = route.take_step();
    if let Some(direction) = shark.last_step {
        shark.at = shark.at.step(direction);
    }
}

pub(super) fn eat(
    shark: Single<(&mut Shark, &Route)>,
    grid: Res<Grid>,
    mut status: ResMut<Status>,
    mut commands: Commands,
) {
    let (mut shark, route) = shark.into_inner();
    if !status.is_over()
        && route.target() == Some(shark.at)
        && let Some((fish, size)) = grid.sized_fish(shark.at)
        && shark
            .appetite
            .diet(&shark.rules, grid.segment_count())
            .fish_kind(size)
            == FishKind::Prey
    {
        commands.entity(fish).despawn();
        shark.appetite = shark.appetite.fed();
        shark.eaten += 1;
        status.record(TickEvent::AteFish { at: shark.at, size });
    }
}

fn grow(mut shark: Single<&mut Shark>, mut status: ResMut<Status>) {
    if let Some(grown) = shark.appetite.grown(&shark.rules) {
        shark.appetite = grown;
        status.record(TickEvent::Grew { size: grown.size });
    }
}
