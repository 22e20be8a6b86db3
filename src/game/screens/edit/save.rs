//! Saving and exporting, without ever losing a byte unasked.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;

use super::prompts::AskFor;
use crate::{
    game::{
        OpenScenario,
        action::Action,
        assets::FileContents,
        platform::{
            Clipboard, UserFolder,
            storage::{self, free_path},
        },
        ui::{Dialog, Notice, OpenDialog, widgets::body},
    },
    run::Run,
    scenario::{
        Error, Scenario,
        file::{self, Document, Format},
        judge, toml,
    },
    text::{Phrase, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(save).add_observer(export);
}

#[derive(Event, Clone, Default)]
pub(super) struct Save {
    /// `None` is the subject's own file, or a new one in the player's folder.
    path: Option<PathBuf>,
    /// The player has agreed to replace whatever is there.
    replace: bool,
    /// What follows once the work is safe.
    then: Option<Action>,
}

impl Save {
    pub(super) fn plain() -> Self {
        Self::default()
    }

    pub(super) fn to(path: PathBuf) -> Self {
        Self {
            path: Some(path),
            ..default()
        }
    }
}

#[derive(Event, Clone, Copy)]
pub(super) enum Export {
    Clipboard,
    Pair,
}

pub(in crate::game) fn unsaved_dialog(subject: &OpenScenario, then: Action) -> Dialog {
    Dialog::new(text!("unsaved-title"))
        .part(body(text!("unsaved", title = subject.title())))
        .choice(
            text!("save"),
            Save {
                then: Some(then.clone()),
                ..default()
            },
        )
        .choice(text!("discard"), then)
        .dismiss(text!("cancel"))
}

pub(super) fn default_path(subject: &OpenScenario, home: &UserFolder) -> PathBuf {
    subject.path().map_or_else(
        || free_path(&home.scenarios(), &subject.stem()),
        Path::to_owned,
    )
}

/// What writing to `path` would destroy, if anything.
fn danger(subject: &OpenScenario, path: &Path) -> Option<Phrase> {
    let is_own = subject
        .path()
        .is_some_and(|own| storage::absolute(own) == storage::absolute(path));
    match (!storage::is_missing(path), is_own) {
        (false, _) => None,
        (true, false) => Some(text!("danger-exists", path = path)),
        _ if storage::read(path).ok().as_deref() != subject.bytes() => {
            Some(text!("danger-changed", path = path))
        }
        _ if subject.format() == Some(Format::Judge) => {
            Some(text!("danger-judge-text", path = path))
        }
        _ => None,
    }
}

/// Writes the scenario over the text that it was read from, so that comments and key order stay.
fn write(subject: &mut OpenScenario, path: &Path) -> Result<(), Error> {
    let source = match subject
        .bytes()
        .filter(|_| subject.format() == Some(Format::Toml))
    {
        Some(bytes) => {
            let source = toml::rewrite(&file::decode(bytes)?, subject.scenario())?;
            if bytes.contains(&b'\r') {
                source.replace('\n', "\r\n")
            } else {
                source
            }
        }
        None => toml::write(subject.scenario()),
    };
    // What cannot be read back is not written.
    let document = Arc::new(Document::parse(source.as_bytes(), Some(path), None)?);
    storage::write(path, source.as_bytes())?;
    subject.mark_saved(
        path,
        FileContents {
            document,
            bytes: source.into_bytes().into(),
        },
    );
    Ok(())
}

fn save(
    save: On<Save>,
    home: Res<UserFolder>,
    mut subject: ResMut<OpenScenario>,
    mut commands: Commands,
) {
    let path = save
        .path
        .clone()
        .unwrap_or_else(|| default_path(&subject, &home));
    if let Some(danger) = danger(&subject, &path).filter(|_| !save.replace) {
        let beside = free_path(
            &path.with_file_name(""),
            &path.file_stem().unwrap_or_default().to_string_lossy(),
        );
        let dialog = Dialog::new(text!("danger-title")).part(body(danger));
        let dialog = dialog.part(body(text!("danger-beside", path = beside.as_path())));
        let dialog = dialog.choice(
            text!("save-beside"),
            Save {
                path: Some(beside),
                ..save.clone()
            },
        );
        return commands.trigger(OpenDialog(
            dialog
                .choice(
                    text!("replace"),
                    Save {
                        path: Some(path),
                        replace: true,
                        ..save.clone()
                    },
                )
                .dismiss(text!("cancel")),
        ));
    }
    match write(&mut subject, &path) {
        Ok(()) => {
            commands.trigger(Notice(text!("saved", path = path.as_path())));
            save.then
                .clone()
                .into_iter()
                .for_each(|then| commands.queue(then));
        }
        Err(error) => {
            let dialog = Dialog::new(text!("not-saved"))
                .part(body(error.prose()))
                .part(body(text!("work-is-kept")));
            commands.trigger(OpenDialog(
                dialog
                    .choice(text!("save-as"), AskFor::SavePath)
                    .dismiss(text!("close")),
            ));
        }
    }
}

/// Writes `NAME.in` and `NAME.out`, and returns a notice of it.
pub(in crate::game) fn export_pair(
    scenario: &Scenario,
    folder: &Path,
    name: &str,
) -> Result<Phrase, Error> {
    let path = storage::save_pair(scenario, Run::new(scenario).finish().time(), folder, name)?;
    Ok(text!("exported", path = path.as_path()))
}

fn export(
    export: On<Export>,
    (subject, home): (Res<OpenScenario>, Res<UserFolder>),
    mut clipboard: Clipboard,
    mut commands: Commands,
) {
    let done = judge::write(subject.scenario()).and_then(|judge_text| match *export {
        Export::Pair => export_pair(
            subject.scenario(),
            &default_path(&subject, &home).with_file_name(""),
            &subject.stem(),
        ),
        Export::Clipboard => clipboard.copy(&judge_text).map(|()| text!("copied")),
    });
    match done {
        Ok(notice) => commands.trigger(Notice(notice)),
        Err(error) => commands.trigger(OpenDialog(Dialog::message(
            text!("not-exported"),
            error.prose(),
        ))),
    }
}
