//! Getting boards in: by name, path, drop or paste.

use std::path::PathBuf;

use bevy::prelude::*;

#[cfg(not(target_family = "wasm"))]
use super::program::{CheckProgram, open_as_program};
use super::{
    backup::{RestoreBackup, is_backup},
    destination::Destination,
    history::ShowScenario,
    packs::OpenFolder,
    sharing::open_code,
};
#[cfg(not(target_family = "wasm"))]
use crate::game::platform::checker::Submission;
use crate::{
    game::{
        action::Action,
        assets::{AssetFiles, ScenarioFile, ScenarioSource},
        input::HoldsInput,
        open_scenario::OpenScenario,
        platform::{
            Awake, FilePicked, IS_IN_PAGE, PickFile, PickFolder, TextPasted, page::FileReceived,
            storage,
        },
        states::{FrameSystems, Screen},
        ui::{Dialog, Dialogs, Notice, OpenDialog},
    },
    share::Shared,
    support::text::{Phrase, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_opening)
        .add_observer(open_path)
        .add_observer(open_text)
        .add_observer(open_pasted)
        .add_observer(open_picked)
        .add_observer(open_received)
        .add_observer(ask_for_path)
        .add_systems(
            PreUpdate,
            (open_dropped, finish_opening)
                .chain()
                .in_set(FrameSystems::Receive),
        );
}

/// Reads a board in the background, and then shows it.
#[derive(Event, Clone)]
pub(in crate::game) struct OpenSource {
    source: ScenarioSource,
    destination: Destination,
    /// The path as the player typed it, to correct if it fails.
    typed: Option<String>,
}

impl OpenSource {
    pub(in crate::game) fn new(source: ScenarioSource, destination: Destination) -> Self {
        Self {
            source,
            destination,
            typed: None,
        }
    }

    pub(in crate::game) fn file(path: PathBuf) -> Self {
        Self::new(ScenarioSource::File(path, None), Destination::WATCH)
    }
}

/// Opens whatever is at a path that the player gave.
#[derive(Event, Clone)]
struct OpenPath {
    path: PathBuf,
    typed: Option<String>,
}

/// Opens what the player has pasted.
#[derive(Event, Clone)]
struct OpenText(String);

fn open_path(
    open: On<OpenPath>,
    #[cfg(not(target_family = "wasm"))] screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let OpenPath { path, typed } = open.clone();
    if is_backup(&path) {
        return commands.trigger(RestoreBackup { path, bytes: None });
    }
    #[cfg(not(target_family = "wasm"))]
    if let Some(check) = open_as_program(path.clone(), **screen) {
        return commands.queue(check);
    }
    if !IS_IN_PAGE && storage::is_folder(&path) {
        commands.trigger(OpenFolder(path));
    } else {
        commands.trigger(OpenSource {
            typed,
            ..OpenSource::file(path)
        });
    }
}

#[derive(Event, Clone)]
pub(in crate::game) struct AskForPath;

/// A file that is being read.
#[derive(Component)]
#[require(HoldsInput)]
struct Opening {
    request: OpenSource,
    file: Handle<ScenarioFile>,
}

fn start_opening(
    request: On<OpenSource>,
    earlier: Query<Entity, With<Opening>>,
    screen: Res<State<Screen>>,
    files: Res<AssetFiles>,
    server: Res<AssetServer>,
    mut commands: Commands,
) {
    for opening in earlier {
        commands.entity(opening).despawn();
    }
    let file = ScenarioFile::load(&request.source, &files, &server);
    commands.spawn((
        Opening {
            request: request.clone(),
            file,
        },
        DespawnOnExit(**screen),
    ));
}

