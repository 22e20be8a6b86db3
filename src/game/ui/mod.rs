//! The interface. A screen describes itself as a tree of [`Element`]s every frame,
//! and only the differences reach Bevy's UI entities.

mod buttons;
mod dialog;
mod element;
mod mount;
mod notices;
pub(super) mod widgets;

use bevy::prelude::*;
pub(super) use buttons::{Pressable, move_focus, press_focused, tab_focus};
pub(super) use dialog::{Dialog, Dialogs};
pub(super) use element::{ButtonStyle, Element, Slot, column, row};
pub(super) use mount::{Layer, Views};
pub(super) use notices::Notices;

pub(super) use super::action::Action;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        mount::plugin,
        buttons::plugin,
        dialog::plugin,
        notices::plugin,
    ));
}

/// A laid-out node's rectangle, in physical pixels from the top left.
pub(super) fn rect_of(node: &ComputedNode, transform: &UiGlobalTransform) -> Rect {
    Rect::from_center_size(transform.translation, node.size())
}

/// The slots, where the layout has put them.
#[derive(bevy::ecs::system::SystemParam)]
pub(super) struct Slots<'w, 's>(
    Query<
        'w,
        's,
        (
            &'static Slot,
            &'static ComputedNode,
            &'static UiGlobalTransform,
        ),
    >,
);

impl Slots<'_, '_> {
    pub(super) fn iter(&self) -> impl Iterator<Item = (Slot, Rect)> {
        self.0
            .iter()
            .map(|(&slot, node, transform)| (slot, rect_of(node, transform)))
            .filter(|(_, rect)| !rect.is_empty())
    }

    pub(super) fn rect(&self, wanted: Slot) -> Option<Rect> {
        self.iter()
            .find(|&(slot, _)| slot == wanted)
            .map(|(_, rect)| rect)
    }
}

/// The window's size in the units that elements are laid out in.
#[derive(bevy::ecs::system::SystemParam)]
pub(super) struct UiSize<'w, 's> {
    camera: Single<'w, 's, &'static Camera>,
    scale: Res<'w, UiScale>,
}

impl UiSize<'_, '_> {
    pub(super) fn size(&self) -> Vec2 {
        self.camera
            .logical_viewport_size()
            .unwrap_or(super::window::SMALLEST_WINDOW)
            / self.scale.0
    }

    /// Physical pixels to one unit.
    pub(super) fn pixel_scale(&self) -> f32 {
        self.camera.target_scaling_factor().unwrap_or(1.0) * self.scale.0
    }
}
