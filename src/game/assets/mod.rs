//! Scenarios, sprites, the theme and translations: where they come from, and how they reload.

mod scenario_file;
mod source;
mod sprites;
mod theme;

use bevy::prelude::*;
pub(super) use scenario_file::{FileContents, ScenarioFile};
pub(super) use source::{AssetFiles, FileChanged, ScenarioSource};
pub(super) use sprites::{Art, SpriteSheets};
pub(super) use theme::{Theme, ThemeColour};

use super::{
    FrameSystems,
    ui::{ActiveLanguage, Problems},
};
use crate::text::{self, Language, text};

const FONT: &[u8] = include_bytes!("../../../assets/fonts/Pretendard-Medium.otf");

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    fonts
        .insert(AssetId::default(), Font::from_bytes(FONT.to_vec()))
        .expect("the default id is always valid");
    app.add_plugins((
        source::plugin,
        scenario_file::plugin,
        theme::plugin,
        sprites::plugin,
    ))
    .add_systems(
        Update,
        load_translations
            .run_if(FileChanged::under("translations/"))
            .in_set(FrameSystems::Receive),
    );
}

fn load_translations(
    files: Res<AssetFiles>,
    mut problems: ResMut<Problems>,
    mut wording: ResMut<ActiveLanguage>,
) {
    for language in Language::ALL {
        let name = format!("translations/{}.ftl", language.code());
        // Only a checkout has these as files.
        let Ok(source) = files.read_text(&name) else {
            continue;
        };
        let fault = text::replace_catalog(language, &source).err();
        problems.set(
            &name,
            fault.map(|cause| text!("bad-asset", file = name.as_str(), cause = cause)),
        );
        wording.set_changed();
    }
}
