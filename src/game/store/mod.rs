//! Settings and progress, kept in the player's folder.

mod attempts;
mod file;
mod fingerprint;
mod predictions;
mod progress;
mod settings;

pub(super) use attempts::{Attempt, KeepAttempt};
use bevy::prelude::*;
use file::Stored;
pub(super) use file::{Store, Unusable, parse, to_text};
pub(super) use fingerprint::{fingerprint, scripted_fingerprint};
pub(super) use predictions::{Prediction, RecordAnswers};
pub(super) use progress::{Best, Progress, RecordScore, RecordWin, RestoreProgress};
pub(super) use settings::{ArcadeSpeed, ChangeSetting, Control, LanguageOverride, Settings};

use super::{
    platform::{UserFolder, page::StoreChanged},
    problems::StorageFailed,
    states::FrameSystems,
};

pub(super) fn plugin(app: &mut App) {
    let folder = app.world().resource::<UserFolder>().clone();
    app.insert_resource(Store::<Settings>::open(folder.join("settings.toml")))
        .insert_resource(Store::<Progress>::open(folder.join("progress.toml")))
        .add_plugins((
            settings::plugin,
            progress::plugin,
            attempts::plugin,
            predictions::plugin,
        ))
        .add_observer(refresh::<Settings>)
        .add_observer(refresh::<Progress>)
        .add_systems(
            Update,
            (report_trouble::<Settings>, report_trouble::<Progress>).in_set(FrameSystems::Follow),
        );
}

fn refresh<T: Stored>(_: On<StoreChanged>, mut store: ResMut<Store<T>>) {
    store.refresh();
}

fn report_trouble<T: Stored>(
    mut store: ResMut<Store<T>>,
    mut failures: MessageWriter<StorageFailed>,
) {
    if let Some(failure) = store.bypass_change_detection().take_unreported_failure() {
        failures.write(StorageFailed(failure));
    }
}
