//! Decides what a key or a gamepad's button is for: a dialog, the focus or a shortcut.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{InputFocus, tab_navigation::NavAction},
    prelude::*,
    text::EditableText,
    ui_widgets::Activate,
};

use super::{
    dialog::{CloseDialog, Dialogs, SubmitPrompt},
    focus::{MoveFocus, TabFocus},
};
use crate::{
    game::{
        input::{Chord, InputPressed, PadButton, Shortcuts},
        states::Screen,
        store::{Control, Settings, Store},
    },
    scenario::Direction,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(route_input);
}

/// What an input means to menus and dialogs.
#[derive(Clone, Copy, PartialEq)]
enum MenuInput {
    Move(Direction),
    Tab(NavAction),
    Confirm,
    Cancel,
}

impl MenuInput {
    fn of(input: InputPressed, control: Option<Control>) -> Option<Self> {
        match input {
            InputPressed::Pad(PadButton::Towards(direction)) => Some(Self::Move(direction)),
            InputPressed::Pad(PadButton::Select) => Some(Self::Tab(NavAction::Next)),
            InputPressed::Pad(PadButton::South) => Some(Self::Confirm),
            InputPressed::Pad(PadButton::East | PadButton::Start) => Some(Self::Cancel),
            InputPressed::Pad(_) => None,
            InputPressed::Key {
                chord, is_repeat, ..
            } => {
                let fixed = [
                    (KeyCode::Tab.into(), Self::Tab(NavAction::Next)),
                    (Chord::shift(KeyCode::Tab), Self::Tab(NavAction::Previous)),
                    (KeyCode::Enter.into(), Self::Confirm),
                    (KeyCode::Escape.into(), Self::Cancel),
                ];
                let arrows = Direction::ALL
                    .iter()
                    .map(|&way| (way.into(), Self::Move(way)));
                let found = fixed
                    .into_iter()
                    .chain(arrows)
                    .find(|&(key, _)| key == chord)
                    .map(|(_, meaning)| meaning);
                // A held Enter or Esc must not answer the question that it has just raised.
                let found = found.filter(|&meaning| {
                    !is_repeat || !matches!(meaning, Self::Confirm | Self::Cancel)
                });
                found.or_else(|| control?.direction().map(Self::Move))
            }
        }
    }
}

#[derive(SystemParam)]
struct Context<'w> {
    screen: Res<'w, State<Screen>>,
    dialogs: Res<'w, Dialogs>,
    shortcuts: Res<'w, Shortcuts>,
    settings: Res<'w, Store<Settings>>,
}

fn route_input(
    pressed: On<InputPressed>,
    context: Context,
    fields: Query<(), With<EditableText>>,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    let Context {
        screen,
        dialogs,
        shortcuts,
        settings,
    } = context;
    let code = match *pressed {
        InputPressed::Key { code, .. } => code,
        InputPressed::Pad(_) => None,
    };
    let control = code.and_then(|code| settings.control(code));
    let is_bound = control.is_some_and(|control| shortcuts.has_control(**screen, control));
    match (
        MenuInput::of(*pressed, control),
        focus.get(),
        dialogs.key_capture(),
    ) {
        (Some(MenuInput::Cancel), ..) if dialogs.is_open() => commands.trigger(CloseDialog),
        (.., Some(capture)) => {
            if let InputPressed::Key {
                code: Some(code),
                is_repeat: false,
                ..
            } = *pressed
            {
                commands.trigger(CloseDialog);
                commands.queue(capture(code));
            }
        }
        (Some(MenuInput::Cancel), Some(_), _) if screen.has_board() => focus.clear(),
        (Some(MenuInput::Confirm), Some(field), _) if fields.contains(field) => {
            commands.trigger(SubmitPrompt)
        }
        (Some(MenuInput::Confirm), Some(entity), _) => commands.trigger(Activate { entity }),
        (Some(MenuInput::Move(direction)), Some(_), _) => commands.trigger(MoveFocus(direction)),
        // If the player has bound Tab, Shift+Tab still leads from the board to the buttons.
        (Some(MenuInput::Tab(way)), focused, _)
            if focused.is_some() || !is_bound || way == NavAction::Previous =>
        {
            commands.trigger(TabFocus(way));
        }
        _ => {
            let action = if dialogs.blocks_keys() {
                dialogs.action_for(*pressed)
            } else {
                shortcuts.action_for(**screen, *pressed, control)
            };
            if let Some(action) = action {
                commands.queue(action);
            }
        }
    }
}
