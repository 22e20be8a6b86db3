//! The scenario that is open: its edits, its file, and saving it.
//!
//! It is one entity. Whatever should last from one screen to the next while that board stays
//! open, such as the zoom or a game in progress, is a further component of that entity.

mod export;
mod exported_file;
mod history;
mod notes;
mod recovery;
mod reload;
mod save;
mod scenario;
mod titles;

use bevy::prelude::*;
pub(super) use export::{CopyJudgeText, DownloadScenario, Export, ExportJudgeText};
pub(super) use exported_file::ExportFile;
pub(super) use recovery::{AdoptCopy, Recovered, find_recovered};
pub(super) use save::{AfterSaving, AskSavePath, Save, WritesFile};
pub(super) use scenario::EditGroup;
pub(crate) use scenario::OpenScenario;
pub(super) use titles::{name_of, title_of};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        reload::plugin,
        save::plugin,
        export::plugin,
        exported_file::plugin,
        notes::plugin,
        recovery::plugin,
    ))
    .add_observer(close);
}

/// Closes the open scenario, if there is one, and gives up its unsaved edits.
#[derive(Event, Clone)]
pub(super) struct CloseScenario;

fn close(_: On<CloseScenario>, open: Single<Entity, With<OpenScenario>>, mut commands: Commands) {
    commands.trigger(recovery::DeleteCopy);
    commands.entity(*open).despawn();
}
