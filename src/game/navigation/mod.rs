//! Moving between screens, and getting boards in: by name, path, drop or paste.

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{
    FrameSystems, OpenScenario, Screen,
    action::Action,
    assets::{Art, AssetFiles, ScenarioFile, ScenarioSource},
    input::{AddShortcuts, Chord, HoldsInput, Shortcut},
    platform::{Awake, FilePicked, PickFile, RequestPaste, TextPasted, storage::typed_path},
    screens::edit,
    screens::gallery::{BoardList, Gallery},
    screens::watch::WatchMode,
    ui::{Dialog, Dialogs, Element, Notice, OpenDialog, ShowKeys, widgets::icon_button},
};
use crate::text::{Phrase, text};

pub(super) fn plugin(app: &mut App) {
    use Screen::*;
    app.add_observer(go)
        .add_observer(leave)
        .add_observer(depart)
        .add_observer(show)
        .add_observer(paste)
        .add_observer(ask_for_path)
        .add_observer(browse)
        .add_systems(
            PreUpdate,
            (answer_window, finish_opening)
                .chain()
                .in_set(FrameSystems::Receive),
        )
        .add_shortcuts(
            &[Menu, Gallery, Settings, Watch, Play, Edit],
            [
                Shortcut::new(text!("key-open"), AskForPath).key(Chord::ctrl('O')),
                Shortcut::new(text!("key-paste"), RequestPaste).key(Chord::ctrl('V')),
                Shortcut::new(text!("quit"), Leave(Destination::Quit)).key(Chord::ctrl('Q')),
                Shortcut::new(text!("keys"), ShowKeys)
                    .key('?')
                    .key(KeyCode::F1),
            ],
        )
        .add_shortcuts(
            &[Gallery, Settings],
            [Shortcut::new(text!("back"), GoTo(Menu)).escape()],
        );
}

/// Changes the screen and keeps what is open.
#[derive(Event, Clone, Copy)]
pub(super) struct GoTo(pub(super) Screen);

/// Closes what is open, asking first if it has unsaved edits.
#[derive(Event, Clone)]
pub(super) struct Leave(pub(super) Destination);

#[derive(Event, Clone)]
struct Depart(Destination);

#[derive(Clone)]
pub(super) enum Destination {
    /// The list or the menu that the board was opened from.
    Back,
    Open(ScenarioSource, Screen),
    Quit,
}

/// Opens a subject that is already loaded.
#[derive(Event, Clone)]
pub(super) struct Show {
    pub(super) subject: OpenScenario,
    pub(super) screen: Screen,
}

#[derive(Event, Clone)]
pub(super) struct AskForPath;

/// A file that is being read in the background.
#[derive(Resource)]
pub(super) struct Opening {
    origin: ScenarioSource,
    file: Handle<ScenarioFile>,
    screen: Screen,
}

pub(super) fn back_button(action: impl Into<Action>) -> Element {
    icon_button(Art::Back, text!("back"), action)
}

fn go(go: On<GoTo>, mut next: ResMut<NextState<Screen>>, mut awake: ResMut<Awake>) {
    next.set(go.0);
    awake.keep();
}

fn leave(leave: On<Leave>, subject: Option<Res<OpenScenario>>, mut commands: Commands) {
    let depart = Depart(leave.0.clone());
    match subject.filter(|subject| subject.is_edited()) {
        Some(subject) => {
            commands.trigger(OpenDialog(edit::unsaved_dialog(&subject, depart.into())))
        }
        None => commands.trigger(depart),
    }
}

fn depart(
    depart: On<Depart>,
    (files, server): (Res<AssetFiles>, Res<AssetServer>),
    (subject, gallery): (Option<ResMut<OpenScenario>>, Res<Gallery>),
    mut exit: MessageWriter<AppExit>,
    mut commands: Commands,
) {
    match depart.0.clone() {
        Destination::Quit => _ = exit.write(AppExit::Success),
        Destination::Open(origin, screen) => {
            commands.spawn(HoldsInput::default());
            commands.insert_resource(Opening {
                file: ScenarioFile::load(&origin, &files, &server),
                origin,
                screen,
            });
        }
        Destination::Back => {
            subject
                .into_iter()
                .for_each(|mut subject| subject.discard_edits());
            commands.trigger(GoTo(if gallery.shelf().is_some() {
                Screen::Gallery
            } else {
                Screen::Menu
            }));
        }
    }
}

fn show(
    show: On<Show>,
    mut visits: Local<u64>,
    mut gallery: ResMut<Gallery>,
    mut showing: ResMut<WatchMode>,
    mut commands: Commands,
) {
    let must_pick = show.subject.case().is_none();
    if show.subject.cases().len() > 1 {
        gallery.turn_to(Some(BoardList::Cases(show.screen)));
    } else if matches!(gallery.shelf(), Some(BoardList::Cases(_))) {
        gallery.turn_to(None);
    }
    *visits += 1;
    *showing = WatchMode::default();
    commands.insert_resource(show.subject.clone().on_visit(*visits));
    commands.trigger(GoTo(if must_pick {
        Screen::Gallery
    } else {
        show.screen
    }));
}

fn finish_opening(
    opening: If<Res<Opening>>,
    assets: Res<Assets<ScenarioFile>>,
    mut awake: ResMut<Awake>,
    holds: Query<Entity, With<HoldsInput>>,
    mut commands: Commands,
) {
    awake.keep();
    let Some(file) = assets.get(&opening.file) else {
        return;
    };
    commands.remove_resource::<Opening>();
    holds
        .iter()
        .for_each(|hold| commands.entity(hold).despawn());
    match file.0.clone() {
        Ok(contents) => {
            commands.trigger(Show {
                subject: OpenScenario::loaded(Some(opening.origin.clone()), contents),
                screen: opening.screen,
            });
        }
        Err(error) => commands.trigger(OpenDialog(Dialog::message(
            text!("cannot-open"),
            error.prose(),
        ))),
    }
}

fn open(origin: ScenarioSource) -> Leave {
    Leave(Destination::Open(origin, Screen::Watch))
}

fn answer_window(
    mut closes: MessageReader<WindowCloseRequested>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut commands: Commands,
) {
    if closes.read().count() > 0 {
        commands.trigger(Leave(Destination::Quit));
    }
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(open(ScenarioSource::File(path_buf.clone(), None)));
        }
    }
}

fn paste(pasted: On<TextPasted>, dialogs: Res<Dialogs>, mut commands: Commands) {
    if dialogs.blocks_keys() {
        return;
    }
    if pasted.0.trim().is_empty() {
        commands.trigger(Notice(text!("clipboard-empty")));
    } else {
        commands.trigger(open(ScenarioSource::Pasted(pasted.0.as_str().into())));
    }
}

fn ask_for_path(_: On<AskForPath>, mut commands: Commands) {
    commands.trigger(OpenDialog(path_prompt(text!("open-advice"))));
}

fn path_prompt(advice: Phrase) -> Dialog {
    let on_submit = |typed: String| open(ScenarioSource::File(typed_path(&typed), None));
    let prompt = Dialog::prompt(text!("open-file"), advice, "", on_submit);
    prompt
        .choice(text!("browse"), PickFile)
        .dismiss(text!("cancel"))
}

fn browse(picked: On<FilePicked>, mut commands: Commands) {
    match picked.0.clone() {
        Some(path) => commands.trigger(open(ScenarioSource::File(path, None))),
        None => commands.trigger(OpenDialog(path_prompt(text!("nothing-picked")))),
    }
}
