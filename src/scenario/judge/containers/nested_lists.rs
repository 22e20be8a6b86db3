//! A shark's board as a program writes it, such as `[[9, 1], [0, 0]]`.

use super::{BORDER, Rewrite};
use crate::support::spans::span_in;

const OPENERS: [char; 2] = ['[', '{'];
const CLOSERS: [char; 2] = [']', '}'];

/// Lays each such board out as judge text, with its side in front.
pub(super) fn lay_out(text: &str, rewrite: &mut Rewrite) {
    for (start, _) in text.match_indices(OPENERS) {
        let Some((rows, closer)) = rows_of(&text[start + 1..]).filter(|(rows, _)| is_board(rows))
        else {
            continue;
        };
        // The side is written over the opener and what stands just before it.
        let side = rows.len().to_string();
        let first = (start + 1).checked_sub(side.len());
        let Some(first) =
            first.filter(|first| text.as_bytes()[first.saturating_sub(1)..start].is_ascii())
        else {
            continue;
        };
        rewrite.replace(&text[first.saturating_sub(1)..first], BORDER);
        for (digit, at) in side.chars().zip(first..) {
            rewrite.replace(&text[at..=at], digit);
        }
        let mut end = start + 1;
        for row in &rows {
            for (column, cell) in row.iter().enumerate() {
                let span = span_in(text, cell);
                rewrite.replace(&text[end..span.start], if column == 0 { '\n' } else { ' ' });
                end = span.end;
            }
        }
        rewrite.replace(&text[end..span_in(text, closer).end], BORDER);
    }
}

/// The rows of digits that follow a list's opener, and the list's closer.
fn rows_of(mut rest: &str) -> Option<(Vec<Vec<&str>>, &str)> {
    let is_joint = |c: char| c.is_ascii_whitespace() || c == ',' || c == BORDER;
    let mut rows = Vec::new();
    while let Some(inside) = rest.trim_start_matches(is_joint).strip_prefix(OPENERS) {
        let (row, after) =
            inside.split_at(inside.find(|c: char| !c.is_ascii_digit() && !is_joint(c))?);
        rows.push(
            row.split(is_joint)
                .filter(|cell| !cell.is_empty())
                .collect(),
        );
        rest = after.strip_prefix(CLOSERS)?;
    }
    let rest = rest.trim_start_matches(is_joint);
    rest.starts_with(CLOSERS).then(|| (rows, &rest[..1]))
}

/// Two pairs with no empty cell are more likely two positions.
fn is_board(rows: &[Vec<&str>]) -> bool {
    let count = |wanted: &str| {
        rows.iter()
            .flatten()
            .filter(|&&cell| cell == wanted)
            .count()
    };
    let is_square = rows
        .iter()
        .all(|row| row.len() == rows.len() && row.iter().all(|cell| cell.len() == 1));
    is_square && count("9") == 1 && (rows.len() > 2 || count("0") > 0)
}
