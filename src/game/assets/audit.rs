//! What is wrong in the folders of assets, so that no tweak is ignored in silence.

use bevy::prelude::*;

#[cfg(not(target_family = "wasm"))]
use super::theme::Palette;
use super::{
    chapter::{Chapter, ChapterId},
    drawing::{self, Drawing},
    font,
    game_file::{FileFormat, interpret},
    source::{AssetFiles, FolderChanged},
    theme::{self, Theme, ThemeFile},
    translations::Messages,
};
#[cfg(not(target_family = "wasm"))]
use crate::scenario::Scenario;
use crate::{
    game::{problems::ProblemChanged, states::FrameSystems},
    scenario::toml::near_name,
    solve::mistakes::Mistake,
    support::{
        Error, Named,
        text::{Phrase, text},
    },
};

/// A card in the window has room for this many.
const MOST_SHOWN: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        report
            .run_if(run_once.or_eager(on_message::<FolderChanged>))
            .in_set(FrameSystems::Receive),
    );
}

/// The loaders report the faults within the other files.
fn report(files: Res<AssetFiles>, mut problems: MessageWriter<ProblemChanged>) {
    let mut notes = loose_ends(&files);
    if notes.len() > MOST_SHOWN {
        let more = text!("more-faults", count = notes.len() - MOST_SHOWN);
        notes.splice(MOST_SHOWN.., [more]);
    }
    problems.write(ProblemChanged {
        topic: "assets".into(),
        problem: (!notes.is_empty()).then(|| Phrase::join(notes, "\n")),
    });
}

/// Every fault, for a command to print.
#[cfg(not(target_family = "wasm"))]
pub(in crate::game) fn all_faults(files: &AssetFiles) -> Vec<Phrase> {
    fn faults<F: FileFormat>(files: &AssetFiles) -> Vec<Phrase> {
        let on_disk = F::names(files)
            .into_iter()
            .filter(|name| files.disk_file(name).is_some());
        on_disk
            .filter_map(|name| interpret::<F>(&name, files.read_bytes(&name)).1)
            .collect()
    }
    [
        faults::<ThemeFile>(files),
        faults::<Drawing>(files),
        faults::<Messages>(files),
        #[cfg(has_sound)]
        faults::<super::sounds::SoundFile>(files),
        loose_ends(files),
    ]
    .concat()
}

/// What to say if the theme has no palette of the name that a board gives.
#[cfg(not(target_family = "wasm"))]
pub(in crate::game) fn unknown_palette(scenario: &Scenario, files: &AssetFiles) -> Option<Phrase> {
    let palette = Palette::of(scenario)?;
    theme_of(files).lacks(palette)
}

fn theme_of(files: &AssetFiles) -> Theme {
    interpret::<ThemeFile>(theme::FILE, files.read_bytes(theme::FILE))
        .0
        .normal_theme()
}

/// The faults that no loader sees.
fn loose_ends(files: &AssetFiles) -> Vec<Phrase> {
    if files.names_on_disk().is_empty() {
        return Vec::new();
    }
    let stands_in = |name: &str, read: &dyn Fn() -> Option<Error>| {
        let cause = files
            .disk_file(name)
            .and_then(|_| read())?
            .in_file(None)
            .prose();
        Some(text!("bad-asset", file = name, cause = cause))
    };
    let broken = |id| stands_in(&ChapterId::file(id), &|| Chapter::read(id, files).err());
    let mut notes = Vec::from_iter(Chapter::ids(files).into_iter().filter_map(broken));
    notes.extend(stands_in(font::FILE, &|| font::read(files).err()));
    notes.extend(chapter_faults(files));
    notes.extend(unused_files(files));
    notes
}

fn chapter_faults(files: &AssetFiles) -> Vec<Phrase> {
    let (chapters, theme) = (Chapter::all(files), theme_of(files));
    let levels = |chapter: &Chapter| files.built_in(&chapter.id().folder()).len();
    let all_levels: usize = chapters.iter().map(levels).sum();
    let faults = |chapter: &Chapter| {
        let (landmark, others) = (chapter.landmark(), all_levels - levels(chapter));
        let faults = [
            theme.lacks(chapter.palette()),
            drawing::file_of(landmark, files)
                .is_none()
                .then(|| text!("no-landmark", name = landmark.name())),
            (chapter.wins() > others)
                .then(|| text!("never-opens", wins = chapter.wins(), levels = others)),
        ];
        let file = chapter.id().file();
        faults
            .into_iter()
            .flatten()
            .map(move |fault| text!("asset-fault", file = file.as_str(), fault = fault))
    };
    chapters.iter().flat_map(faults).collect()
}

fn unused_files(files: &AssetFiles) -> Vec<Phrase> {
    let mut used = [
        ThemeFile::names(files),
        Drawing::names(files),
        Messages::names(files),
    ]
    .concat();
    used.extend(["sounds.toml", font::FILE, "fonts/OFL.txt"].map(String::from));
    used.extend(
        Mistake::NAMES
            .iter()
            .map(|name| format!("mistakes/{name}.toml")),
    );
    // A checkout keeps the picture of a chapter that a mod has hidden, and the SVG beside a PNG.
    let is_spare = |name: &str| {
        AssetFiles::embedded(name).is_some()
            && files.disk_file(name).is_some_and(|file| !file.is_modded)
            && (name.starts_with("sprites/place-") || used.contains(&name.replace(".svg", ".png")))
    };
    let is_board = |name: &str| {
        let parts = Vec::from_iter(name.split('/'));
        name.ends_with(".toml")
            && matches!(parts[..], ["arcade" | "scenarios", _] | ["levels", _, _])
    };
    let note = |name: String| {
        let near = near_name(&name, used.iter().map(String::as_str))
            .map(|key| text!("did-you-mean", key = key));
        Phrase::join(
            [text!("unused-asset", file = name.as_str())]
                .into_iter()
                .chain(near),
            ": ",
        )
    };
    let on_disk = files.names_on_disk().into_iter();
    on_disk
        .filter(|name| !used.contains(name) && !is_board(name) && !is_spare(name))
        .map(note)
        .collect()
}
