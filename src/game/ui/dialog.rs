//! Questions and messages in front of a screen.

use std::sync::Arc;

use bevy::{
    prelude::*, state::state::StateTransitionSystems, text::EditableText,
    ui::auto_directional_navigation::AutoDirectionalNavigation,
};

use super::{
    element::{Content, Element, Role, column, row},
    mount::{Layer, Views},
    size::UiSize,
    slots::Slot,
    widgets::{body, button, heading, panel, small},
};
use crate::{
    game::{
        action::Action,
        assets::{ActiveLanguage, ThemeColour},
        input::{Chord, InputPressed},
        platform::{IS_IN_PAGE, page::AskForLine},
        states::{FrameSystems, Screen},
        window::{Layout, SMALLEST_PORTRAIT},
    },
    support::{
        Error,
        text::{Phrase, text},
    },
};

/// The width of a menu's contents. The menu itself spans the window, and so hides the controls beneath it.
const MENU_WIDTH: f32 = 736.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>()
        .add_observer(open)
        .add_observer(close)
        .add_observer(close_menus)
        .add_observer(submit)
        .add_systems(
            StateTransition,
            close_with_screen.in_set(StateTransitionSystems::TransitionSchedules),
        )
        .add_systems(Update, show_dialogs.in_set(FrameSystems::View));
}

/// Opens a dialog in front of the others, in place of any of the same title.
#[derive(Event, Clone)]
pub(in crate::game) struct OpenDialog(pub(in crate::game) Dialog);

impl OpenDialog {
    pub(in crate::game) fn error(title: Phrase, error: &Error) -> Self {
        Self(Dialog::message(title, error.prose()))
    }
}

/// Closes the dialog in front.
#[derive(Event, Clone)]
pub(in crate::game) struct CloseDialog;

#[derive(Event, Clone)]
pub(in crate::game) struct CloseMenus;

/// Hands the typed line to the owner of the prompt in front.
#[derive(Event, Clone)]
pub(super) struct SubmitPrompt;

type Reply<T> = Arc<dyn Fn(T) -> Action + Send + Sync>;

#[derive(Clone)]
pub(in crate::game) struct Dialog {
    title: Phrase,
    parts: Vec<Element>,
    /// The first is the default.
    choices: Vec<(Phrase, Action)>,
    keys: Vec<(Chord, Action)>,
    kind: Kind,
    on_pasted_lines: Option<Reply<String>>,
    width: f32,
}

#[derive(Clone)]
enum Kind {
    Question,
    /// Beneath the board, which stays in sight and still answers to its shortcuts.
    Menu,
    Prompt {
        advice: Phrase,
        first: String,
        on_submit: Reply<String>,
    },
    KeyCapture(Reply<KeyCode>),
}

impl Dialog {
    pub(in crate::game) fn new(title: Phrase) -> Self {
        Self {
            title,
            parts: Vec::new(),
            choices: Vec::new(),
            keys: Vec::new(),
            kind: Kind::Question,
            on_pasted_lines: None,
            width: 560.0,
        }
    }

    pub(in crate::game) fn message(title: Phrase, message: Phrase) -> Self {
        Self::new(title).part(body(message)).dismiss(text!("close"))
    }

    pub(in crate::game) fn menu(title: Phrase) -> Self {
        Self {
            kind: Kind::Menu,
            ..Self::new(title)
        }
    }

    /// Asks for a line of text, which starts as `first`.
    pub(in crate::game) fn prompt<A: Into<Action>>(
        title: Phrase,
        advice: Phrase,
        first: &str,
        on_submit: impl Fn(String) -> A + Send + Sync + 'static,
    ) -> Self {
        let field = Element::holding(Content::Field(first.to_owned()))
            .role(Role::Input)
            .named(title.clone())
            .default_if(true);
        let frame = row([field.grow()])
            .fill(ThemeColour::Page)
            .edge(ThemeColour::ButtonHover)
            .padding(10.0, 8.0);
        Self {
            kind: Kind::Prompt {
                advice: advice.clone(),
                first: first.to_owned(),
                on_submit: Arc::new(move |typed| on_submit(typed).into()),
            },
            ..Self::new(title)
        }
        .part(small(advice))
        .part(frame.clipped().key(first))
        .side_choice(text!("confirm"), SubmitPrompt)
    }

