//! Hands Bevy one press a frame.
//!
//! Bevy gives all of a frame's input to the interface that the last frame left. But a key can
//! change the screen, and the click that follows it must meet the new one. So input waits here,
//! in order, before Bevy's own input, focus and picking systems see it.

use std::{collections::VecDeque, time::Duration};

use bevy::{
    ecs::{
        message::{MessageCursor, MessageUpdateSystems},
        system::SystemParam,
    },
    input::{
        keyboard::{KeyboardFocusLost, KeyboardInput},
        touch::TouchPhase,
    },
    picking::PickingSystems,
    prelude::*,
    time::TimeSystems,
    window::WindowEvent,
};

use super::{InputPressed, PadButton, keyboard::is_modifier};
use crate::game::{platform::Awake, states::FrameSystems};

/// After this long, work that holds input back no longer does.
const LONGEST_HOLD: Duration = Duration::from_millis(1500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>()
        .add_systems(
            First,
            (time_holds, pass_on_input)
                .chain()
                .after(MessageUpdateSystems)
                .after(TimeSystems)
                .before(PickingSystems::Input),
        )
        .add_systems(PreUpdate, announce_pad.in_set(FrameSystems::Input));
}

/// Put this beside a short job, such as opening a file, so that keys typed ahead meet its result.
#[derive(Component, Default)]
pub(in crate::game) struct HoldsInput {
    held: Duration,
}

#[derive(Resource, Default)]
pub(in crate::game) struct InputQueue {
    waiting: VecDeque<Waiting>,
    /// This frame's press, if it is a gamepad's.
    pad: Option<PadButton>,
    is_held: bool,
}

enum Waiting {
    Window(WindowEvent),
    #[cfg_attr(
        not(feature = "gamepad"),
        expect(dead_code, reason = "only a gamepad makes one")
    )]
    Pad(PadButton),
}

impl Waiting {
    /// Whether this can change what the next input would meet.
    fn is_press(&self) -> bool {
        match self {
            Self::Window(WindowEvent::KeyboardInput(key)) => {
                key.state.is_pressed() && !is_modifier(key.key_code)
            }
            Self::Window(WindowEvent::TouchInput(touch)) => touch.phase != TouchPhase::Moved,
            Self::Window(WindowEvent::MouseButtonInput(_)) | Self::Pad(_) => true,
            Self::Window(_) => false,
        }
    }
}

impl InputQueue {
    #[cfg(feature = "gamepad")]
    pub(super) fn push_pad(&mut self, button: PadButton) {
        self.waiting.push_back(Waiting::Pad(button));
    }

    pub(in crate::game) fn is_idle(&self) -> bool {
        self.waiting.is_empty() && !self.is_held
    }

    fn push(&mut self, event: WindowEvent) {
        // A held key must not run on after it is let go.
        let is_repeat = matches!(&event, WindowEvent::KeyboardInput(key) if key.repeat);
        if !is_repeat || !self.waiting.iter().any(Waiting::is_press) {
            self.waiting.push_back(Waiting::Window(event));
        }
    }

    /// Everything up to and including the next press.
    fn take_frame(&mut self) -> Vec<WindowEvent> {
        let mut events = Vec::new();
        while let Some(next) = self.waiting.front() {
            // Picking sends a release to what was under the pointer in the frame before.
            let is_release = match next {
                Waiting::Window(WindowEvent::MouseButtonInput(input)) => !input.state.is_pressed(),
                Waiting::Window(WindowEvent::TouchInput(touch)) => touch.phase == TouchPhase::Ended,
                _ => false,
            };
            let has_moved = || {
                events.iter().any(|event| {
                    matches!(
                        event,
                        WindowEvent::CursorMoved(_) | WindowEvent::TouchInput(_)
                    )
                })
            };
            let is_press = next.is_press();
            if is_press && self.is_held || is_release && has_moved() {
                break;
            }
            match self.waiting.pop_front() {
                Some(Waiting::Window(event)) => events.push(event),
                Some(Waiting::Pad(button)) => self.pad = Some(button),
                None => {}
            }
            if is_press {
                break;
            }
        }
        events
    }
}

/// The messages that Bevy's input, focus, text and picking systems read.
#[derive(SystemParam)]
struct InputMessages<'w, 's> {
    /// This has a copy of each of the others, and so keeps their order.
    window: ResMut<'w, Messages<WindowEvent>>,
    cursor: Local<'s, MessageCursor<WindowEvent>>,
    keys: ResMut<'w, Messages<KeyboardInput>>,
    focus_lost: ResMut<'w, Messages<KeyboardFocusLost>>,
    ime: ResMut<'w, Messages<Ime>>,
    touches: ResMut<'w, Messages<TouchInput>>,
}

impl InputMessages<'_, '_> {
    fn take_new(&mut self) -> Vec<WindowEvent> {
        let new = self.cursor.read(&self.window).cloned().collect();
        self.window.clear();
        self.keys.clear();
        self.focus_lost.clear();
        self.ime.clear();
        self.touches.clear();
        new
    }

    fn write(&mut self, event: WindowEvent) {
        match &event {
            WindowEvent::KeyboardInput(key) => _ = self.keys.write(key.clone()),
            WindowEvent::KeyboardFocusLost(lost) => _ = self.focus_lost.write(lost.clone()),
            WindowEvent::Ime(ime) => _ = self.ime.write(ime.clone()),
            WindowEvent::TouchInput(touch) => _ = self.touches.write(*touch),
            _ => {}
        }
        self.window.write(event);
        self.cursor.clear(&self.window);
    }
}

fn time_holds(holds: Query<&mut HoldsInput>, time: Res<Time>, mut queue: ResMut<InputQueue>) {
    queue.is_held = false;
    for mut hold in holds {
        hold.held += time.delta();
        queue.is_held |= hold.held < LONGEST_HOLD;
    }
}

fn pass_on_input(
    mut messages: InputMessages,
    mut queue: ResMut<InputQueue>,
    mut awake: ResMut<Awake>,
) {
    // Raw mouse motion arrives even while the pointer is over another window.
    for event in messages
        .take_new()
        .into_iter()
        .filter(|event| !matches!(event, WindowEvent::MouseMotion(_)))
    {
        queue.push(event);
    }
    awake.keep_if(!queue.is_idle());
    for event in queue.take_frame() {
        messages.write(event);
    }
}

fn announce_pad(mut queue: ResMut<InputQueue>, mut commands: Commands) {
    if let Some(button) = queue.pad.take() {
        commands.trigger(InputPressed::Pad(button));
    }
}
