//! Finds the cases among the lines of judge text.

use std::ops::Range;

use super::{
    MAX_CASES, SNAKE_START,
    lines::{Line, Lines, range_error, too_many_numbers},
};
use crate::{
    scenario::{Board, Extent, Game, MAX_SIDE, Piece, Pos, SHARK_NUMBER, Scenario, Turn},
    support::{
        Error,
        text::{Phrase, text},
    },
};

/// Why a reading stopped. Lines are indices into [`Lines`].
pub(super) struct Fault {
    pub(super) error: Error,
    /// The bytes at fault.
    pub(super) span: Range<usize>,
    /// The lines of the failing case that had the right shape. The longest reading is reported.
    pub(super) read: Range<usize>,
    /// Whether the fault is in the line after those.
    pub(super) is_in_next_line: bool,
}

impl Fault {
    /// One that lies in no case, and is found on reaching the line `reached`.
    pub(super) fn outside(error: Error, span: Range<usize>, reached: usize) -> Self {
        Self {
            error,
            span,
            read: reached..reached,
            is_in_next_line: false,
        }
    }

    /// The one whose reading got further, or else this one.
    pub(super) fn or_longer(self, other: Self) -> Self {
        if other.read.end > self.read.end {
            other
        } else {
            self
        }
    }
}

pub(super) struct Case {
    pub(super) scenario: Scenario,
    pub(super) lines: Range<usize>,
}

/// Finds the cases in order. Two neighbouring lines cannot both start a valid case, so the first that does is taken.
pub(super) fn find(lines: &Lines, game: Game) -> Result<Vec<Case>, Fault> {
    let (mut cases, mut spare_numbers, mut next) = (Vec::new(), 0, 0);
    while next < lines.len() {
        match lines.single(next).map(|_| read(lines, next, game)) {
            Some(Ok(case)) if cases.len() < MAX_CASES => {
                next = case.lines.end;
                cases.push(case);
            }
            Some(Ok(_)) => {
                let error = Error::new(text!("too-many-cases", limit = MAX_CASES));
                return Err(Fault::outside(error, lines.span(next, None), next));
            }
            Some(Err(_)) if spare_numbers > 2 * MAX_CASES => {
                return Err(Fault::outside(
                    too_many_numbers(),
                    lines.span(next, None),
                    0,
                ));
            }
            failed => {
                spare_numbers += usize::from(failed.is_some());
                next += 1;
            }
        }
    }
    Ok(cases)
}

/// The case that starts at a line.
pub(super) fn read(lines: &Lines, start: usize, game: Game) -> Result<Case, Fault> {
    let mut cursor = Cursor {
        lines,
        start,
        next: start,
    };
    let scenario = match game {
        Game::Shark => shark(&mut cursor),
        Game::Snake | Game::Reef => snake(&mut cursor),
    }?;
    Ok(Case {
        scenario,
        lines: start..cursor.next,
    })
}

struct Cursor<'a> {
    lines: &'a Lines<'a>,
    start: usize,
    next: usize,
}

