//! Finds the one reading that accounts for every number in a file.

use std::ops::Range;

use super::{
    answers::{self, Answer, Answers},
    cases::{self, Case, Fault},
    lines::{Line, Lines},
};
use crate::{
    scenario::{Expect, Game, contents::Contents},
    support::{
        Error,
        spans::{is_blank, line_of, span_in},
        text::{Phrase, shortened, text},
    },
};

/// Notes about what was skipped stop after this many.
const MOST_NOTES: usize = 10;

/// How much a reading has found.
pub(super) struct ReadingSummary {
    /// Of each case, in bytes.
    pub(super) starts: Vec<usize>,
    pub(super) lines_in_cases: usize,
    pub(super) answers: Vec<Option<Answer>>,
}

pub(super) struct Refusal {
    pub(super) error: Error,
    /// The bytes of the broken case that had the right shape.
    pub(super) read: Range<usize>,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self { error, read: 0..0 }
    }
}

/// Whether the text has a line of numbers, and so is meant as judge text.
pub(crate) fn has_data(source: &str) -> bool {
    Lines::new(source).is_ok_and(|lines| {
        (0..lines.len()).any(|line| matches!(lines.get(line), Some(Line::Numbers(_))))
    })
}

struct Reading {
    cases: Vec<Case>,
    answers: Answers,
}

impl Reading {
    fn of(lines: &Lines, game: Game) -> Result<Self, Fault> {
        let cases = cases::find(lines, game)?;
        let answers = answers::attach(lines, &cases, game)?;
        Ok(Self { cases, answers })
    }

    fn found(&self, lines: &Lines) -> ReadingSummary {
        ReadingSummary {
            starts: self
                .cases
                .iter()
                .map(|case| lines.span(case.lines.start, None).start)
                .collect(),
            lines_in_cases: self.cases.iter().map(|case| case.lines.len()).sum(),
            answers: self.answers.by_case.clone(),
        }
    }

    fn is_plain(&self) -> bool {
        self.answers.skipped.is_empty() && !self.answers.are_together
    }
}

/// `text` is `source`, unwrapped or not.
pub(super) fn read(
    source: &str,
    text: &str,
    game: Option<Game>,
) -> Result<(Contents, ReadingSummary), Refusal> {
    let lines = Lines::new(text)?;
    if lines.len() == 0 {
        return Err(Error::new(text!("no-case"))
            .fix(text!("no-case-fix"))
            .at(source, 0..source.len())
            .into());
    }
    let read_as = |wanted| {
        game.is_none_or(|game| game == wanted)
            .then(|| Reading::of(&lines, wanted))
    };
    let reading = match (read_as(Game::Shark), read_as(Game::Snake)) {
        (Some(Ok(shark)), Some(Ok(snake))) => match (shark.is_plain(), snake.is_plain()) {
            (true, false) => Ok(shark),
            (false, true) => Ok(snake),
            _ => {
                let error = Error::new(text!("ambiguous")).fix(text!("ambiguous-fix"));
                return Err(error.at(source, lines.span(0, None)).into());
            }
        },
        (Some(Ok(reading)), _) | (_, Some(Ok(reading))) => Ok(reading),
        (Some(Err(shark)), Some(Err(snake))) => {
            let has_turns =
                (0..lines.len()).any(|line| matches!(lines.get(line), Some(Line::Turn(..))));
            Err(if has_turns || lines.single(1).is_some() {
                snake.or_longer(shark)
            } else {
                shark.or_longer(snake)
            })
        }
        (Some(Err(fault)), None) | (None, Some(Err(fault))) => Err(fault),
        (None, None) => return Err(Error::new(text!("reef-is-not-judged")).into()),
    };
    match reading.and_then(|reading| refuse_half_commented(source, &lines, reading)) {
        Ok(reading) => {
            let found = reading.found(&lines);
            Ok((contents(source, &lines, reading), found))
        }
        Err(fault) => Err(Refusal {
            read: lines.span(fault.read.start, None).start..lines.span(fault.read.end, None).start,
            error: explain(source, &lines, fault),
        }),
    }
}

