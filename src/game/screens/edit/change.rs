//! The edits, as plain functions from one valid scenario to another.

use std::collections::BTreeSet;

use crate::{
    scenario::{
        Board, Direction, Edges, Expect, Extent, Game, MAX_SIDE, Piece, Pos, Rule, RuleValue,
        Rules, Scenario, Side, Turn, judge, toml::LAST_WRAPPING_TURN,
    },
    support::text::{Language, Phrase, text},
};

#[derive(Clone, Debug)]
pub(super) enum Change {
    Paint(Pos, Piece),
    /// Paints many cells in one pass, going round the creatures.
    PaintCells(Vec<Pos>, Piece),
    Resize {
        rows: i32,
        columns: i32,
    },
    Game(Game),
    /// The next or the previous value of a rule.
    Rule(Rule, i32),
    Seed(i32),
    Title(Language, String),
    Guidance(Language, String),
    Palette(Option<String>),
    Body(Vec<Direction>),
    Turns(Vec<Turn>),
    Solution(Vec<Direction>),
    /// What the run gives, and a route that wins it if one is known.
    Expect(Expect, Option<Vec<Direction>>),
}

impl Change {
    /// The changed scenario, or why the change cannot be made.
    pub(super) fn apply(self, scenario: &Scenario) -> Result<Scenario, Phrase> {
        let old = scenario.clone();
        let new = match self {
            Self::Paint(at, piece) => old.with_board(paint(scenario, at, piece)?),
            Self::PaintCells(cells, piece) => {
                old.with_board(paint_cells(scenario.board(), cells, piece))
            }
            Self::Resize { rows, columns } => {
                old.with_board(resize(scenario.board(), rows, columns)?)
            }
            Self::Game(game) => {
                let mut expect = scenario.expected().clone();
                expect.figures.retain(|(figure, _)| figure.exists_in(game));
                old.with_board(for_game(scenario.board(), game)?)
                    .with_expected(expect)
                    .with_rules(|rules| {
                        for rule in rules.foreign(game) {
                            rules.set(rule, Rules::default().get(rule));
                        }
                    })
            }
            Self::Rule(rule, by) => {
                old.with_rules(|rules| rules.set(rule, step(rule, rules.get(rule), by)))
            }
            Self::Seed(by) => old.with_seed(
                scenario
                    .seed()
                    .saturating_add_signed(by.into())
                    .min(i64::MAX as u64),
            ),
            Self::Title(language, words) => {
                old.with_notes(|notes| notes.title.rewrite(language, words.trim()))
            }
            Self::Guidance(language, words) => {
                old.with_notes(|notes| notes.guidance.rewrite(language, words.trim()))
            }
            Self::Palette(name) => old.with_notes(|notes| notes.palette = name),
            Self::Body(body) => old.with_body(&body).map_err(|error| error.prose())?,
            Self::Turns(turns) => old.with_turns(turns),
            Self::Solution(route) => old.with_notes(|notes| notes.solution = Some(route)),
            Self::Expect(expect, route) => old.with_expected(expect).with_notes(|notes| {
                notes.solution = notes.solution.take().map(|old| route.unwrap_or(old));
            }),
        };
        let circles_too_long = new.rules().edges == Edges::Wrap
            && new
                .turns()
                .last()
                .is_some_and(|turn| turn.after > LAST_WRAPPING_TURN);
        if circles_too_long {
            Err(text!("turn-too-late", limit = LAST_WRAPPING_TURN))
        } else {
            Ok(new)
        }
    }
}

fn paint(scenario: &Scenario, at: Pos, piece: Piece) -> Result<Board, Phrase> {
    match (scenario.board().get(at), piece) {
        // A large board is drawn at its old size for a moment after it has shrunk.
        _ if !scenario.board().extent().contains(at) => Ok(scenario.board().clone()),
        _ if !scenario.game().allows(piece) => Err(text!("wrong-game-piece")),
        (Piece::Snake(heading), Piece::Snake(_)) => {
            // It cannot face its own neck.
            let right = heading.turned(Side::Right);
            let next = if scenario.body().first() == Some(&right) {
                heading.opposite()
            } else {
                right
            };
            Ok(scenario.board().with(at, Piece::Snake(next)))
        }
        (old, _) if old.is_creature() && old != piece => Err(text!("creature-in-the-way")),
        (_, Piece::Snake(_)) => Ok(scenario.board().with(
            at,
            scenario
                .board()
                .snake()
                .map_or(piece, |(_, heading)| Piece::Snake(heading)),
        )),
        _ => Ok(scenario.board().with(at, piece)),
    }
}

