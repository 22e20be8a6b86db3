//! What the mouse or a finger does on a board. Positions are in physical pixels from the window's top left.

use bevy::{
    input::mouse::MouseScrollUnit,
    picking::pointer::{PointerId, PointerMap},
    prelude::*,
};

use super::slots::Slots;
use crate::{game::states::Screen, scenario::Direction};

pub(super) const PIXELS_A_LINE: f32 = 40.0;
/// In logical pixels. A finger that moves less than this has tapped.
pub(in crate::game) const SHORTEST_SWIPE: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(announce_press)
        .add_observer(follow_finger)
        .add_observer(announce_tap)
        .add_observer(announce_drag)
        .add_observer(announce_scroll);
}

/// What the pointer did on a board's slot, with no dialog in front.
#[derive(Event, Clone, Copy, Debug)]
pub(in crate::game) enum Gesture {
    /// A finger's comes once it is clear that no second finger will join it.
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
    /// Two fingers, of which the one `at` has stayed while the other has gone `from` and `to`.
    Pinch {
        at: Vec2,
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
    /// Where it is now.
    at: Vec2,
    last_swipe: Option<Direction>,
    /// Whether it has been one of two fingers, after which it makes no other gesture.
    has_pinched: bool,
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
    screen: Res<State<Screen>>,
    mut fingers: Query<&mut TouchPath>,
    mut commands: Commands,
) {
    let Some(scale) = slots.gesture_scale(press.entity) else {
        return;
    };
    let (button, start) = (press.button, press.pointer_location.position);
    if let Some(finger) = pointers
        .get_entity(press.pointer_id)
        .filter(|_| press.pointer_id.is_touch())
    {
        // In play, two thumbs take turns at steering.
        let has_pinched = !fingers.is_empty() && *screen != Screen::Play;
        fingers
            .iter_mut()
            .for_each(|mut other| other.has_pinched |= has_pinched);
        let path = TouchPath {
            start,
            at: start,
            last_swipe: None,
            has_pinched,
        };
        commands.entity(finger).try_insert(path);
        return;
    }
    commands.trigger(Gesture::Press {
        button,
        at: start * scale,
    });
    if button == PointerButton::Primary {
        commands.trigger(Gesture::Tap { at: start * scale });
    }
}

fn follow_finger(
    drag: On<Pointer<Drag>>,
    slots: Slots,
    mut fingers: Query<(&PointerId, &mut TouchPath)>,
    mut commands: Commands,
) {
    let other = fingers
        .iter()
        .find(|(id, _)| **id != drag.pointer_id)
        .map(|(_, path)| path.at);
    let own = fingers.iter_mut().find(|(id, _)| **id == drag.pointer_id);
    let Some((scale, (_, mut path))) = slots.gesture_scale(drag.entity).zip(own) else {
        return;
    };
    let (button, to) = (drag.button, drag.pointer_location.position);
    let (start, had_moved) = (path.start, path.last_swipe.is_some());
    let from = std::mem::replace(&mut path.at, to);
    if path.has_pinched {
        if let Some(at) = other {
            commands.trigger(Gesture::Pinch {
                at: at * scale,
                from: from * scale,
                to: to * scale,
            });
        }
        return;
    }
    if let Some(direction) = path.move_to(to) {
        commands.trigger(Gesture::Swipe(direction));
    }
    if path.last_swipe.is_some() {
        if !had_moved {
            commands.trigger(Gesture::Press {
                button,
                at: start * scale,
            });
        }
        let from = if had_moved { from } else { start };
        commands.trigger(Gesture::Drag {
            button,
            from: from * scale,
            to: to * scale,
        });
    }
}

fn announce_tap(
    click: On<Pointer<Click>>,
    slots: Slots,
    fingers: Query<(&PointerId, &TouchPath)>,
    mut commands: Commands,
) {
    let tap = fingers.iter().find(|(id, path)| {
        **id == click.pointer_id && path.last_swipe.is_none() && !path.has_pinched
    });
    if let Some((scale, (_, path))) = slots.gesture_scale(click.entity).zip(tap) {
        let (button, from, to) = (click.button, path.start * scale, path.at * scale);
        commands.trigger(Gesture::Press { button, at: from });
        if from != to {
            commands.trigger(Gesture::Drag { button, from, to });
        }
        commands.trigger(Gesture::Tap { at: to });
    }
}

fn announce_drag(drag: On<Pointer<Drag>>, slots: Slots, mut commands: Commands) {
    if let Some(scale) = slots
        .gesture_scale(drag.entity)
        .filter(|_| !drag.pointer_id.is_touch())
    {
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
