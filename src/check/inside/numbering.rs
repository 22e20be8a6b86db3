//! The ways in which programs number their cells.

use crate::scenario::Pos;

/// What people multiply a row by, besides the board's side.
const ROUND_STRIDES: [i64; 20] = [
    10, 16, 20, 21, 22, 25, 30, 32, 50, 64, 100, 101, 102, 128, 200, 256, 1_000, 1_024, 10_000,
    65_536,
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Numbering {
    form: Form,
    /// The number of the first row and column.
    origin: i64,
    is_column_first: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// Two numbers and no more.
    Pair,
    /// Two of an item's numbers, from this one on.
    Within(usize),
    /// One number: the row times this, plus the column.
    Stride(i64),
    /// The same, with the side and this much more as the stride.
    SidePlus(i64),
}

impl Numbering {
    /// Those with the row first come first. Only an `item` may hold other numbers too.
    pub(super) fn all(is_of_item: bool) -> impl Iterator<Item = Self> + Clone {
        let forms = [Form::Pair]
            .into_iter()
            .chain((0..4).map(Form::Within).filter(move |_| is_of_item))
            .chain((0..3).map(Form::SidePlus))
            .chain(ROUND_STRIDES.map(Form::Stride));
        [false, true].into_iter().flat_map(move |is_column_first| {
            forms.clone().flat_map(move |form| {
                (0..3).map(move |origin| Self {
                    form,
                    origin,
                    is_column_first,
                })
            })
        })
    }

    pub(super) fn is_column_first(self) -> bool {
        self.is_column_first
    }

    /// `None` unless it is on a board of this side, or just off it.
    pub(super) fn cell(self, key: &[i64], side: u16) -> Option<Pos> {
        let split =
            |number: i64, stride: i64| (number.div_euclid(stride), number.rem_euclid(stride));
        let (first, second) = match (self.form, key) {
            (Form::Pair, &[first, second]) => (first, second),
            (Form::Within(start), [_, _, _, ..]) => (*key.get(start)?, *key.get(start + 1)?),
            (Form::Stride(stride), &[number]) => split(number, stride),
            (Form::SidePlus(more), &[number]) => split(number, i64::from(side) + more),
            _ => return None,
        };
        let line = |number: i64| {
            u16::try_from(number.checked_add(1 - self.origin)?)
                .ok()
                .filter(|&line| line <= side + 1)
        };
        let (first, second) = (line(first)?, line(second)?);
        Some(if self.is_column_first {
            Pos::new(second, first)
        } else {
            Pos::new(first, second)
        })
    }
}
