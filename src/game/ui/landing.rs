//! Awards that land on the screen, each after a delay of its own.

use bevy::prelude::*;

use crate::game::{
    cues::Cue,
    platform::Awake,
    store::{Settings, Store},
};

/// In seconds.
const FALL: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, land.before(bevy::ui::UiSystems::Prepare));
}

#[derive(Component)]
pub(super) struct Landing {
    /// In seconds, and negative until it starts.
    age: f32,
}

impl Landing {
    pub(super) fn after(delay: f32) -> Self {
        Self { age: -delay }
    }
}

fn land(
    landings: Query<(&mut Landing, &mut UiTransform)>,
    time: Res<Time>,
    settings: Res<Store<Settings>>,
    mut awake: ResMut<Awake>,
    mut cues: MessageWriter<Cue>,
) {
    for (mut landing, mut transform) in landings
        .into_iter()
        .filter(|(landing, _)| landing.age < FALL)
    {
        let had_started = landing.age > 0.0;
        landing.age = if settings.reduced_motion {
            FALL
        } else {
            landing.age + time.delta_secs()
        };
        let progress = (landing.age / FALL).clamp(0.0, 1.0);
        transform.scale = Vec2::splat(EaseFunction::BackOut.sample_clamped(progress));
        transform.rotation = Rot2::radians(progress - 1.0);
        if landing.age > 0.0 && !had_started {
            cues.write(Cue::Award);
        }
        awake.keep();
    }
}
