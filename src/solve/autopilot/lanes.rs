//! One-way lanes, on which a snake can always be part of a cycle through every cell.
//!
//! Rows run right and left by turns, and columns up and down, so a cell has at most two ways out.
//! The board is cut into *rooms* of 2 × 2 cells twice, the second time shifted by one cell each way.
//! There the rooms along the edge count as one. A move leaves one of a cell's two rooms for another.
//!
//! The snake is part of such a cycle as long as it enters only rooms that it is not in, or a room by the
//! door that it left it by. The rooms of each kind that it is in then form a tree, and the cycle runs between the two.

use crate::scenario::{Extent, Pos};

#[derive(Clone, Copy)]
pub(super) struct Lane {
    pub(super) to: usize,
    /// Along the edge, a lane may stay in both its rooms.
    pub(super) door: Option<Door>,
}

#[derive(Clone, Copy)]
pub(super) struct Door {
    pub(super) room: usize,
    /// The cell of that room from which the opposite lane leaves it.
    pub(super) exit: usize,
}

pub(super) struct Lanes {
    from: Vec<Vec<Lane>>,
    into: Vec<Vec<usize>>,
    rooms: Vec<[usize; 2]>,
    /// The four cells beside each, where `None` is the edge.
    beside: Vec<[Option<u32>; 4]>,
}

/// A place as `(x, y)`, which may be off the board.
type Point = (i32, i32);

/// The part of a board that has even sides, and whether a column or a row is left over.
#[derive(Clone, Copy)]
struct Shape {
    width: i32,
    height: i32,
    has_spare_column: bool,
    has_spare_row: bool,
}

impl Shape {
    /// A spare cell is in the rooms of the cell beside it.
    fn rooms(self, (x, y): Point) -> [usize; 2] {
        let (x, y) = (x.min(self.width - 1), y.min(self.height - 1));
        let is_on_edge = x == 0 || y == 0 || x == self.width - 1 || y == self.height - 1;
        let number = |x: i32, y: i32| (y / 2 * self.width / 2 + x / 2) as usize;
        let shifted = if is_on_edge { 0 } else { number(x + 1, y + 1) };
        [2 * number(x, y), 2 * shifted + 1]
    }

    /// Along its row, and along its column.
    fn steps((x, y): Point) -> [Point; 2] {
        [
            (if y % 2 == 0 { x + 1 } else { x - 1 }, y),
            (x, if x % 2 == 0 { y - 1 } else { y + 1 }),
        ]
    }

    /// The lane along the edge makes detours through a spare column or row. With both, the corner is an
    /// alternative to the cell across from it, as no cycle takes in an odd number of cells.
    fn ways_out(self, at: Point) -> Vec<Point> {
        let ((x, y), (right, bottom)) = (at, (self.width - 1, self.height - 1));
        match (x > right, y > bottom) {
            (true, true) => return vec![(x - 1, y)],
            (true, false) if y % 2 == 0 => return vec![(x, y + 1)],
            (true, false) if y == bottom && self.has_spare_row => {
                return vec![(x - 1, y), (x, y + 1)];
            }
            (true, false) => return vec![(x - 1, y)],
            (false, true) if x % 2 == 0 => return vec![(x, y - 1)],
            (false, true) => return vec![(x - 1, y)],
            (false, false) if self.has_spare_column && x == right && y % 2 == 0 => {
                return vec![(x + 1, y)];
            }
            (false, false) if self.has_spare_row && y == bottom && x % 2 == 1 => {
                return vec![(x, y + 1)];
            }
            (false, false) => {}
        }
        let mut ways = Self::steps(at).to_vec();
        ways.retain(|&(x, y)| (0..=right).contains(&x) && (0..=bottom).contains(&y));
        if ways.len() == 2 {
            // On a board two cells wide, this is a way across that would cut it in two.
            ways.retain(|&to| self.rooms(to) != self.rooms(at));
        }
        ways
    }
}

impl Lanes {
    /// The layout and its three mirror images, or none if the board is one cell wide.
    pub(super) fn all(extent: Extent) -> Vec<Self> {
        let mirrors = [(false, false), (true, false), (false, true), (true, true)];
        let fits = extent.rows.min(extent.columns) > 1;
        mirrors
            .into_iter()
            .filter(|_| fits)
            .map(|mirrors| Self::new(extent, mirrors))
            .collect()
    }

    fn new(extent: Extent, (mirrors_x, mirrors_y): (bool, bool)) -> Self {
        let (columns, rows) = (i32::from(extent.columns), i32::from(extent.rows));
        let shape = Shape {
            width: columns & !1,
            height: rows & !1,
            has_spare_column: columns % 2 == 1,
            has_spare_row: rows % 2 == 1,
        };
        let mirrored = |(x, y): Point| {
            (
                if mirrors_x { columns - 1 - x } else { x },
                if mirrors_y { rows - 1 - y } else { y },
            )
        };
        let cell = |point: Point| (mirrored(point).1 * columns + mirrored(point).0) as usize;
        let points = || {
            extent
                .positions()
                .map(|at: Pos| mirrored((at.x().into(), at.y().into())))
        };
        let lane = |at: Point, to: Point| {
            let [(exit_x, _), (_, exit_y)] = Shape::steps(at);
            let entered = shape
                .rooms(to)
                .into_iter()
                .find(|room| !shape.rooms(at).contains(room));
            Lane {
                to: cell(to),
                door: entered.map(|room| Door {
                    room,
                    exit: cell((exit_x, exit_y)),
                }),
            }
        };
        let from: Vec<Vec<Lane>> = points()
            .map(|at| {
                shape
                    .ways_out(at)
                    .into_iter()
                    .map(|to| lane(at, to))
                    .collect()
            })
            .collect();
        let mut into = vec![Vec::new(); from.len()];
        for (cell, lanes) in from.iter().enumerate() {
            lanes.iter().for_each(|lane| into[lane.to].push(cell));
        }
        let on_board = |(x, y): Point| {
            ((0..columns).contains(&x) && (0..rows).contains(&y)).then(|| cell((x, y)) as u32)
        };
        Self {
            from,
            into,
            rooms: points().map(|at| shape.rooms(at)).collect(),
            beside: points()
                .map(|(x, y)| [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].map(on_board))
                .collect(),
        }
    }

    pub(super) fn from(&self, cell: usize) -> &[Lane] {
        &self.from[cell]
    }

    pub(super) fn rooms(&self, cell: usize) -> [usize; 2] {
        self.rooms[cell]
    }

    /// Above the number of every room.
    pub(super) fn room_count(&self) -> usize {
        self.rooms.len() / 2 + 1
    }

    pub(super) fn beside(&self, cell: usize) -> [Option<u32>; 4] {
        self.beside[cell]
    }

    /// For each cell, the fewest moves to one of `targets` on an empty board.
    pub(super) fn distances_to(&self, targets: &[usize]) -> Vec<u32> {
        let mut distances = vec![u32::MAX / 2; self.from.len()];
        let mut queue = targets.to_vec();
        targets.iter().for_each(|&target| distances[target] = 0);
        let mut next = 0;
        while let Some(&cell) = queue.get(next) {
            for &earlier in &self.into[cell] {
                if distances[earlier] > distances[cell] + 1 {
                    distances[earlier] = distances[cell] + 1;
                    queue.push(earlier);
                }
            }
            next += 1;
        }
        distances
    }
}