fn finish_opening(
    opening: Single<(Entity, &Opening)>,
    assets: Res<Assets<ScenarioFile>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let (entity, Opening { request, file }) = *opening;
    awake.keep();
    let Some(file) = assets.get(file) else { return };
    commands.entity(entity).try_despawn();
    let OpenSource {
        source,
        destination,
        typed,
    } = request.clone();
    match (file.contents(), typed) {
        (Ok(contents), _) => {
            commands.trigger(ShowScenario {
                scenario: OpenScenario::loaded(Some(source), contents.clone(), None),
                destination,
            });
            if let [first, others @ ..] = contents.document.notes() {
                let more = (!others.is_empty()).then(|| "…".into());
                let note = Phrase::join([first.clone()].into_iter().chain(more), " ");
                commands.trigger(Notice(text!("note", note = note)));
            }
        }
        (Err(error), Some(typed)) => commands.trigger(path_prompt(&typed, error.prose())),
        (Err(error), None) => commands.trigger(OpenDialog::error(text!("cannot-open"), error)),
    }
}

fn open_dropped(
    mut drops: MessageReader<FileDragAndDrop>,
    dialogs: Res<Dialogs>,
    mut commands: Commands,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            if dialogs.holds_typing() {
                commands.trigger(OpenDialog(Dialog::message(
                    text!("cannot-open"),
                    text!("drop-while-typing"),
                )));
            } else {
                commands.trigger(OpenPath {
                    path: path_buf.clone(),
                    typed: None,
                });
            }
        }
    }
}

fn open_pasted(pasted: On<TextPasted>, dialogs: Res<Dialogs>, mut commands: Commands) {
    if !dialogs.blocks_keys() {
        commands.trigger(OpenText(pasted.0.clone()));
    }
}

fn open_text(
    open: On<OpenText>,
    #[cfg(not(target_family = "wasm"))] screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let pasted = open.0.as_str();
    commands.queue(match pasted.trim() {
        "" => Action::from(Notice(text!("clipboard-empty"))),
        code if Shared::is_code(code) => open_code(code),
        #[cfg(not(target_family = "wasm"))]
        _ if **screen == Screen::Check => CheckProgram(Submission::Pasted(pasted.into())).into(),
        _ => OpenSource::new(ScenarioSource::Pasted(pasted.into()), Destination::WATCH).into(),
    });
}

fn open_picked(picked: On<FilePicked>, mut commands: Commands) {
    match picked.0.clone() {
        Some(path) => commands.trigger(OpenPath { path, typed: None }),
        None => commands.trigger(Notice(text!("nothing-picked"))),
    }
}

fn open_received(received: On<FileReceived>, mut commands: Commands) {
    let name = PathBuf::from(&received.name);
    match received.bytes.clone() {
        Ok(bytes) if is_backup(&name) => commands.trigger(RestoreBackup {
            path: name,
            bytes: Some(bytes),
        }),
        Ok(bytes) => commands.trigger(OpenSource::new(
            ScenarioSource::Received(name, bytes),
            Destination::WATCH,
        )),
        Err(error) => commands.trigger(OpenDialog::error(
            text!("cannot-open"),
            &error.in_file(Some(&name)),
        )),
    }
}

fn ask_for_path(_: On<AskForPath>, mut commands: Commands) {
    if IS_IN_PAGE {
        commands.trigger(PickFile);
    } else {
        commands.trigger(path_prompt("", text!("open-advice")));
    }
}

fn path_prompt(first: &str, advice: Phrase) -> OpenDialog {
    let on_submit = |typed: String| match storage::typed_path(&typed) {
        path if Shared::is_code(&typed) && storage::is_missing(&path) => open_code(&typed),
        path if path.as_os_str().is_empty() => path_prompt("", text!("open-advice")).into(),
        path => OpenPath {
            path,
            typed: Some(typed),
        }
        .into(),
    };
    let prompt = Dialog::prompt(text!("open-file"), advice, first, on_submit)
        .on_pasted_lines(|pasted| OpenText(pasted).into());
    OpenDialog(
        prompt
            .side_choice(text!("browse"), PickFile)
            .side_choice(text!("browse-folder"), PickFolder)
            .dismiss(text!("cancel")),
    )
}
