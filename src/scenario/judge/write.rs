//! Writes judge text in the judge's exact format.

use super::inexpressible;
use crate::{
    scenario::{Piece, SHARK_NUMBER, Scenario},
    support::{
        Error,
        text::{Phrase, text},
    },
};

/// The scenario as judge text, or an error that names all that the format cannot hold.
pub(crate) fn write(scenario: &Scenario) -> Result<String, Error> {
    let lost = inexpressible(scenario);
    if !lost.is_empty() {
        return Err(Error::new(text!(
            "inexpressible",
            things = Phrase::join(lost, ", ")
        )));
    }
    let (board, turns) = (scenario.board(), scenario.turns());
    let side = board.extent().rows;
    let mut out = format!("{side}\n");
    if scenario.game().has_shark() {
        for (at, piece) in board.cells() {
            match piece {
                Piece::Fish(size) => out.push_str(&size.to_string()),
                Piece::Shark => out.push_str(&SHARK_NUMBER.to_string()),
                _ => out.push('0'),
            }
            out.push(if at.column() == side { '\n' } else { ' ' });
        }
    } else {
        out.push_str(&format!("{}\n", board.all(Piece::Apple).count()));
        out.extend(
            board
                .all(Piece::Apple)
                .map(|at| format!("{} {}\n", at.row(), at.column())),
        );
        out.push_str(&format!("{}\n", turns.len()));
        out.extend(
            turns
                .iter()
                .map(|turn| format!("{} {}\n", turn.after, turn.side.letter())),
        );
    }
    Ok(out)
}
