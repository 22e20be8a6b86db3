//! A steered snake's game as plain data, for a search that tries millions of moves.
//!
//! [`Stepper::step`] calls the functions that the systems call, in the order of the schedule.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;

use super::{
    ActiveRules, Appetite, Dice, Grid, Hunger, Segment, Shark, Snake, Status,
    apples::{AppleDice, draw_free_cell},
    chase::{rests_in, way_to_head},
    finish::{reef_ending, snake_ending},
    grid::Entry,
    pilot::snake_may,
    search::{FishKind, Search},
    snake::{BodyPart, cell_ahead, crash, grows},
};
use crate::scenario::{Direction, Ending, Pos, Quarry, Rules};

/// Everything that changes in a game. The lists of apples and fish are shared until a meal changes them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    /// From the head to the tail.
    body: Box<[Pos]>,
    heading: Direction,
    is_at_start: bool,
    owed: u64,
    /// In reading order.
    apples: Arc<[Pos]>,
    /// How far the apples' dice have got.
    draws: u64,
    reef: Option<Reef>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Reef {
    shark: Pos,
    appetite: Appetite,
    hunger: u32,
    /// Whether a shark that chases the head rests in the next second.
    is_resting: bool,
    /// In reading order, with their sizes.
    fish: Arc<[(Pos, u32)]>,
}

impl Position {
    /// `None` if the world has no snake.
    pub(crate) fn of(world: &World) -> Option<Self> {
        let (snake, grid) = (only::<Snake>(world)?, world.resource::<Grid>());
        let (second, rules) = (
            world.resource::<Status>().second(),
            world.resource::<ActiveRules>(),
        );
        let reef = only::<Shark>(world).map(|shark| Reef {
            shark: shark.at(),
            appetite: shark.appetite(),
            hunger: world.resource::<Hunger>().seconds(),
            is_resting: rules.hunts == Quarry::Head && rests_in(second + 1),
            fish: sorted(grid.all_fish()),
        });
        Some(Self {
            body: snake
                .body()
                .filter_map(|segment| world.get(segment).map(Segment::at))
                .collect(),
            heading: snake.heading(),
            is_at_start: second == 0,
            owed: snake.owed(),
            apples: sorted(grid.all_apples()),
            draws: world
                .get_resource::<AppleDice>()
                .map_or(0, |dice| dice.0.draws()),
            reef,
        })
    }

    pub(crate) fn head(&self) -> Pos {
        self.body[0]
    }

    pub(crate) fn length(&self) -> usize {
        self.body.len()
    }

    pub(crate) fn owed(&self) -> u64 {
        self.owed
    }

    pub(crate) fn apples(&self) -> &Arc<[Pos]> {
        &self.apples
    }

    /// The shark's, on a reef.
    pub(crate) fn hunger(&self) -> Option<u32> {
        self.reef.as_ref().map(|reef| reef.hunger)
    }

    fn fish(&self) -> &[(Pos, u32)] {
        self.reef.as_ref().map_or(&[], |reef| &reef.fish)
    }

    /// What going through all of it costs.
    pub(crate) fn pieces(&self) -> usize {
        self.body.len() + self.apples.len() + self.fish().len()
    }

    /// The memory that it takes on top of `earlier`, which it came from.
    pub(crate) fn bytes_beyond(&self, earlier: &Self) -> usize {
        let apples = if Arc::ptr_eq(&self.apples, &earlier.apples) {
            0
        } else {
            size_of_val(&*self.apples)
        };
        let fish = if self.fish().len() == earlier.fish().len() {
            0
        } else {
            size_of_val(self.fish())
        };
        size_of::<Self>() + size_of_val(&*self.body) + apples + fish
    }
}

