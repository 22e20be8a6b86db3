//! The edits that are typed: the title, the guidance, the body and the script.

use bevy::prelude::*;

use super::{
    change::{Change, parse_turns, write_turns},
    commands::EditCommand,
};
use crate::{
    game::{
        action::Action,
        open_scenario::OpenScenario,
        ui::{Dialog, LONGEST_LINE, Notice, OpenDialog},
    },
    scenario::{Direction, Label, Scenario},
    support::text::{Language, Phrase, printable, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask);
}

#[derive(Event, Clone)]
pub(super) enum AskFor {
    Title(Language),
    Guidance(Language),
    Turns,
    /// A script that was refused, so that it need not be typed again, and why.
    TurnsAgain(String, Phrase),
    Body,
    BodyAgain(String, Phrase),
}

fn ask(ask: On<AskFor>, open: Single<&OpenScenario>, mut commands: Commands) {
    let notes = open.scenario().notes();
    let words_of =
        |label: &Label, language| printable(label.written_in(language)).replace('\n', " ");
    let label = |name: Phrase, language: Language, change: fn(_, String) -> Change, first: &str| {
        let title = text!("label-in", label = name, language = language.own_name());
        Dialog::prompt(title, text!("label-advice"), first, move |typed| {
            EditCommand::Change(change(language, typed))
        })
    };
    let first = match &*ask {
        AskFor::Title(language) => words_of(&notes.title, *language),
        AskFor::Guidance(language) => words_of(&notes.guidance, *language),
        AskFor::Turns => write_turns(open.scenario().turns()),
        AskFor::Body => Direction::arrows(open.scenario().body()),
        AskFor::TurnsAgain(typed, _) | AskFor::BodyAgain(typed, _) => typed.clone(),
    };
    let dialog = match &*ask {
        AskFor::TurnsAgain(_, reason) => script_prompt(reason.clone(), &first),
        AskFor::BodyAgain(_, reason) => body_prompt(open.scenario(), reason.clone(), &first),
        _ if first.chars().nth(LONGEST_LINE).is_some() => {
            return commands.trigger(Notice(text!("too-long-for-line", limit = LONGEST_LINE)));
        }
        AskFor::Title(language) => label(text!("title"), *language, Change::Title, &first),
        AskFor::Guidance(language) => label(text!("guidance"), *language, Change::Guidance, &first),
        AskFor::Body => body_prompt(open.scenario(), text!("body-advice"), &first),
        AskFor::Turns => script_prompt(text!("script-advice"), &first),
    };
    commands.trigger(OpenDialog(dialog.dismiss(text!("cancel")).wide()));
}

fn script_prompt(advice: Phrase, first: &str) -> Dialog {
    Dialog::prompt(
        text!("script"),
        advice,
        first,
        |typed: String| match parse_turns(&typed) {
            Ok(turns) => Action::from(EditCommand::Change(Change::Turns(turns))),
            Err(reason) => AskFor::TurnsAgain(typed, reason).into(),
        },
    )
}

fn body_prompt(scenario: &Scenario, advice: Phrase, first: &str) -> Dialog {
    let scenario = scenario.clone();
    Dialog::prompt(text!("body"), advice, first, move |typed: String| {
        let change = Direction::from_arrows(&typed)
            .map(Change::Body)
            .ok_or(text!("body-advice"));
        match change.and_then(|change| change.clone().apply(&scenario).and(Ok(change))) {
            Ok(change) => Action::from(EditCommand::Change(change)),
            Err(reason) => AskFor::BodyAgain(typed, reason).into(),
        }
    })
}
