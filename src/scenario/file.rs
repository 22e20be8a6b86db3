//! From a file to its scenarios, whichever format it is in.

use std::path::{Path, PathBuf};

use super::{Game, Scenario, contents::Contents, fenced, judge, toml};
use crate::support::{
    Error, Named,
    reading::{decode, read, refuse_empty},
    text::{Phrase, text},
};

/// The one file in a chapter's folder that is no level.
#[cfg(not(checker_page))]
pub(crate) const CHAPTER_FILE: &str = "chapter.toml";

impl Scenario {
    /// Reads judge text or a TOML scenario, whichever `text` is.
    ///
    /// # Errors
    /// If the text is malformed, or holds more than one case.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Document::parse(text.as_bytes(), None, None)?.into_case(None)
    }

    /// Reads a file of either format, in UTF-8, UTF-16 or CP949.
    ///
    /// # Errors
    /// If the file cannot be read, is malformed, or holds more than one case.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Document::load(path.as_ref(), None)?.into_case(None)
    }

    /// The text of a scenario file that [`Scenario::parse`] reads as this scenario.
    pub fn to_toml(&self) -> String {
        toml::write(self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    Toml,
    Judge,
}

/// How a file holds its cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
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
    #[cfg_attr(checker_page, expect(dead_code, reason = "the checker saves no file"))]
    kind: FileKind,
    contents: Contents,
}

fn read_any(
    source: &str,
    has_toml_name: bool,
    game: Option<Game>,
) -> Result<(FileKind, Contents), Error> {
    refuse_empty(source)?;
    let as_judge_text = || Ok((FileKind::JudgeText, judge::parse(source, game)?));
    if !has_toml_name && !toml::has_game_line(source) {
        return as_judge_text();
    }
    let mut contents = Contents::default();
    let error = match toml::parse_with_result_line(source) {
        Ok((scenario, line)) => {
            contents.add(scenario, line);
            return Ok((FileKind::Scenario, contents));
        }
        Err(error) => error,
    };
    if let Some(contents) = fenced::parse(source)? {
        Ok((FileKind::FencedScenarios, contents))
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
            let (kind, mut contents) =
                read_any(&decode(bytes)?, path.is_some_and(has_toml_name), game)?;
            if kind != FileKind::JudgeText {
                contents
                    .notes
                    .extend(contents.cases.iter().flat_map(Scenario::idle_settings));
            }
            let mut games = contents.cases.iter().map(Scenario::game);
            if let Some(asked) = game
                && let Some(found) = games.find(|&found| found != asked)
            {
                let problem = text!("other-game", found = found.name(), asked = asked.name());
                return Err(Error::new(problem).fix(text!("other-game-fix")));
            }
            Ok(Self {
                path: path.map(Path::to_owned),
                kind,
                contents,
            })
        };
        parse().map_err(|error: Error| error.in_file(path))
    }

    #[cfg(not(checker_page))]
    pub(crate) fn kind(&self) -> FileKind {
        self.kind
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
