//! Lets the window sleep while nothing moves.

use std::time::Duration;

use bevy::{
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

/// A change takes this many frames to be laid out, drawn and shown.
const SETTLING_FRAMES: u32 = 3;
const LONGEST_SLEEP: Duration = Duration::from_secs(5);

pub(in crate::game) fn plugin(app: &mut App) {
    app.insert_resource(Awake {
        frames: SETTLING_FRAMES,
        alarm: LONGEST_SLEEP,
    })
    .init_resource::<WinitSettings>()
    .add_systems(Last, choose_update_mode);
}

/// Systems with work in progress say so here, every frame. Input and changed files wake the loop anyway.
#[derive(Resource)]
pub(in crate::game) struct Awake {
    frames: u32,
    alarm: Duration,
}

impl Awake {
    pub(in crate::game) fn keep(&mut self) {
        self.frames = SETTLING_FRAMES;
    }

    #[cfg(test)]
    pub(in crate::game) fn is_asleep(&self) -> bool {
        self.frames == 0
    }

    pub(in crate::game) fn keep_if(&mut self, busy: bool) {
        if busy {
            self.keep();
        }
    }

    pub(in crate::game) fn wake_within(&mut self, wait: Duration) {
        self.alarm = self.alarm.min(wait);
    }
}

/// Wakes the window, if there is one, from another thread.
pub(in crate::game) struct Waker(Option<EventLoopProxy<WinitUserEvent>>);

impl Waker {
    pub(in crate::game) fn of(app: &App) -> Self {
        Self(
            app.world()
                .get_resource::<EventLoopProxyWrapper>()
                .map(|proxy| (**proxy).clone()),
        )
    }

    pub(in crate::game) fn wake(&self) {
        if let Some(proxy) = &self.0 {
            _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    }
}

fn choose_update_mode(mut awake: ResMut<Awake>, mut settings: ResMut<WinitSettings>) {
    let alarm = std::mem::replace(&mut awake.alarm, LONGEST_SLEEP);
    let mode = if awake.frames > 0 {
        UpdateMode::Continuous
    } else {
        UpdateMode::reactive_low_power(alarm)
    };
    awake.frames = awake.frames.saturating_sub(1);
    *settings = WinitSettings {
        focused_mode: mode,
        unfocused_mode: mode,
    };
}
