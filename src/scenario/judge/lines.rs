//! Sorts the lines of judge text into data, labelled answers and remarks.

use std::ops::Range;

use crate::{
    scenario::{
        Error, MAX_SIDE,
        file::{is_blank, is_separator},
    },
    text::text,
};

/// A line that is not a remark, as its reader sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Line<'a> {
    Numbers(&'a [u32]),
    /// A number and one letter.
    Turn(u32, u8),
    Answer(u32),
}

/// Kept small, as a file can have millions of lines.
struct Record {
    offset: u32,
    first_number: u32,
    count: u16,
    kind: Kind,
}

#[derive(Clone, Copy)]
enum Kind {
    Numbers,
    Turn(u8),
    Answer,
}

pub(super) struct Lines<'a> {
    source: &'a str,
    records: Vec<Record>,
    numbers: Vec<u32>,
}

impl<'a> Lines<'a> {
    pub(super) fn new(source: &'a str) -> Result<Self, Error> {
        let marker = comment_marker(source);
        let mut lines = Self {
            source,
            records: Vec::new(),
            numbers: Vec::new(),
        };
        let mut offset = 0;
        while offset < source.len() {
            if let Some(marker) = marker {
                let rest = source[offset..].trim_start_matches(|c| c != '\n' && is_blank(c));
                offset = source.len() - rest.trim_start_matches(marker).len();
            }
            offset = lines.add_line(offset)? + 1;
        }
        Ok(lines)
    }

    /// Records the line that starts at `offset`, and returns where it ends.
    fn add_line(&mut self, offset: usize) -> Result<usize, Error> {
        let first_number = self.numbers.len();
        let (end, kind) = match self.add_plain_numbers(offset) {
            Some(end) => (end, Some(Kind::Numbers)),
            None => {
                self.numbers.truncate(first_number);
                let line = self.line_at(offset);
                (offset + line.len(), self.add_other(offset, line)?)
            }
        };
        let count = (self.numbers.len() - first_number) as u16;
        if let Some(kind) = kind.filter(|_| count > 0) {
            self.records.push(Record {
                offset: offset as u32,
                first_number: first_number as u32,
                count,
                kind,
            });
        }
        Ok(end)
    }

    /// The quick way through the usual line: short numbers with spaces between.
    fn add_plain_numbers(&mut self, offset: usize) -> Option<usize> {
        let bytes = self.source.as_bytes();
        let too_many = self.numbers.len() + usize::from(MAX_SIDE);
        let mut at = offset;
        loop {
            let (start, mut number) = (at, 0_u32);
            while let Some(digit) = bytes.get(at).filter(|byte| byte.is_ascii_digit()) {
                number = number
                    .wrapping_mul(10)
                    .wrapping_add(u32::from(digit - b'0'));
                at += 1;
            }
            if at > start {
                if at - start > 9 || self.numbers.len() == too_many {
                    return None;
                }
                self.numbers.push(number);
            }
            match bytes.get(at) {
                Some(b' ') => at += 1,
                Some(b'\n') | None => return Some(at),
                Some(_) => return None,
            }
        }
    }

    /// Any other line. A remark has no kind.
    fn add_other(&mut self, offset: usize, line: &'a str) -> Result<Option<Kind>, Error> {
        let (kind, numbers) = if words(line).take(usize::from(MAX_SIDE) + 1).all(is_number) {
            (Kind::Numbers, line)
        } else if let Some((number, letter)) = split_turn(line) {
            (Kind::Turn(letter), number)
        } else if let Some(number) = split_answer(line) {
            (Kind::Answer, number)
        } else {
            return Ok(None);
        };
        for (index, word) in words(numbers).enumerate() {
            let error = match word.parse() {
                _ if index == usize::from(MAX_SIDE) => {
                    Error::new(text!("row-too-long", limit = MAX_SIDE))
                        .fix(text!("side-fix", limit = MAX_SIDE))
                }
                Ok(number) => {
                    self.numbers.push(number);
                    continue;
                }
                Err(_) => Error::new(text!("bad-number")).fix(text!(
                    "number-range",
                    least = 0_u32,
                    most = u32::MAX
                )),
            };
            return Err(error.at(self.source, span_of(word, line, offset)));
        }
        Ok(Some(kind))
    }

