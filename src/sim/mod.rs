//! The rules, as components and systems.
//!
//! Cells, fish, apples, the shark and the snake's segments are entities, and
//! they are the truth: change one, and the next tick plays by it. One run of
//! the [`Tick`] schedule is one second of the puzzle.

mod apples;
mod blocks;
mod chase;
mod dice;
mod finish;
mod grid;
mod loading;
mod parts;
mod pieces;
pub(crate) mod pilot;
mod position;
mod reef;
mod route;
pub(crate) mod search;
mod shark;
mod snake;
mod stamina;
mod status;

use bevy::{
    ecs::{
        schedule::{
            LogLevel, ScheduleBuildSettings, ScheduleConfigs, ScheduleLabel, SingleThreadedExecutor,
        },
        system::ScheduleSystem,
    },
    prelude::*,
};
pub(crate) use chase::way_to_head;
pub(crate) use dice::Dice;
pub use grid::Grid;
pub use loading::LoadScenario;
use parts::Part;
pub use pieces::{Apple, Cell, Fish, Segment, Terrain};
pub(crate) use position::{Position, Stepper};
pub(crate) use reef::Hunger;
pub(crate) use route::{Planner, Route};
pub(crate) use shark::Appetite;
pub use shark::Shark;
pub use snake::Snake;
pub(crate) use snake::cell_ahead;
pub(crate) use stamina::Stamina;
pub use status::{Status, TickEvent};

use crate::scenario::{Rules, Scenario};

/// Spawns a scenario's entities, and runs [`Tick`] once in each `FixedUpdate`.
///
/// [`LoadScenario`] restarts it, or replaces the scenario.
///
/// ```
/// use bevy::prelude::*;
/// use finfang::{scenario::Scenario, sim::{SimulationPlugin, Status}};
///
/// let scenario = Scenario::parse("2\n9 0\n0 1")?;
/// let mut app = App::new();
/// app.add_plugins((MinimalPlugins, SimulationPlugin::new(&scenario)))
///     .insert_resource(Time::<Fixed>::from_hz(100.0));
/// while !app.world().resource::<Status>().is_over() {
///     app.update();
/// }
/// assert_eq!(app.world().resource::<Status>().second(), 2);
/// # Ok::<(), finfang::scenario::Error>(())
/// ```
pub struct SimulationPlugin {
    scenario: Scenario,
}

/// Where the moves come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Driver {
    /// The shark searches, and the snake follows its script.
    Automatic,
    /// The [`pilot::NextMove`] steers the snake, or the shark if there is no snake.
    Piloted,
}

impl SimulationPlugin {
    /// The simulation of `scenario`, at second 0.
    pub fn new(scenario: &Scenario) -> Self {
        Self {
            scenario: scenario.clone(),
        }
    }
}

impl Plugin for SimulationPlugin {
    fn build(&self, app: &mut App) {
        install(app, &self.scenario, Driver::Automatic);
        app.add_systems(
            FixedUpdate,
            status::tick.run_if(|status: Res<Status>| !status.is_over()),
        );
        loading::install(app, &self.scenario);
    }
}

/// Adds the scenario's entities, and a [`Tick`] schedule with only the systems that it needs.
pub(crate) fn install(app: &mut App, scenario: &Scenario, driver: Driver) {
    use TickSystems::*;
    app.add_message::<TickEvent>()
        .edit_schedule(Tick, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
            schedule.set_build_settings(ScheduleBuildSettings {
                ambiguity_detection: LogLevel::Error,
                ..default()
            });
            let snake = (SnakeMove, SnakeCollide, SnakeEat, SnakeTurn).chain();
            let shark = (SharkChoose, SharkMove, SharkEat, SharkGrow).chain();
            schedule.configure_sets((Begin, snake, shark, Finish).chain());
            schedule.add_systems(status::begin_second.in_set(Begin));
            for part in Part::of(scenario, driver) {
                schedule.add_systems(part.systems());
            }
        });
    parts::spawn(app.world_mut(), scenario, driver);
    pieces::observe_cells(app.world_mut());
}

/// The schedule that plays one second. Once the run is over it changes nothing.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

/// The phases of a [`Tick`], in order. Systems whose order is ambiguous are an error.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TickSystems {
    /// The clock moves on.
    Begin,
    /// The snake's head reaches for the next cell.
    SnakeMove,
    /// An edge, a rock, the body or the shark in that cell ends the run.
    SnakeCollide,
    /// The snake eats an apple in that cell, and its body follows the head.
    SnakeEat,
    /// A turn scripted for this second is made.
    SnakeTurn,
    /// The shark chooses its target, unless nothing that could change its choice has happened.
    SharkChoose,
    /// The shark swims one cell.
    SharkMove,
    /// The shark eats its target, if it has arrived.
    SharkEat,
    /// The shark grows, if it has eaten enough.
    SharkGrow,
    /// The run ends, if it is won, lost or out of prey.
    Finish,
}

#[derive(Resource, Deref)]
pub(crate) struct ActiveRules(Rules);

/// Systems for [`Tick`], each in its phase.
type Systems = ScheduleConfigs<ScheduleSystem>;