    /// Waits for any one key but Esc.
    pub(in crate::game) fn key_capture<A: Into<Action>>(
        title: Phrase,
        on_key: impl Fn(KeyCode) -> A + Send + Sync + 'static,
    ) -> Self {
        Self {
            kind: Kind::KeyCapture(Arc::new(move |code| on_key(code).into())),
            ..Self::new(title)
        }
    }

    pub(in crate::game) fn part(mut self, part: Element) -> Self {
        self.parts.push(part);
        self
    }

    /// A button that closes the dialog, and then acts.
    pub(in crate::game) fn choice(self, label: Phrase, action: impl Into<Action>) -> Self {
        self.side_choice(label, Action::from(CloseDialog).then(action))
    }

    /// A key that closes the dialog, and then acts.
    pub(in crate::game) fn key(
        mut self,
        chord: impl Into<Chord>,
        action: impl Into<Action>,
    ) -> Self {
        self.keys
            .push((chord.into(), Action::from(CloseDialog).then(action)));
        self
    }

    /// A button that leaves the dialog open.
    pub(in crate::game) fn side_choice(mut self, label: Phrase, action: impl Into<Action>) -> Self {
        self.choices.push((label, action.into()));
        self
    }

    pub(in crate::game) fn dismiss(self, label: Phrase) -> Self {
        self.side_choice(label, CloseDialog)
    }

    /// What a prompt does with a paste of several lines, which it would otherwise join into one.
    pub(in crate::game) fn on_pasted_lines(
        self,
        reply: impl Fn(String) -> Action + Send + Sync + 'static,
    ) -> Self {
        Self {
            on_pasted_lines: Some(Arc::new(reply)),
            ..self
        }
    }

    pub(in crate::game) fn wide(self) -> Self {
        Self {
            width: 740.0,
            ..self
        }
    }

    fn is_menu(&self) -> bool {
        matches!(self.kind, Kind::Menu)
    }

    fn view(self, layout: Layout, window_width: f32, is_in_front: bool) -> Element {
        let is_menu = self.is_menu();
        let choice = |(index, (label, action)): (usize, (Phrase, Action))| {
            button(label.clone(), action)
                .bright_if(index == 0)
                .default_if(index == 0)
                .key(label)
        };
        let (title, choices) = (
            heading(self.title.clone()),
            self.choices.into_iter().enumerate().map(choice),
        );
        let sheet = match (is_menu, layout) {
            (true, Layout::Wide) => {
                let top = row([title.one_line()]).children(self.parts).gap(18.0);
                let middle = column([
                    top.centred().with(|node| node.min_height = px(40)),
                    row(choices).wrapping().centred(),
                ]);
                panel([middle.width(MENU_WIDTH)])
                    .padding(0.0, 10.0)
                    .centred()
            }
            (true, Layout::Portrait) => {
                let top = row([title]).children(self.parts).wrapping().centred();
                panel([top, column(choices).in_columns(2)])
                    .gap(10.0)
                    .padding(14.0, 12.0)
            }
            (false, _) => {
                let parts = column(self.parts).gap(12.0).scrolling();
                let choices = row(choices)
                    .wrapping()
                    .with(|node| node.justify_content = JustifyContent::End);
                panel([title, parts, choices]).gap(14.0).padding(18.0, 16.0)
            }
        };
        let sheet = sheet.width(match layout {
            Layout::Wide if is_menu => window_width - 24.0,
            Layout::Portrait if is_menu => window_width - 20.0,
            Layout::Wide => self.width,
            Layout::Portrait => SMALLEST_PORTRAIT.x - 20.0,
        });
        let sheet = sheet
            .role(Role::Dialog)
            .named(self.title.clone())
            .with(|node| {
                (node.max_height, node.justify_content) = (percent(100), JustifyContent::Center);
                node.display = if is_in_front {
                    Display::Flex
                } else {
                    Display::None
                };
            });
        let backdrop = if is_menu {
            column([
                Element::spacer(),
                Element::slot(Slot::Menu).children([sheet.edge(ThemeColour::Accent)]),
            ])
            .centred()
            .padding(0.0, 8.0)
        } else {
            let shade = row([sheet.edge(ThemeColour::Button)])
                .centred()
                .fill(ThemeColour::Shade)
                .role(Role::Surface);
            shade.with(|node| node.border_radius = BorderRadius::ZERO)
        };
        backdrop.grow().key(self.title).with(|node| {
            node.display = if is_in_front {
                Display::Flex
            } else {
                Display::None
            }
        })
    }
}

