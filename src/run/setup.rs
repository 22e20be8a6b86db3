//! What a run starts from.

use std::sync::Arc;

use bevy::prelude::*;

use super::Run;
use crate::{
    scenario::{Direction, Scenario},
    sim::{Shark, SimulationPlugin, Snake, StandIn},
};

/// Everything that decides a run, so that it can be played again from the start.
///
/// It is how a run gets systems of your own, which are then still there after [`Run::seek`] has gone back:
///
/// ```
/// use bevy::prelude::*;
/// use finfang::{run::RunSetup, scenario::{Pos, Scenario}, sim::{Shark, Tick, TickSystems}};
///
/// #[derive(Resource, Default)]
/// struct Wake(Vec<Pos>);
///
/// fn follow(shark: Single<&Shark>, mut wake: ResMut<Wake>) {
///     wake.0.push(shark.at());
/// }
///
/// let mut run = RunSetup::new(&Scenario::parse("2\n9 0\n0 1")?)
///     .with_plugin(|app| {
///         app.init_resource::<Wake>().add_systems(Tick, follow.after(TickSystems::Finish));
///     })
///     .start();
/// run.finish();
/// run.seek(1);
/// assert_eq!(run.world().resource::<Wake>().0, [Pos::new(1, 2)]);
/// # Ok::<(), finfang::scenario::Error>(())
/// ```
#[derive(Clone)]
pub struct RunSetup {
    pub(super) scenario: Scenario,
    /// A pilot's moves, one a second. With `None` the creatures drive themselves.
    pub(super) moves: Option<Arc<Vec<Direction>>>,
    plugins: Vec<AddedPlugin>,
}

type AddedPlugin = Arc<dyn Fn(&mut App) + Send + Sync>;

impl RunSetup {
    /// The shark searches, and the snake follows its script.
    pub fn new(scenario: &Scenario) -> Self {
        Self {
            scenario: scenario.clone(),
            moves: None,
            plugins: Vec::new(),
        }
    }

    /// A run that [`Run::step`] takes through `moves`. It waits for a [`Pilot`](super::Pilot) where they
    /// end or stop being legal.
    pub fn piloted(scenario: &Scenario, moves: Vec<Direction>) -> Self {
        Self {
            moves: Some(moves.into()),
            ..Self::new(scenario)
        }
    }

    /// Lets `plugin` add resources, and systems to [`Tick`](crate::sim::Tick), each time that the run
    /// starts. No other schedule runs.
    #[must_use]
    pub fn with_plugin(mut self, plugin: impl Fn(&mut App) + Send + Sync + 'static) -> Self {
        self.plugins.push(Arc::new(plugin));
        self
    }

    /// The shark chooses with a search that `make` returns.
    pub(crate) fn with_stand_in(
        self,
        make: impl Fn() -> StandIn + Clone + Send + Sync + 'static,
    ) -> Self {
        self.with_plugin(move |app| {
            let make = make.clone();
            app.add_observer(move |add: On<Add, Shark>, mut commands: Commands| {
                commands.entity(add.entity).insert(make());
            });
        })
    }

    /// What is shown of a board that nobody plays. With no script, the snake takes the stored solution.
    #[cfg(feature = "desktop")]
    pub(crate) fn to_watch(scenario: &Scenario) -> Self {
        let has_no_script = scenario.game().has_snake() && scenario.turns().is_empty();
        match &scenario.notes().solution {
            Some(moves) if has_no_script && !moves.is_empty() => {
                Self::piloted(scenario, moves.clone())
            }
            _ => Self::new(scenario),
        }
    }

    pub(crate) fn with_scenario(self, change: impl FnOnce(Scenario) -> Scenario) -> Self {
        Self {
            scenario: change(self.scenario),
            ..self
        }
    }

    pub(crate) fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    pub(crate) fn moves(&self) -> Option<&[Direction]> {
        self.moves.as_deref().map(Vec::as_slice)
    }

    /// A run at second 0.
    pub fn start(&self) -> Run {
        let mut app = App::empty();
        for plugin in &self.plugins {
            plugin(&mut app);
        }
        app.add_plugins(SimulationPlugin::for_run(
            &self.scenario,
            self.moves.is_some(),
        ));
        let mut world = std::mem::take(app.world_mut());
        Run {
            setup: self.clone(),
            shark: world
                .query_filtered::<Entity, With<Shark>>()
                .single(&world)
                .ok(),
            snake: world
                .query_filtered::<Entity, With<Snake>>()
                .single(&world)
                .ok(),
            world,
        }
    }
}
