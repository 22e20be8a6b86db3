//! Presses, drags and scrolls on the slots, in the order that they happened.

use bevy::{
    input::mouse::MouseScrollUnit,
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};

use crate::game::{
    FrameSystems,
    platform::Awake,
    ui::{Dialogs, Slot, Slots},
};

const PIXELS_A_LINE: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PointerPosition>()
        .add_systems(Update, follow_pointer.in_set(FrameSystems::Input));
}

/// Positions are in physical pixels from the window's top left.
#[derive(Resource, Default)]
pub(in crate::game) struct PointerPosition {
    position: Option<Vec2>,
    /// The slot that a held button went down on.
    grip: Option<(Slot, MouseButton)>,
}

impl PointerPosition {
    pub(in crate::game) fn position(&self) -> Option<Vec2> {
        self.position
    }
}

#[derive(Event, Clone, Copy, Debug)]
pub(in crate::game) enum Gesture {
    Press {
        slot: Slot,
        button: MouseButton,
        at: Vec2,
    },
    Drag {
        slot: Slot,
        button: MouseButton,
        from: Vec2,
        to: Vec2,
    },
    Scroll {
        slot: Slot,
        lines: f32,
        at: Vec2,
    },
}

pub(super) fn follow_pointer(
    mut events: MessageReader<WindowEvent>,
    window: Single<&Window, With<PrimaryWindow>>,
    slots: Slots,
    dialogs: Res<Dialogs>,
    (mut pointer, mut awake): (ResMut<PointerPosition>, ResMut<Awake>),
    mut commands: Commands,
) {
    let slot_at = |at: Vec2| {
        let found = slots.iter().find(|(_, rect)| rect.contains(at));
        found
            .filter(|_| !dialogs.is_open())
            .map(|(slot, _)| (slot, at))
    };
    for event in events.read() {
        awake.keep();
        match event {
            WindowEvent::CursorLeft(_) if pointer.grip.is_none() => pointer.position = None,
            WindowEvent::CursorMoved(moved) => {
                let to = moved.position * window.scale_factor();
                if let Some((from, (slot, button))) = pointer.position.replace(to).zip(pointer.grip)
                {
                    commands.trigger(Gesture::Drag {
                        slot,
                        button,
                        from,
                        to,
                    });
                }
            }
            WindowEvent::MouseButtonInput(click) => {
                let pressed = pointer
                    .position
                    .filter(|_| click.state.is_pressed())
                    .and_then(slot_at);
                pointer.grip = pressed.map(|(slot, _)| (slot, click.button));
                pressed.into_iter().for_each(|(slot, at)| {
                    commands.trigger(Gesture::Press {
                        slot,
                        button: click.button,
                        at,
                    })
                });
            }
            WindowEvent::MouseWheel(wheel) => {
                let lines = if wheel.unit == MouseScrollUnit::Line {
                    wheel.y
                } else {
                    wheel.y / PIXELS_A_LINE
                };
                pointer
                    .position
                    .and_then(slot_at)
                    .into_iter()
                    .for_each(|(slot, at)| commands.trigger(Gesture::Scroll { slot, lines, at }));
            }
            _ => {}
        }
    }
}
