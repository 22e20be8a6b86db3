//! What the site's pages call. With the feature `desktop` the crate is the game, and without it the checker.

#[cfg(checker_page)]
mod checker;
#[cfg(game_page)]
mod game;
