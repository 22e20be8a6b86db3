//! The gaps in the interface that sprites are drawn into.
//!
//! Positions are in physical pixels from the window's top left.

use bevy::{ecs::system::SystemParam, picking::hover::Hovered, prelude::*, window::PrimaryWindow};

use super::dialog::Dialogs;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) enum Slot {
    /// The board of this index, from the left.
    Board(usize),
    /// Where a run with no board of its own plays, behind a menu.
    Backdrop,
    /// The gallery's entry, or the map's chapter, of this index.
    Preview(usize),
    ScrubBar,
    /// What a saved picture shows of the screen.
    Picture,
    /// The part of the top bar that a notice may cover.
    Title,
    /// The cards of faults in files, which a board makes room for.
    Problems,
    /// A menu or a result, which a board makes room for.
    Menu,
}

/// While an entity has this, nothing is marked under the mouse or the keyboard's cursor.
#[derive(Component, Default)]
pub(in crate::game) struct HidesPointer;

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
    hiders: Query<'w, 's, (), With<HidesPointer>>,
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

    pub(in crate::game) fn hides_pointer(&self) -> bool {
        !self.hiders.is_empty()
    }

    /// Where the mouse is, if it is over a slot with no dialog in front.
    pub(in crate::game) fn pointer(&self) -> Option<Vec2> {
        let is_over = self.hovered.iter().any(Hovered::get) && !self.dialogs.is_open();
        self.window
            .single()
            .ok()?
            .physical_cursor_position()
            .filter(|_| is_over && !self.hides_pointer())
    }

    /// Physical pixels to a logical one, if `entity` is a board that takes gestures.
    pub(super) fn gesture_scale(&self, entity: Entity) -> Option<f32> {
        let is_board = matches!(self.slots.get(entity), Ok((Slot::Board(_), ..)));
        self.window
            .single()
            .ok()
            .filter(|_| is_board && !self.dialogs.is_open())
            .map(Window::scale_factor)
    }
}
