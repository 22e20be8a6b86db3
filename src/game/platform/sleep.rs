//! Lets the window sleep while nothing moves.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

/// A change takes this many frames to be laid out, drawn and shown.
const SETTLING_FRAMES: u32 = 3;
/// Bevy draws a frame whenever the length of its sleep changes, so alarms are rounded down to one of these.
const SHORT_SLEEPS: [Duration; 2] = [Duration::from_millis(250), Duration::from_millis(40)];
const LONGEST_SLEEP: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    let event_loop = app
        .world()
        .get_resource::<EventLoopProxyWrapper>()
        .map(|proxy| (**proxy).clone());
    let was_woken = Arc::<AtomicBool>::default();
    app.insert_resource(Waker {
        event_loop,
        was_woken: was_woken.clone(),
    })
    .insert_resource(Awake {
        frames: SETTLING_FRAMES,
        alarm: LONGEST_SLEEP,
        was_woken,
    })
    .init_resource::<WinitSettings>()
    .add_systems(
        Last,
        (
            choose_update_mode,
            discount_sleep.run_if(any_with_component::<Window>),
        )
            .chain(),
    );
}

/// Systems that are moving something say so here, every frame. Input, changed files and finished jobs
/// wake the loop anyway.
#[derive(Resource)]
pub(in crate::game) struct Awake {
    frames: u32,
    alarm: Duration,
    /// Set by the [`Waker`].
    was_woken: Arc<AtomicBool>,
}

impl Awake {
    pub(in crate::game) fn keep(&mut self) {
        self.frames = SETTLING_FRAMES;
    }

    /// Whether anything was under way in the last frame.
    pub(in crate::game) fn was_busy(&self) -> bool {
        self.frames + 1 >= SETTLING_FRAMES
    }

    #[cfg(test)]
    pub(in crate::game) fn is_asleep(&self) -> bool {
        self.frames == 0 && !self.was_woken.load(Ordering::SeqCst)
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

/// Wakes the window from any thread, for long enough to show a change.
#[derive(Resource, Clone)]
pub(in crate::game) struct Waker {
    /// `None` if there is no window.
    event_loop: Option<EventLoopProxy<WinitUserEvent>>,
    was_woken: Arc<AtomicBool>,
}

impl Waker {
    pub(in crate::game) fn wake(&self) {
        self.was_woken.store(true, Ordering::SeqCst);
        if let Some(event_loop) = &self.event_loop {
            // This fails only when the window has closed.
            _ = event_loop.send_event(WinitUserEvent::WakeUp);
        }
    }
}

fn choose_update_mode(mut awake: ResMut<Awake>, mut settings: ResMut<WinitSettings>) {
    let was_woken = awake.was_woken.swap(false, Ordering::SeqCst);
    awake.keep_if(was_woken);
    let alarm = std::mem::replace(&mut awake.alarm, LONGEST_SLEEP);
    let rounded = [LONGEST_SLEEP]
        .into_iter()
        .chain(SHORT_SLEEPS)
        .find(|&sleep| sleep <= alarm);
    let alarm = rounded.unwrap_or(SHORT_SLEEPS[1]);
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

/// The time that the window slept must not move animations or ticks on. Bevy counts it in one of the next two frames.
fn discount_sleep(
    settings: Res<WinitSettings>,
    mut frames_awake: Local<u32>,
    mut time: ResMut<Time<Virtual>>,
) {
    *frames_awake = if settings.focused_mode == UpdateMode::Continuous {
        frames_awake.saturating_add(1)
    } else {
        0
    };
    time.set_max_delta(Duration::from_millis(if *frames_awake < 2 {
        16
    } else {
        250
    }));
}
