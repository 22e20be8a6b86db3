//! Sorts the lines between cases into broken cases, possible answers, and numbers to skip.

use std::ops::Range;

use super::{
    cases::{self, Case, Fault},
    lines::{Line, Lines, Spacing},
};
use crate::{
    scenario::Game,
    support::{Error, text::text},
};

/// Above the first case, these are neither a count nor an answer.
const PROBLEM_NUMBERS: [u32; 2] = [16236, 3190];

/// The lines above a case, or beneath the last. Its index is the number of cases above it.
pub(super) fn gap(lines: &Lines, cases: &[Case], index: usize) -> Range<usize> {
    let start = index
        .checked_sub(1)
        .map_or(0, |above| cases[above].lines.end);
    start
        ..cases
            .get(index)
            .map_or(lines.len(), |below| below.lines.start)
}

/// Indices of lines, in order.
#[derive(Default)]
pub(super) struct Leftovers {
    /// Each is an answer or a count, or else the file is refused. With it is the index of its gap.
    pub(super) singles: Vec<(usize, usize)>,
    /// Lines above or beneath all the cases, with a number for each.
    pub(super) rows: Vec<usize>,
    /// The first line of each group that cannot begin a case.
    pub(super) skipped: Vec<usize>,
}

impl Leftovers {
    pub(super) fn of(lines: &Lines, cases: &[Case], game: Game) -> Result<Self, Fault> {
        let mut found = Self::default();
        for index in 0..=cases.len() {
            let gap = gap(lines, cases, index);
            let is_outer = index == 0 || index == cases.len();
            let mut is_skipping = false;
            for line in gap.clone() {
                let single = lines.single(line);
                let heads_rows = heads_rows(lines, line, &gap);
                let joins_case = single.is_none() && line == gap.start && !lines.is_apart(line);
                if joins_case || heads_rows && could_be_count_or_side(lines, line, &gap) {
                    return Err(broken_case(lines, cases, index, line, game));
                }
                is_skipping &= lines.spacing(line) == Spacing::default()
                    || single.is_none() && !lines.is_apart(line);
                let is_title =
                    index == 0 && single.is_some_and(|number| PROBLEM_NUMBERS.contains(&number));
                let is_alone = line + 1 == gap.end || lines.spacing(line + 1) > Spacing::default();
                match lines.get(line) {
                    _ if is_skipping => {}
                    Some(Line::Numbers([_])) if !heads_rows && !is_title => {
                        found.singles.push((line, index))
                    }
                    Some(Line::Numbers(row @ [_, _, ..]))
                        if is_outer && is_alone && row.len() == cases.len() =>
                    {
                        found.rows.push(line)
                    }
                    _ => {
                        found.skipped.push(line);
                        is_skipping = !is_title;
                    }
                }
            }
        }
        Ok(found)
    }
}

/// Whether a line is one number, and belongs with rows, apples or turns beneath it.
fn heads_rows(lines: &Lines, line: usize, gap: &Range<usize>) -> bool {
    let is_row = |line| gap.contains(&line) && lines.single(line).is_none();
    let Some(number) = lines.single(line).filter(|_| is_row(line + 1)) else {
        return false;
    };
    let spacing = lines.spacing(line + 1);
    let between_rows = if is_row(line + 2) {
        lines.spacing(line + 2)
    } else {
        Spacing::default()
    };
    let fits = matches!(lines.get(line + 1), Some(Line::Numbers(row)) if row.len().abs_diff(number as usize) <= 1);
    let is_nearer = line == 0 || spacing <= lines.spacing(line);
    !spacing.has_remark() && spacing <= between_rows || fits && is_nearer && is_row(line + 2)
}

/// A 0 or a 1 above two numbers is more likely a drawing of the four directions.
fn could_be_count_or_side(lines: &Lines, line: usize, gap: &Range<usize>) -> bool {
    let follows_single = line > gap.start && lines.single(line - 1).is_some();
    lines.single(line) > Some(1)
        || follows_single
        || matches!(lines.get(line + 1), Some(Line::Turn(..)))
}

/// What is wrong with the case that `line` is part of. It is taken to start where it reads furthest.
pub(super) fn broken_case(
    lines: &Lines,
    cases: &[Case],
    gap_index: usize,
    line: usize,
    game: Game,
) -> Fault {
    let gap = gap(lines, cases, gap_index);
    let is_single = |line: &usize| gap.contains(line) && lines.single(*line).is_some();
    let first = (line.saturating_sub(3)..line)
        .rev()
        .take_while(is_single)
        .last()
        .unwrap_or(line);
    let other_game = if game == Game::Shark {
        Game::Snake
    } else {
        Game::Shark
    };
    let fault_from = |start| match cases::read(lines, start, other_game) {
        Ok(other) if !cases.is_empty() => {
            let error = Error::new(text!("mixed-games")).fix(text!("mixed-games-fix"));
            Some(Fault::outside(
                error,
                lines.span(start, None),
                other.lines.end,
            ))
        }
        _ => cases::read(lines, start, game).err(),
    };
    let starts = (first..=line).chain(Some(line + 1).filter(is_single));
    starts
        .filter_map(fault_from)
        .reduce(Fault::or_longer)
        .expect("no case starts in a gap")
}
