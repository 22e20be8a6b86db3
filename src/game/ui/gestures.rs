//! What the mouse or a finger does on a board. Positions are in physical pixels from the window's top left.

use bevy::{input::mouse::MouseScrollUnit, prelude::*};

use super::slots::Slots;

const PIXELS_A_LINE: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(announce_press)
        .add_observer(announce_drag)
        .add_observer(announce_scroll);
}

/// What the pointer did on a board's slot, with no dialog in front.
#[derive(Event, Clone, Copy, Debug)]
pub(in crate::game) enum Gesture {
    Press {
        button: PointerButton,
        at: Vec2,
    },
    Drag {
        button: PointerButton,
        from: Vec2,
        to: Vec2,
    },
    Scroll {
        lines: f32,
        at: Vec2,
    },
}

fn announce_press(press: On<Pointer<Press>>, slots: Slots, mut commands: Commands) {
    if let Some(scale) = slots.gesture_scale(press.entity) {
        commands.trigger(Gesture::Press {
            button: press.button,
            at: press.pointer_location.position * scale,
        });
    }
}

fn announce_drag(drag: On<Pointer<Drag>>, slots: Slots, mut commands: Commands) {
    if let Some(scale) = slots.gesture_scale(drag.entity) {
        let to = drag.pointer_location.position;
        commands.trigger(Gesture::Drag {
            button: drag.button,
            from: (to - drag.delta) * scale,
            to: to * scale,
        });
    }
}

fn announce_scroll(scroll: On<Pointer<Scroll>>, slots: Slots, mut commands: Commands) {
    if let Some(scale) = slots.gesture_scale(scroll.entity) {
        commands.trigger(Gesture::Scroll {
            lines: lines_of(&scroll),
            at: scroll.pointer_location.position * scale,
        });
    }
}

/// How far the wheel has turned away from the player.
pub(in crate::game) fn lines_of(scroll: &Scroll) -> f32 {
    match scroll.unit {
        MouseScrollUnit::Line => scroll.y,
        MouseScrollUnit::Pixel => scroll.y / PIXELS_A_LINE,
    }
}
