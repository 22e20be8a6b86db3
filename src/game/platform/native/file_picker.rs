//! The system's dialog for choosing a file.

use std::path::PathBuf;

use bevy::{ecs::system::NonSendMarker, prelude::*};

use crate::game::platform::{FilePicked, Jobs, PickFile};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<PickFile>, mut commands: Commands| {
        commands.run_system_cached(open_picker)
    });
}

#[derive(Component)]
struct OpenPicker;

/// macOS opens its dialog only from the main thread.
fn open_picker(
    _: NonSendMarker,
    open: Query<(), With<OpenPicker>>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    if open.is_empty() {
        let picked = rfd::AsyncFileDialog::new().pick_file();
        commands.spawn((
            OpenPicker,
            jobs.start_action(async { FilePicked(picked.await.map(PathBuf::from)) }),
        ));
    }
}
