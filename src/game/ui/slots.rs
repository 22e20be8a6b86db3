//! The gaps in the interface that sprites are drawn into: where they lie, and what the pointer does on them.
//!
//! Positions are in physical pixels from the window's top left.

use bevy::{
    ecs::system::SystemParam, input::mouse::MouseScrollUnit, picking::hover::Hovered, prelude::*,
    window::PrimaryWindow,
};

use super::dialog::Dialogs;
use crate::game::window::Layout;

const PIXELS_A_LINE: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(announce_press)
        .add_observer(announce_drag)
        .add_observer(announce_scroll);
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) enum Slot {
    /// The board of this index, from the left.
    Board(usize),
    /// The gallery's entry of this index.
    Preview(usize),
    ScrubBar,
    /// The part of the top bar that a notice may cover.
    Title,
    /// The cards of faults in files, which a board makes room for.
    Problems,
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

/// A laid-out node's rectangle.
pub(in crate::game) fn rect_of(node: &ComputedNode, transform: &UiGlobalTransform) -> Rect {
    Rect::from_center_size(transform.translation, node.size())
}

/// The slots, where the layout has put them.
#[derive(SystemParam)]
pub(in crate::game) struct Slots<'w, 's> {
    slots: Query<
        'w,
        's,
        (
            &'static Slot,
            &'static ComputedNode,
            &'static UiGlobalTransform,
        ),
    >,
    hovered: Query<'w, 's, &'static Hovered, With<Slot>>,
    window: Query<'w, 's, &'static Window, With<PrimaryWindow>>,
    dialogs: Res<'w, Dialogs>,
}

impl Slots<'_, '_> {
    pub(in crate::game) fn iter(&self) -> impl Iterator<Item = (Slot, Rect)> {
        self.slots
            .iter()
            .map(|(&slot, node, transform)| (slot, rect_of(node, transform)))
            .filter(|(_, rect)| !rect.is_empty())
    }

    pub(in crate::game) fn rect(&self, wanted: Slot) -> Option<Rect> {
        self.iter()
            .find(|&(slot, _)| slot == wanted)
            .map(|(_, rect)| rect)
    }

    /// Where the mouse is, if it is over a slot with no dialog in front.
    pub(in crate::game) fn pointer(&self) -> Option<Vec2> {
        let is_over = self.hovered.iter().any(Hovered::get) && !self.dialogs.is_open();
        self.window
            .single()
            .ok()?
            .physical_cursor_position()
            .filter(|_| is_over)
    }

    /// Physical pixels to a logical one, if `entity` is a board that takes gestures.
    fn gesture_scale(&self, entity: Entity) -> Option<f32> {
        let is_board = matches!(self.slots.get(entity), Ok((Slot::Board(_), ..)));
        self.window
            .single()
            .ok()
            .filter(|_| is_board && !self.dialogs.is_open())
            .map(Window::scale_factor)
    }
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

/// The window's size in the units that elements are laid out in.
#[derive(SystemParam)]
pub(in crate::game) struct UiSize<'w, 's> {
    camera: Single<'w, 's, &'static Camera>,
    scale: Res<'w, UiScale>,
}

impl UiSize<'_, '_> {
    pub(in crate::game) fn size(&self) -> Vec2 {
        (self.window() / self.scale.0).max(self.layout().smallest())
    }

    pub(in crate::game) fn layout(&self) -> Layout {
        Layout::of(self.window())
    }

    /// In logical pixels.
    fn window(&self) -> Vec2 {
        self.camera.logical_viewport_size().unwrap_or_default()
    }

    /// Physical pixels to one unit.
    pub(in crate::game) fn pixel_scale(&self) -> f32 {
        self.camera.target_scaling_factor().unwrap_or(1.0) * self.scale.0
    }
}
