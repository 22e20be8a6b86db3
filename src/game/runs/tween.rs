//! The clock of an animation.

use bevy::prelude::*;

use super::player::{RunChange, RunChanged};
use crate::game::{
    platform::Awake,
    store::{Settings, Store},
};

/// The part of a glide after which a mouth has reached its meal.
pub(in crate::game) const ARRIVAL: f32 = 0.7;

/// Goes from 0 to 1. The default has finished, as has every one under reduced motion.
#[derive(Component, Clone, Copy, Default)]
pub(in crate::game) struct Tween {
    /// In seconds, and negative until it starts.
    age: f32,
    duration: f32,
}

impl Tween {
    pub(in crate::game) fn new(seconds: f32) -> Self {
        Self {
            age: 0.0,
            duration: seconds,
        }
    }

    pub(in crate::game) fn after(self, delay: f32) -> Self {
        Self {
            age: -delay,
            ..self
        }
    }

    pub(in crate::game) fn has_started(self) -> bool {
        self.age >= 0.0
    }

    pub(in crate::game) fn is_running(self) -> bool {
        self.age < self.duration
    }

    pub(in crate::game) fn progress(self) -> f32 {
        if self.is_running() {
            (self.age / self.duration).max(0.0)
        } else {
            1.0
        }
    }

    pub(super) fn advance(&mut self, time: &Time, settings: &Settings) {
        self.age = if settings.reduced_motion {
            self.duration
        } else {
            self.age + time.delta_secs()
        };
    }
}

pub(super) fn restart_glide(changed: On<RunChanged>, mut glides: Query<&mut Tween>) {
    if let Ok(mut glide) = glides.get_mut(changed.entity) {
        *glide = match &changed.change {
            RunChange::Stepped(step) => Tween::new(step.pacing.seconds()),
            RunChange::Jumped | RunChange::Replaced => Tween::default(),
        };
    }
}

pub(super) fn advance(
    mut tweens: Query<&mut Tween>,
    time: Res<Time>,
    settings: Res<Store<Settings>>,
    mut awake: ResMut<Awake>,
) {
    for mut tween in tweens.iter_mut().filter(|tween| tween.is_running()) {
        tween.advance(&time, &settings);
        awake.keep();
    }
}
