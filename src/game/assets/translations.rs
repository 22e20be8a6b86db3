//! The language in use, and the files under `assets/translations/`.

use bevy::prelude::*;

use super::{
    game_file::{self, FileFormat, LoadedFiles, source_of},
    source::AssetFiles,
};
use crate::{
    game::{
        platform::{IS_IN_PAGE, page::SetLanguage},
        states::FrameSystems,
        store::{LanguageOverride, Settings, Store},
    },
    support::{
        Error,
        text::{Language, Phrase, Translation, replace_catalog, text},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(game_file::plugin::<Messages>)
        .init_resource::<ActiveLanguage>()
        .add_systems(
            Update,
            (
                apply_translations,
                choose_language.run_if(resource_changed::<Store<Settings>>),
            )
                .in_set(FrameSystems::Follow),
        );
}

/// It also counts as changed when a translation file is.
#[derive(Resource, Default, PartialEq, Deref)]
pub(in crate::game) struct ActiveLanguage(Language);

#[derive(TypePath, Default)]
pub(super) struct Messages {
    translation: Option<Translation>,
    faults: Vec<Phrase>,
}

impl FileFormat for Messages {
    fn names(_: &AssetFiles) -> Vec<String> {
        Language::ALL
            .map(|language| format!("translations/{}.ftl", language.code()))
            .into()
    }

    fn parse(_: &str, bytes: &[u8]) -> Result<Self, Error> {
        let source = source_of(bytes)?;
        Ok(Self {
            translation: Some(Translation::parse(&source).map_err(Phrase::from)?),
            faults: Translation::unknown_keys(&source)
                .map(|key| text!("unknown-message", key = key))
                .collect(),
        })
    }

    fn faults(&self) -> &[Phrase] {
        &self.faults
    }
}

fn apply_translations(mut files: LoadedFiles<Messages>, mut active: ResMut<ActiveLanguage>) {
    if files.have_changed()
        && let Some(files) = files.all()
    {
        for (language, (_, messages)) in Language::ALL.into_iter().zip(files) {
            replace_catalog(language, messages.translation.clone());
        }
        active.set_changed();
    }
}

fn choose_language(
    settings: Res<Store<Settings>>,
    chosen: Res<LanguageOverride>,
    mut active: ResMut<ActiveLanguage>,
    mut commands: Commands,
) {
    // A link's language is its author's choice, and `--lang` is the player's own.
    let asked = chosen
        .language()
        .filter(|_| !IS_IN_PAGE || settings.language.is_none());
    let language = asked
        .or(settings.language)
        .unwrap_or_else(Language::of_system);
    active.set_if_neq(ActiveLanguage(language));
    commands.trigger(SetLanguage(language));
}
