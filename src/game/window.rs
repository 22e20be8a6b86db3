//! The window's size and mode, and the scale of the interface in it.

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowMode, WindowResizeConstraints},
};

use super::{
    states::FrameSystems,
    store::{Settings, Store},
};

/// The smallest window, in which every screen must fit.
pub(super) const SMALLEST_WINDOW: Vec2 = Vec2::new(800.0, 600.0);
/// The window as it opens. In a larger one, the interface grows with it.
const USUAL_WINDOW: Vec2 = Vec2::new(1100.0, 720.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            scale_interface,
            fill_screen.run_if(resource_changed::<Store<Settings>>),
        )
            .in_set(FrameSystems::Follow),
    );
}

pub(super) fn usual_window() -> Window {
    Window {
        title: "Fin & Fang".into(),
        name: Some("finfang".into()),
        resolution: USUAL_WINDOW.as_uvec2().into(),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST_WINDOW.x,
            min_height: SMALLEST_WINDOW.y,
            ..default()
        },
        ..default()
    }
}

fn fill_screen(
    settings: Res<Store<Settings>>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let mode = if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

/// Never so large that a screen laid out for the smallest window would not fit.
fn scale_interface(
    settings: Res<Store<Settings>>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut scale: ResMut<UiScale>,
) {
    let wanted = (window.size() / USUAL_WINDOW).min_element().max(1.0)
        * f32::from(settings.interface_size)
        / 100.0;
    let fitted = wanted
        .min((window.size() / SMALLEST_WINDOW).min_element())
        .max(0.5);
    if scale.0 != fitted {
        scale.0 = fitted;
    }
}
