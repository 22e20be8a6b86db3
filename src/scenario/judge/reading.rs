//! Finds the one reading that uses every data line of a file.
//!
//! A lone number between cases is an answer, a leading count or the next case's
//! side. A case never reads both from such a line and from the one after it, so
//! each game has at most one reading, and it is found without backtracking.

use super::{
    cases::{self, Case, Fault},
    lines::{Line, Lines},
};
use crate::{
    scenario::{Error, Expect, Game, Scenario},
    text::{shortened, text},
};

/// Bounds the memory that a file of tiny cases can take.
const MAX_CASES: usize = 1_000_000;

pub(in crate::scenario) fn parse(source: &str, game: Option<Game>) -> Result<Vec<Scenario>, Error> {
    let lines = Lines::new(source)?;
    if lines.len() == 0 {
        return Err(Error::new(text!("no-case"))
            .fix(text!("no-case-fix"))
            .at(source, 0..source.len()));
    }
    let read_as = |wanted| {
        game.is_none_or(|game| game == wanted)
            .then(|| read_all(&lines, wanted))
    };
    let fault = match (read_as(Game::Shark), read_as(Game::Snake)) {
        (Some(Ok(_)), Some(Ok(_))) => {
            return Err(lines.locate(
                Error::new(text!("ambiguous")).fix(text!("ambiguous-fix")),
                0,
                None,
            ));
        }
        (Some(Ok(cases)), _) | (_, Some(Ok(cases))) => return Ok(cases),
        (Some(Err(shark)), Some(Err(snake))) => {
            let has_turns =
                (0..lines.len()).any(|line| matches!(lines.get(line), Some(Line::Turn(..))));
            if has_turns || lines.single(1).is_some() {
                longer(snake, shark)
            } else {
                longer(shark, snake)
            }
        }
        (Some(Err(fault)), None) | (None, Some(Err(fault))) => fault,
        (None, None) => return Err(Error::new(text!("reef-is-not-judged"))),
    };
    let mut error = lines.locate(fault.error, fault.line, fault.word);
    if fault.line == fault.read.end
        && let Some((line, remark)) = lines.suspect_remark(fault.read)
    {
        error = error.fix(text!(
            "skipped-remark",
            line = line,
            remark = shortened(remark, 40)
        ));
    }
    if lines.single(0).is_some_and(|side| {
        side > 1 && lines.single(1).is_some() && lines.width(1) == side as usize
    }) {
        error = error.fix(text!("unspaced-rows"));
    }
    Err(error)
}

/// Whether the text has a line of numbers, and so is meant as judge text.
pub(crate) fn has_data(source: &str) -> bool {
    Lines::new(source).is_ok_and(|lines| {
        (0..lines.len()).any(|line| matches!(lines.get(line), Some(Line::Numbers(_))))
    })
}

/// The fault of the reading that got further, or else the `likelier` one.
fn longer(likelier: Fault, other: Fault) -> Fault {
    if other.read.end > likelier.read.end {
        other
    } else {
        likelier
    }
}

fn read_all(lines: &Lines, game: Game) -> Result<Vec<Scenario>, Fault> {
    let readers: [fn(&Lines, usize) -> Case; 2] = [cases::shark, cases::snake];
    let [read_case, read_other_game] = match game {
        Game::Shark => readers,
        Game::Snake | Game::Reef => [readers[1], readers[0]],
    };
    let refuse = |error, line, end| Fault {
        error,
        line,
        word: None,
        read: end..end,
    };
    let mixed = |line, end| {
        refuse(
            Error::new(text!("mixed-games")).fix(text!("mixed-games-fix")),
            line,
            end,
        )
    };
    let mut cases: Vec<Scenario> = Vec::new();
    let mut count = None;
    let mut next = 0;
    while next < lines.len() {
        let has_room = cases
            .last()
            .is_none_or(|case| case.notes().expect.is_empty());
        let spare_number = match (lines.get(next), read_case(lines, next)) {
            (_, Ok(_)) if cases.len() == MAX_CASES => {
                return Err(refuse(
                    Error::new(text!("too-many-cases", limit = MAX_CASES)),
                    next,
                    next,
                ));
            }
            (_, Ok((case, end))) => {
                cases.push(case);
                next = end;
                continue;
            }
            (Some(Line::Answer(answer)), _) if has_room && !cases.is_empty() => answer,
            (Some(Line::Answer(_)), _) => {
                return Err(refuse(
                    Error::new(text!("stray-answer")).fix(text!("stray-answer-fix")),
                    next,
                    next,
                ));
            }
            (_, Err(_))
                if !cases.is_empty()
                    && let Ok((_, end)) = read_other_game(lines, next) =>
            {
                return Err(mixed(next, end));
            }
            (Some(Line::Numbers(&[number])), Err(fault)) if has_room => {
                let ends_file = next + 1 == lines.len() && !cases.is_empty();
                if !ends_file && let Err(later) = read_case(lines, next + 1) {
                    return Err(match read_other_game(lines, next + 1) {
                        Ok((_, end)) if !cases.is_empty() => mixed(next + 1, end),
                        _ => longer(fault, later),
                    });
                }
                number
            }
            (_, Err(fault)) => return Err(fault),
        };
        match cases.pop() {
            Some(case) => cases
                .push(case.with_notes(|notes| notes.expect = Expect::time(spare_number.into()))),
            None => count = Some(spare_number),
        }
        next += 1;
    }
    match count {
        Some(count) if count as usize != cases.len() => {
            let error = Error::new(text!("wrong-count", count = count, found = cases.len()));
            Err(refuse(error.fix(text!("wrong-count-fix")), 0, next))
        }
        _ => Ok(cases),
    }
}
