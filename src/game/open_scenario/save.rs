//! Saving, without ever losing a byte unasked.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;

use super::scenario::OpenScenario;
use crate::{
    game::{
        action::Action,
        assets::FileContents,
        input::HoldsInput,
        platform::{Jobs, UserFolder, free_path, storage},
        ui::{Dialog, Notice, OpenDialog, widgets::body},
    },
    scenario::{
        Scenario,
        file::{Document, FileKind, has_toml_name},
        toml,
    },
    support::{
        Error, reading,
        text::{Phrase, text},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_about_edits)
        .add_observer(ask_for_path)
        .add_observer(start_saving)
        .add_observer(finish_saving);
}

/// On a job that writes a file for the player. It belongs to no screen, so leaving does not cancel it.
#[derive(Component)]
pub(in crate::game) struct WritesFile;

#[derive(Component)]
struct SavesOpenScenario;

/// Performs an action that would lose unsaved edits, once the player has saved or discarded any.
#[derive(Event, Clone)]
pub(in crate::game) struct AfterSaving(pub(in crate::game) Action);

#[derive(Event, Clone)]
pub(in crate::game) struct AskSavePath;

/// The default saves to the scenario's own file, or to a new one in the player's folder.
#[derive(Event, Clone, Default)]
pub(in crate::game) struct Save {
    path: Option<PathBuf>,
    /// Whether the player typed `path`, and so gets it back to correct.
    is_typed: bool,
    /// The player has agreed to replace the scenario file that is there.
    may_replace: bool,
    /// What follows once the work is safe.
    then: Option<Action>,
}

#[derive(Event, Clone)]
struct Saved {
    open: Entity,
    path: PathBuf,
    contents: FileContents,
    written: Scenario,
    then: Option<Action>,
}

fn ask_about_edits(
    after: On<AfterSaving>,
    open: Option<Single<&OpenScenario>>,
    mut commands: Commands,
) {
    let then = after.0.clone();
    let Some(open) = open.filter(|open| open.is_edited()) else {
        return commands.queue(then);
    };
    let dialog = Dialog::new(text!("unsaved-title"))
        .part(body(text!("unsaved", title = open.title())))
        .choice(
            text!("save"),
            Save {
                then: Some(then.clone()),
                ..default()
            },
        )
        .choice(text!("discard"), then)
        .dismiss(text!("cancel"));
    commands.trigger(OpenDialog(dialog));
}

pub(super) fn default_path(open: &OpenScenario, folder: &UserFolder) -> PathBuf {
    open.path().map_or_else(
        || free_path(&folder.scenarios(), &open.stem()),
        Path::to_owned,
    )
}

fn ask_for_path(
    _: On<AskSavePath>,
    open: Single<&OpenScenario>,
    folder: Res<UserFolder>,
    mut commands: Commands,
) {
    commands.trigger(prompt_with(&default_path(&open, &folder)));
}

fn prompt_with(path: &Path) -> OpenDialog {
    let path = storage::absolute(path);
    path_prompt(
        path.with_file_name(""),
        &storage::as_typed(&path),
        text!("save-as-advice"),
    )
}

/// A bare name stays in `folder`.
fn path_prompt(folder: PathBuf, first: &str, advice: Phrase) -> OpenDialog {
    let on_submit = move |typed: String| match file_named(&folder, &typed) {
        Some(path) => Action::from(Save {
            path: Some(path),
            is_typed: true,
            ..default()
        }),
        None => path_prompt(folder.clone(), &typed, text!("save-as-no-name")).into(),
    };
    OpenDialog(
        Dialog::prompt(text!("save-as"), advice, first, on_submit)
            .dismiss(text!("cancel"))
            .wide(),
    )
}

/// `None` if `typed` is empty or names a folder.
fn file_named(folder: &Path, typed: &str) -> Option<PathBuf> {
    let typed = storage::typed_path(typed);
    let name = typed.to_str()?.rsplit(std::path::is_separator).next()?;
    let path = folder.join(&typed);
    let is_file_name =
        !name.trim_matches(['.', ' ']).is_empty() && name != "~" && !storage::is_folder(&path);
    // What follows a dot is part of the name, unless it is a scenario's own ending.
    let ending = if has_toml_name(&path) { "" } else { "toml" };
    is_file_name.then(|| path.with_added_extension(ending))
}

