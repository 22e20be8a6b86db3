//! `render`: a picture, an animation, or a worksheet of pictures.

use std::{ops::RangeInclusive, path::Path, sync::Arc};

use base64::{Engine, engine::general_purpose::STANDARD};
use indicatif::ProgressBar;

use super::{
    Console, Exit,
    args::{Input, Picture},
};
use crate::{
    game::{Launch, OpenPack, OpenScenario, PictureFormat, Renderer, Subject},
    scenario::Scenario,
    share::pack::PackMode,
    support::{
        Error, Named, disk, slicing,
        text::{Phrase, text},
    },
};

/// In pixels. Four fit on a page, and print sharply.
const SHEET_PICTURE: (u32, u32) = (960, 1020);
const SHEET_STYLE: &str = "body { max-width: 190mm; margin: 0 auto; font: 11pt sans-serif; color: #000; background: #fff }
header { display: flex; gap: 8mm; align-items: baseline; justify-content: space-between }
h1 { font-size: 16pt; margin: 3mm 0 }
section + section { break-before: page }
figure { display: inline-block; box-sizing: border-box; width: 50%; margin: 0; padding: 2mm; vertical-align: top; break-inside: avoid }
img { width: 100%; border: 1px solid #999 }";

pub(super) fn render(console: &Console, input: &Input, picture: &Picture) -> Result<(), Exit> {
    let output = picture.output.as_path();
    let ending = output
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let is_sheet = ["html", "htm"].contains(&ending.as_str());
    let format = PictureFormat::from_name(&ending).or(is_sheet.then_some(PictureFormat::Png));
    let format = format.ok_or_else(|| {
        Error::new(text!("picture-format", path = output)).fix(text!("picture-format-fix"))
    })?;
    let seconds = seconds_of(picture, format)?;
    let renderer = |usual_size: Option<(u32, u32)>| {
        let launch = Launch::new(Some(console.language()));
        launch
            .asset_faults()
            .into_iter()
            .for_each(|fault| console.note(fault));
        let size = picture.size.map(Into::into).or(usual_size.map(Into::into));
        Renderer::new(launch, format, size, picture.light || is_sheet)
    };
    let bytes = if is_sheet {
        let (title, boards) = boards_of(console, input, output)?;
        let parts: &[Subject] = if picture.question {
            &[Subject::Question]
        } else {
            &[Subject::Question, Subject::Key]
        };
        worksheet(
            console,
            &title,
            &boards,
            parts,
            renderer(Some(SHEET_PICTURE)).with_largest_words(),
            seconds,
        )?
    } else if let Some(folder) = input.path().filter(|path| path.is_dir()) {
        return Err(Error::new(text!("folder-needs-sheet", path = folder))
            .fix(text!("folder-needs-sheet-fix"))
            .into());
    } else {
        let bytes = read(console, input, output)?;
        let document = input.parse(console, &bytes)?;
        document.case(input.case)?;
        let open = OpenScenario::read(
            document,
            bytes,
            input.path(),
            input.game.map(Into::into),
            input.case,
        )?;
        let subject = if picture.question {
            Subject::Question
        } else {
            Subject::Run
        };
        let (mut renderer, bar) = (renderer(None), console.progress(&text!("rendering"), 1));
        let drawn = renderer.draw(open, subject, seconds, &bar);
        bar.finish_and_clear();
        drawn?
    };
    Ok(disk::write(output, &bytes)?)
}

fn seconds_of(picture: &Picture, format: PictureFormat) -> Result<RangeInclusive<u64>, Error> {
    let first = picture.at.unwrap_or(0);
    match picture.until {
        Some(_) if format == PictureFormat::Png => {
            Err(Error::new(text!("until-needs-gif")).fix(text!("until-needs-gif-fix")))
        }
        Some(last) if last < first => Err(Error::new(text!(
            "until-too-early",
            until = last,
            at = first
        ))),
        last => Ok(first..=last.unwrap_or(u64::MAX)),
    }
}

fn read(console: &Console, input: &Input, output: &Path) -> Result<Vec<u8>, Error> {
    let bytes = input.bytes(console)?;
    // Going by the contents also catches a link, and a file that comes by way of standard input.
    if disk::holds(output, &bytes) {
        return Err(
            Error::new(text!("output-is-input", path = output)).fix(text!("output-is-input-fix"))
        );
    }
    Ok(bytes)
}

/// The name and the boards of a pack, or of a file of cases.
fn boards_of(
    console: &Console,
    input: &Input,
    output: &Path,
) -> Result<(Phrase, Vec<Scenario>), Error> {
    if let Some(folder) = input.path().filter(|path| path.is_dir()) {
        let open = slicing::finish(OpenPack::read(folder.to_owned(), PackMode::Predict))?;
        open.pack
            .left_out()
            .iter()
            .for_each(|reason| console.note(reason.clone()));
        let boards = open.pack.boards();
        let Some(number) = input.case else {
            return Ok((open.pack.name().into(), boards.to_vec()));
        };
        let board = boards.get(number.wrapping_sub(1)).ok_or_else(|| {
            Error::new(text!("no-such-case", number = number, count = boards.len()))
        })?;
        return Ok((open.pack.name().into(), vec![board.clone()]));
    }
    let document = input.parse(console, &read(console, input, output)?)?;
    let boards = match input.case {
        Some(_) => vec![document.case(input.case)?.clone()],
        None => document.cases().to_vec(),
    };
    let name = input
        .path()
        .unwrap_or(output)
        .file_stem()
        .unwrap_or_default();
    Ok((Path::new(name).into(), boards))
}

fn worksheet(
    console: &Console,
    title: &Phrase,
    boards: &[Scenario],
    parts: &[Subject],
    mut renderer: Renderer,
    seconds: RangeInclusive<u64>,
) -> Result<Arc<[u8]>, Error> {
    let say = |words: &Phrase| {
        words
            .say(console.language())
            .replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('"', "&quot;")
    };
    let bar = console.progress(&text!("rendering"), parts.len() * boards.len());
    let (language, name) = (console.language().code(), say(title));
    let mut page = format!(
        "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n<title>{name}</title>\n<style>\n{SHEET_STYLE}\n</style>\n"
    );
    for &subject in parts {
        let beside = if subject == Subject::Key {
            text!("sheet-key")
        } else {
            text!("sheet-name")
        };
        page += &format!(
            "<section>\n<header><h1>{name}</h1><p>{}</p></header>\n",
            say(&beside)
        );
        for (number, board) in (1_usize..).zip(boards) {
            let png = renderer.draw(
                OpenScenario::of(board.clone()),
                subject,
                seconds.clone(),
                &ProgressBar::hidden(),
            )?;
            let title = say(&board
                .notes()
                .title
                .text()
                .unwrap_or(text!("case-number", number = number)));
            let line = if subject == Subject::Question {
                say(&text!("sheet-answer"))
            } else {
                String::new()
            };
            page += &format!(
                "<figure><img alt=\"{title}\" src=\"data:image/png;base64,{}\"><figcaption>{number}. {line}</figcaption></figure>",
                STANDARD.encode(png)
            );
            bar.inc(1);
        }
        page += "\n</section>\n";
    }
    bar.finish_and_clear();
    Ok(page.into_bytes().into())
}
