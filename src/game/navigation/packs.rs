//! Opening a pack, and going from one of its boards to the next.

use std::{
    path::PathBuf,
    sync::{Arc, OnceLock},
};

use bevy::prelude::*;

use super::{
    destination::{Destination, WatchMode},
    history::{GoTo, Navigation, SelectEntry, ShowScenario},
};
use crate::{
    game::{
        action::Action,
        input::{AddShortcuts, HoldsInput, Shortcut},
        open_scenario::{AfterSaving, CloseScenario, OpenScenario},
        platform::{Jobs, storage},
        states::Screen,
        store::{fingerprint, scripted_fingerprint},
        ui::OpenDialog,
    },
    share::pack::{Pack, PackMode},
    support::{
        Error,
        text::{Phrase, text},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_folder)
        .add_observer(open_next)
        .add_shortcuts(
            &[Screen::Watch, Screen::Predict, Screen::Play],
            [Shortcut::new(text!("key-next-board"), NextInPack)
                .key('N')
                .once()],
        );
}

#[derive(Clone)]
pub(crate) struct OpenPack {
    pub(crate) pack: Arc<Pack>,
    pub(in crate::game) mode: PackMode,
    /// The board that the player is at.
    pub(in crate::game) selected: usize,
    /// One for each board.
    fingerprints: Arc<[CachedFingerprints]>,
}

/// The gallery asks for these in every frame, and hashing a large board takes longer than a frame.
#[derive(Default)]
struct CachedFingerprints {
    plain: OnceLock<String>,
    scripted: OnceLock<String>,
}

impl OpenPack {
    pub(in crate::game) fn new(pack: Pack, mode: PackMode) -> Self {
        Self {
            fingerprints: pack.boards().iter().map(|_| default()).collect(),
            pack: pack.into(),
            mode,
            selected: 0,
        }
    }

    pub(crate) async fn read(folder: PathBuf, mode: PackMode) -> Result<Self, Error> {
        let folder = storage::absolute(&folder);
        Ok(Self::new(
            Pack::read(&folder, storage::list(&folder)).await?,
            mode,
        ))
    }

    pub(in crate::game) fn with_mode(&self, mode: PackMode) -> Self {
        Self {
            mode,
            ..self.clone()
        }
    }

    pub(in crate::game) fn with_selected(&self, selected: usize) -> Self {
        Self {
            selected,
            ..self.clone()
        }
    }

    /// What the best game on the board of this index is stored under.
    pub(in crate::game) fn fingerprint(&self, index: usize) -> &str {
        let cached = &self.fingerprints[index].plain;
        cached.get_or_init(|| fingerprint(&self.pack.boards()[index]))
    }

    /// What the predictions for the board of this index are stored under.
    pub(in crate::game) fn scripted_fingerprint(&self, index: usize) -> &str {
        let cached = &self.fingerprints[index].scripted;
        cached.get_or_init(|| scripted_fingerprint(&self.pack.boards()[index]))
    }

    /// Opens the board of this index.
    pub(in crate::game) fn showing(&self, index: usize) -> ShowScenario {
        ShowScenario {
            scenario: OpenScenario::of(self.pack.boards()[index].clone()),
            destination: match self.mode {
                PackMode::Play => Destination::PLAY,
                PackMode::Predict => Destination::Predict,
                PackMode::Watch => Destination::Watch(WatchMode::OwnRun { paused_at: Some(0) }),
            },
        }
    }

    /// What the button for [`NextInPack`] says.
    pub(in crate::game) fn next_label(&self) -> Phrase {
        if self.has_next() {
            text!("next-board")
        } else {
            text!("to-pack")
        }
    }

    fn has_next(&self) -> bool {
        self.selected + 1 < self.pack.boards().len()
    }
}

#[derive(Event, Clone)]
pub(super) struct OpenFolder(pub(super) PathBuf);

/// After the last board, this goes back to the list.
#[derive(Event, Clone)]
pub(in crate::game) struct NextInPack;

fn open_folder(
    open: On<OpenFolder>,
    screen: Res<State<Screen>>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let reading = OpenPack::read(open.0.clone(), PackMode::Play);
    let work = async {
        match reading.await {
            Ok(pack) => Action::from(GoTo(Destination::Pack(pack))),
            Err(error) => OpenDialog::error(text!("cannot-open"), &error).into(),
        }
    };
    commands.spawn((
        jobs.start_action(work),
        HoldsInput::default(),
        DespawnOnExit(**screen),
    ));
}

fn open_next(_: On<NextInPack>, navigation: Res<Navigation>, mut commands: Commands) {
    match navigation.pack() {
        Some(open) if open.has_next() => {
            let next = open.selected + 1;
            let go_on = Action::from(CloseScenario)
                .then(SelectEntry(next))
                .then(open.showing(next));
            commands.trigger(AfterSaving(go_on));
        }
        Some(open) => commands.trigger(GoTo(Destination::Pack(open.clone()))),
        None => {}
    }
}
