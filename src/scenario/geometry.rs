//! Positions, directions and the size of a board.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::support::{named_enum, spans::is_separator, text::Phrase};

/// A cell's position. Positions sort from the top row down, then left to right.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    y: u16,
    x: u16,
}

impl Pos {
    /// The cell in `row` and `column`, both counted from 1 at the top left.
    pub const fn new(row: u16, column: u16) -> Self {
        Self {
            y: row.wrapping_sub(1),
            x: column.wrapping_sub(1),
        }
    }

    /// The row, counted from 1 at the top.
    pub const fn row(self) -> u16 {
        self.y.wrapping_add(1)
    }

    /// The column, counted from 1 at the left.
    pub const fn column(self) -> u16 {
        self.x.wrapping_add(1)
    }

    /// The cell `x` to the right of the first one and `y` below it.
    pub(crate) const fn from_xy(x: u16, y: u16) -> Self {
        Self { y, x }
    }

    pub(crate) const fn x(self) -> u16 {
        self.x
    }

    pub(crate) const fn y(self) -> u16 {
        self.y
    }

    /// The neighbouring position, which may lie in row or column 0, off the board.
    pub fn step(self, direction: Direction) -> Self {
        let (right, down) = direction.offset();
        Self {
            y: self.y.wrapping_add_signed(down),
            x: self.x.wrapping_add_signed(right),
        }
    }

    /// The directions in which a step comes nearer to `target`, in the order that the shark prefers.
    #[cfg(feature = "desktop")]
    pub(crate) fn directions_towards(self, target: Self) -> impl Iterator<Item = Direction> {
        let is_nearer = move |&direction: &Direction| {
            self.step(direction).manhattan(target) < self.manhattan(target)
        };
        Direction::ALL.into_iter().filter(is_nearer)
    }

    /// The number of steps to `other` with nothing in the way.
    pub fn manhattan(self, other: Self) -> u32 {
        u32::from(self.x.abs_diff(other.x)) + u32::from(self.y.abs_diff(other.y))
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "({}, {})", self.row(), self.column())
    }
}

impl fmt::Debug for Pos {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl Serialize for Pos {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row(), self.column()].serialize(serializer)
    }
}

impl From<Pos> for Phrase {
    fn from(at: Pos) -> Self {
        at.to_string().into()
    }
}

named_enum! {
    /// A way to move, in the order that the shark prefers.
    #[non_exhaustive]
    pub enum Direction {
        /// Towards row 1.
        Up = "up",
        /// Towards column 1.
        Left = "left",
        /// Away from column 1.
        Right = "right",
        /// Away from row 1.
        Down = "down",
    }
}

impl Direction {
    /// All four, in the order that the shark prefers.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];

    /// One step, as columns to the right and rows down.
    pub(crate) fn offset(self) -> (i16, i16) {
        match self {
            Self::Up => (0, -1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
            Self::Down => (0, 1),
        }
    }

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Down => Self::Up,
        }
    }

    pub(crate) fn turned(self, side: Side) -> Self {
        let right = match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        };
        if side == Side::Right {
            right
        } else {
            right.opposite()
        }
    }

    /// The quarter turn that leads to `other`, if one does.
    pub(crate) fn side_towards(self, other: Self) -> Option<Side> {
        [Side::Left, Side::Right]
            .into_iter()
            .find(|&side| self.turned(side) == other)
    }

    pub(crate) fn arrow(self) -> char {
        match self {
            Self::Up => '^',
            Self::Left => '<',
            Self::Right => '>',
            Self::Down => 'v',
        }
    }

    pub(crate) fn from_arrow(arrow: char) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|direction| direction.arrow() == arrow.to_ascii_lowercase())
    }

    /// `None` unless the text has only arrows, with any blanks and commas between them.
    pub(crate) fn from_arrows(arrows: &str) -> Option<Vec<Self>> {
        arrows
            .chars()
            .filter(|&c| !is_separator(c))
            .map(Self::from_arrow)
            .collect()
    }

    pub(crate) fn arrows(moves: &[Self]) -> String {
        moves.iter().map(|direction| direction.arrow()).collect()
    }
}

/// The side that the snake turns to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Left,
    Right,
}

impl Side {
    #[cfg(not(game_page))]
    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The judge's letter.
    pub(crate) fn letter(self) -> char {
        match self {
            Self::Left => 'L',
            Self::Right => 'D',
        }
    }

    pub(crate) fn from_letter(letter: &str) -> Option<Self> {
        match letter {
            "L" | "l" => Some(Self::Left),
            "D" | "d" | "R" | "r" => Some(Self::Right),
            _ => None,
        }
    }
}

impl From<Side> for Phrase {
    fn from(side: Side) -> Self {
        Self::of("side", if side == Side::Left { "left" } else { "right" })
    }
}

/// The size of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Extent {
    pub(crate) rows: u16,
    pub(crate) columns: u16,
}

impl Extent {
    pub(crate) fn square(side: u16) -> Self {
        Self {
            rows: side,
            columns: side,
        }
    }

    pub(crate) fn area(self) -> usize {
        usize::from(self.rows) * usize::from(self.columns)
    }

    pub(crate) fn contains(self, at: Pos) -> bool {
        at.y < self.rows && at.x < self.columns
    }

    /// The position that is `index` cells into the board, in reading order.
    pub(crate) fn position(self, index: usize) -> Pos {
        let (index, columns) = (index as u32, u32::from(self.columns));
        Pos::from_xy((index % columns) as u16, (index / columns) as u16)
    }

    /// The reverse of [`Extent::position`].
    pub(crate) fn index(self, at: Pos) -> usize {
        usize::from(at.y) * usize::from(self.columns) + usize::from(at.x)
    }

    /// Every position, in reading order.
    pub(crate) fn positions(self) -> impl ExactSizeIterator<Item = Pos> {
        // Counted, as a division for each of millions of cells is slow.
        let mut next = Pos::from_xy(0, 0);
        (0..self.area()).map(move |_| {
            let at = next;
            next = match at.x + 1 {
                x if x < self.columns => Pos::from_xy(x, at.y),
                _ => Pos::from_xy(0, at.y + 1),
            };
            at
        })
    }

    /// Brings a position that is one step off the board in at the far side.
    pub(crate) fn wrap(self, at: Pos) -> Pos {
        let wrap = |value: u16, size: u16| value.wrapping_add(size) % size;
        Pos::from_xy(wrap(at.x, self.columns), wrap(at.y, self.rows))
    }
}
