//! The scenario format. See `docs/scenarios.md`.

mod board;
mod fields;
mod read;
mod write;

use std::borrow::Cow;

pub(crate) use read::{LAST_WRAPPING_TURN, parse};
pub(crate) use write::{rewrite, write};

use super::file::is_blank;

/// The newest format that this release reads, and the one that it writes.
const VERSION: u64 = 1;

pub(super) fn has_game_line(source: &str) -> bool {
    let is_game = |key: &str| {
        key.trim_matches(|c| is_blank(c) || c == '"')
            .eq_ignore_ascii_case("game")
    };
    source.contains('=')
        && source
            .lines()
            .filter_map(|line| line.split_once('='))
            .any(|(key, _)| is_game(key))
}

/// Makes plain spaces of the odd ones that a paste leaves, if they keep the text from being TOML.
fn respaced(source: &str) -> Cow<'_, str> {
    let is_odd = |c: char| !c.is_ascii() && is_blank(c);
    if source.contains(is_odd) && toml_edit::Document::parse(source).is_err() {
        source.replace(is_odd, " ").into()
    } else {
        source.into()
    }
}