fn paint_cells(board: &Board, cells: Vec<Pos>, piece: Piece) -> Board {
    let cells: BTreeSet<Pos> = cells
        .into_iter()
        .filter(|&at| !board.get(at).is_creature())
        .collect();
    let kept = board.pieces().filter(|(at, _)| !cells.contains(at));
    Board::new(
        board.extent(),
        kept.chain(cells.iter().map(|&at| (at, piece))).collect(),
    )
}

/// Puts `creature` on the cell nearest to `wanted` that holds no other creature.
fn place_near(board: &Board, wanted: Pos, creature: Piece) -> Result<Board, Phrase> {
    let free = board
        .extent()
        .positions()
        .filter(|&at| !board.get(at).is_creature());
    Ok(board.with(
        free.min_by_key(|at| at.manhattan(wanted))
            .ok_or_else(|| text!("board-too-small"))?,
        creature,
    ))
}

/// A creature that would fall off the edge moves in.
fn resize(board: &Board, rows: i32, columns: i32) -> Result<Board, Phrase> {
    let side = |old: u16, by: i32| (i32::from(old) + by).clamp(1, MAX_SIDE.into()) as u16;
    let extent = Extent {
        rows: side(board.extent().rows, rows),
        columns: side(board.extent().columns, columns),
    };
    let mut stranded = board
        .pieces()
        .filter(|&(at, piece)| piece.is_creature() && !extent.contains(at));
    stranded.try_fold(
        board.remade(extent, |at, piece| Some((at, piece))),
        |board, (at, creature)| place_near(&board, at, creature),
    )
}

/// Drops the pieces that `game` has no use for, and adds the creatures that it needs.
fn for_game(board: &Board, game: Game) -> Result<Board, Phrase> {
    let extent = board.extent();
    let mut board = board.remade(extent, |at, piece| {
        game.allows(piece).then_some((at, piece))
    });
    if game.has_shark() && board.shark().is_none() {
        board = place_near(
            &board,
            Pos::from_xy(extent.columns / 2, extent.rows / 2),
            Piece::Shark,
        )?;
    }
    if game.has_snake() && board.snake().is_none() {
        board = place_near(
            &board,
            judge::SNAKE_START.0,
            Piece::Snake(judge::SNAKE_START.1),
        )?;
    }
    Ok(board)
}

/// A rule's values in order are its words, and then its numbers.
fn step(rule: Rule, value: RuleValue, by: i32) -> RuleValue {
    let (words, numbers) = (rule.words(), rule.numbers());
    match (value, numbers) {
        (RuleValue::Word(word), None) => {
            let index = words.iter().position(|other| *other == word).unwrap_or(0) as i32;
            RuleValue::Word(words[(index + by).rem_euclid(words.len() as i32) as usize])
        }
        (RuleValue::Word(_), Some(range)) if by > 0 => RuleValue::Number(*range.start()),
        (RuleValue::Number(number), Some(range)) => {
            match number
                .checked_add_signed(by)
                .filter(|next| range.contains(next))
            {
                Some(next) => RuleValue::Number(next),
                None => words
                    .first()
                    .filter(|_| by < 0)
                    .map_or(value, |word| RuleValue::Word(word)),
            }
        }
        _ => value,
    }
}

/// Reads a script typed as `3 D, 5 L`.
pub(super) fn parse_turns(typed: &str) -> Result<Vec<Turn>, Phrase> {
    let mut turns: Vec<Turn> = Vec::new();
    for part in typed
        .split_inclusive(char::is_alphabetic)
        .map(|part| part.trim_matches([' ', ',', ';', '\n']))
        .filter(|part| !part.is_empty())
    {
        let (second, letter) = part.split_at(part.floor_char_boundary(part.len() - 1));
        let second = second
            .trim()
            .parse()
            .map_err(|_| text!("turn-unreadable", turn = part))?;
        turns.push(Turn::new(second, letter, turns.last()).map_err(|error| error.prose())?);
    }
    Ok(turns)
}

pub(super) fn write_turns(turns: &[Turn]) -> String {
    turns
        .iter()
        .map(|turn| format!("{} {}", turn.after, turn.side.letter()))
        .collect::<Vec<_>>()
        .join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_creature_cannot_be_moved_off_the_board() {
        let scenario = Scenario::parse("2\n9 0\n0 1").unwrap();
        assert_eq!(
            Change::Paint(Pos::new(1, 3), Piece::Shark).apply(&scenario),
            Ok(scenario)
        );
    }
}
