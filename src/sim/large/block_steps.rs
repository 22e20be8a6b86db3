//! Moving all the cells of a block by one step, with shifts.

use crate::scenario::Pos;

const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;

/// The cells of one block that take a step, for each direction.
#[derive(Clone, Copy)]
pub(super) struct BlockSteps {
    up: u64,
    left: u64,
    right: u64,
    down: u64,
}

impl BlockSteps {
    pub(super) fn in_every_direction(cells: u64) -> Self {
        Self {
            up: cells,
            left: cells,
            right: cells,
            down: cells,
        }
    }

    /// Every step that comes nearer to `goal`, in the block whose top left cell is `corner`.
    pub(super) fn towards(goal: Pos, corner: Pos) -> Self {
        let columns_before =
            |x: u16| LEFT_COLUMN * ((1 << x.saturating_sub(corner.x()).min(8)) - 1);
        let rows_before =
            |y: u16| !u64::MAX.unbounded_shl(8 * u32::from(y.saturating_sub(corner.y())));
        Self {
            up: !rows_before(goal.y() + 1),
            left: !columns_before(goal.x() + 1),
            right: columns_before(goal.x()),
            down: rows_before(goal.y()),
        }
    }

    pub(super) fn among(self, cells: u64) -> Self {
        Self {
            up: self.up & cells,
            left: self.left & cells,
            right: self.right & cells,
            down: self.down & cells,
        }
    }

    /// Where the steps land that stay in the block.
    pub(super) fn landings_within(self) -> u64 {
        self.up >> 8
            | (self.left & !LEFT_COLUMN) >> 1
            | (self.right & !RIGHT_COLUMN) << 1
            | self.down << 8
    }

    /// Where the others land: in the blocks above, to the left, to the right and below.
    pub(super) fn landings_outside(self) -> [u64; 4] {
        [
            self.up << 56,
            (self.left & LEFT_COLUMN) << 7,
            (self.right & RIGHT_COLUMN) >> 7,
            self.down >> 56,
        ]
    }
}
