//! The mistakes that make a snake program crash or stop.

use super::{
    forecast::{Played, Sign, Trouble},
    snake::TailLost,
};
use crate::scenario::{Piece, Pos, Side};

/// A clockwise table of headings.
#[derive(Clone, Copy)]
pub(super) struct HeadingTable {
    index_of_right: i32,
    /// The lowest index that still works: 0 in most languages, and -4 in Python.
    lowest: i32,
}

pub(super) const HEADING_TABLES: [HeadingTable; 8] = {
    const fn table(index_of_right: i32, lowest: i32) -> HeadingTable {
        HeadingTable {
            index_of_right,
            lowest,
        }
    }
    [
        table(0, 0),
        table(1, 0),
        table(2, 0),
        table(3, 0),
        table(0, -4),
        table(1, -4),
        table(2, -4),
        table(3, -4),
    ]
};
/// The last second that a program plays, on a board of this many cells.
pub(super) const CAPS: [fn(u64) -> u64; 8] = [
    |cells| cells,
    |cells| cells + 1,
    |cells| cells - 1,
    |_| 100,
    |_| 99,
    |_| 1_000,
    |_| 999,
    |_| 9_999,
];
/// A little under the depth at which Python gives up, which is the least of the usual languages.
const DEEP: u64 = 900;
const TABLE_LENGTH: u64 = 10_000;

fn last_turn(played: &Played) -> u64 {
    played
        .run
        .scenario()
        .turns()
        .last()
        .map_or(0, |turn| turn.after.into())
}

fn has_apple_on_far_edge(played: &Played) -> bool {
    played
        .case
        .board()
        .all(Piece::Apple)
        .any(|at| is_on_far_edge(played, at))
}

fn is_on_far_edge(played: &Played, at: Pos) -> bool {
    at.row().max(at.column()) == played.case.board().extent().rows
}

/// An apple shifted off the board is lost, or crashes the program as it reads.
pub(super) fn apple_off_board(played: &Played) -> Option<Trouble> {
    has_apple_on_far_edge(played).then_some(Trouble {
        second: 0,
        sign: Sign::AnswerOrFailure(played.answer),
    })
}

pub(super) fn tail_lost(played: &Played) -> Option<Trouble> {
    Some(Trouble {
        second: played.run.world().resource::<TailLost>().0?,
        sign: Sign::Anything,
    })
}

/// The list is read in the second after the last turn, before or after that second's move.
pub(super) fn past_last_turn(played: &Played) -> Option<Trouble> {
    let (time, second) = (played.run.second(), last_turn(played) + 1);
    let sign = if time > second {
        Sign::Failure
    } else {
        Sign::AnswerOrFailure(played.answer)
    };
    (time >= second).then_some(Trouble { second, sign })
}

/// The program prints its clock, which may be `ahead` by a second.
pub(super) fn stops_at_last_turn(played: &Played, ahead: u64) -> Option<Trouble> {
    let second = last_turn(played);
    (played.run.second() > second).then_some(Trouble {
        second,
        sign: Sign::Answer(second + ahead),
    })
}

pub(super) fn clock_capped(played: &Played, cap: fn(u64) -> u64) -> Option<Trouble> {
    let last = cap(played.case.board().extent().area() as u64);
    (played.run.second() > last).then_some(Trouble {
        second: last,
        sign: Sign::GivesUpAfter(last),
    })
}

pub(super) fn negative_heading(played: &Played, table: HeadingTable) -> Option<Trouble> {
    let mut index = table.index_of_right;
    let mut made = played
        .case
        .turns()
        .iter()
        .take_while(|turn| u64::from(turn.after) < played.run.second());
    let breaking = made.find(|turn| {
        index = if turn.side == Side::Left {
            index - 1
        } else {
            (index + 1).rem_euclid(4)
        };
        index < table.lowest
    })?;
    Some(Trouble {
        second: breaking.after.into(),
        sign: Sign::Anything,
    })
}

pub(super) fn recursion_deep(played: &Played) -> Option<Trouble> {
    (played.run.second() >= DEEP).then_some(Trouble {
        second: DEEP,
        sign: Sign::AnswerOrStackOverflow(played.answer),
    })
}

/// The table of turns has a place for each second from 0 to 9,999.
pub(super) fn turn_table_short(played: &Played) -> Option<Trouble> {
    if played
        .case
        .turns()
        .last()
        .is_some_and(|turn| u64::from(turn.after) >= TABLE_LENGTH)
    {
        return Some(Trouble {
            second: 0,
            sign: Sign::Crash,
        });
    }
    (played.run.second() >= TABLE_LENGTH).then_some(Trouble {
        second: TABLE_LENGTH,
        sign: Sign::AnswerOrCrash(played.answer),
    })
}

/// Cells counted from 1 are looked up in a board of N by N.
pub(super) fn board_table_short(played: &Played) -> Option<Trouble> {
    if has_apple_on_far_edge(played) {
        return Some(Trouble {
            second: 0,
            sign: Sign::Crash,
        });
    }
    let mut run = played.run.setup().start();
    while run.step() {
        if run.lead().is_some_and(|head| is_on_far_edge(played, head)) {
            return Some(Trouble {
                second: run.second(),
                sign: Sign::AnswerOrCrash(played.answer),
            });
        }
    }
    None
}
