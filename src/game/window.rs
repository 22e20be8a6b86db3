//! The window's size and mode, and the scale of the interface in it.

#[cfg(not(target_family = "wasm"))]
use bevy::window::WindowResizeConstraints;
use bevy::{
    prelude::*,
    window::{Monitor, PrimaryMonitor, PrimaryWindow, WindowMode},
};

use super::{
    platform::{can_fill_screen, page::FullScreenEnded},
    states::FrameSystems,
    store::{ChangeSetting, Settings, Store},
};

/// The smallest window, in which every screen must fit.
pub(super) const SMALLEST_WINDOW: Vec2 = Vec2::new(800.0, 600.0);
/// The least room that the portrait layout is made for. A phone with less room gets it scaled down.
pub(super) const SMALLEST_PORTRAIT: Vec2 = Vec2::new(390.0, 700.0);
/// The least room that a wide layout is made for when it is low, as on a phone that is held sideways.
pub(super) const SMALLEST_LOW: Vec2 = Vec2::new(800.0, 380.0);
/// A wide window that is less high than this is low.
const HIGHEST_LOW: f32 = 520.0;
/// A window that is narrower than this, and than it is high, gets the portrait layout.
const WIDEST_PORTRAIT: f32 = 600.0;
/// The window as it opens. In a larger one, the interface grows with it.
const USUAL_WINDOW: Vec2 = Vec2::new(1100.0, 720.0);
/// What a title bar, a frame and a taskbar may take of a monitor, in logical pixels.
const DESKTOP_MARGINS: Vec2 = Vec2::new(20.0, 100.0);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(follow_browser).add_systems(
        Update,
        (
            fit_monitor,
            scale_interface,
            fill_screen.run_if(resource_changed::<Store<Settings>>),
        )
            .in_set(FrameSystems::Follow),
    );
}

/// How screens are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    /// Panels stand beside the board.
    Wide,
    /// On a phone that is held upright, they go beneath it.
    Portrait,
}

impl Layout {
    pub(super) fn of(window: Vec2) -> Self {
        if window.x < WIDEST_PORTRAIT.min(window.y) {
            Self::Portrait
        } else {
            Self::Wide
        }
    }
}

/// The room in which every screen must fit, in a window of this size.
pub(super) fn least_room(window: Vec2) -> Vec2 {
    match Layout::of(window) {
        Layout::Wide if window.y < HIGHEST_LOW => SMALLEST_LOW,
        Layout::Wide => SMALLEST_WINDOW,
        Layout::Portrait => SMALLEST_PORTRAIT,
    }
}

#[cfg(not(target_family = "wasm"))]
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

/// The page's canvas, which is as large as the page.
#[cfg(target_family = "wasm")]
pub(super) fn page_window() -> Window {
    Window {
        title: "Fin & Fang".into(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The page decides whether to take the focus.
        focused: false,
        ..default()
    }
}

/// Shrinks a new window that is larger than its monitor has room for.
fn fit_monitor(
    monitors: Query<(Ref<Monitor>, Has<PrimaryMonitor>)>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let Some((monitor, _)) = monitors.iter().max_by_key(|&(_, is_primary)| is_primary) else {
        return;
    };
    let scale = monitor.scale_factor as f32;
    let room = (monitor.physical_size().as_vec2() / scale - DESKTOP_MARGINS).floor();
    let is_new = monitors.iter().all(|(monitor, _)| monitor.is_added());
    if is_new && room.cmplt(USUAL_WINDOW).any() && room.cmpgt(Vec2::ZERO).all() {
        let (size, least) = (USUAL_WINDOW.min(room), SMALLEST_WINDOW.min(room));
        (
            window.resize_constraints.min_width,
            window.resize_constraints.min_height,
        ) = least.into();
        window.resolution.set(size.x, size.y);
        let left = (monitor.physical_width as f32 - size.x * scale) / 2.0;
        window.position =
            WindowPosition::At(monitor.physical_position + IVec2::new(left as i32, 0));
    }
}

fn fill_screen(
    settings: Res<Store<Settings>>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let mode = if settings.full_screen && can_fill_screen() {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

fn follow_browser(_: On<FullScreenEnded>, settings: Res<Store<Settings>>, mut commands: Commands) {
    if settings.full_screen {
        commands.trigger(ChangeSetting::FullScreen(false));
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
        .min((window.size() / least_room(window.size())).min_element())
        .max(0.5);
    if scale.0 != fitted {
        scale.0 = fitted;
    }
}
