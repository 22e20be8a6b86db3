//! Sorts the lines of judge text into data, labelled answers and remarks.

use std::ops::Range;

use super::{
    MAX_CASES,
    containers::{BORDER, LINE_ENDS},
    shapes::{LabelledAnswer, Reach, is_code, is_numbers, split_turn, words},
};
use crate::{
    scenario::MAX_SIDE,
    support::{
        Error,
        spans::{is_blank, span_in},
        text::text,
    },
};

/// More than a file of the largest size can use in its cases.
const MAX_LINES: usize = 20 * MAX_CASES;

/// A line of data, as its reader sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Line<'a> {
    Numbers(&'a [u32]),
    /// A number and one letter.
    Turn(u32, u8),
    /// It has a number that is out of range, or too many numbers.
    OutOfRange,
}

/// Kept small, as a file can have millions of lines.
struct Record {
    offset: u32,
    first_number: u32,
    count: u16,
    kind: Kind,
    spacing: Spacing,
}

#[derive(Clone, Copy)]
enum Kind {
    Numbers,
    /// Its letter is kept as a second number.
    Turn,
    OutOfRange,
}

/// How far a line of data is from the one before it. A remark counts for more than any blank lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spacing(u8);

impl Spacing {
    const REMARK: u8 = 1 << 7;

    pub(super) fn has_remark(self) -> bool {
        self.0 >= Self::REMARK
    }

    fn add_remark(&mut self) {
        self.0 |= Self::REMARK;
    }

    fn add_blank_line(&mut self) {
        self.0 += u8::from(self.0 % Self::REMARK < Self::REMARK - 1);
    }
}

/// A labelled answer that is near enough to the data to be one.
pub(super) struct AnswerLabel {
    /// The index of the next line of data.
    pub(super) next_line: u32,
    pub(super) numbers: Range<u32>,
    pub(super) reach: Reach,
    pub(super) is_tentative: bool,
    /// Whether code lies between it and the data.
    pub(super) is_beyond_code: bool,
}

/// What has come since the last line of data. Prose and code are noted by the place of their latest line.
#[derive(Default)]
struct Interval {
    spacing: Spacing,
    prose: Option<u32>,
    code: Option<u32>,
    /// Whether the latest remark leaves an object or a list open.
    is_in_list: bool,
}

pub(super) struct Lines<'a> {
    /// The file's text, which may have been unwrapped.
    text: &'a str,
    records: Vec<Record>,
    numbers: Vec<u32>,
    labels: Vec<AnswerLabel>,
    interval: Interval,
}

impl<'a> Lines<'a> {
    pub(super) fn new(text: &'a str) -> Result<Self, Error> {
        let marker = comment_marker(text);
        let mut lines = Self {
            text,
            records: Vec::new(),
            numbers: Vec::new(),
            labels: Vec::new(),
            interval: Interval::default(),
        };
        let mut offset = 0;
        while offset < text.len() {
            if let Some(marker) = marker {
                let rest =
                    text[offset..].trim_start_matches(|c| !LINE_ENDS.contains(&c) && is_blank(c));
                offset = text.len() - rest.trim_start_matches(marker).len();
            }
            let end = lines.add_line(offset);
            if text.as_bytes().get(end) == Some(&(BORDER as u8)) {
                lines.interval.spacing.add_remark();
                (lines.interval.code, lines.interval.is_in_list) = (Some(end as u32), false);
            }
            if lines.len() > MAX_LINES || lines.labels.len() > 3 * MAX_CASES {
                return Err(too_many_numbers());
            }
            offset = end + 1;
        }
        Ok(lines)
    }

    /// Records the line that starts at `offset`, and returns where it ends.
    fn add_line(&mut self, offset: usize) -> usize {
        let first_number = self.numbers.len();
        let (end, kind) = match self.add_plain_numbers(offset) {
            Some(end) if self.numbers.len() > first_number => (end, Some(Kind::Numbers)),
            _ => {
                self.numbers.truncate(first_number);
                let line = self.line_at(offset);
                (offset + line.len(), self.add_other(line))
            }
        };
        if let Some(kind) = kind {
            let interval = std::mem::take(&mut self.interval);
            if self.records.is_empty() {
                self.measure_leading_labels(&interval);
            }
            self.records.push(Record {
                offset: offset as u32,
                first_number: first_number as u32,
                count: (self.numbers.len() - first_number) as u16,
                kind,
                spacing: interval.spacing,
            });
        }
        end
    }

