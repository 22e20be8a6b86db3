//! The edits that are typed: the title, the guidance and the script.

use bevy::prelude::*;

use super::{
    change::{Change, parse_turns, write_turns},
    commands::EditCommand,
};
use crate::{
    game::{
        action::Action,
        assets::ActiveLanguage,
        open_scenario::OpenScenario,
        ui::{Dialog, OpenDialog},
    },
    scenario::Label,
    text::{Phrase, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask);
}

#[derive(Event, Clone)]
pub(super) enum AskFor {
    Title,
    Guidance,
    Turns,
    /// A script that was refused, so that it need not be typed again, and why.
    TurnsAgain(String, Phrase),
}

fn ask(
    ask: On<AskFor>,
    open: Single<&OpenScenario>,
    language: Res<ActiveLanguage>,
    mut commands: Commands,
) {
    let (scenario, language) = (open.scenario(), **language);
    let label = |title, label: &Label, change: fn(_, String) -> Change| {
        let first = label
            .text()
            .map(|words| words.say(language))
            .unwrap_or_default();
        Dialog::prompt(title, text!("label-advice"), &first, move |typed| {
            EditCommand::Change(change(language, typed))
        })
    };
    let script = |first: String, advice| {
        Dialog::prompt(
            text!("script"),
            advice,
            &first,
            |typed: String| match parse_turns(&typed) {
                Ok(turns) => Action::from(EditCommand::Change(Change::Turns(turns))),
                Err(reason) => AskFor::TurnsAgain(typed, reason).into(),
            },
        )
    };
    let dialog = match ask.clone() {
        AskFor::Title => label(text!("title"), &scenario.notes().title, Change::Title),
        AskFor::Guidance => label(
            text!("guidance"),
            &scenario.notes().guidance,
            Change::Guidance,
        ),
        AskFor::Turns => script(write_turns(scenario.turns()), text!("script-advice")),
        AskFor::TurnsAgain(typed, reason) => script(typed, reason),
    };
    commands.trigger(OpenDialog(dialog.dismiss(text!("cancel")).wide()));
}
