//! The body of a snake that starts long.

use std::collections::HashSet;

use super::{Board, Direction, Edges, Piece, Pos, Rules};
use crate::support::{
    Error,
    text::{Phrase, text},
};

/// The cells that `body` leads through from the head for as long as it fits, and why it then does not.
pub(super) fn lay(board: &Board, rules: Rules, body: &[Direction]) -> (Vec<Pos>, Option<Error>) {
    let Some((head, heading)) = body.first().and_then(|_| board.snake()) else {
        return (Vec::new(), None);
    };
    let (mut at, mut cells, mut taken) = (head, Vec::new(), HashSet::from([head]));
    for &direction in body {
        at = match rules.edges {
            Edges::Wrap => board.extent().wrap(at.step(direction)),
            Edges::Wall => at.step(direction),
        };
        let problem: Phrase = match board.get(at) {
            _ if cells.is_empty() && direction == heading => text!("body-ahead"),
            _ if !board.extent().contains(at) => text!("body-off-board"),
            _ if !taken.insert(at) => text!("body-crosses", at = at),
            Piece::Water | Piece::Fish(_) => {
                cells.push(at);
                continue;
            }
            piece => text!("body-blocked", at = at, piece = piece.to_string()),
        };
        let misfit = text!("body-misfit", number = cells.len() + 1, problem = problem);
        return (cells, Some(Error::new(misfit).fix(text!("body-fix"))));
    }
    (cells, None)
}
