//! The backdrop of the menus.

use bevy::prelude::*;

use super::canvas::Canvas;
use crate::game::{
    assets::{Art, Theme, ThemeColour},
    ui::UiSize,
};

/// Kelp, coral and rocks along the bottom, with a few bubbles above.
pub(in crate::game) fn draw_seabed(ui_size: UiSize, theme: Res<Theme>, mut canvas: ResMut<Canvas>) {
    const PLANTS: [(Art, f32); 7] = [
        (Art::Kelp, 150.0),
        (Art::Rock, 54.0),
        (Art::Coral, 86.0),
        (Art::Kelp, 96.0),
        (Art::OtherRock, 40.0),
        (Art::Kelp, 70.0),
        (Art::Coral, 60.0),
    ];
    let (size, scale) = (ui_size.size(), ui_size.pixel_scale());
    let mut put = |art, at: Vec2, side: f32, colour| {
        canvas.art(
            art,
            Rect::from_center_size(at * scale, Vec2::splat(side * scale)),
            colour,
        )
    };
    for index in 0..(size.x / 64.0) as usize + 1 {
        let (art, side) = PLANTS[index % PLANTS.len()];
        let x = 30.0 + index as f32 * 64.0;
        // The plants stay low under the middle, where the buttons are.
        let side = side * (0.6 + 0.9 * (x / size.x - 0.5).abs());
        let sunk = if matches!(art, Art::Rock | Art::OtherRock) {
            0.3
        } else {
            0.46
        };
        put(
            art,
            Vec2::new(x, size.y - side * sunk),
            side,
            Srgba::gray(0.72),
        );
        let rise = (index * 137 % 100) as f32 / 100.0;
        put(
            Art::Bubble,
            Vec2::new(x + 20.0, size.y * (0.05 + 0.75 * rise)),
            10.0 + (index * 7 % 16) as f32,
            theme.get(ThemeColour::Wave).with_alpha(0.2),
        );
    }
}