fn is_commented(source: &str, lines: &Lines, line: usize) -> bool {
    let before =
        source[..lines.span(line, None).start].trim_end_matches(|c| c != '\n' && is_blank(c));
    before.ends_with('#') || before.ends_with("//")
}

/// A line that is commented out of a case must not take the place of one that is not.
fn refuse_half_commented(source: &str, lines: &Lines, reading: Reading) -> Result<Reading, Fault> {
    let is_commented = |line| is_commented(source, lines, line);
    let later_lines = reading
        .cases
        .iter()
        .flat_map(|case| case.lines.clone().skip(1));
    // A comment starts and ends with a border, which counts as a remark.
    let mut after_remarks = later_lines.filter(|&line| lines.spacing(line).has_remark());
    match after_remarks.find(|&line| is_commented(line) != is_commented(line - 1)) {
        Some(line) => {
            let error = Error::new(text!("half-commented")).fix(text!("half-commented-fix"));
            Err(Fault::outside(error, lines.span(line, None), line))
        }
        None => Ok(reading),
    }
}

fn explain(source: &str, lines: &Lines, fault: Fault) -> Error {
    let mut error = fault.error.at(source, fault.span);
    if fault.is_in_next_line
        && let Some(remark) = lines.suspect_remark(fault.read)
    {
        let line = line_of(source, span_in(lines.text(), remark).start);
        error = error.fix(text!(
            "skipped-remark",
            line = line,
            remark = shortened(remark, 40)
        ));
    }
    if lines.single(0).is_some_and(|side| {
        side > 1 && lines.single(1).is_some() && lines.text_of(1).len() == side as usize
    }) {
        error = error.fix(text!("unspaced-rows"));
    }
    error
}

fn contents(source: &str, lines: &Lines, Reading { cases, answers }: Reading) -> Contents {
    let start_of = |case: &Case| lines.span(case.lines.start, None).start;
    let is_commented = |case: &Case| is_commented(source, lines, case.lines.start);
    // In a file of bare data, a comment sets a case aside. In a program, every case is in some comment or string.
    let is_bare_data = cases
        .iter()
        .find(|case| !is_commented(case))
        .is_some_and(|case| {
            let before = &source[..start_of(case)];
            !["\"", "'''", "`", "/*", "<", "{", "()"]
                .iter()
                .any(|opener| before.contains(opener))
                && !before.ends_with('\'')
        });
    let mut skipped: Vec<(usize, fn(usize) -> Phrase)> = Vec::new();
    skipped.extend(
        answers
            .skipped
            .iter()
            .map(|&offset| (offset, skipped_numbers as _)),
    );
    let mut result_lines = Vec::with_capacity(cases.len());
    // Answers mostly come in order, so that counting on from the last one reads the file once.
    let (mut offset, mut line) = (0, 1);
    let with_answer = |(case, answer): (Case, Option<Answer>)| {
        if is_bare_data && is_commented(&case) {
            skipped.push((start_of(&case), |line| {
                text!("skipped-commented", line = line)
            }));
            return None;
        }
        let Some(answer) = answer else {
            result_lines.push(None);
            return Some(case.scenario);
        };
        let between = line_of(
            &source[offset.min(answer.offset)..],
            offset.abs_diff(answer.offset),
        ) - 1;
        line = if answer.offset < offset {
            line - between
        } else {
            line + between
        };
        offset = answer.offset;
        let expect = Expect::answer(answer.value.into(), case.scenario.game());
        result_lines.push(Some(line));
        Some(case.scenario.with_expected(expect))
    };
    // Collecting reuses the memory of `cases`.
    let scenarios = cases
        .into_iter()
        .zip(answers.by_case)
        .filter_map(with_answer)
        .collect();
    let mut contents = Contents::new(scenarios, result_lines);
    skipped.sort_unstable_by_key(|&(offset, _)| offset);
    let notes = skipped
        .iter()
        .take(MOST_NOTES)
        .map(|(offset, note)| note(line_of(source, *offset)));
    let more = skipped
        .len()
        .checked_sub(MOST_NOTES)
        .filter(|&count| count > 0);
    contents.notes = notes
        .chain(more.map(|count| text!("skipped-more", count = count)))
        .collect();
    contents
}

fn skipped_numbers(line: usize) -> Phrase {
    text!("skipped-numbers", line = line)
}
