//! The clock of what moves by itself, such as swaying kelp. It runs down when the player is away, so the window can sleep.

use bevy::{prelude::*, window::WindowEvent};

use crate::game::{
    input::InputPressed,
    platform::Awake,
    states::{FrameSystems, Screen},
    store::{Settings, Store},
};

/// In seconds: how long things go on moving after the last input, and how much of that they take to slow down.
const LIVELY_SPAN: f32 = 15.0;
const SLOWING: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(IdleClock {
        seconds: 0.0,
        left: LIVELY_SPAN,
        span: LIVELY_SPAN,
    })
    .add_observer(|_: On<InputPressed>, mut clock: ResMut<IdleClock>| clock.left = clock.span)
    .add_systems(Update, advance.in_set(FrameSystems::Advance));
}

#[derive(Resource)]
pub(in crate::game) struct IdleClock {
    seconds: f32,
    left: f32,
    span: f32,
}

impl IdleClock {
    pub(in crate::game) fn seconds(&self) -> f32 {
        self.seconds
    }

    pub(in crate::game) fn is_running(&self) -> bool {
        self.left > 0.0
    }

    #[cfg(test)]
    pub(in crate::game) fn set_span(&mut self, seconds: f32) {
        (self.span, self.left) = (seconds, seconds);
    }
}

fn advance(
    mut clock: ResMut<IdleClock>,
    mut events: MessageReader<WindowEvent>,
    screen: Res<State<Screen>>,
    settings: Res<Store<Settings>>,
    time: Res<Time>,
    mut awake: ResMut<Awake>,
) {
    use WindowEvent::{CursorMoved, KeyboardInput, MouseButtonInput, TouchInput};
    let is_input = |event: &&WindowEvent| {
        matches!(
            event,
            CursorMoved(_) | KeyboardInput(_) | MouseButtonInput(_) | TouchInput(_)
        )
    };
    let has_input = events.read().filter(is_input).count() > 0;
    clock.left = if settings.reduced_motion || !screen.has_ambience() {
        0.0
    } else if has_input || screen.is_changed() {
        clock.span
    } else {
        (clock.left - time.delta_secs()).max(0.0)
    };
    clock.seconds += time.delta_secs() * (clock.left / SLOWING).min(1.0);
    awake.keep_if(clock.is_running());
}
