//! Writes judge text in the judge's exact format.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{SHARK, inexpressible};
use crate::{
    scenario::{Error, Piece, Scenario, file},
    text::{Phrase, text},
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
                Piece::Shark => out.push_str(&SHARK.to_string()),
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

/// Writes `NAME.in` and `NAME.out` into `folder`, and returns the first one's path.
///
/// A number is added to a name that other contents already have.
pub(crate) fn save_pair(
    input: &str,
    answer: u64,
    folder: &Path,
    name: &str,
) -> Result<PathBuf, Error> {
    let contents = [("in", input.to_owned()), ("out", format!("{answer}\n"))];
    let mut stem = name.to_owned();
    for attempt in 2_u64.. {
        let is_free = |(extension, content): &(&str, String)| {
            let path = folder.join(format!("{stem}.{extension}"));
            !path.exists()
                || path.is_file() && fs::read(&path).is_ok_and(|held| held == content.as_bytes())
        };
        if contents.iter().all(is_free) {
            break;
        }
        stem = format!("{name}-{attempt}");
    }
    for (extension, content) in &contents {
        file::write(
            &folder.join(format!("{stem}.{extension}")),
            content.as_bytes(),
        )?;
    }
    Ok(folder.join(format!("{stem}.in")))
}
