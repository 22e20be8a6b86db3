//! Turns keys, the pointer and gamepads into actions.

mod field;
#[cfg(feature = "gamepad")]
mod gamepad;
mod keyboard;
mod pointer;
mod shortcuts;

use std::collections::VecDeque;

use bevy::{input_focus::InputFocus, prelude::*, text::EditableText};
pub(super) use keyboard::key_label;
pub(super) use pointer::{Gesture, PointerPosition};
pub(super) use shortcuts::{AddShortcuts, Shortcut, ShowKeys};

use super::{
    FrameSystems, Screen,
    navigation::Opening,
    platform::Awake,
    store::{ChangeSetting, Control, Settings, Store},
    ui::{self, Dialogs},
};
use crate::scenario::{Direction, Named};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Keystrokes>()
        .add_plugins((
            keyboard::plugin,
            pointer::plugin,
            shortcuts::plugin,
            field::plugin,
        ))
        .add_systems(
            Update,
            dispatch_keys
                .in_set(FrameSystems::Input)
                .after(pointer::follow_pointer),
        );
    #[cfg(feature = "gamepad")]
    app.add_plugins(gamepad::plugin);
}

#[derive(Clone, Debug)]
struct Keystroke {
    /// As the list of keys shows it: `Left`, `?`, `Ctrl+S`.
    name: String,
    /// The physical key, unless Ctrl is held.
    code: Option<KeyCode>,
    typed: Option<String>,
}

/// Keystrokes wait here, so that each meets the screen that the one before it led to.
#[derive(Resource, Default)]
struct Keystrokes(VecDeque<Keystroke>);

/// While the dialog of this turn is open, the next key is bound to the control.
#[derive(Resource)]
pub(super) struct Rebinding {
    pub(super) control: Control,
    pub(super) dialog: u64,
}

fn dispatch_keys(world: &mut World) {
    let context = |world: &World| {
        let is_leaving = !matches!(world.resource::<NextState<Screen>>(), NextState::Unchanged);
        (!is_leaving && !world.contains_resource::<Opening>())
            .then(|| world.resource::<Dialogs>().turns())
    };
    // On a screen's first frame its buttons are not there yet.
    let start = context(world).filter(|_| !world.is_resource_changed::<State<Screen>>());
    while start.is_some()
        && context(world) == start
        && let Some(key) = world.resource_mut::<Keystrokes>().0.pop_front()
    {
        world.resource_mut::<Awake>().keep();
        if dispatch(world, &key) == Layout::Stale {
            break;
        }
    }
    let waiting = !world.resource::<Keystrokes>().0.is_empty();
    world.resource_mut::<Awake>().keep_if(waiting);
}

/// Whether the buttons may have changed, so that the next key must wait for a frame.
#[derive(PartialEq)]
enum Layout {
    Fresh,
    Stale,
}

fn dispatch(world: &mut World, key: &Keystroke) -> Layout {
    let (screen, dialogs) = (
        *world.resource::<State<Screen>>().get(),
        world.resource::<Dialogs>(),
    );
    let (has_dialog, blocks_keys) = (dialogs.is_open(), dialogs.blocks_keys());
    let rebinding = world
        .get_resource::<Rebinding>()
        .filter(|wait| wait.dialog == dialogs.turns())
        .map(|wait| wait.control);
    let focus = world.resource::<InputFocus>().get();
    let field = focus.filter(|&focus| world.get::<EditableText>(focus).is_some());

    match (key.name.as_str(), rebinding, field) {
        ("Esc", ..) if has_dialog => world.resource_mut::<Dialogs>().close(),
        (_, Some(control), _) => {
            if let Some(code) = key
                .code
                .filter(|code| !matches!(code, KeyCode::Unidentified(_)))
            {
                world.trigger(ChangeSetting::Key(control, code));
                world.resource_mut::<Dialogs>().close();
            }
        }
        ("Tab" | "Shift+Tab", ..) => {
            _ = world.run_system_cached_with(ui::tab_focus, key.name != "Tab")
        }
        (_, _, Some(field)) => field::type_into(world, field, key),
        ("Esc", ..) if focus.is_some() && screen.has_board() => {
            world.resource_mut::<InputFocus>().clear()
        }
        ("Enter" | "Space", ..) if focus.is_some() => {
            _ = world.run_system_cached(ui::press_focused);
            return Layout::Stale;
        }
        (name, ..) => {
            let control = key
                .code
                .and_then(|code| world.resource::<Store<Settings>>().control(code));
            let direction =
                Direction::from_name(name).or_else(|| Direction::from_name(control?.name()));
            match direction.filter(|_| focus.is_some()) {
                Some(direction) => _ = world.run_system_cached_with(ui::move_focus, direction),
                None if blocks_keys => {}
                None => {
                    shortcuts::perform(world, screen, name, control);
                    return if screen.has_board() {
                        Layout::Fresh
                    } else {
                        Layout::Stale
                    };
                }
            }
        }
    }
    Layout::Fresh
}
