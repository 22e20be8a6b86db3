//! Finds the program in a learner's file, which may be a notebook, Markdown or plain text.

use std::path::Path;

use serde::Deserialize;

use crate::{
    check::runner::{SourceLanguage, allowances::c_dialect, likely_game},
    scenario::Game,
    support::{
        Error, reading,
        text::{Phrase, printable_name, text},
    },
};

/// What shows that some code reads its input, and that it prints, in any of the languages.
const READING: [&str; 10] = [
    "input(",
    "stdin",
    "open(",
    "readFile",
    "readline",
    "System.in",
    "scanf",
    "cin",
    "read(",
    "Scanner",
];
const PRINTING: [&str; 5] = ["print", "stdout", "console.log", "System.out", "cout"];

pub(crate) struct Solution {
    /// What messages call it.
    pub(super) name: String,
    pub(super) language: SourceLanguage,
    /// Where the file has lines, they are where they were.
    pub(super) source: String,
    pub(super) likely_game: Option<Game>,
    /// Which part of the file was taken, if there was a choice.
    pub(super) remark: Option<Phrase>,
}

fn has_any(code: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| code.contains(sign))
}

fn is_whole_program(code: &str) -> bool {
    has_any(code, &READING) && has_any(code, &PRINTING)
}

/// Of several programs, the last is the latest try. One for another problem is taken only if there is no better.
fn merit(code: &str) -> (bool, bool) {
    (is_whole_program(code), likely_game(code).is_some())
}

impl Solution {
    pub(crate) fn read(path: &Path) -> Result<Self, Error> {
        Self::find_in(path)?.ok_or_else(|| {
            Error::new(text!("no-program-in", name = path)).fix(text!("unknown-language-fix"))
        })
    }

    /// Source that comes with no file, in whatever language it looks to be.
    #[cfg(feature = "desktop")]
    pub(crate) fn pasted(text: &str) -> Result<Self, Error> {
        Ok(Self::in_notes(&reading::decode(text.as_bytes())?).ok_or(text!("no-program-pasted"))?)
    }

    /// `None` if the file is notes, with no program in them.
    pub(crate) fn find_in(path: &Path) -> Result<Option<Self>, Error> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let named = SourceLanguage::of(path);
        if named.is_none()
            && !["ipynb", "md", "txt"]
                .map(Some)
                .contains(&extension.to_str())
        {
            return Err(Error::new(text!("unknown-language", name = path))
                .fix(text!("unknown-language-fix")));
        }
        let bytes = reading::read(path)?;
        let read = || {
            let contents = reading::decode(&bytes)?;
            reading::refuse_empty(&contents)
                .or_else(|error| named.map_or(Ok(()), |_| Err(error)))?;
            Ok(match named {
                Some(language) => Some(Self::of(language, contents.into())),
                None if extension == "ipynb" => Self::in_notebook(&contents)?,
                None => Self::in_notes(&contents),
            })
        };
        let solution = read().map_err(|error: Error| error.in_file(Some(path)))?;
        Ok(solution.map(|solution| Self {
            name: printable_name(path.file_name().unwrap_or_default()),
            likely_game: game_in_name(path).or(solution.likely_game),
            ..solution
        }))
    }

    fn of(language: SourceLanguage, source: String) -> Self {
        let language = c_dialect::true_language(language, &source);
        Self {
            name: language.file_name().into(),
            language,
            likely_game: likely_game(&source),
            source,
            remark: None,
        }
    }

    fn in_notes(notes: &str) -> Option<Self> {
        let mut blocks = code_blocks(notes);
        if blocks.is_empty() {
            blocks.push(CodeBlock {
                tag: "",
                lines_above: 0,
                code: notes.into(),
            });
        }
        blocks.retain(|block| block.language().is_some());
        let best = blocks.iter().max_by_key(|block| merit(&block.code))?;
        let language = best.language()?;
        // A program may be told piece by piece.
        let is_part = |block: &&CodeBlock| {
            block.lines_above == best.lines_above
                || !is_whole_program(&best.code) && block.language() == Some(language)
        };
        let mut source = String::new();
        for block in blocks.iter().filter(is_part) {
            source += &"\n".repeat(block.lines_above - source.lines().count());
            source += &block.code;
        }
        let is_choice = blocks
            .iter()
            .filter(|block| is_whole_program(&block.code))
            .count()
            > 1;
        let remark = is_choice.then(|| text!("check-took-block", line = best.lines_above + 1));
        is_whole_program(&source).then(|| Self {
            remark,
            ..Self::of(language, source)
        })
    }

    /// A try runs from a cell that reads the input to the next try. It keeps the imports and functions of earlier cells.
    fn in_notebook(json: &str) -> Result<Option<Self>, Error> {
        let notebook: Notebook = serde_json::from_str(json)
            .map_err(|cause| text!("bad-notebook", cause = cause.to_string()))?;
        let cells: Vec<String> = notebook.cells.iter().map(Cell::code).collect();
        let mut tries: Vec<(usize, String)> = Vec::new();
        for (index, cell) in cells.iter().enumerate() {
            match tries.last_mut() {
                Some((_, code)) if !(is_whole_program(code) && has_any(cell, &READING)) => {
                    *code += cell
                }
                _ => tries.push((index, cell.clone())),
            }
        }
        let best = tries.iter().max_by_key(|(_, code)| merit(code));
        Ok(best
            .filter(|(_, code)| is_whole_program(code))
            .map(|(first, code)| {
                let is_preparation =
                    |cell: &&String| !has_any(cell, &READING) && !has_any(cell, &PRINTING);
                let source = cells[..*first]
                    .iter()
                    .filter(is_preparation)
                    .chain([code])
                    .cloned()
                    .collect();
                let remark = (tries.len() > 1).then(|| text!("check-took-cell", cell = first + 1));
                Self {
                    remark,
                    ..Self::of(SourceLanguage::Python, source)
                }
            }))
    }
}

