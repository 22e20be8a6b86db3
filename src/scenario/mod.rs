//! Plain, validated puzzle data, and the two file formats that hold it.

mod board;
mod encoding;
mod error;
mod expect;
pub(crate) mod file;
mod game;
mod geometry;
pub(crate) mod judge;
mod named;
mod notes;
mod rules;
pub(crate) mod toml;
mod turn;

use std::{
    path::Path,
    sync::{Arc, LazyLock},
};

pub(crate) use board::{Board, MAX_SIDE, Piece};
pub use error::Error;
pub use expect::Ending;
pub(crate) use expect::{Expect, Figure};
use file::Document;
pub use game::Game;
pub use geometry::{Direction, Pos};
pub(crate) use geometry::{Extent, Side};
pub(crate) use named::{Named, named_enum};
pub(crate) use notes::{Label, Notes};
pub(crate) use rules::{Apples, Edges, EqualFish, Quarry, Rule, RuleValue, Rules, Tail, TieBreak};
pub(crate) use turn::Turn;

/// One puzzle: a board, its rules and the snake's turn script. Cheap to clone.
///
/// ```
/// use finfang::scenario::{Game, Scenario};
///
/// let scenario = Scenario::parse("3\n0 1 1\n1 9 0\n0 0 0")?;
/// assert_eq!(scenario.game(), Game::Shark);
/// # Ok::<(), finfang::scenario::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scenario {
    game: Game,
    board: Board,
    rules: Rules,
    turns: Arc<[Turn]>,
    seed: u64,
    notes: Arc<Notes>,
    expect: Arc<Expect>,
}

/// Shared, as a file of judge text can hold a million cases.
static NO_NOTES: LazyLock<Arc<Notes>> = LazyLock::new(Arc::default);

impl Scenario {
    /// Reads judge text or a TOML scenario, whichever `text` is.
    ///
    /// # Errors
    /// If the text is malformed, or holds more than one case.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Document::parse(text.as_bytes(), None, None)?.into_case(None)
    }

    /// Reads a file of either format, in UTF-8, UTF-16 or CP949.
    ///
    /// # Errors
    /// If the file cannot be read, is malformed, or holds more than one case.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Document::load(path.as_ref(), None)?.into_case(None)
    }

    /// Which puzzle this is.
    pub fn game(&self) -> Game {
        self.game
    }

    /// The text of a scenario file that [`Scenario::parse`] reads as this scenario.
    pub fn to_toml(&self) -> String {
        toml::write(self)
    }

    /// A scenario with the default rules. The creatures on `board` decide the game.
    pub(crate) fn new(board: Board) -> Self {
        let game = match (board.shark(), board.snake()) {
            (Some(_), Some(_)) => Game::Reef,
            (Some(_), None) => Game::Shark,
            (None, _) => Game::Snake,
        };
        Self {
            game,
            board,
            rules: Rules::default(),
            turns: Arc::default(),
            seed: 0,
            notes: NO_NOTES.clone(),
            expect: Arc::default(),
        }
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn turns(&self) -> &Arc<[Turn]> {
        &self.turns
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn notes(&self) -> &Notes {
        &self.notes
    }

    /// How the file says that the run ends.
    pub(crate) fn expected(&self) -> &Expect {
        &self.expect
    }

    /// Whether a shark on this board chases the snake's head.
    pub(crate) fn has_chase(&self) -> bool {
        self.game.has_both() && self.rules.hunts == Quarry::Head
    }

    /// Whether a player would meet the same game in both, whatever their scripts and notes.
    pub(crate) fn plays_like(&self, other: &Self) -> bool {
        (&self.board, self.rules, self.seed) == (&other.board, other.rules, other.seed)
    }

    pub(crate) fn with_board(self, board: Board) -> Self {
        let Self {
            game,
            board,
            turns: no_turns,
            ..
        } = Self::new(board);
        let turns = if game.has_snake() {
            self.turns
        } else {
            no_turns
        };
        Self {
            game,
            board,
            turns,
            ..self
        }
    }

    pub(crate) fn with_rules(mut self, change: impl FnOnce(&mut Rules)) -> Self {
        change(&mut self.rules);
        self
    }

    pub(crate) fn with_turns(self, turns: Vec<Turn>) -> Self {
        Self {
            turns: turns.into(),
            ..self
        }
    }

    pub(crate) fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    pub(crate) fn with_expected(self, expect: Expect) -> Self {
        Self {
            expect: expect.into(),
            ..self
        }
    }

    pub(crate) fn with_notes(mut self, change: impl FnOnce(&mut Notes)) -> Self {
        change(Arc::make_mut(&mut self.notes));
        self
    }
}
