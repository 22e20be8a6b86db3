//! The commands that open the window or draw with its renderer.

use std::path::Path;

use super::{
    Console, Exit,
    args::{Input, Picture},
};
use crate::{
    check::Failure,
    game::{self, Launch, OpenPack, OpenScenario, PictureFormat, RenderOptions, Start},
    scenario::{Game, Scenario},
    share::pack::PackMode,
    support::{Error, Named, disk, slicing, text::text},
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

fn render_options(picture: &Picture) -> Result<RenderOptions, Error> {
    let (output, first) = (picture.output.as_path(), picture.at.unwrap_or(0));
    let ending = output
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let format = PictureFormat::from_name(&ending).ok_or_else(|| {
        Error::new(text!("picture-format", path = output)).fix(text!("picture-format-fix"))
    })?;
    match picture.until {
        Some(_) if format == PictureFormat::Png => {
            Err(Error::new(text!("until-needs-gif")).fix(text!("until-needs-gif-fix")))
        }
        Some(last) if last < first => Err(Error::new(text!(
            "until-too-early",
            until = last,
            at = first
        ))),
        last => Ok(RenderOptions {
            format,
            seconds: first..=last.unwrap_or(u64::MAX),
            size: picture.size.map(Into::into),
            is_question: picture.question,
            is_light: picture.light,
        }),
    }
}

pub(super) fn render(console: &Console, input: &Input, picture: &Picture) -> Result<(), Exit> {
    let (output, options) = (picture.output.as_path(), render_options(picture)?);
    let bytes = input.bytes(console)?;
    // Going by the contents also catches a link, and a file that comes by way of standard input.
    if disk::holds(output, &bytes) {
        return Err(Error::new(text!("output-is-input", path = output))
            .fix(text!("output-is-input-fix"))
            .into());
    }
    let document = input.parse(console, &bytes)?;
    document.case(input.case)?;
    let open_scenario = OpenScenario::read(
        document,
        bytes,
        input.path(),
        input.game.map(Into::into),
        input.case,
    )?;
    let launch = Launch::new(Some(console.language()));
    launch
        .asset_faults()
        .into_iter()
        .for_each(|fault| console.note(fault));
    let bar = console.progress(&text!("rendering"), 1);
    let picture = game::render(launch, open_scenario, options, &bar);
    bar.finish_and_clear();
    Ok(disk::write(output, &picture?)?)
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
