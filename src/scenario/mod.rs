//! Plain, validated puzzle data, and the two file formats that hold it.

mod board;
mod encoding;
mod error;
mod expect;
pub(crate) mod file;
mod geometry;
pub(crate) mod judge;
mod named;
mod rules;
pub(crate) mod toml;

use std::{
    path::Path,
    sync::{Arc, LazyLock},
};

pub(crate) use board::{Board, MAX_SIDE, Piece};
pub use error::Error;
pub use expect::Ending;
pub(crate) use expect::{Expect, Figure};
use file::Document;
pub use geometry::{Direction, Pos};
pub(crate) use geometry::{Extent, Side};
pub(crate) use named::{Named, named_enum};
pub(crate) use rules::{Apples, Edges, EqualFish, Quarry, Rule, RuleValue, Rules, Tail, TieBreak};

use crate::text::{Language, Phrase, is_hangul, text};

named_enum! {
    /// Which puzzle a scenario is.
    #[non_exhaustive]
    pub enum Game {
        /// Baby Shark, Baekjoon 16236.
        Shark = "shark",
        /// Snake, Baekjoon 3190.
        Snake = "snake",
        /// The shark and the snake on one board.
        Reef = "reef",
    }
}

impl Game {
    pub(crate) fn has_shark(self) -> bool {
        match self {
            Self::Shark | Self::Reef => true,
            Self::Snake => false,
        }
    }

    pub(crate) fn has_snake(self) -> bool {
        match self {
            Self::Snake | Self::Reef => true,
            Self::Shark => false,
        }
    }

    /// Whether the shark and the snake share the board, and so act on each other.
    pub(crate) fn has_both(self) -> bool {
        self.has_shark() && self.has_snake()
    }

    /// Whether `piece` may stand on this game's board.
    pub(crate) fn allows(self, piece: Piece) -> bool {
        match piece {
            Piece::Water | Piece::Rock => true,
            Piece::Fish(_) | Piece::Shark => self.has_shark(),
            Piece::Apple | Piece::Snake(_) => self.has_snake(),
        }
    }
}

/// A scripted turn of the snake, made once second `after` is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub(crate) after: u32,
    pub(crate) side: Side,
}

impl Turn {
    /// Checks that a turn may follow `previous`, and says why not.
    pub(crate) fn new(after: u32, letter: &str, previous: Option<&Self>) -> Result<Self, Error> {
        let side = Side::from_letter(letter).ok_or_else(|| {
            Error::new(text!("turn-letter", letter = letter)).fix(text!("turn-letter-fix"))
        })?;
        let earliest = previous.map_or(0, |turn| turn.after);
        if after <= earliest {
            let problem = text!("turn-order", second = after, previous = earliest);
            return Err(Error::new(problem).fix(text!("turn-order-fix")));
        }
        Ok(Self { after, side })
    }

    /// The script that makes a snake take `moves`, one a second.
    pub(crate) fn script_for(moves: &[Direction]) -> Vec<Self> {
        let turn = |(pair, after): (&[Direction], u32)| {
            Some(Self {
                after,
                side: pair[0].side_towards(pair[1])?,
            })
        };
        moves.windows(2).zip(1..).filter_map(turn).collect()
    }
}

/// An author's words, in one language or in both.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Label {
    pub(crate) english: String,
    pub(crate) korean: String,
}

impl Label {
    pub(crate) fn plain(words: &str) -> Self {
        Self {
            english: words.to_owned(),
            korean: words.to_owned(),
        }
    }

    /// The words that were written in this language. Those of a plain label are Korean if they have Hangul.
    pub(crate) fn written_in(&self, language: Language) -> &str {
        let is_korean = || self.korean.contains(is_hangul);
        match language {
            _ if self.english == self.korean && is_korean() != (language == Language::Korean) => "",
            Language::English => &self.english,
            Language::Korean => &self.korean,
        }
    }

    /// Rewrites the label in one language. With words in only one, it is plain.
    pub(crate) fn rewrite(&mut self, language: Language, words: &str) {
        *self = match Language::ALL.map(|each| {
            if each == language {
                words
            } else {
                self.written_in(each)
            }
        }) {
            [only, ""] | ["", only] => Self::plain(only),
            [english, korean] => Self {
                english: english.to_owned(),
                korean: korean.to_owned(),
            },
        };
    }

    /// The words, with either language standing in for a missing one.
    pub(crate) fn text(&self) -> Option<Phrase> {
        match (self.english.as_str(), self.korean.as_str()) {
            ("", "") => None,
            (only, "") | ("", only) => Some(only.into()),
            (english, korean) => Some(Phrase::Both {
                english: english.into(),
                korean: korean.into(),
            }),
        }
    }
}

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

/// What a file says about a puzzle. None of it changes a run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    pub(crate) title: Label,
    pub(crate) guidance: Label,
    /// The level's idea, which a player sees only on asking.
    pub(crate) hint: Label,
    pub(crate) solution: Option<Vec<Direction>>,
}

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
