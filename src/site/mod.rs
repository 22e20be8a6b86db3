//! What the site's pages call. With the feature `desktop` the crate is the game, and without it the checker.

#[cfg(checker_page)]
mod checker;
#[cfg(game_page)]
mod game;

use clap::ValueEnum;

use crate::support::text::Language;

fn language_of(code: &str) -> Option<Language> {
    Language::from_str(code, true).ok()
}
