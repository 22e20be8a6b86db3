//! How much room the interface has.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::game::window::{Layout, SMALLEST_LOW, least_room};

/// The window's size in the units that elements are laid out in.
#[derive(SystemParam)]
pub(in crate::game) struct UiSize<'w, 's> {
    camera: Single<'w, 's, &'static Camera>,
    scale: Res<'w, UiScale>,
}

impl UiSize<'_, '_> {
    pub(in crate::game) fn size(&self) -> Vec2 {
        (self.window() / self.scale.0).max(self.least_room())
    }

    /// The room in which every screen must fit.
    pub(super) fn least_room(&self) -> Vec2 {
        least_room(self.window())
    }

    /// Whether the layout is wide with little height, as on a phone that is held sideways.
    pub(in crate::game) fn is_low(&self) -> bool {
        self.least_room() == SMALLEST_LOW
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
