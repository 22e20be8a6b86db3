//! A steered snake's game as plain data, for a search that tries millions of moves.
//!
//! [`Lookahead::step`] calls the functions that the systems call, in the order of the schedule.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;

use crate::{
    run::Run,
    scenario::{Direction, Ending, Pos, Quarry, Rules},
    sim::{
        Appetite, BodyPart, Dice, Diet, Entry, FishKind, Grid, Route, cell_ahead, crash, grows,
        large::Flood,
        pilot::{snake_ending, snake_may},
        variants::{
            chase::{rests_in, way_to_head},
            reef::reef_ending,
            respawn::{AppleDice, draw_free_cell},
        },
    },
};

/// Everything that changes in a game. The lists of apples and fish are shared until a meal changes them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct GameState {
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

impl GameState {
    /// `None` if the run has no snake.
    pub(super) fn of(run: &Run) -> Option<Self> {
        let (snake, grid, second) = (run.snake()?, run.grid(), run.second());
        let reef = run.shark().zip(run.hunger()).map(|(shark, hunger)| Reef {
            shark: shark.at(),
            appetite: shark.appetite(),
            hunger: hunger.seconds(),
            is_resting: run.scenario().has_chase() && rests_in(second + 1),
            fish: sorted(grid.all_fish()),
        });
        Some(Self {
            body: run.body().collect(),
            heading: snake.heading(),
            is_at_start: second == 0,
            owed: snake.owed(),
            apples: sorted(grid.all_apples()),
            draws: apple_dice(run).map_or(0, Dice::draws),
            reef,
        })
    }

    pub(super) fn head(&self) -> Pos {
        self.body[0]
    }

    pub(super) fn length(&self) -> usize {
        self.body.len()
    }

    pub(super) fn owed(&self) -> u64 {
        self.owed
    }

    pub(super) fn apples(&self) -> &Arc<[Pos]> {
        &self.apples
    }

    /// The shark's, on a reef.
    pub(super) fn hunger(&self) -> Option<u32> {
        self.reef.as_ref().map(|reef| reef.hunger)
    }

    fn fish(&self) -> &[(Pos, u32)] {
        self.reef.as_ref().map_or(&[], |reef| &reef.fish)
    }

    /// What going through all of it costs.
    pub(super) fn pieces(&self) -> usize {
        self.body.len() + self.apples.len() + self.fish().len()
    }

    /// The memory that it takes on top of `earlier`, which it came from.
    pub(super) fn bytes_beyond(&self, earlier: &Self) -> usize {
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

fn apple_dice(run: &Run) -> Option<&Dice> {
    let dice = run.world().try_query::<&AppleDice>()?.single(run.world());
    Some(dice.ok()?)
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Arc<[T]> {
    let mut items: Vec<T> = items.collect();
    items.sort_unstable();
    items.into()
}

/// Plays moves on the states of one game.
pub(super) struct Lookahead {
    rules: Rules,
    /// It holds the pieces of `shown`, for the rules that look at the whole board.
    grid: Grid,
    shown: Option<GameState>,
    /// By their number of draws. It is empty unless apples respawn.
    dice: BTreeMap<u64, Dice>,
    flood: Flood,
}

impl Lookahead {
    /// For the run's own state and all that follow from it.
    pub(super) fn new(run: &Run) -> Self {
        let dice = apple_dice(run).map(|dice| (dice.draws(), dice.clone()));
        Self {
            rules: run.scenario().rules(),
            grid: run.grid().emptied(),
            shown: None,
            dice: dice.into_iter().collect(),
            flood: Flood::default(),
        }
    }

    /// The state a second later, or else how the game has ended. `None` if the move is not allowed.
    pub(super) fn step(
        &mut self,
        from: &GameState,
        direction: Direction,
    ) -> Option<Result<GameState, Ending>> {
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
        from: &GameState,
        heading: Direction,
    ) -> Result<(GameState, bool), Ending> {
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
        let mut next = GameState {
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

    fn respawn_apple(&mut self, state: &mut GameState, shark: Option<Pos>) {
        if let Some(mut dice) = self.dice.get(&state.draws).cloned() {
            self.show(state);
            let landed = draw_free_cell(&self.grid, shark, &mut dice);
            state.apples = sorted(state.apples.iter().copied().chain(landed));
            state.draws = dice.draws();
            self.dice.insert(dice.draws(), dice);
        }
    }

    fn move_shark(&mut self, state: &GameState, mut reef: Reef) -> Result<Reef, Ending> {
        self.show(state);
        let diet = Diet::new(reef.appetite.size, &self.rules, state.length());
        let route = match self.rules.hunts {
            Quarry::Prey => self.flood.way_to_prey(&self.grid, diet, reef.shark),
            Quarry::Head => {
                way_to_head(&mut self.flood, &self.grid, diet, reef.shark, state.head())
            }
        };
        let target = route.as_ref().map(Route::target);
        let step = route.and_then(|route| route.steps_left().first().copied());
        if let Some(step) = step.filter(|_| !reef.is_resting) {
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

    /// Makes the grid hold the state's pieces.
    fn show(&mut self, state: &GameState) {
        let old = self.shown.replace(state.clone());
        let are_apples_new = old.as_ref().is_none_or(|old| old.apples != state.apples);
        let are_fish_new = old.as_ref().is_none_or(|old| old.fish() != state.fish());
        let mut apply = |state: &GameState, change: fn(&mut Grid, Pos, Entry, Entity)| {
            let body = state.body.iter().map(|&at| (at, Entry::Segment));
            let apples = state
                .apples
                .iter()
                .take_while(|_| are_apples_new)
                .map(|&at| (at, Entry::Apple));
            let fish = state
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
        apply(state, Grid::enter);
    }
}
