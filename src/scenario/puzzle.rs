//! A board together with its rules, its script and its notes.

use std::sync::{Arc, LazyLock};

use super::{Board, Direction, Expect, Game, Notes, Pos, Quarry, Rules, Turn, body};
use crate::support::Error;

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
    /// The way from the snake's head to its tail at second 0. It always fits the board.
    body: Arc<[Direction]>,
    rules: Rules,
    turns: Arc<[Turn]>,
    seed: u64,
    notes: Arc<Notes>,
    expect: Arc<Expect>,
}

/// Shared, as a file of judge text can hold a million cases.
static NO_NOTES: LazyLock<Arc<Notes>> = LazyLock::new(Arc::default);

impl Scenario {
    /// Which puzzle this is.
    pub fn game(&self) -> Game {
        self.game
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
            body: Arc::default(),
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

    /// The rules that it is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn body(&self) -> &[Direction] {
        &self.body
    }

    /// Where the snake's segments start, from the one behind the head to the tail.
    pub(crate) fn body_cells(&self) -> Vec<Pos> {
        body::lay(&self.board, self.rules, &self.body).0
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
    #[cfg(feature = "desktop")]
    pub(crate) fn plays_like(&self, other: &Self) -> bool {
        (&self.board, &self.body, self.rules, self.seed)
            == (&other.board, &other.body, other.rules, other.seed)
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
        .with_body_cut_to_fit()
    }

    pub(crate) fn with_rules(mut self, change: impl FnOnce(&mut Rules)) -> Self {
        change(&mut self.rules);
        self.with_body_cut_to_fit()
    }

    /// # Errors
    /// If the body does not fit the board.
    pub(crate) fn with_body(self, body: &[Direction]) -> Result<Self, Error> {
        match body::lay(&self.board, self.rules, body) {
            (_, Some(misfit)) => Err(misfit),
            (_, None) => Ok(Self {
                body: body.into(),
                ..self
            }),
        }
    }

    fn with_body_cut_to_fit(mut self) -> Self {
        if !self.body.is_empty() {
            self.body = self.body[..self.body_cells().len()].into();
        }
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
