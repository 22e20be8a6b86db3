//! Reads a file both as it is and unwrapped, and keeps the better reading.

use std::borrow::Cow;

use super::{
    answers::Answer,
    containers, json,
    reading::{ReadingSummary, Refusal, read},
};
use crate::{
    scenario::{Game, contents::Contents},
    support::{Error, text::text},
};

pub(in crate::scenario) fn parse(source: &str, game: Option<Game>) -> Result<Contents, Error> {
    json::parse(source, game).unwrap_or_else(|| parse_text(source, game))
}

/// Stray numbers in a comment must not spoil a file whose cases need no unwrapping.
pub(super) fn parse_text(source: &str, game: Option<Game>) -> Result<Contents, Error> {
    let contents_of = |text| {
        read(source, text, game)
            .map(|(contents, _)| contents)
            .map_err(|refusal| refusal.error)
    };
    let Cow::Owned(unwrapped) = containers::unwrapped(source) else {
        return contents_of(source);
    };
    // Only one reading is kept at a time, as each may be large.
    let Ok(bare) = read(source, source, game).map(|(_, found)| found) else {
        return contents_of(&unwrapped);
    };
    let note = match read(source, &unwrapped, game) {
        Ok((contents, found)) if found.adds_to(&bare, &unwrapped) => return Ok(contents),
        Ok(_) => text!("skipped-wrapped"),
        // Two apples can look like a shark's board, once the lines around them are out of sight.
        Err(Refusal { error, read })
            if bare
                .starts
                .iter()
                .any(|&start| read.start < start && start < read.end) =>
        {
            return Err(error);
        }
        Err(Refusal { error, .. }) => text!(
            "skipped-wrapped-error",
            line = error.line().unwrap_or(1),
            problem = error.problem()
        ),
    };
    let mut contents = contents_of(source)?;
    contents.notes.push(note);
    Ok(contents)
}

impl ReadingSummary {
    /// An answer of the bare reading may go only if unwrapping found it to be code, and blanked it.
    fn adds_to(&self, bare: &Self, unwrapped: &str) -> bool {
        let is_kept = |(old, new): (&Option<Answer>, &Option<Answer>)| {
            old.is_none_or(|old| Some(old) == *new || unwrapped.as_bytes()[old.offset] == b' ')
        };
        let keeps_answers = || bare.answers.iter().zip(&self.answers).all(is_kept);
        self.lines_in_cases > bare.lines_in_cases
            || self.lines_in_cases == bare.lines_in_cases && keeps_answers()
    }
}