    /// The quick way through the usual line: short numbers with spaces between.
    fn add_plain_numbers(&mut self, offset: usize) -> Option<usize> {
        let bytes = self.text.as_bytes();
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

    /// Any other line. Only data has a kind.
    fn add_other(&mut self, line: &'a str) -> Option<Kind> {
        let (numbers, letter) = match split_turn(line) {
            Some((number, letter)) => (number, Some(letter.into())),
            None if is_numbers(line) => (line, None),
            None => {
                self.add_remark(line.trim_matches(is_blank));
                return None;
            }
        };
        if range_error(numbers).is_some() {
            return Some(Kind::OutOfRange);
        }
        self.numbers
            .extend(words(numbers).flat_map(str::parse::<u32>).chain(letter));
        Some(letter.map_or(Kind::Numbers, |_| Kind::Turn))
    }

    fn add_remark(&mut self, remark: &'a str) {
        if words(remark).next().is_none() {
            return self.interval.spacing.add_blank_line();
        }
        let Interval {
            prose,
            code,
            is_in_list,
            ..
        } = self.interval;
        let is_in_reach = |answer: &LabelledAnswer| match answer.reach {
            _ if self.records.is_empty() => true,
            Reach::Anything => true,
            Reach::Prose => code.is_none(),
            Reach::Punctuation => prose.is_none(),
            Reach::BlankLines => code.is_none() && prose.is_none(),
        };
        let answer = LabelledAnswer::of(remark).filter(|answer| {
            !(is_in_list && code.is_some() && remark.contains(':')) && is_in_reach(answer)
        });
        let place = Some(span_in(self.text, remark).start as u32);
        match answer {
            Some(answer) => {
                let span = span_in(self.text, answer.numbers);
                self.labels.push(AnswerLabel {
                    next_line: self.len() as u32,
                    numbers: span.start as u32..span.end as u32,
                    reach: answer.reach,
                    is_tentative: answer.is_tentative,
                    is_beyond_code: code.is_some(),
                });
            }
            None => {
                self.interval.prose = place
                    .filter(|_| remark.contains(char::is_alphanumeric))
                    .or(prose);
                self.interval.code = place.filter(|_| is_code(remark)).or(code);
            }
        }
        self.interval.is_in_list = remark.ends_with(['{', ',']);
        self.interval.spacing.add_remark();
    }

    /// Labels above the first line of data are judged by what lies between them and that line.
    fn measure_leading_labels(&mut self, interval: &Interval) {
        self.labels.retain_mut(|label| {
            let place = Some(label.numbers.start);
            label.is_beyond_code = interval.code > place;
            match label.reach {
                Reach::Anything => true,
                Reach::Punctuation => interval.prose < place,
                Reach::Prose | Reach::BlankLines => interval.prose.max(interval.code) < place,
            }
        });
    }

    fn line_at(&self, offset: usize) -> &'a str {
        self.text[offset..]
            .split(LINE_ENDS)
            .next()
            .unwrap_or_default()
    }

    pub(super) fn labels(&self) -> &[AnswerLabel] {
        &self.labels
    }

    pub(super) fn text(&self) -> &'a str {
        self.text
    }

    pub(super) fn len(&self) -> usize {
        self.records.len()
    }

    pub(super) fn get(&self, index: usize) -> Option<Line<'_>> {
        let record = self.records.get(index)?;
        let numbers = &self.numbers[record.first_number as usize..][..record.count.into()];
        Some(match record.kind {
            Kind::Numbers => Line::Numbers(numbers),
            Kind::Turn => Line::Turn(numbers[0], numbers[1] as u8),
            Kind::OutOfRange => Line::OutOfRange,
        })
    }

    /// The number on a line that holds nothing else.
    pub(super) fn single(&self, index: usize) -> Option<u32> {
        match self.get(index)? {
            Line::Numbers(&[number]) => Some(number),
            _ => None,
        }
    }

    pub(super) fn spacing(&self, index: usize) -> Spacing {
        self.records
            .get(index)
            .map(|record| record.spacing)
            .unwrap_or_default()
    }

    /// Whether a line is further from the one before it than that is from its own. Some files are double-spaced.
    pub(super) fn is_apart(&self, index: usize) -> bool {
        index == 0
            || self.spacing(index).has_remark()
            || self.spacing(index) > self.spacing(index - 1)
    }

    /// A line, less the blanks around it. Past the end, it is the empty text after the last line.
    pub(super) fn text_of(&self, index: usize) -> &'a str {
        let Some(record) = self.records.get(index).or(self.records.last()) else {
            return &self.text[..0];
        };
        let line = self.line_at(record.offset as usize).trim_matches(is_blank);
        if index < self.len() {
            line
        } else {
            &line[line.len()..]
        }
    }

    /// Where a line lies in the file, or one word of it.
    pub(super) fn span(&self, index: usize, word: Option<usize>) -> Range<usize> {
        let line = self.text_of(index);
        span_in(
            self.text,
            word.and_then(|word| words(line).nth(word)).unwrap_or(line),
        )
    }

    /// The first remark with a digit after one of the lines `indices`, which may be mistyped data.
    pub(super) fn suspect_remark(&self, indices: Range<usize>) -> Option<&'a str> {
        let offset = |index: usize| self.records.get(index).map(|record| record.offset as usize);
        indices.into_iter().find_map(|index| {
            let gap = &self.text[offset(index)?..offset(index + 1).unwrap_or(self.text.len())];
            let mut remarks = gap.split(LINE_ENDS).skip(1).map(str::trim);
            remarks
                .find(|line| line.contains(char::is_numeric) && LabelledAnswer::of(line).is_none())
        })
    }
}

pub(super) fn too_many_numbers() -> Error {
    Error::new(text!("too-many-numbers", limit = MAX_CASES)).fix(text!("too-large-fix"))
}

/// What is wrong with the first of these numbers that cannot be used, and which word it is.
pub(super) fn range_error(numbers: &str) -> Option<(Error, usize)> {
    words(numbers).enumerate().find_map(|(index, word)| {
        let error = if index == usize::from(MAX_SIDE) {
            Error::new(text!("row-too-long", limit = MAX_SIDE))
                .fix(text!("side-fix", limit = MAX_SIDE))
        } else {
            word.parse::<u32>().err()?;
            Error::new(text!("bad-number")).fix(text!(
                "number-range",
                least = 0_u32,
                most = u32::MAX
            ))
        };
        Some((error, index))
    })
}

/// The comment marker that every line which is not blank starts with.
fn comment_marker(source: &str) -> Option<&'static str> {
    ["#", "//"].into_iter().find(|marker| {
        let mut lines = source
            .split(LINE_ENDS)
            .map(|line| line.trim_start_matches(is_blank));
        lines.all(|line| line.is_empty() || line.starts_with(marker))
    })
}
