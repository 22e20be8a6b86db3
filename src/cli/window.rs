//! The commands that open the window.

use std::path::Path;

pub(super) use super::render::render;
use super::{Console, Exit, args::Input};
use crate::{
    check::Failure,
    game::{Launch, OpenPack, OpenScenario, Start},
    scenario::{Game, Scenario},
    share::pack::PackMode,
    support::{Error, slicing},
};

fn open(console: &Console, start: Start) -> Result<(), Exit> {
    Ok(Launch::new(console.chosen_language()).run(start)?)
}

fn open_scenario(console: &Console, input: &Input) -> Result<OpenScenario, Error> {
    let bytes = input.bytes(console)?;
    OpenScenario::read(
        input.parse(console, &bytes)?,
        bytes,
        input.path(),
        input.game.map(Into::into),
        input.case,
    )
}

pub(super) fn menu(console: &Console) -> Result<(), Exit> {
    open(console, Start::Menu)
}

/// A folder opens as a pack in `mode`, and a file as `start` says.
fn open_file_or_pack(
    console: &Console,
    input: &Input,
    mode: PackMode,
    start: impl FnOnce(OpenScenario) -> Start,
) -> Result<(), Exit> {
    let start = match input.path().filter(|path| path.is_dir()) {
        Some(folder) => Start::Pack(slicing::finish(OpenPack::read(folder.to_owned(), mode))?),
        None => start(open_scenario(console, input)?),
    };
    open(console, start)
}

pub(super) fn watch(console: &Console, input: &Input, at: Option<u64>) -> Result<(), Exit> {
    open_file_or_pack(console, input, PackMode::Watch, |open| {
        Start::Watch(open, at)
    })
}

pub(super) fn predict(console: &Console, input: &Input) -> Result<(), Exit> {
    open_file_or_pack(console, input, PackMode::Predict, Start::Predict)
}

pub(super) fn play(console: &Console, input: &Input) -> Result<(), Exit> {
    open_file_or_pack(console, input, PackMode::Play, Start::Play)
}

pub(super) fn edit(console: &Console, input: &Input) -> Result<(), Exit> {
    let is_new = input.file.is_none() || input.path().is_some_and(|path| !path.exists());
    let blank = || {
        Ok(OpenScenario::blank(
            input.path(),
            input.game.map_or(Game::Shark, Into::into),
        ))
    };
    open(
        console,
        Start::Edit(if is_new {
            blank()
        } else {
            open_scenario(console, input)
        }?),
    )
}

pub(super) fn compare(console: &Console, failure: &Failure) -> Result<(), Exit> {
    let open_scenario = OpenScenario::of(failure.case().scenario.clone());
    let start = match failure.wrong_run() {
        Some(wrong_run) => Start::Compare(open_scenario, Box::new(wrong_run)),
        None => Start::Watch(open_scenario, Some(0)),
    };
    open(console, start)
}

/// Says what is wrong in a folder that is called `assets`, apart from its boards.
pub(super) fn note_asset_faults(console: &Console, path: &Path) {
    if path
        .canonicalize()
        .is_ok_and(|path| path.ends_with("assets"))
    {
        let faults = Launch::new(None).with_mod(path).asset_faults();
        faults.into_iter().for_each(|fault| console.note(fault));
    }
}

pub(super) fn note_unknown_palette(console: &Console, cases: &[Scenario]) {
    let with_palette = cases.iter().filter(|case| case.notes().palette.is_some());
    with_palette
        .filter_map(|case| Launch::new(None).unknown_palette(case))
        .for_each(|note| console.note(note));
}
