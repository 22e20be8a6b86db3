//! Settings and progress, kept in the player's folder.

mod file;
mod progress;
mod settings;

use bevy::prelude::*;
pub(super) use file::Store;
pub(super) use progress::{Best, Progress, fingerprint};
pub(super) use settings::{Control, Pace, Settings};

use super::{FrameSystems, platform::UserFolder, ui::Dialog, ui::Dialogs};
use crate::text::{Language, Phrase, text};

pub(super) fn plugin(app: &mut App) {
    let folder = app.world().resource::<UserFolder>().clone();
    app.insert_resource(Store::<Settings>::open(folder.join("settings.toml")))
        .insert_resource(Store::<Progress>::open(folder.join("progress.toml")))
        .add_plugins(settings::plugin)
        .add_systems(Update, tell_of_trouble.in_set(FrameSystems::Follow));
}

/// The language from `--lang`, which wins until the player chooses one.
#[derive(Resource)]
pub(super) struct LanguageOverride(pub(super) Option<Language>);

fn tell_of_trouble(
    mut settings: ResMut<Store<Settings>>,
    mut progress: ResMut<Store<Progress>>,
    mut dialogs: ResMut<Dialogs>,
) {
    let news = [
        settings.bypass_change_detection().take_news(),
        progress.bypass_change_detection().take_news(),
    ];
    if news.iter().any(Option::is_some) {
        dialogs.open(Dialog::message(
            text!("store-title"),
            Phrase::join(news.into_iter().flatten(), "\n\n"),
        ));
    }
}