fn only<C: Component>(world: &World) -> Option<&C> {
    world.try_query::<&C>()?.single(world).ok()
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Arc<[T]> {
    let mut items: Vec<T> = items.collect();
    items.sort_unstable();
    items.into()
}

/// Plays moves on the positions of one game.
pub(crate) struct Stepper {
    rules: Rules,
    /// It holds the pieces of `shown`, for the rules that look at the whole board.
    grid: Grid,
    shown: Option<Position>,
    /// By their number of draws. It is empty unless apples respawn.
    dice: BTreeMap<u64, Dice>,
    search: Search,
    steps: Vec<Direction>,
}

impl Stepper {
    /// For the world's own position and all that follow from it.
    pub(crate) fn new(world: &World) -> Self {
        let dice = world
            .get_resource::<AppleDice>()
            .map(|dice| (dice.0.draws(), dice.0.clone()));
        Self {
            rules: **world.resource::<ActiveRules>(),
            grid: world.resource::<Grid>().emptied(),
            shown: None,
            dice: dice.into_iter().collect(),
            search: Search::default(),
            steps: Vec::new(),
        }
    }

    /// The position a second later, or else how the game has ended. `None` if the move is not allowed.
    pub(crate) fn step(
        &mut self,
        from: &Position,
        direction: Direction,
    ) -> Option<Result<Position, Ending>> {
        snake_may(from.heading, from.is_at_start, direction).then(|| {
            let (mut next, has_eaten) = self.move_snake(from, direction)?;
            let ending = match next.reef.clone() {
                Some(reef) => {
                    let reef = self.move_shark(&next, reef)?;
                    let reef = next.reef.insert(reef);
                    reef_ending(reef.fish.len(), reef.hunger, &self.rules)
                }
                None => snake_ending(
                    next.length(),
                    self.grid.water_count(),
                    has_eaten && next.apples.is_empty(),
                ),
            };
            ending.map_or(Ok(next), Err)
        })
    }

    /// Also says whether it has eaten.
    fn move_snake(
        &mut self,
        from: &Position,
        heading: Direction,
    ) -> Result<(Position, bool), Ending> {
        let head = cell_ahead(from.head(), heading, self.grid.extent(), &self.rules);
        let place = from.body.iter().position(|&at| at == head);
        let part = place.map(|place| {
            if place + 1 == from.length() {
                BodyPart::Tail
            } else {
                BodyPart::Other
            }
        });
        let shark = from.reef.as_ref().map(|reef| reef.shark);
        let hit = crash(self.grid.terrain(head), part, from.owed, &self.rules);
        if let Some(ending) = hit.or((shark == Some(head)).then_some(Ending::HitShark)) {
            return Err(ending);
        }
        let (has_eaten, mut owed) = (from.apples.binary_search(&head).is_ok(), from.owed);
        let kept = from.length() - usize::from(!grows(&mut owed, has_eaten, &self.rules));
        let mut next = Position {
            body: [&[head], &from.body[..kept]].concat().into(),
            heading,
            is_at_start: false,
            owed,
            apples: from.apples.clone(),
            draws: from.draws,
            reef: from.reef.clone(),
        };
        if has_eaten {
            next.apples = from
                .apples
                .iter()
                .copied()
                .filter(|&at| at != head)
                .collect();
            self.respawn_apple(&mut next, shark);
        }
        Ok((next, has_eaten))
    }

    fn respawn_apple(&mut self, position: &mut Position, shark: Option<Pos>) {
        if let Some(mut dice) = self.dice.get(&position.draws).cloned() {
            self.show(position);
            let landed = draw_free_cell(&self.grid, shark, &mut dice);
            position.apples = sorted(position.apples.iter().copied().chain(landed));
            position.draws = dice.draws();
            self.dice.insert(dice.draws(), dice);
        }
    }

    fn move_shark(&mut self, position: &Position, mut reef: Reef) -> Result<Reef, Ending> {
        self.show(position);
        let diet = reef.appetite.diet(&self.rules, position.length());
        let (search, steps) = (&mut self.search, &mut self.steps);
        let target = match self.rules.hunts {
            Quarry::Prey => search.hunt(&self.grid, diet, reef.shark, steps),
            Quarry::Head => {
                way_to_head(search, &self.grid, diet, reef.shark, position.head(), steps)
            }
        };
        if let Some(&step) = steps.first().filter(|_| !reef.is_resting) {
            reef.shark = reef.shark.step(step);
        }
        reef.hunger = if target.is_some() { 0 } else { reef.hunger + 1 };
        reef.is_resting = self.rules.hunts == Quarry::Head && !reef.is_resting;
        if self.grid.has_snake(reef.shark) {
            return Err(Ending::Bitten);
        }
        let is_prey = |(_, size)| diet.fish_kind(size) == FishKind::Prey;
        if target == Some(reef.shark) && self.grid.sized_fish(reef.shark).is_some_and(is_prey) {
            reef.fish = reef
                .fish
                .iter()
                .copied()
                .filter(|&(at, _)| at != reef.shark)
                .collect();
            reef.appetite = reef.appetite.fed();
        }
        reef.appetite = reef.appetite.grown(&self.rules).unwrap_or(reef.appetite);
        Ok(reef)
    }

    /// Makes the grid hold the position's pieces.
    fn show(&mut self, position: &Position) {
        let old = self.shown.replace(position.clone());
        let are_apples_new = old.as_ref().is_none_or(|old| old.apples != position.apples);
        let are_fish_new = old.as_ref().is_none_or(|old| old.fish() != position.fish());
        let mut apply = |position: &Position, change: fn(&mut Grid, Pos, Entry, Entity)| {
            let body = position.body.iter().map(|&at| (at, Entry::Segment));
            let apples = position
                .apples
                .iter()
                .take_while(|_| are_apples_new)
                .map(|&at| (at, Entry::Apple));
            let fish = position
                .fish()
                .iter()
                .take_while(|_| are_fish_new)
                .map(|&(at, size)| (at, Entry::Fish(size)));
            for (at, entry) in body.chain(apples).chain(fish) {
                change(&mut self.grid, at, entry, Entity::PLACEHOLDER);
            }
        };
        if let Some(old) = &old {
            apply(old, Grid::leave);
        }
        apply(position, Grid::enter);
    }
}
