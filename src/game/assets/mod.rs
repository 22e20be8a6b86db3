//! Scenarios, sprites, the theme, sounds and translations. All load through the `AssetServer`.

mod art;
mod scenario_file;
#[cfg(feature = "sound")]
mod sounds;
mod source;
mod sprites;
mod text_asset;
mod theme;
mod translations;

pub(super) use art::Art;
use bevy::prelude::*;
pub(super) use scenario_file::{FileContents, ScenarioFile};
#[cfg(feature = "sound")]
pub(super) use sounds::Sounds;
pub(super) use source::{AssetFiles, FolderChanged, ScenarioSource};
pub(super) use sprites::Sprites;
pub(super) use theme::{Theme, ThemeColour};
pub(super) use translations::ActiveLanguage;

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
        translations::plugin,
    ));
    #[cfg(feature = "sound")]
    app.add_plugins(sounds::plugin);
}
