//! The language in use, and the files under `assets/translations/`.

use bevy::prelude::*;

use super::text_asset::{self, TextFiles, TextFormat};
use crate::{
    game::{
        platform::page::SetLanguage,
        states::FrameSystems,
        store::{LanguageOverride, Settings, Store},
    },
    support::text::{self, Language, Translation},
};

pub(super) fn plugin(app: &mut App) {
    text_asset::load::<Messages>(
        app,
        Language::ALL.map(|language| format!("translations/{}.ftl", language.code())),
    );
    app.init_resource::<ActiveLanguage>().add_systems(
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
struct Messages(Option<Translation>);

impl TextFormat for Messages {
    fn parse(source: &str) -> Result<Self, String> {
        Translation::parse(source).map(Some).map(Self)
    }
}

fn apply_translations(mut files: TextFiles<Messages>, mut active: ResMut<ActiveLanguage>) {
    if files.have_changed()
        && let Some(files) = files.all()
    {
        for (language, messages) in Language::ALL.into_iter().zip(files) {
            text::replace_catalog(language, messages.0.clone());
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
    let language = chosen
        .language()
        .or(settings.language)
        .unwrap_or_else(Language::of_system);
    active.set_if_neq(ActiveLanguage(language));
    commands.trigger(SetLanguage(language));
}