/// The open dialogs. The last is in front. The others are hidden, and keep what was typed in them.
#[derive(Resource, Default)]
pub(in crate::game) struct Dialogs(Vec<Dialog>);

impl Dialogs {
    pub(in crate::game) fn is_open(&self) -> bool {
        !self.0.is_empty()
    }

    pub(in crate::game) fn blocks_keys(&self) -> bool {
        self.0.last().is_some_and(|dialog| !dialog.is_menu())
    }

    /// Whether a prompt is open whose text would be lost if another board were opened.
    /// The one that takes pasted lines is itself asking for a board.
    pub(in crate::game) fn holds_typing(&self) -> bool {
        self.0.iter().any(|dialog| {
            matches!(dialog.kind, Kind::Prompt { .. }) && dialog.on_pasted_lines.is_none()
        })
    }

    /// What the dialog in front does when `input` is pressed.
    pub(super) fn action_for(&self, input: InputPressed) -> Option<Action> {
        let InputPressed::Key { chord, .. } = input else {
            return None;
        };
        let (_, action) = self.0.last()?.keys.iter().find(|key| key.0 == chord)?;
        Some(action.clone())
    }

    pub(super) fn on_pasted_lines(&self) -> Option<&Reply<String>> {
        self.0.last()?.on_pasted_lines.as_ref()
    }

    pub(super) fn key_capture(&self) -> Option<&Reply<KeyCode>> {
        if let Kind::KeyCapture(reply) = &self.0.last()?.kind {
            Some(reply)
        } else {
            None
        }
    }
}

fn open(
    open: On<OpenDialog>,
    language: Res<ActiveLanguage>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    if IS_IN_PAGE
        && let Kind::Prompt {
            advice,
            first,
            on_submit,
        } = open.0.kind.clone()
    {
        let (title, advice) = (open.0.title.say(**language), advice.say(**language));
        return commands.trigger(AskForLine {
            title,
            advice,
            first,
            on_submit,
        });
    }
    dialogs.0.retain(|dialog| dialog.title != open.0.title);
    dialogs.0.push(open.0.clone());
}

fn close(_: On<CloseDialog>, mut dialogs: ResMut<Dialogs>) {
    dialogs.0.pop();
}

fn close_menus(_: On<CloseMenus>, mut dialogs: ResMut<Dialogs>) {
    dialogs.0.retain(|dialog| !dialog.is_menu());
}

/// A question about one screen or board must not be answered for the next.
fn close_with_screen(
    mut transitions: MessageReader<StateTransitionEvent<Screen>>,
    mut dialogs: ResMut<Dialogs>,
) {
    if transitions.read().count() > 0 {
        dialogs.0.clear();
    }
}

fn submit(
    _: On<SubmitPrompt>,
    field: Single<&EditableText, With<AutoDirectionalNavigation>>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    if let Some(Kind::Prompt { on_submit, .. }) = dialogs.0.last().map(|dialog| dialog.kind.clone())
    {
        dialogs.0.pop();
        // Unlike the field's value, this has the syllable that is still being composed.
        commands.queue(on_submit(field.editor.raw_text().to_owned()));
    }
}

fn show_dialogs(dialogs: Res<Dialogs>, ui_size: UiSize, mut views: ResMut<Views>) {
    if let Some(front) = dialogs.0.len().checked_sub(1) {
        let all = dialogs.0.iter().enumerate().map(|(index, dialog)| {
            dialog
                .clone()
                .view(ui_size.layout(), ui_size.size().x, index == front)
        });
        views.show(Layer::Dialog, Element::default().children(all).grow());
    }
}
