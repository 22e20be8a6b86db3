//! From bytes to scenarios: size limits, encodings and telling the formats apart.

use std::{
    borrow::Cow,
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Error, Game, Named, Scenario, judge, toml};
use crate::text::text;

const MAX_MEBIBYTES: u64 = 64;
pub(crate) const MAX_BYTES: u64 = MAX_MEBIBYTES << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    Toml,
    Judge,
}

/// The cases in one file: at least one, and exactly one if it is TOML.
#[derive(Clone, Debug)]
pub(crate) struct Document {
    path: Option<PathBuf>,
    format: Format,
    cases: Vec<Scenario>,
}

impl Document {
    pub(crate) fn load(path: &Path, game: Option<Game>) -> Result<Self, Error> {
        Self::parse(&read(path)?, Some(path), game)
    }

    /// The one parser behind the commands, the asset loader and the editor.
    pub(crate) fn parse(
        bytes: &[u8],
        path: Option<&Path>,
        game: Option<Game>,
    ) -> Result<Self, Error> {
        let parse = || {
            let source = decode(bytes)?;
            if !path.is_some_and(has_toml_name) && !toml::has_game_line(&source) {
                return Ok((Format::Judge, judge::parse(&source, game)?));
            }
            let scenario = toml::parse(&source)?;
            match game {
                Some(asked) if asked != scenario.game() => {
                    let problem = text!(
                        "other-game",
                        found = scenario.game().name(),
                        asked = asked.name()
                    );
                    Err(Error::new(problem).fix(text!("other-game-fix")))
                }
                _ => Ok((Format::Toml, vec![scenario])),
            }
        };
        let (format, cases) = parse().map_err(|error: Error| error.in_file(path))?;
        Ok(Self {
            path: path.map(Path::to_owned),
            format,
            cases,
        })
    }

    pub(crate) fn format(&self) -> Format {
        self.format
    }

    pub(crate) fn cases(&self) -> &[Scenario] {
        &self.cases
    }

    /// Case `number`, counted from 1. With no number, the file must hold one case.
    pub(crate) fn case(&self, number: Option<usize>) -> Result<&Scenario, Error> {
        let count = self.cases.len();
        let problem = match number {
            None if count == 1 => return Ok(&self.cases[0]),
            Some(number) if (1..=count).contains(&number) => return Ok(&self.cases[number - 1]),
            None => text!("several-cases", count = count),
            Some(number) => text!("no-such-case", number = number, count = count),
        };
        Err(Error::new(problem)
            .fix(text!("pick-case", count = count))
            .in_file(self.path.as_deref()))
    }

    pub(crate) fn into_case(self, number: Option<usize>) -> Result<Scenario, Error> {
        self.case(number).cloned()
    }
}

pub(crate) fn has_toml_name(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

pub(crate) fn too_large() -> Error {
    Error::new(text!("too-large", limit = MAX_MEBIBYTES)).fix(text!("too-large-fix"))
}

fn unreadable(cause: io::Error) -> Error {
    Error::new(text!("cannot-read", cause = cause))
}

/// Reads a file, unless it is past the size limit.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Error> {
    let read = || {
        let file = File::open(path).map_err(unreadable)?;
        if file.metadata().map_err(unreadable)?.len() > MAX_BYTES {
            return Err(too_large());
        }
        read_stream(file)
    };
    read().map_err(|error| error.in_file(Some(path)))
}

/// Reads a stream to its end, or refuses it once it passes the size limit.
pub(crate) fn read_stream(stream: impl Read) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    stream
        .take(MAX_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    if bytes.len() as u64 > MAX_BYTES {
        Err(too_large())
    } else {
        Ok(bytes)
    }
}

/// Text in any encoding that people save, with `\n` for every kind of line end.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(too_large());
    }
    let (candidates, body): (&[&Encoding], _) = match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, length)), _) => (&[encoding], &bytes[length..]),
        // Only UTF-16 has zero bytes, on the high side of its ASCII characters.
        _ if bytes.contains(&0) => {
            let zeros = |side| {
                bytes
                    .iter()
                    .skip(side)
                    .step_by(2)
                    .filter(|&&byte| byte == 0)
                    .count()
            };
            (
                if zeros(0) > zeros(1) {
                    &[UTF_16BE]
                } else {
                    &[UTF_16LE]
                },
                bytes,
            )
        }
        _ => (&[UTF_8, EUC_KR, WINDOWS_1252], bytes),
    };
    let source = candidates
        .iter()
        .find_map(|encoding| encoding.decode_without_bom_handling_and_without_replacement(body))
        .filter(|source| !source.contains('\0'))
        .ok_or_else(|| Error::new(text!("not-text")).fix(text!("not-text-fix")))?;
    if source.contains('\r') {
        return Ok(source.replace("\r\n", "\n").replace('\r', "\n").into());
    }
    Ok(source)
}

/// Whether `c` only makes room, as the odd spaces that web pages leave do.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Whether `c` parts one number or cell from the next.
pub(super) fn is_separator(c: char) -> bool {
    c == ',' || is_blank(c)
}