    fn line_at(&self, offset: usize) -> &'a str {
        self.source[offset..].split('\n').next().unwrap_or_default()
    }

    pub(super) fn len(&self) -> usize {
        self.records.len()
    }

    pub(super) fn get(&self, index: usize) -> Option<Line<'_>> {
        let record = self.records.get(index)?;
        let numbers = &self.numbers[record.first_number as usize..][..record.count.into()];
        Some(match record.kind {
            Kind::Numbers => Line::Numbers(numbers),
            Kind::Turn(letter) => Line::Turn(numbers[0], letter),
            Kind::Answer => Line::Answer(numbers[0]),
        })
    }

    /// The number on a line that holds nothing else.
    pub(super) fn single(&self, index: usize) -> Option<u32> {
        match self.get(index)? {
            Line::Numbers(&[number]) => Some(number),
            _ => None,
        }
    }

    /// The bytes in a line, less the blanks around it.
    pub(super) fn width(&self, index: usize) -> usize {
        self.records.get(index).map_or(0, |record| {
            self.line_at(record.offset as usize).trim().len()
        })
    }

    /// Points `error` at a line, or at one word of it. Past the end, it points after the last line.
    pub(super) fn locate(&self, error: Error, index: usize, word: Option<usize>) -> Error {
        let Some(record) = self.records.get(index).or(self.records.last()) else {
            return error.at(self.source, 0..0);
        };
        let offset = record.offset as usize;
        let line = self.line_at(offset);
        let part = word
            .and_then(|word| words(line).nth(word))
            .unwrap_or(line.trim_matches(is_blank));
        let span = span_of(part, line, offset);
        error.at(
            self.source,
            if index < self.len() {
                span
            } else {
                span.end..span.end
            },
        )
    }

    /// The first remark with a digit after one of the lines `indices`, which may be mistyped data.
    pub(super) fn suspect_remark(&self, indices: Range<usize>) -> Option<(usize, &'a str)> {
        let offset = |index: usize| self.records.get(index).map(|record| record.offset as usize);
        indices.into_iter().find_map(|index| {
            let start = offset(index)?;
            let gap = &self.source[start..offset(index + 1).unwrap_or(self.source.len())];
            let (below, remark) = gap
                .split('\n')
                .enumerate()
                .skip(1)
                .find(|(_, line)| line.contains(char::is_numeric))?;
            Some((
                self.source[..start].matches('\n').count() + 1 + below,
                remark.trim(),
            ))
        })
    }
}

/// Where `part`, a slice of the `line` that starts at `offset`, lies in the source.
fn span_of(part: &str, line: &str, offset: usize) -> Range<usize> {
    let start = offset + (part.as_ptr().addr() - line.as_ptr().addr());
    start..start + part.len()
}

/// The comment marker that every line which is not blank starts with.
fn comment_marker(source: &str) -> Option<&'static str> {
    ["#", "//"].into_iter().find(|marker| {
        let mut lines = source.lines().map(|line| line.trim_start_matches(is_blank));
        lines.all(|line| line.is_empty() || line.starts_with(marker))
    })
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|word| !word.is_empty())
}

/// A negative number counts, so that it is refused and not skipped as a remark.
fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

fn split_turn(line: &str) -> Option<(&str, u8)> {
    let line = line.trim_matches(is_separator);
    let number = line
        .strip_suffix(|c: char| c.is_ascii_alphabetic())?
        .trim_end_matches(is_separator);
    is_number(number).then_some((number, line.bytes().last()?))
}

fn split_answer(line: &str) -> Option<&str> {
    let (label, number) = line.rsplit_once([':', '=', '>', '→'])?;
    let number = number.trim_matches(is_separator);
    (is_number(number) && !label.contains(|c: char| c.is_ascii_digit())).then_some(number)
}
