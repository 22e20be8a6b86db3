//! Putting a scenario into a world, and keeping it going in an `App`.

use bevy::{
    ecs::{message::MessageCursor, system::RunSystemOnce},
    prelude::*,
};

use super::{
    Apple, Cell, Fish, Grid, Segment, Shark, Snake, Status, Tick, board, is_running, shark, snake,
};
use crate::scenario::{Game, Rules, Scenario};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<LoadScenario>()
        .add_systems(PreUpdate, load)
        .add_systems(FixedUpdate, (tick, announce).chain().run_if(is_running));
}

/// The rules of the scenario that is being played.
#[derive(Resource, Debug, Deref)]
pub struct ActiveRules(Rules);

#[derive(Resource, Clone)]
pub(super) struct Loaded {
    pub(super) scenario: Scenario,
    pub(super) driver: Driver,
}

/// Where the moves come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Driver {
    /// The shark searches, and the snake follows its script.
    Rules,
    /// A pilot steers the snake, or the shark if there is no snake.
    Pilot,
}

/// Puts the simulation at second 0, in the next `PreUpdate`.
///
/// The board's entities are despawned and spawned anew. Your own entities and systems stay.
///
/// ```
/// use bevy::prelude::*;
/// use finfang::{scenario::Scenario, sim::{LoadScenario, SimulationPlugin, Snake}};
///
/// let mut app = App::new();
/// app.add_plugins((MinimalPlugins, SimulationPlugin::new(&Scenario::parse("2\n9 0\n0 1")?)));
/// app.world_mut().write_message(LoadScenario::new(&Scenario::parse("5\n0\n1\n3 D")?));
/// app.update();
/// let world = app.world_mut();
/// assert_eq!(world.query::<&Snake>().iter(world).count(), 1);
/// # Ok::<(), finfang::scenario::Error>(())
/// ```
#[derive(Message, Clone, Debug)]
pub struct LoadScenario(Option<Scenario>);

impl LoadScenario {
    /// Replaces the scenario, with one of any game.
    pub fn new(scenario: &Scenario) -> Self {
        Self(Some(scenario.clone()))
    }

    /// Starts the present scenario again.
    pub fn restart() -> Self {
        Self(None)
    }
}

/// Puts second 0 of the [`Loaded`] scenario into a world that holds no other board.
pub(super) fn spawn(world: &mut World) {
    let Loaded { scenario, driver } = world.resource::<Loaded>().clone();
    world.insert_resource(ActiveRules(scenario.rules()));
    world.insert_resource(Status::default());
    board::spawn(world, scenario.board());
    snake::spawn(world, &scenario, driver);
    shark::spawn(world, &scenario);
    if scenario.game() == Game::Shark {
        world
            .run_system_once(shark::end_without_prey)
            .expect("a shark game has one shark");
        announce(world);
    }
}

fn tick(world: &mut World) {
    world.run_schedule(Tick);
}

/// Sends the last second's events as messages.
fn announce(world: &mut World) {
    let events = world.resource::<Status>().events().to_vec();
    world.write_message_batch(events);
}

fn load(world: &mut World, mut cursor: Local<MessageCursor<LoadScenario>>) {
    let requests = cursor.read(world.resource::<Messages<LoadScenario>>());
    let Some(wanted) = requests
        .map(|request| request.0.clone())
        .reduce(|earlier, later| later.or(earlier))
    else {
        return;
    };
    if let Some(scenario) = wanted {
        world.resource_mut::<Loaded>().scenario = scenario;
    }
    clear(world);
    spawn(world);
}

fn clear(world: &mut World) {
    // With no grid, the pieces' hooks have nothing to update.
    world.remove_resource::<Grid>();
    let mut on_board = world.query_filtered::<Entity, Or<(
        With<Cell>,
        With<Fish>,
        With<Apple>,
        With<Segment>,
        With<Shark>,
        With<Snake>,
    )>>();
    for entity in on_board.iter(world).collect::<Vec<_>>() {
        _ = world.try_despawn(entity);
    }
}