fn start_saving(
    save: On<Save>,
    open: Single<(Entity, &OpenScenario)>,
    saving: Query<(), With<SavesOpenScenario>>,
    folder: Res<UserFolder>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    if !saving.is_empty() {
        return commands.trigger(Notice(text!("still-saving")));
    }
    let (entity, open, save) = (open.0, open.1.clone(), save.clone());
    let path = save
        .path
        .clone()
        .unwrap_or_else(|| default_path(&open, &folder));
    let work = async move {
        match possible_loss(&open, &path) {
            Some(Loss::Scenario(_)) if save.may_replace => {}
            Some(loss) => return Action::from(loss_question(loss, path, save)),
            None => {}
        }
        match write(&open, &path) {
            Ok(contents) => Saved {
                open: entity,
                path,
                contents,
                written: open.scenario().clone(),
                then: save.then,
            }
            .into(),
            Err(error) => failure(&error, &path).into(),
        }
    };
    commands.spawn((
        SavesOpenScenario,
        WritesFile,
        HoldsInput::default(),
        jobs.start_action(work),
    ));
}

fn finish_saving(saved: On<Saved>, mut open: Query<&mut OpenScenario>, mut commands: Commands) {
    commands.trigger(Notice(text!("saved", path = saved.path.as_path())));
    if let Ok(mut open) = open.get_mut(saved.open) {
        open.mark_saved(&saved.path, saved.contents.clone(), &saved.written);
        if let Some(then) = saved.then.clone() {
            commands.trigger(AfterSaving(then));
        }
    }
}

/// What writing over a file would destroy.
enum Loss {
    /// Another board, or another version of this one, which the player may give up. With the words that say so.
    Scenario(Phrase),
    /// Anything else, such as a program, notes or other cases. Such a file is never replaced.
    OtherText,
}

fn possible_loss(open: &OpenScenario, path: &Path) -> Option<Loss> {
    if !storage::is_file(path) {
        return None;
    }
    let is_scenario = |bytes: &Vec<u8>| {
        Document::parse(bytes, Some(path), None).is_ok_and(|read| read.kind() == FileKind::Scenario)
    };
    let Some(bytes) = storage::read(path).ok().filter(is_scenario) else {
        return Some(Loss::OtherText);
    };
    let is_own = open
        .path()
        .is_some_and(|own| storage::absolute(own) == storage::absolute(path));
    let is_as_read = !open.misses_outside_change()
        && open.contents().is_some_and(|known| *known.bytes == *bytes);
    match (is_own, is_as_read) {
        (true, true) => None,
        (true, false) => Some(Loss::Scenario(text!("danger-changed", path = path))),
        (false, _) => Some(Loss::Scenario(text!("danger-exists", path = path))),
    }
}

fn loss_question(loss: Loss, path: PathBuf, save: Save) -> OpenDialog {
    let beside = free_path(
        &path.with_file_name(""),
        &path.file_stem().unwrap_or_default().to_string_lossy(),
    );
    let retype = save.is_typed.then(|| prompt_with(&path));
    let keep_both = |title, words| {
        Dialog::new(title)
            .part(body(words))
            .part(body(text!("danger-beside", path = beside.as_path())))
            .choice(
                text!("save-beside"),
                Save {
                    path: Some(beside.clone()),
                    ..save.clone()
                },
            )
    };
    let dialog = match loss {
        Loss::OtherText => keep_both(
            text!("other-text-title"),
            text!("other-text", path = path.as_path()),
        ),
        Loss::Scenario(words) => keep_both(text!("danger-title"), words).choice(
            text!("replace"),
            Save {
                path: Some(path),
                may_replace: true,
                ..save
            },
        ),
    };
    OpenDialog(match retype {
        Some(prompt) => dialog.choice(text!("cancel"), prompt),
        None => dialog.dismiss(text!("cancel")),
    })
}

fn failure(error: &Error, path: &Path) -> OpenDialog {
    let dialog = Dialog::new(text!("not-saved"))
        .part(body(error.prose()))
        .part(body(text!("work-is-kept")));
    OpenDialog(
        dialog
            .choice(text!("save-as"), prompt_with(path))
            .dismiss(text!("close")),
    )
}

/// The scenario written over the text that it was read from, so that comments and key order stay.
pub(super) fn source_of(open: &OpenScenario) -> Result<String, Error> {
    let as_read = open
        .contents()
        .filter(|contents| contents.document.kind() == FileKind::Scenario);
    let Some(FileContents { bytes, .. }) = as_read else {
        return Ok(toml::write(open.scenario()));
    };
    let source = toml::rewrite(&reading::decode(bytes)?, open.scenario())?;
    Ok(if bytes.contains(&b'\r') {
        source.replace('\n', "\r\n")
    } else {
        source
    })
}

fn write(open: &OpenScenario, path: &Path) -> Result<FileContents, Error> {
    let source = source_of(open)?;
    // What cannot be read back is not written.
    let document = Arc::new(Document::parse(source.as_bytes(), Some(path), None)?);
    storage::write(path, source.as_bytes())?;
    Ok(FileContents {
        document,
        bytes: source.into_bytes().into(),
    })
}