impl Cursor<'_> {
    fn fault(&self, error: Error, line: usize, word: Option<usize>) -> Fault {
        Fault {
            error,
            span: self.lines.span(line, word),
            read: self.start..self.next,
            is_in_next_line: line == self.next,
        }
    }

    /// The next line is not the `wanted` one.
    fn unexpected(&self, wanted: Phrase, fix: Phrase) -> Fault {
        let problem = match self.lines.get(self.next) {
            None => text!("ends-early", wanted = wanted),
            Some(Line::Numbers(numbers)) => {
                text!("found-numbers", wanted = wanted, count = numbers.len())
            }
            Some(Line::Turn(..)) => text!("found-turn", wanted = wanted),
            Some(Line::OutOfRange) => {
                let (error, word) =
                    range_error(self.lines.text_of(self.next)).expect("the line is out of range");
                return self.fault(error, self.next, Some(word));
            }
        };
        self.fault(Error::new(problem).fix(fix), self.next, None)
    }

    fn single(&mut self, wanted: fn() -> (Phrase, Phrase)) -> Result<u32, Fault> {
        let number = self.lines.single(self.next).ok_or_else(|| {
            let (wanted, fix) = wanted();
            self.unexpected(wanted, fix)
        })?;
        self.next += 1;
        Ok(number)
    }

    /// Steps over `count` lines that `fit`, and returns their indices.
    fn block(
        &mut self,
        count: u32,
        fits: impl Fn(Line) -> bool,
        wanted: impl Fn(u32) -> (Phrase, Phrase),
    ) -> Result<Range<usize>, Fault> {
        let first = self.next;
        for number in 1..=count {
            if !self.lines.get(self.next).is_some_and(&fits) {
                let (wanted, fix) = wanted(number);
                return Err(self.unexpected(wanted, fix));
            }
            self.next += 1;
        }
        Ok(first..self.next)
    }

    /// Fails if the next line is one more of a block that should have ended.
    fn end_block(
        &self,
        continues: impl Fn(Line) -> bool,
        error: impl Fn() -> Error,
    ) -> Result<(), Fault> {
        if self.lines.get(self.next).is_some_and(continues) {
            return Err(self.fault(error(), self.next, None));
        }
        Ok(())
    }

    fn check_side(&self, side: u32) -> Result<u16, Fault> {
        u16::try_from(side)
            .ok()
            .filter(|side| (1..=MAX_SIDE).contains(side))
            .ok_or_else(|| {
                let error = Error::new(text!("bad-side", side = side))
                    .fix(text!("side-fix", limit = MAX_SIDE));
                self.fault(error, self.start, None)
            })
    }
}

fn wanted_side() -> (Phrase, Phrase) {
    (text!("wanted-side"), text!("wanted-side-fix"))
}

fn shark(cursor: &mut Cursor) -> Result<Scenario, Fault> {
    let (lines, start) = (cursor.lines, cursor.start);
    let count = cursor.single(wanted_side)?;
    let rows = cursor.block(
        count,
        |line| matches!(line, Line::Numbers(row) if row.len() == count as usize),
        |row| {
            (
                text!("wanted-row", row = row, side = count),
                text!("rows-fix", side = count),
            )
        },
    );
    let side = cursor.check_side(count)?;
    let rows = rows?;
    // The answer 1 above a board of side 9 looks like a whole case.
    let is_row = |row: &[u32]| {
        row.len() > 1 && !lines.is_apart(rows.end)
            || side == 1 && row.len() == SHARK_NUMBER as usize
    };
    cursor.end_block(
        |line| matches!(line, Line::Numbers(row) if is_row(row)),
        || Error::new(text!("extra-row", side = side)).fix(text!("rows-fix", side = side)),
    )?;

    let pieces_in = |line| match lines.get(line) {
        Some(Line::Numbers(row)) => row.iter().filter(|&&number| number != 0).count(),
        _ => 0,
    };
    let mut pieces = Vec::with_capacity(rows.clone().map(pieces_in).sum());
    let mut has_shark = false;
    for (line, y) in rows.zip(0..) {
        let Some(Line::Numbers(row)) = lines.get(line) else {
            continue;
        };
        for (x, &number) in row.iter().enumerate().filter(|(_, number)| **number != 0) {
            if number == SHARK_NUMBER && std::mem::replace(&mut has_shark, true) {
                let error = Error::new(text!("second-shark")).fix(text!("one-nine-fix"));
                return Err(cursor.fault(error, line, Some(x)));
            }
            let piece = if number == SHARK_NUMBER {
                Piece::Shark
            } else {
                Piece::Fish(number)
            };
            pieces.push((Pos::from_xy(x as u16, y), piece));
        }
    }
    if !has_shark {
        return Err(cursor.fault(
            Error::new(text!("no-shark")).fix(text!("one-nine-fix")),
            start,
            None,
        ));
    }
    Ok(Scenario::new(Board::new(Extent::square(side), pieces)))
}

