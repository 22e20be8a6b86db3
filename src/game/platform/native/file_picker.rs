//! The system's dialog for choosing a file or a folder.

use std::path::PathBuf;

use bevy::{ecs::system::NonSendMarker, prelude::*, tasks::futures_lite::FutureExt};

use crate::game::platform::{FilePicked, Jobs, PickFile, PickFolder};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<PickFile>, mut commands: Commands| {
        commands.run_system_cached_with(open_picker, Wanted::File)
    })
    .add_observer(|_: On<PickFolder>, mut commands: Commands| {
        commands.run_system_cached_with(open_picker, Wanted::Folder)
    });
}

enum Wanted {
    File,
    Folder,
}

#[derive(Component)]
struct OpenPicker;

/// macOS opens its dialog only from the main thread.
fn open_picker(
    In(wanted): In<Wanted>,
    _: NonSendMarker,
    open: Query<(), With<OpenPicker>>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    if open.is_empty() {
        let dialog = rfd::AsyncFileDialog::new();
        let picked = match wanted {
            Wanted::File => dialog.pick_file().boxed(),
            Wanted::Folder => dialog.pick_folder().boxed(),
        };
        commands.spawn((
            OpenPicker,
            jobs.start_action(async { FilePicked(picked.await.map(PathBuf::from)) }),
        ));
    }
}
