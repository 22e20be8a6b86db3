//! The scenario format. See `docs/scenarios.md`.

mod board;
mod fields;
mod read;
mod size;
mod write;

use std::borrow::Cow;

#[cfg(feature = "desktop")]
pub(crate) use fields::{Field, Table, advice_on_unknown, near_name};
pub(super) use read::parse_with_result_line;
#[cfg(feature = "desktop")]
pub(crate) use read::{LAST_WRAPPING_TURN, parse};
pub(crate) use size::check_size;
#[cfg(feature = "desktop")]
pub(crate) use write::rewrite;
pub(crate) use write::write;

use super::Game;
use crate::support::{Error, Named, spans::is_blank, text::text};

/// The newest format that this release reads, and the one that it writes.
const VERSION: u64 = 1;

/// Any of the game's TOML files, with the place of each key and value.
pub(crate) fn document(source: &str) -> Result<toml_edit::Document<&str>, Error> {
    toml_edit::Document::parse(source).map_err(|error| {
        let span = error.span().unwrap_or_default();
        let start = source[..source.floor_char_boundary(span.start)]
            .rfind('\n')
            .map_or(0, |end| end + 1);
        let line = source[start..].lines().next().unwrap_or_default();
        // One after a straight quote or a `#` is only part of a string or a comment.
        let first_mark = line
            .match_indices(['“', '”', '‘', '’', '"', '\'', '#'])
            .next();
        let is_unclosed = line.matches('"').count() % 2 == 1;
        let curly = first_mark.filter(|(_, mark)| !mark.is_ascii()).or_else(|| {
            line.match_indices(['“', '”'])
                .next_back()
                .filter(|_| is_unclosed)
        });
        match curly {
            Some((at, mark)) => Error::new(text!("curly-quote", mark = mark))
                .fix(text!("curly-quote-fix"))
                .at(source, start + at..start + at + mark.len()),
            None => Error::new(text!("bad-toml", cause = error.message()))
                .fix(text!("bad-toml-fix"))
                .at(source, span),
        }
    })
}

/// What follows `key =` on each line that starts so.
fn values_of<'a>(source: &'a str, key: &'a str) -> impl Iterator<Item = &'a str> {
    let is_key = move |found: &str| {
        found
            .trim_matches(|c| is_blank(c) || c == '"')
            .eq_ignore_ascii_case(key)
    };
    let entries = source.lines().filter_map(|line| line.split_once('='));
    entries
        .filter(move |(found, _)| is_key(found))
        .map(|(_, value)| value.trim_matches(is_blank))
}

pub(super) fn has_game_line(source: &str) -> bool {
    source.contains('=') && values_of(source, "game").next().is_some()
}

/// Whether a text with a `game` line is meant as a scenario, even if it is a broken one.
pub(super) fn is_like_scenario(source: &str) -> bool {
    let names_game = |value: &str| {
        let word = value
            .split(|c: char| !c.is_alphabetic())
            .find(|word| !word.is_empty());
        !value.contains('(')
            && word.is_some_and(|word| Game::from_name(&word.to_lowercase()).is_some())
    };
    values_of(source, "game").any(names_game)
        || values_of(source, "board").any(|value| value.starts_with(['"', '\'']))
}

/// Makes plain spaces of the odd ones that a paste leaves, if they keep the text from being TOML.
fn respaced(source: &str) -> Result<Cow<'_, str>, Error> {
    let is_odd = |c: char| !c.is_ascii() && is_blank(c);
    check_size(source)?;
    if !source.contains(is_odd) || toml_edit::Document::parse(source).is_ok() {
        return Ok(source.into());
    }
    let respaced = source.replace(is_odd, " ");
    check_size(&respaced)?;
    Ok(respaced.into())
}
