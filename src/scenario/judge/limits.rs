//! What judge text can hold, and what the judge would accept.

use std::ops::RangeInclusive;

use super::SNAKE_START;
use crate::{
    scenario::{Game, Piece, SHARK_NUMBER, Scenario},
    support::{
        Named,
        text::{Phrase, text},
    },
};

const LARGEST_FISH: u32 = 6;
const MOST_APPLES: usize = 100;
const TURNS: RangeInclusive<usize> = 1..=100;
const LAST_TURN: u32 = 10_000;

/// The board sides that the judge uses.
pub(crate) fn sides(game: Game) -> RangeInclusive<u16> {
    match game {
        Game::Shark => 2..=20,
        Game::Snake | Game::Reef => 2..=100,
    }
}

/// Everything that shapes the run and has no place in judge text.
pub(crate) fn inexpressible(scenario: &Scenario) -> Vec<Phrase> {
    let (game, board) = (scenario.game(), scenario.board());
    let extent = board.extent();
    let has = |piece| board.all(piece).next().is_some();
    let found = [
        match game {
            Game::Shark | Game::Snake => None,
            Game::Reef => Some(text!("lacks-reef")),
        },
        (extent.rows != extent.columns).then(|| {
            text!(
                "lacks-rectangle",
                rows = extent.rows,
                columns = extent.columns
            )
        }),
        has(Piece::Rock).then(|| text!("lacks-rocks")),
        has(Piece::Fish(SHARK_NUMBER)).then(|| text!("lacks-nine")),
        board
            .snake()
            .filter(|&snake| snake != SNAKE_START)
            .map(|_| text!("lacks-start")),
        (!scenario.body().is_empty()).then(|| text!("lacks-body")),
    ];
    let rules = scenario
        .rules()
        .changed(game)
        .map(|rule| text!("lacks-rule", rule = rule.name()));
    found.into_iter().flatten().chain(rules).collect()
}

/// Each of the judge's limits that the scenario is outside.
pub(crate) fn breaches(scenario: &Scenario) -> Vec<Phrase> {
    let (game, board, turns) = (scenario.game(), scenario.board(), scenario.turns());
    let (side, sides) = (board.extent().rows.max(board.extent().columns), sides(game));
    let largest_fish = board.fish().map(|(_, size)| size).max().unwrap_or(0);
    let apples = board.all(Piece::Apple).count();
    let last_turn = turns.last().map_or(0, |turn| turn.after);
    let breach = |what: Phrase, found: Phrase, least: Phrase, most: Phrase| {
        text!(
            "breach",
            what = what,
            found = found,
            least = least,
            most = most
        )
    };
    let found = [
        (!sides.contains(&side)).then(|| {
            breach(
                "N".into(),
                side.into(),
                (*sides.start()).into(),
                (*sides.end()).into(),
            )
        }),
        (largest_fish > LARGEST_FISH).then(|| {
            breach(
                text!("breach-fish"),
                largest_fish.into(),
                1_u32.into(),
                LARGEST_FISH.into(),
            )
        }),
        (apples > MOST_APPLES)
            .then(|| breach("K".into(), apples.into(), 0_u32.into(), MOST_APPLES.into())),
        (game.has_snake() && !TURNS.contains(&turns.len())).then(|| {
            breach(
                "L".into(),
                turns.len().into(),
                (*TURNS.start()).into(),
                (*TURNS.end()).into(),
            )
        }),
        (last_turn > LAST_TURN)
            .then(|| breach("X".into(), last_turn.into(), 1_u32.into(), LAST_TURN.into())),
    ];
    found.into_iter().flatten().collect()
}

/// Whether the judge could give a program this case.
#[cfg(any(feature = "desktop", checker_page, test))]
pub(crate) fn is_legal(scenario: &Scenario) -> bool {
    inexpressible(scenario).is_empty() && breaches(scenario).is_empty()
}
