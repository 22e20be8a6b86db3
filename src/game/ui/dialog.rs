//! Questions and messages in front of a screen.

use std::sync::Arc;

use bevy::{prelude::*, text::EditableText};

use super::{
    Action, Element, Layer, Views, column,
    element::Content,
    row,
    widgets::{SIDE_PANEL, body, button, heading, panel, small},
};
use crate::{
    game::{FrameSystems, assets::ThemeColour},
    text::{Phrase, text},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>()
        .add_observer(|_: On<Close>, mut dialogs: ResMut<Dialogs>| dialogs.close())
        .add_observer(submit)
        .add_systems(Update, show_dialog.in_set(FrameSystems::View));
}

#[derive(Event, Clone)]
struct Close;

/// Hands the typed line to the dialog's owner.
#[derive(Event, Clone)]
struct Submit;

type OnSubmit = Arc<dyn Fn(String) -> Action + Send + Sync>;

#[derive(Clone)]
pub(in crate::game) struct Dialog {
    title: Phrase,
    parts: Vec<Element>,
    /// The first is the default. Each closes the dialog before it acts.
    choices: Vec<(Phrase, Action)>,
    on_submit: Option<OnSubmit>,
    width: f32,
    is_menu: bool,
}

impl Dialog {
    pub(in crate::game) fn new(title: Phrase) -> Self {
        Self {
            title,
            parts: Vec::new(),
            choices: Vec::new(),
            on_submit: None,
            width: 560.0,
            is_menu: false,
        }
    }

    pub(in crate::game) fn message(title: Phrase, message: Phrase) -> Self {
        Self::new(title).part(body(message)).dismiss(text!("close"))
    }

    /// Asks for a line of text.
    pub(in crate::game) fn prompt<A: Into<Action>>(
        title: Phrase,
        advice: Phrase,
        first: String,
        on_submit: impl Fn(String) -> A + Send + Sync + 'static,
    ) -> Self {
        let field = Element::holding(Content::Field(first)).grow();
        let field = row([field])
            .fill(ThemeColour::Page)
            .edge(ThemeColour::ButtonHover)
            .padding(10.0, 8.0)
            .clipped();
        let mut dialog = Self::new(title).part(small(advice)).part(field);
        dialog.choices.push((text!("confirm"), Submit.into()));
        dialog.on_submit = Some(Arc::new(move |typed| on_submit(typed).into()));
        dialog
    }

    pub(in crate::game) fn part(mut self, part: Element) -> Self {
        self.parts.push(part);
        self
    }

    pub(in crate::game) fn choice(mut self, label: Phrase, action: impl Into<Action>) -> Self {
        self.choices.push((label, Action::from(Close).then(action)));
        self
    }

    pub(in crate::game) fn dismiss(mut self, label: Phrase) -> Self {
        self.choices.push((label, Close.into()));
        self
    }

    pub(in crate::game) fn wide(self) -> Self {
        Self {
            width: 740.0,
            ..self
        }
    }

    /// A narrow menu beside the board, which stays in sight and still answers to its shortcuts.
    pub(in crate::game) fn into_menu(self) -> Self {
        Self {
            width: SIDE_PANEL,
            is_menu: true,
            ..self
        }
    }
}

/// The open dialogs. The last is in front, and the others wait for it.
#[derive(Resource, Default)]
pub(in crate::game) struct Dialogs {
    stack: Vec<Dialog>,
    /// Rises with every opening and closing.
    turns: u64,
}

impl Dialogs {
    /// Opens a dialog, in place of any other of the same title.
    pub(in crate::game) fn open(&mut self, dialog: Dialog) {
        self.stack.retain(|open| open.title != dialog.title);
        self.stack.push(dialog);
        self.turns += 1;
    }

    pub(in crate::game) fn close(&mut self) {
        self.stack.pop();
        self.turns += 1;
    }

    pub(in crate::game) fn close_all(&mut self) {
        self.stack.clear();
        self.turns += 1;
    }

    pub(in crate::game) fn close_menus(&mut self) {
        if self.stack.iter().any(|dialog| dialog.is_menu) {
            self.stack.retain(|dialog| !dialog.is_menu);
            self.turns += 1;
        }
    }

    pub(in crate::game) fn is_open(&self) -> bool {
        !self.stack.is_empty()
    }

    pub(in crate::game) fn blocks_keys(&self) -> bool {
        self.stack.last().is_some_and(|dialog| !dialog.is_menu)
    }

    pub(in crate::game) fn turns(&self) -> u64 {
        self.turns
    }

    /// What Enter does in the dialog's field.
    pub(in crate::game) fn submit_action() -> Action {
        Submit.into()
    }
}

fn submit(
    _: On<Submit>,
    field: Single<&EditableText>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    if let Some(on_submit) = dialogs
        .stack
        .last()
        .and_then(|dialog| dialog.on_submit.clone())
    {
        dialogs.close();
        commands.queue(on_submit(field.value().to_string()));
    }
}

fn show_dialog(dialogs: Res<Dialogs>, mut views: ResMut<Views>) {
    let Some(dialog) = dialogs.stack.last().cloned() else {
        return;
    };
    let choice = |(index, (label, action))| {
        button(label, action)
            .bright_if(index == 0)
            .default_if(index == 0)
    };
    let choices = dialog.choices.into_iter().enumerate().map(choice);
    let (title, choices) = if dialog.is_menu {
        (heading(dialog.title).centred(), column(choices))
    } else {
        (
            heading(dialog.title),
            row(choices)
                .wrapping()
                .with(|node| node.justify_content = JustifyContent::End),
        )
    };
    let parts = column(dialog.parts)
        .gap(12.0)
        .clipped()
        .with(|node| node.min_height = px(0));
    let sheet = panel([title, parts, choices])
        .gap(14.0)
        .padding(18.0, 16.0)
        .edge(ThemeColour::Button)
        .width(dialog.width);
    let sheet = sheet.with(|node| {
        (node.max_height, node.justify_content) = (percent(100), JustifyContent::Center)
    });
    let backdrop = match dialog.is_menu {
        true => row([sheet.edge(ThemeColour::Accent)])
            .padding(14.0, 58.0)
            .stretched()
            .with(|node| node.justify_content = JustifyContent::End),
        false => row([sheet])
            .centred()
            .fill(ThemeColour::Shade)
            .with(|node| node.border_radius = BorderRadius::ZERO),
    };
    views.show_as(Layer::Dialog, dialogs.turns, backdrop.grow());
}
