//! The picture of a board that a scenario file holds.

use std::{fmt::Write, ops::Range};

use super::fields::{Field, not_in_game};
use crate::{
    scenario::{Board, Direction, Extent, Game, MAX_SIDE, Piece, Pos, SHARK_NUMBER},
    support::{Error, spans::is_separator, text::text},
};

/// An error, and the bytes of the picture that it is about.
type Fault = (Error, Option<Range<usize>>);

pub(super) fn parse(field: Field, game: Game) -> Result<Board, Error> {
    let picture = field.string()?;
    read(picture, game).map_err(|(error, span)| {
        // With escapes in the string, the picture is not in the source as it stands.
        let offset = field.source()[field.span()]
            .find(picture)
            .map(|offset| field.span().start + offset);
        match span.zip(offset) {
            Some((span, offset)) => {
                error.at(field.source(), offset + span.start..offset + span.end)
            }
            None => field.blame(error),
        }
    })
}

fn read(picture: &str, game: Game) -> Result<Board, Fault> {
    let extent = measure(picture)?;
    let mut pieces = Vec::new();
    let (mut has_shark, mut has_snake) = (false, false);
    for (at, span) in extent.positions().zip(cells(picture, 0..picture.len())) {
        let token = &picture[span.clone()];
        let error = match piece(token) {
            Ok(Piece::Water) => continue,
            Ok(piece) if !game.allows(piece) => not_in_game(token, game),
            Ok(Piece::Shark) if has_shark => {
                Error::new(text!("second-shark")).fix(text!("remove-it"))
            }
            Ok(Piece::Snake(_)) if has_snake => {
                Error::new(text!("second-snake")).fix(text!("remove-it"))
            }
            Ok(piece) => {
                has_shark |= piece == Piece::Shark;
                has_snake |= matches!(piece, Piece::Snake(_));
                pieces.push((at, piece));
                continue;
            }
            Err(error) => error,
        };
        return Err((error, Some(span)));
    }
    if game.has_shark() && !has_shark && (game.has_snake() || !promote_nine(&mut pieces)) {
        return Err((Error::new(text!("no-shark")).fix(text!("add-shark")), None));
    }
    if game.has_snake() && !has_snake {
        return Err((Error::new(text!("no-snake")).fix(text!("add-snake")), None));
    }
    Ok(Board::new(extent, pieces))
}

/// Checks the shape before anything is allocated.
fn measure(picture: &str) -> Result<Extent, Fault> {
    let too_large = |problem| Error::new(problem).fix(text!("side-fix", limit = MAX_SIDE));
    let mut extent = Extent::square(0);
    let mut start = 0;
    for line in picture.split('\n') {
        let span = start..start + line.len();
        start = span.end + 1;
        let count = cells(picture, span.clone())
            .take(usize::from(MAX_SIDE) + 1)
            .count() as u16;
        let error = match count {
            0 => continue,
            _ if count > MAX_SIDE => too_large(text!("row-too-long", limit = MAX_SIDE)),
            _ if extent.rows == MAX_SIDE => too_large(text!("too-many-rows", limit = MAX_SIDE)),
            _ if extent.rows > 0 && count != extent.columns => {
                Error::new(text!("row-length", found = count, wanted = extent.columns))
                    .fix(text!("row-length-fix"))
            }
            _ => {
                extent = Extent {
                    rows: extent.rows + 1,
                    columns: count,
                };
                continue;
            }
        };
        return Err((error, Some(span)));
    }
    if extent.rows == 0 {
        return Err((
            Error::new(text!("empty-board")).fix(text!("add-board")),
            None,
        ));
    }
    Ok(extent)
}

/// The cells in `part` of the picture: each is a run of digits, or one other character.
fn cells(picture: &str, part: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let mut chars = picture[part.clone()].char_indices().peekable();
    std::iter::from_fn(move || {
        let (start, first) = chars.find(|&(_, c)| !is_separator(c))?;
        let mut length = first.len_utf8();
        while first.is_ascii_digit() && chars.next_if(|(_, c)| c.is_ascii_digit()).is_some() {
            length += 1;
        }
        Some(part.start + start..part.start + start + length)
    })
}

fn piece(token: &str) -> Result<Piece, Error> {
    match token {
        "." => Ok(Piece::Water),
        "#" => Ok(Piece::Rock),
        "S" | "s" => Ok(Piece::Shark),
        "a" | "A" => Ok(Piece::Apple),
        _ if token.starts_with(|c: char| c.is_ascii_digit()) => match token.parse() {
            Ok(0) => Ok(Piece::Water),
            Ok(size) => Ok(Piece::Fish(size)),
            Err(_) => Err(Error::new(text!("bad-number")).fix(text!(
                "number-range",
                least = 0_u32,
                most = u32::MAX
            ))),
        },
        _ => (token
            .chars()
            .next()
            .and_then(Direction::from_arrow)
            .map(Piece::Snake))
        .ok_or_else(|| {
            Error::new(text!("unknown-cell", cell = token)).fix(text!("unknown-cell-fix"))
        }),
    }
}

/// A board pasted from judge text has exactly one 9, which is the shark.
fn promote_nine(pieces: &mut [(Pos, Piece)]) -> bool {
    let mut nines = pieces
        .iter_mut()
        .filter(|(_, piece)| *piece == Piece::Fish(SHARK_NUMBER));
    let (Some((_, nine)), None) = (nines.next(), nines.next()) else {
        return false;
    };
    *nine = Piece::Shark;
    true
}

pub(super) fn write(board: &Board) -> String {
    let width = board
        .fish()
        .map(|(_, size)| size.ilog10() as usize + 1)
        .max()
        .unwrap_or(1);
    // Lining up the columns of a large board could take it past the limit on file size.
    let width = if board.extent().area() > 10_000 {
        1
    } else {
        width
    };
    let mut picture = String::new();
    for (at, piece) in board.cells() {
        let end = if at.column() == board.extent().columns {
            '\n'
        } else {
            ' '
        };
        write!(picture, "{piece:>width$}{end}").expect("a string takes any text");
    }
    picture
}
