//! The rules, as components and systems.
//!
//! Cells, fish, apples, the shark and the snake's segments are entities, and
//! they are the truth: change one, and the next tick plays by it. One run of
//! the [`Tick`] schedule is one second of the puzzle.

// Both puzzles are in these four, and the shark finds its prey with `bfs`.
mod board;
mod shark;
mod snake;
mod status;

pub(crate) mod bfs;

// What they work with.
mod dice;
mod diet;
mod grid;
mod loading;
mod route;

// What the judge's two puzzles do without. `large` takes over from `bfs` on reefs and large boards.
pub(crate) mod large;
pub(crate) mod pilot;
mod stand_in;
pub(crate) mod variants;

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};
pub use board::{Apple, Cell, Fish, Segment, Terrain};
pub(crate) use dice::Dice;
pub(crate) use diet::{Diet, FishKind};
pub(crate) use grid::Entry;
pub use grid::Grid;
pub use loading::{ActiveRules, LoadScenario};
use loading::{Driver, Loaded};
pub(crate) use route::Route;
pub(crate) use shark::Appetite;
pub use shark::Shark;
pub use snake::Snake;
pub(crate) use snake::cell_ahead;
#[cfg(not(checker_page))]
pub(crate) use snake::{BodyPart, crash, grows};
pub(crate) use stand_in::StandIn;
pub use status::{Status, TickEvent, is_running};
use variants::{chase, endless, reef, respawn, stamina, time_limit};

use crate::scenario::{Apples, Edges, Game, Scenario};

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
    loaded: Loaded,
    /// A [`Run`](crate::run::Run) ticks by hand, and never loads another scenario.
    is_for_run: bool,
}

impl Plugin for SimulationPlugin {
    fn build(&self, app: &mut App) {
        let Loaded { scenario, driver } = &self.loaded;
        let (game, rules) = (scenario.game(), scenario.rules());
        app.edit_schedule(Tick, order_phases)
            .insert_resource(self.loaded.clone());

        // A plugin does nothing on a board that lacks its subject. A run leaves such plugins out.
        let mut add = |plugin: fn(&mut App), is_needed: bool| {
            if is_needed || !self.is_for_run {
                plugin(app);
            }
        };
        add(status::plugin, true);
        add(shark::plugin, game.has_shark());
        add(shark::alone_plugin, game == Game::Shark);
        add(snake::plugin, game.has_snake());
        add(reef::plugin, game.has_both());
        add(chase::plugin, scenario.has_chase());
        add(stamina::plugin, rules.stamina.is_some());
        add(respawn::plugin, rules.apples == Apples::Respawn);
        add(endless::plugin, rules.edges == Edges::Wrap);
        add(time_limit::plugin, rules.time_limit.is_some());
        add(large::plugin, large::is_needed_for(scenario));
        add(pilot::plugin, *driver == Driver::Pilot);
        add(loading::plugin, false);

        loading::spawn(app.world_mut());
        board::plugin(app);
    }
}

impl SimulationPlugin {
    /// The simulation of `scenario`, at second 0.
    pub fn new(scenario: &Scenario) -> Self {
        Self {
            loaded: Loaded {
                scenario: scenario.clone(),
                driver: Driver::Rules,
            },
            is_for_run: false,
        }
    }

    pub(crate) fn for_run(scenario: &Scenario, is_piloted: bool) -> Self {
        let mut plugin = Self::new(scenario);
        plugin.is_for_run = true;
        if is_piloted {
            plugin.loaded.driver = Driver::Pilot;
        }
        plugin
    }
}

fn order_phases(tick: &mut Schedule) {
    use TickSystems::*;
    // A condition on several phases is asked once, as the first of them begins.
    let after_no_crash = (SnakeEat, SnakeTurn).chain().run_if(is_running);
    let snake = (SnakeMove, SnakeCollide, after_no_crash).chain();
    let shark = (SharkChoose, SharkMove, SharkEat, SharkGrow)
        .chain()
        .run_if(is_running);
    tick.configure_sets((Begin, snake, shark, Finish).chain().run_if(is_running))
        .set_executor(SingleThreadedExecutor::new())
        .set_build_settings(ScheduleBuildSettings {
            ambiguity_detection: LogLevel::Error,
            ..default()
        });
}

/// The schedule that plays one second. Once the run is over it changes nothing.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

/// The phases of a [`Tick`], in order. Systems whose order is ambiguous are an error.
///
/// Once the run has ended, the snake neither eats nor turns, and the shark does not begin its phases.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TickSystems {
    /// The clock moves on.
    Begin,
    /// The snake's head reaches for the next cell, and does not enter it yet. A pilot turns it first.
    SnakeMove,
    /// An edge, a rock, the body or the shark in that cell ends the run.
    SnakeCollide,
    /// The head enters that cell and eats any apple there, and the body follows. A new apple may land.
    SnakeEat,
    /// A turn scripted for this second is made.
    SnakeTurn,
    /// The shark chooses its target and its route, unless it is on its way and the board is unchanged.
    SharkChoose,
    /// The shark swims one cell of its route, if it has one. A chasing shark rests in every other second.
    SharkMove,
    /// The shark eats its target, if it has arrived. A bite, hunger and stamina are settled here too.
    SharkEat,
    /// The shark grows, if it has eaten enough.
    SharkGrow,
    /// The run ends if it is won, lost or endless, or if a shark that is alone has no prey in reach.
    /// If that shark had nowhere to swim even in this second, the second is not counted.
    Finish,
}