/// The problem's number in the file's name, or else in its folder's.
fn game_in_name(path: &Path) -> Option<Game> {
    path.iter().rev().take(2).find_map(|name| {
        let name = name.to_string_lossy();
        name.split(|c: char| !c.is_ascii_digit())
            .find_map(|number| match number.trim_start_matches('0') {
                "16236" => Some(Game::Shark),
                "3190" => Some(Game::Snake),
                _ => None,
            })
    })
}

struct CodeBlock<'a> {
    tag: &'a str,
    lines_above: usize,
    code: String,
}

impl CodeBlock<'_> {
    /// People tag a block with any language that colours it well, so the code itself has the first word.
    fn language(&self) -> Option<SourceLanguage> {
        let is_in_part =
            || SourceLanguage::named(self.tag).filter(|_| !is_whole_program(&self.code));
        is_in_part().or_else(|| SourceLanguage::of_source(&self.code))
    }
}

fn code_blocks(markdown: &str) -> Vec<CodeBlock<'_>> {
    let (mut blocks, mut open_indent) = (Vec::<CodeBlock>::new(), None);
    for (index, line) in markdown.lines().enumerate() {
        let words = line.trim_start();
        match (
            words.starts_with("```") || words.starts_with("~~~"),
            open_indent.zip(blocks.last_mut()),
        ) {
            (true, Some(_)) => open_indent = None,
            (true, None) => {
                open_indent = Some(&line[..line.len() - words.len()]);
                blocks.push(CodeBlock {
                    tag: words.trim_matches(['`', '~', ' ']),
                    lines_above: index + 1,
                    code: String::new(),
                });
            }
            (false, Some((indent, block))) => block
                .code
                .extend([line.strip_prefix(indent).unwrap_or(line), "\n"]),
            (false, None) => {}
        }
    }
    blocks
}

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: CellText,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum CellText {
    Lines(Vec<String>),
    Whole(String),
}

impl Cell {
    /// Without the lines that are meant for the notebook, such as `%%time` and `!pip`.
    fn code(&self) -> String {
        let whole = match &self.source {
            _ if self.cell_type != "code" => String::new(),
            CellText::Lines(lines) => lines.concat(),
            CellText::Whole(whole) => whole.clone(),
        };
        whole
            .lines()
            .filter(|line| !line.starts_with(['%', '!']))
            .flat_map(|line| [line, "\n"])
            .collect()
    }
}
