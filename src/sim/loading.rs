//! Starting again, or on another scenario, in an `App` that goes on running.

use bevy::{ecs::message::MessageCursor, prelude::*};

use super::{
    Apple, Cell, Driver, Fish, Grid, Hunger, Part, Segment, Shark, Snake, Stamina, Tick, parts,
};
use crate::scenario::Scenario;

pub(super) fn install(app: &mut App, scenario: &Scenario) {
    let parts: Vec<Part> = Part::of(scenario, Driver::Automatic).collect();
    for &part in &parts {
        gate(&mut app.world_mut().resource_mut::<Schedules>(), part);
    }
    app.add_message::<LoadScenario>()
        .insert_resource(Loaded {
            scenario: scenario.clone(),
            installed: parts.clone(),
            active: parts,
        })
        .add_systems(PreUpdate, load);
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

#[derive(Resource)]
struct Loaded {
    scenario: Scenario,
    /// What the schedule holds. A part that the scenario does not need stays there, and is skipped.
    installed: Vec<Part>,
    active: Vec<Part>,
}

fn load(world: &mut World, mut cursor: Local<MessageCursor<LoadScenario>>) {
    let requests = cursor.read(world.resource::<Messages<LoadScenario>>());
    let Some(wanted) = requests
        .map(|request| request.0.clone())
        .reduce(|earlier, later| later.or(earlier))
    else {
        return;
    };
    let scenario = wanted.unwrap_or_else(|| world.resource::<Loaded>().scenario.clone());
    clear(world);
    switch_parts(world, &scenario);
    parts::spawn(world, &scenario, Driver::Automatic);
}

fn clear(world: &mut World) {
    // With no grid, the pieces' hooks have nothing to update.
    world.remove_resource::<Grid>();
    world.remove_resource::<Hunger>();
    world.remove_resource::<Stamina>();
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

fn switch_parts(world: &mut World, scenario: &Scenario) {
    let mut loaded = world.resource_mut::<Loaded>();
    let active: Vec<Part> = Part::of(scenario, Driver::Automatic).collect();
    let missing: Vec<Part> = active
        .iter()
        .copied()
        .filter(|part| !loaded.installed.contains(part))
        .collect();
    loaded.installed.extend(&missing);
    (loaded.scenario, loaded.active) = (scenario.clone(), active);
    for part in missing {
        let mut schedules = world.resource_mut::<Schedules>();
        schedules.add_systems(Tick, part.systems());
        gate(&mut schedules, part);
    }
}

fn gate(schedules: &mut Schedules, part: Part) {
    schedules.configure_sets(
        Tick,
        part.run_if(move |loaded: Res<Loaded>| loaded.active.contains(&part)),
    );
}
