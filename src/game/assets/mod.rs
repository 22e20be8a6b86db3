//! Scenarios, chapters, sprites, the theme, sounds and translations, from the program or from a folder.

mod art;
mod audit;
mod chapter;
mod drawing;
mod embedded;
mod folders;
mod font;
mod game_file;
mod scenario_file;
#[cfg(has_sound)]
mod sounds;
mod source;
mod sprites;
mod theme;
mod translations;

pub(super) use art::Art;
#[cfg(not(target_family = "wasm"))]
pub(super) use audit::{all_faults, unknown_palette};
use bevy::{ecs::intern::Interner, prelude::*};
pub(super) use chapter::{Chapter, ChapterId};
pub(super) use folders::AssetFolders;
#[cfg(target_family = "wasm")]
pub(super) use font::set_font;
pub(super) use scenario_file::{FileContents, ScenarioFile};
#[cfg(has_sound)]
pub(super) use sounds::{AMBIENCE, Sounds};
pub(super) use source::{AssetFiles, FolderChanged, ScenarioSource};
pub(super) use sprites::Sprites;
#[cfg(not(target_family = "wasm"))]
pub(super) use theme::LightTheme;
pub(super) use theme::{Palette, Theme, ThemeColour};
pub(super) use translations::ActiveLanguage;

pub(super) fn plugin(app: &mut App) {
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(font::plugin);
    app.add_plugins((
        source::plugin,
        scenario_file::plugin,
        theme::plugin,
        sprites::plugin,
        translations::plugin,
        audit::plugin,
    ));
    #[cfg(has_sound)]
    app.add_plugins(sounds::plugin);
}

/// A name from a file, as a value that is `Copy`. Each distinct name is kept for good.
fn interned(name: &str) -> &'static str {
    static NAMES: Interner<str> = Interner::new();
    NAMES.intern(name).0
}
