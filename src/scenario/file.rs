//! From bytes to scenarios: size limits, and telling the formats apart.

use std::{
    fs::File,
    io::{self, Read},
    ops::Range,
    path::{Path, PathBuf},
};

pub(crate) use super::encoding::{decode, to_text};
use super::{Error, Game, Named, Scenario, judge, toml};
use crate::text::{Phrase, text};

const MAX_MEBIBYTES: u64 = 64;
pub(crate) const MAX_BYTES: u64 = MAX_MEBIBYTES << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    Toml,
    Judge,
}

/// What was read from a text.
#[derive(Clone, Debug, Default)]
pub(super) struct Contents {
    cases: Vec<Scenario>,
    /// For each case, the line that states its result.
    result_lines: Vec<Option<usize>>,
    /// About what was skipped.
    pub(super) notes: Vec<Phrase>,
}

impl Contents {
    pub(super) fn new(cases: Vec<Scenario>, result_lines: Vec<Option<usize>>) -> Self {
        Self {
            cases,
            result_lines,
            notes: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, case: Scenario, result_line: Option<usize>) {
        self.cases.push(case);
        self.result_lines.push(result_line);
    }
}

/// How a file holds its cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    JudgeText,
    /// The whole file is one scenario.
    Scenario,
    /// Scenarios stand in the fences of a Markdown text.
    FencedScenarios,
}

/// The cases in one file, of which there is at least one.
#[derive(Clone, Debug)]
pub(crate) struct Document {
    path: Option<PathBuf>,
    layout: Layout,
    contents: Contents,
}

fn read_any(
    source: &str,
    has_toml_name: bool,
    game: Option<Game>,
) -> Result<(Layout, Contents), Error> {
    let as_judge_text = || Ok((Layout::JudgeText, judge::parse(source, game)?));
    if !has_toml_name && !toml::has_game_line(source) {
        return as_judge_text();
    }
    let mut contents = Contents::default();
    let error = match toml::parse_with_result_line(source) {
        Ok((scenario, line)) => {
            contents.add(scenario, line);
            return Ok((Layout::Scenario, contents));
        }
        Err(error) => error,
    };
    if let Some(contents) = toml::fenced::parse(source)? {
        Ok((Layout::FencedScenarios, contents))
    } else if has_toml_name || toml::is_like_scenario(source) {
        Err(error)
    } else {
        // A program can have a variable called `game`.
        as_judge_text().map_err(|other| {
            if judge::has_data(source) {
                other
            } else {
                error
            }
        })
    }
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
            let (layout, contents) =
                read_any(&decode(bytes)?, path.is_some_and(has_toml_name), game)?;
            let mut games = contents.cases.iter().map(Scenario::game);
            if let Some(asked) = game
                && let Some(found) = games.find(|&found| found != asked)
            {
                let problem = text!("other-game", found = found.name(), asked = asked.name());
                return Err(Error::new(problem).fix(text!("other-game-fix")));
            }
            Ok(Self {
                path: path.map(Path::to_owned),
                layout,
                contents,
            })
        };
        parse().map_err(|error: Error| error.in_file(path))
    }

    pub(crate) fn layout(&self) -> Layout {
        self.layout
    }

    pub(crate) fn cases(&self) -> &[Scenario] {
        &self.contents.cases
    }

    /// The line that states the result of the case with this index.
    pub(crate) fn result_line(&self, index: usize) -> Option<usize> {
        self.contents.result_lines[index]
    }

    /// What the reader should know was skipped.
    pub(crate) fn notes(&self) -> &[Phrase] {
        &self.contents.notes
    }

    /// Case `number`, counted from 1. With no number, the file must hold one case.
    pub(crate) fn case(&self, number: Option<usize>) -> Result<&Scenario, Error> {
        let count = self.cases().len();
        let problem = match number {
            None if count == 1 => return Ok(&self.cases()[0]),
            Some(number) if (1..=count).contains(&number) => return Ok(&self.cases()[number - 1]),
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

/// Where `part`, a slice of `whole`, lies in it.
pub(crate) fn span_in(whole: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    start..start + part.len()
}

/// The line that a byte is on, counted from 1.
pub(crate) fn line_of(source: &str, offset: usize) -> usize {
    source.as_bytes()[..offset]
        .iter()
        .filter(|&&byte| byte == b'\n')
        .count()
        + 1
}

/// Whether `c` only makes room, as the odd spaces that web pages leave do.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Whether `c` parts one number or cell from the next.
pub(super) fn is_separator(c: char) -> bool {
    c == ',' || is_blank(c)
}