fn snake(cursor: &mut Cursor) -> Result<Scenario, Fault> {
    let lines = cursor.lines;
    let side = cursor.single(wanted_side)?;
    let blocks = snake_blocks(cursor);
    let side = cursor.check_side(side)?;
    let [apple_lines, turn_lines] = blocks?;

    let board = snake_board(cursor, side, apple_lines)?;
    let mut turns: Vec<Turn> = Vec::new();
    for line in turn_lines {
        let Some(Line::Turn(after, letter)) = lines.get(line) else {
            continue;
        };
        let turn = Turn::new(
            after,
            char::from(letter).encode_utf8(&mut [0; 4]),
            turns.last(),
        );
        turns.push(turn.map_err(|error| cursor.fault(error, line, None))?);
    }
    Ok(Scenario::new(board).with_turns(turns))
}

/// The lines of the apples, and those of the turns.
fn snake_blocks(cursor: &mut Cursor) -> Result<[Range<usize>; 2], Fault> {
    let is_apple = |line: Line| matches!(line, Line::Numbers([_, _]));
    let is_turn = |line: Line| matches!(line, Line::Turn(..));

    let count = cursor.single(|| (text!("wanted-apple-count"), text!("apples-fix")))?;
    let wanted = |number| {
        (
            text!("wanted-apple", number = number, count = count),
            text!("apples-fix"),
        )
    };
    let apples = cursor.block(count, is_apple, wanted)?;
    cursor.end_block(is_apple, || {
        Error::new(text!("extra-apple", count = count)).fix(text!("apples-fix"))
    })?;

    let count = cursor.single(|| (text!("wanted-turn-count"), text!("turns-fix")))?;
    let wanted = |number| {
        (
            text!("wanted-turn", number = number, count = count),
            text!("turns-fix"),
        )
    };
    let turns = cursor.block(count, is_turn, wanted)?;
    cursor.end_block(
        |line| is_turn(line) && !cursor.lines.is_apart(turns.end),
        || Error::new(text!("extra-turn", count = count)).fix(text!("turns-fix")),
    )?;
    Ok([apples, turns])
}

fn snake_board(cursor: &Cursor, side: u16, apple_lines: Range<usize>) -> Result<Board, Fault> {
    let (start, heading) = SNAKE_START;
    let refuse = |problem, fix, line| cursor.fault(Error::new(problem).fix(fix), line, None);
    let mut apples = Vec::with_capacity(apple_lines.len());
    for line in apple_lines {
        let Some(Line::Numbers(&[row, column])) = cursor.lines.get(line) else {
            continue;
        };
        if [row, column]
            .iter()
            .any(|value| !(1..=side.into()).contains(value))
        {
            let problem = text!("apple-off-board", row = row, column = column);
            return Err(refuse(
                problem,
                text!("apple-off-board-fix", side = side),
                line,
            ));
        }
        let at = Pos::new(row as u16, column as u16);
        if at == start {
            return Err(refuse(
                text!("apple-on-start"),
                text!("move-apple-fix"),
                line,
            ));
        }
        apples.push((at, line as u32));
    }
    apples.sort_unstable_by_key(|&(at, line)| {
        u64::from(at.y()) << 48 | u64::from(at.x()) << 32 | u64::from(line)
    });
    let repeats = apples
        .windows(2)
        .filter(|pair| pair[0].0 == pair[1].0)
        .map(|pair| pair[1]);
    if let Some((at, line)) = repeats.min_by_key(|&(_, line)| line) {
        return Err(refuse(
            text!("apple-repeated", at = at),
            text!("move-apple-fix"),
            line as usize,
        ));
    }
    let apples = apples.into_iter().map(|(at, _)| (at, Piece::Apple));
    let pieces = [(start, Piece::Snake(heading))].into_iter().chain(apples);
    Ok(Board::new(Extent::square(side), pieces.collect()))
}
