//! Scenarios, sprites, the theme, sounds and translations. All load through the `AssetServer`.

mod art;
mod chapter;
mod embedded;
mod scenario_file;
#[cfg(has_sound)]
mod sounds;
mod source;
mod sprites;
mod text_asset;
mod theme;
mod translations;

pub(super) use art::Art;
use bevy::prelude::*;
pub(super) use chapter::Chapter;
pub(super) use scenario_file::{FileContents, ScenarioFile};
#[cfg(has_sound)]
pub(super) use sounds::{AMBIENCE, Sounds};
pub(super) use source::{AssetFiles, FolderChanged, ScenarioSource};
pub(super) use sprites::Sprites;
pub(super) use theme::{LightTheme, Theme, ThemeColour};
pub(super) use translations::ActiveLanguage;

/// Makes these the bytes of the font that all text is in.
pub(super) fn set_font(app: &mut App, font: Vec<u8>) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    fonts
        .insert(AssetId::default(), Font::from_bytes(font))
        .expect("the default id is always valid");
}

pub(super) fn plugin(app: &mut App) {
    // A page downloads the font apart from the program, and keeps it from one release to the next.
    #[cfg(not(target_family = "wasm"))]
    set_font(
        app,
        include_bytes!("../../../assets/fonts/Pretendard-Medium.otf").to_vec(),
    );
    app.add_plugins((
        source::plugin,
        scenario_file::plugin,
        theme::plugin,
        sprites::plugin,
        translations::plugin,
    ));
    #[cfg(has_sound)]
    app.add_plugins(sounds::plugin);
}
