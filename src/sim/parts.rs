//! Which systems and state a scenario needs. A run has no others, so it pays for no others.

use bevy::prelude::*;

use super::{
    ActiveRules, Driver, Hunger, Stamina, Status, Systems, apples, chase, finish, pieces, pilot,
    reef, shark, snake, stamina,
};
use crate::scenario::{Apples, Edges, Game, Scenario};

/// Systems that a scenario needs all or none of.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Part {
    Shark,
    /// The shark goes for the nearest prey.
    Feeding,
    /// The shark goes for the snake's head.
    Chasing,
    /// With no snake beside it, the shark's run ends when the prey does.
    LoneShark,
    Stamina,
    Snake,
    Script,
    Respawning,
    Reef,
    SteeredShark,
    SteeredSnake,
    /// Only a steered snake can win by its apples.
    Apples,
    /// A scripted snake can swim round a wrapping board for ever.
    LoopWatch,
}

impl Part {
    pub(super) fn of(scenario: &Scenario, driver: Driver) -> impl Iterator<Item = Self> + use<> {
        let (game, rules) = (scenario.game(), scenario.rules());
        let (is_steered, is_scripted) = (
            driver == Driver::Piloted,
            driver == Driver::Automatic && game.has_snake(),
        );
        let needs = [
            (Self::Shark, game.has_shark()),
            (Self::Feeding, game.has_shark() && !scenario.has_chase()),
            (Self::Chasing, scenario.has_chase()),
            (Self::LoneShark, game == Game::Shark),
            (
                Self::Stamina,
                game == Game::Shark && rules.stamina.is_some(),
            ),
            (Self::Snake, game.has_snake()),
            (Self::Script, is_scripted),
            (
                Self::Respawning,
                game.has_snake() && rules.apples == Apples::Respawn,
            ),
            (Self::Reef, game.has_both()),
            (Self::SteeredShark, is_steered && game == Game::Shark),
            (Self::SteeredSnake, is_steered && game.has_snake()),
            (Self::Apples, is_steered && game == Game::Snake),
            (Self::LoopWatch, is_scripted && rules.edges == Edges::Wrap),
        ];
        needs
            .into_iter()
            .filter_map(|(part, is_needed)| is_needed.then_some(part))
    }

    pub(super) fn systems(self) -> Systems {
        match self {
            Self::Shark => shark::systems(),
            Self::Feeding => shark::choosing_systems(),
            Self::Chasing => chase::systems(),
            Self::LoneShark => finish::lone_shark_systems(),
            Self::Stamina => stamina::systems(),
            Self::Snake => snake::systems(),
            Self::Script => snake::script_systems(),
            Self::Respawning => apples::systems(),
            Self::Reef => (reef::systems(), finish::reef_systems()).into_configs(),
            Self::SteeredShark => pilot::shark_systems(),
            Self::SteeredSnake => pilot::snake_systems(),
            Self::Apples => finish::apple_systems(),
            Self::LoopWatch => finish::loop_systems(),
        }
        .in_set(self)
    }
}

/// Puts second 0 of `scenario` into a world that holds no other board.
pub(super) fn spawn(world: &mut World, scenario: &Scenario, driver: Driver) {
    let board = scenario.board();
    world.insert_resource(ActiveRules(scenario.rules()));
    world.insert_resource(Status::default());
    pieces::spawn(world, board);
    if let Some(at) = board.shark() {
        shark::spawn(world, at);
    }
    if let Some((at, heading)) = board.snake() {
        let script = (driver == Driver::Automatic).then(|| scenario.turns().clone());
        snake::spawn(world, at, heading, script);
    }
    for part in Part::of(scenario, driver) {
        match part {
            Part::LoneShark => finish::end_if_no_prey_at_start(world),
            Part::Stamina => {
                world.insert_resource(Stamina::new(scenario.rules().stamina.unwrap_or(u32::MAX)))
            }
            Part::Respawning => world.insert_resource(apples::AppleDice::new(scenario.seed())),
            Part::Reef => world.insert_resource(Hunger::default()),
            Part::SteeredShark | Part::SteeredSnake => {
                world.insert_resource(pilot::NextMove::default())
            }
            Part::LoopWatch => world.insert_resource(finish::LoopWatch::default()),
            Part::Shark
            | Part::Feeding
            | Part::Chasing
            | Part::Snake
            | Part::Script
            | Part::Apples => {}
        }
    }
}
