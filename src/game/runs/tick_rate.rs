//! How often `FixedUpdate` ticks, and how much of a frame it may take.

use std::time::Duration;

use bevy::prelude::*;

use crate::game::{
    platform::{Awake, clock::Instant},
    states::FrameSystems,
};

/// The most that one frame spends on ticks.
pub(super) const FRAME_BUDGET: Duration = Duration::from_millis(10);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(TickBudget::new(FRAME_BUDGET))
        .add_systems(First, |mut budget: ResMut<TickBudget>| {
            budget.started = None
        })
        .add_systems(Update, apply_tick_rate.in_set(FrameSystems::Advance));
}

/// The ticks a second that a screen wants, or `None` while its runs stand still.
#[derive(Component, Default, PartialEq)]
pub(in crate::game) struct TickRate(pub(in crate::game) Option<f64>);

/// Bevy runs every fixed tick that is owed. If they are slow, each frame owes more than the last.
#[derive(Resource)]
pub(in crate::game) struct TickBudget {
    each_frame: Duration,
    started: Option<Instant>,
}

impl TickBudget {
    pub(in crate::game) fn new(each_frame: Duration) -> Self {
        Self {
            each_frame,
            started: None,
        }
    }

    /// Whether this frame has time for one more tick. It always has for the first.
    pub(in crate::game) fn allows_tick(&mut self) -> bool {
        let is_first = self.started.is_none();
        self.started.get_or_insert_with(Instant::now).elapsed() < self.each_frame || is_first
    }
}

fn apply_tick_rate(
    rate: Single<Ref<TickRate>>,
    mut fixed: ResMut<Time<Fixed>>,
    mut awake: ResMut<Awake>,
) {
    if let Some(rate) = rate.0 {
        fixed.set_timestep_hz(rate);
        awake.keep();
    }
    if rate.0.is_none() || rate.is_changed() {
        let owed = fixed.overstep();
        fixed.discard_overstep(owed);
    }
}
