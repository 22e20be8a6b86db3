//! What a run starts from.

use std::sync::Arc;

use bevy::prelude::*;

use super::Run;
use crate::{
    scenario::{Direction, Scenario},
    sim::{self, Driver, Shark, Snake, Tick},
};

/// Everything that decides a run, so that it can be played again from the start.
#[derive(Clone)]
pub(crate) struct RunSetup {
    pub(super) scenario: Scenario,
    /// A pilot's moves, one a second. With `None` the creatures drive themselves.
    pub(super) moves: Option<Arc<Vec<Direction>>>,
    plugins: Vec<AddedPlugin>,
}

type AddedPlugin = Arc<dyn Fn(&mut App) + Send + Sync>;

impl RunSetup {
    pub(crate) fn new(scenario: &Scenario) -> Self {
        Self {
            scenario: scenario.clone(),
            moves: None,
            plugins: Vec::new(),
        }
    }

    /// A run that follows `moves`, and waits where they end or stop being legal.
    pub(crate) fn piloted(scenario: &Scenario, moves: Vec<Direction>) -> Self {
        Self {
            moves: Some(moves.into()),
            ..Self::new(scenario)
        }
    }

    /// Lets `plugin` add systems or resources before the simulation's own.
    pub(crate) fn with_plugin(mut self, plugin: impl Fn(&mut App) + Send + Sync + 'static) -> Self {
        self.plugins.push(Arc::new(plugin));
        self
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

    pub(crate) fn start(&self) -> Run {
        let mut app = App::empty();
        for plugin in &self.plugins {
            plugin(&mut app);
        }
        let driver = if self.moves.is_some() {
            Driver::Piloted
        } else {
            Driver::Automatic
        };
        sim::install(&mut app, &self.scenario, driver);
        let mut world = std::mem::take(app.world_mut());
        Run {
            setup: self.clone(),
            schedule: world
                .resource_mut::<Schedules>()
                .remove(Tick)
                .expect("the plugin adds it"),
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
