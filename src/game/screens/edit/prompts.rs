//! The edits that are typed: the title, the guidance, the script and the file's name.

use bevy::prelude::*;

use super::{
    change::{Change, parse_turns, write_turns},
    draft::EditCommand,
    save::{Save, default_path},
};
use crate::{
    game::{
        OpenScenario,
        action::Action,
        assets::ActiveLanguage,
        platform::UserFolder,
        platform::storage::{self, typed_path},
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
    SavePath,
}

fn ask(
    ask: On<AskFor>,
    (subject, home, wording): (Res<OpenScenario>, Res<UserFolder>, Res<ActiveLanguage>),
    mut commands: Commands,
) {
    let (scenario, language) = (subject.scenario(), **wording);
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
        AskFor::SavePath => {
            let suggested = default_path(&subject, &home);
            let suggested = storage::absolute(&suggested);
            let first = suggested.display().to_string();
            Dialog::prompt(
                text!("save-as"),
                text!("save-as-advice"),
                &first,
                move |typed| {
                    let path = suggested.with_file_name("").join(typed_path(&typed));
                    Save::to(if path.extension().is_some() {
                        path
                    } else {
                        path.with_extension("toml")
                    })
                },
            )
        }
    };
    commands.trigger(OpenDialog(dialog.dismiss(text!("cancel")).wide()));
}
