//! Cases in a file that is all JSON, such as a list of tests or a notebook.
//!
//! Each string, or list of strings, is read by itself. An answer belongs to the object that holds it.

use std::collections::BTreeMap;

use serde_json::{Deserializer, value::RawValue};

use super::{
    containers::{LINE_ENDS, unwrapped},
    parse::parse_text,
    shapes::{is_data, names_answer, words},
};
use crate::{
    scenario::{Expect, Game, contents::Contents},
    support::{Error, spans::span_in, text::text},
};

const MOST_DEPTH: usize = 32;
/// How far into a cell's output a case is looked for, if debugging numbers follow it.
const MOST_PRINTED_LINES: usize = 250;

/// `None` if `source` is not JSON, or has nothing like a case.
pub(super) fn parse(source: &str, game: Option<Game>) -> Option<Result<Contents, Error>> {
    source.trim_start().strip_prefix(['[', '{'])?;
    let values: Result<Vec<&RawValue>, _> = Deserializer::from_str(source).into_iter().collect();
    let mut reader = Reader {
        source,
        game,
        newlines: source.match_indices('\n').map(|(at, _)| at).collect(),
        contents: Contents::default(),
    };
    match values
        .ok()?
        .iter()
        .try_for_each(|value| reader.visit(value.get(), 0, false))
    {
        Ok(()) => (!reader.contents.cases.is_empty()).then_some(Ok(reader.contents)),
        Err(error) => Some(Err(error)),
    }
}

/// The lines of a string or of a list of strings, each with the JSON that it comes from.
fn lines_of(json: &str) -> Option<Vec<(String, &str)>> {
    let strings = items_of(json).unwrap_or_else(|| vec![json]);
    let mut lines = Vec::new();
    for string in strings {
        let text: String = serde_json::from_str(string).ok()?;
        lines.extend(text.lines().map(|line| (line.replace('\r', " "), string)));
    }
    Some(lines)
}

fn items_of(json: &str) -> Option<Vec<&str>> {
    let items: Vec<&RawValue> = serde_json::from_str(json).ok()?;
    Some(items.into_iter().map(RawValue::get).collect())
}

/// In the order of the file.
fn fields_of(json: &str) -> Option<Vec<(String, &str)>> {
    let fields: BTreeMap<String, &RawValue> = serde_json::from_str(json).ok()?;
    let mut fields: Vec<_> = fields
        .into_iter()
        .map(|(key, value)| (key, value.get()))
        .collect();
    fields.sort_by_key(|(_, value)| span_in(json, value).start);
    Some(fields)
}

/// The numbers of `8`, `"8\n"` or `[8, 17]`.
fn numbers_of(json: &str) -> Option<Vec<u32>> {
    match lines_of(json) {
        Some(lines) => lines
            .iter()
            .flat_map(|(line, _)| words(line))
            .map(|word| word.parse().ok())
            .collect(),
        None => items_of(json)
            .unwrap_or_else(|| vec![json])
            .iter()
            .map(|item| item.parse().ok())
            .collect(),
    }
}

struct Reader<'a> {
    source: &'a str,
    game: Option<Game>,
    newlines: Vec<usize>,
    contents: Contents,
}

impl<'a> Reader<'a> {
    fn line_of(&self, json: &str) -> usize {
        let start = span_in(self.source, json).start;
        self.newlines.partition_point(|&newline| newline < start) + 1
    }

    /// `is_printed` is for what a notebook's cell put out.
    fn visit(&mut self, json: &'a str, depth: usize, is_printed: bool) -> Result<(), Error> {
        if depth > MOST_DEPTH {
            Ok(())
        } else if let Some(lines) = lines_of(json) {
            self.read(&lines, is_printed)
        } else if let Some(fields) = fields_of(json) {
            self.visit_object(&fields, depth, is_printed)
        } else if !json.contains(['"', '{']) {
            // It may be a board as a list of lists, which needs room in front for its side.
            self.read(
                &[(format!("   {}", json.replace('\n', " ")), json)],
                is_printed,
            )
        } else {
            items_of(json)
                .into_iter()
                .flatten()
                .try_for_each(|item| self.visit(item, depth + 1, is_printed))
        }
    }

    fn visit_object(
        &mut self,
        fields: &[(String, &'a str)],
        depth: usize,
        is_printed: bool,
    ) -> Result<(), Error> {
        let first = self.contents.cases.len();
        let mut stated = Vec::new();
        for (key, value) in fields {
            match numbers_of(value).filter(|_| names_answer(key)) {
                Some(numbers) => stated.push((key.to_lowercase(), numbers, *value)),
                None => self.visit(value, depth + 1, is_printed || key == "outputs")?,
            }
        }
        // Beside `expected`, an `output` is what some program printed.
        let is_sure = |key: &str| {
            ["expected", "ans", "correct", "답", "기대"]
                .iter()
                .any(|word| key.contains(word))
        };
        let best = stated.iter().min_by_key(|(key, ..)| !is_sure(key));
        if let Some((_, numbers, value)) = best
            && numbers.len() == self.contents.cases.len() - first
        {
            let line = self.line_of(value);
            self.contents.result_lines[first..].fill(Some(line));
            for (case, &number) in self.contents.cases[first..].iter_mut().zip(numbers) {
                *case = case
                    .clone()
                    .with_expected(Expect::answer(number.into(), case.game()));
            }
        }
        Ok(())
    }

    fn read(&mut self, lines: &[(String, &'a str)], is_printed: bool) -> Result<(), Error> {
        let joined = |count: usize| {
            lines[..count]
                .iter()
                .flat_map(|(line, _)| [line, "\n"])
                .collect::<String>()
        };
        let text = joined(lines.len());
        if unwrapped(&text)
            .split(LINE_ENDS)
            .filter(|line| is_data(line))
            .nth(1)
            .is_none()
        {
            return Ok(());
        }
        let json_at = |line: usize| lines[line.clamp(1, lines.len()) - 1].1;
        let (found, has_skipped) = match parse_text(&text, self.game) {
            Ok(found) => (found, false),
            Err(_) if is_printed => {
                let mut starts = 1..lines.len().min(MOST_PRINTED_LINES);
                let found = starts.find_map(|count| parse_text(&joined(count), self.game).ok());
                (found.unwrap_or_default(), true)
            }
            Err(error) => {
                let span = span_in(self.source, json_at(error.line().unwrap_or(1)));
                return Err(error.at(self.source, span));
            }
        };
        if has_skipped || !found.notes.is_empty() {
            self.contents
                .notes
                .push(text!("skipped-numbers", line = self.line_of(json_at(1))));
        }
        for (case, result_line) in found.cases.into_iter().zip(found.result_lines) {
            if self
                .contents
                .cases
                .first()
                .is_some_and(|first| first.game() != case.game())
            {
                let error = Error::new(text!("mixed-games")).fix(text!("mixed-games-fix"));
                return Err(error.at(self.source, span_in(self.source, json_at(1))));
            }
            let line = result_line.map(|line| self.line_of(json_at(line)));
            self.contents.add(case, line);
        }
        Ok(())
    }
}
