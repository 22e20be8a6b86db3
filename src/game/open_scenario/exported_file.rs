//! Handing the player a file that the game has made, such as a picture.

use std::sync::Arc;

use bevy::prelude::*;

use super::{export::report, save::WritesFile};
use crate::{
    game::{
        platform::{Jobs, UserFolder, storage},
        ui::Notice,
    },
    support::text::text,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export_file);
}

/// It never replaces another file.
#[derive(Event, Clone)]
pub(in crate::game) struct ExportFile {
    pub(in crate::game) name: String,
    pub(in crate::game) extension: &'static str,
    pub(in crate::game) bytes: Arc<[u8]>,
}

fn export_file(
    file: On<ExportFile>,
    folder: Res<UserFolder>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let (
        ExportFile {
            name,
            extension,
            bytes,
        },
        folder,
    ) = (file.clone(), folder.exports());
    let work = async move {
        let path = storage::export(&folder, &name, extension, &bytes);
        report(path.map(|path| Notice(text!("file-exported", path = path.as_path()))))
    };
    commands.spawn((WritesFile, jobs.start_action(work)));
}
