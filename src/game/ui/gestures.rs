//! What the mouse or a finger does on a board. Positions are in physical pixels from the window's top left.

use bevy::{
    input::mouse::MouseScrollUnit,
    picking::pointer::{PointerId, PointerMap},
    prelude::*,
};

use super::slots::Slots;
use crate::scenario::Direction;

const PIXELS_A_LINE: f32 = 40.0;
/// In logical pixels. A finger that moves less than this has tapped.
const SHORTEST_SWIPE: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(announce_press)
        .add_observer(announce_swipe)
        .add_observer(announce_tap)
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
    /// A press of the main button, or a touch that ends with no swipe.
    Tap {
        at: Vec2,
    },
    /// One stroke of a finger. It can turn, and so make several.
    Swipe(Direction),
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

/// On a finger's pointer, from when it touches a board.
#[derive(Component)]
struct TouchPath {
    /// Where the next swipe is measured from, in logical pixels.
    start: Vec2,
    last_swipe: Option<Direction>,
}

impl TouchPath {
    /// The new swipe, if moving to `at` makes one.
    fn move_to(&mut self, at: Vec2) -> Option<Direction> {
        let moved = at - self.start;
        if moved.abs().max_element() < SHORTEST_SWIPE {
            return None;
        }
        self.start = at;
        let direction = match (moved.x.abs() > moved.y.abs(), moved.x > 0.0, moved.y > 0.0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        };
        (self.last_swipe.replace(direction) != Some(direction)).then_some(direction)
    }
}

fn announce_press(
    press: On<Pointer<Press>>,
    slots: Slots,
    pointers: Res<PointerMap>,
    mut commands: Commands,
) {
    let Some(scale) = slots.gesture_scale(press.entity) else {
        return;
    };
    let (button, start) = (press.button, press.pointer_location.position);
    commands.trigger(Gesture::Press {
        button,
        at: start * scale,
    });
    match pointers
        .get_entity(press.pointer_id)
        .filter(|_| press.pointer_id.is_touch())
    {
        Some(finger) => {
            _ = commands.entity(finger).try_insert(TouchPath {
                start,
                last_swipe: None,
            })
        }
        None if button == PointerButton::Primary => {
            commands.trigger(Gesture::Tap { at: start * scale })
        }
        None => {}
    }
}

fn announce_swipe(
    drag: On<Pointer<Drag>>,
    slots: Slots,
    strokes: Query<(&PointerId, &mut TouchPath)>,
    mut commands: Commands,
) {
    if slots.gesture_scale(drag.entity).is_some()
        && let Some((_, mut stroke)) = strokes.into_iter().find(|(id, _)| **id == drag.pointer_id)
        && let Some(direction) = stroke.move_to(drag.pointer_location.position)
    {
        commands.trigger(Gesture::Swipe(direction));
    }
}

fn announce_tap(
    click: On<Pointer<Click>>,
    slots: Slots,
    strokes: Query<(&PointerId, &TouchPath)>,
    mut commands: Commands,
) {
    let is_tap = strokes
        .iter()
        .any(|(id, stroke)| *id == click.pointer_id && stroke.last_swipe.is_none());
    if let Some(scale) = slots.gesture_scale(click.entity).filter(|_| is_tap) {
        commands.trigger(Gesture::Tap {
            at: click.pointer_location.position * scale,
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
