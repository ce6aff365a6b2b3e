//! Where a lone marble ends, from every cell of a small board, worked out eight cells at a time.

use crate::board::Direction;
use crate::board::bits::{FIRST_COLUMN, stops};

/// For each direction and cell, the cell on which a marble comes to rest or drops.
#[derive(Clone, Debug)]
pub(crate) struct StopTable(pub [[u8; 64]; 4]);

/// For each pattern of stops in one row, a byte for each column.
struct RowTables {
    /// The nearest stop to the left, and to the right.
    nearest: [[u64; 256]; 2],
    /// All ones on a stop, else zero.
    spread: [u64; 256],
}

static ROWS: RowTables = {
    let mut tables = RowTables { nearest: [[0; 256]; 2], spread: [0; 256] };
    let mut pattern = 0;
    while pattern < 256 {
        let mut col = 0;
        while col < 8 {
            let left = (pattern & ((2 << col) - 1) | 1_usize).ilog2();
            let right = ((pattern | 0x80) >> col << col).trailing_zeros();
            tables.nearest[0][pattern] |= (left as u64) << (8 * col);
            tables.nearest[1][pattern] |= (right as u64) << (8 * col);
            tables.spread[pattern] |= ((pattern as u64 >> col & 1) * 0xFF) << (8 * col);
            col += 1;
        }
        pattern += 1;
    }
    tables
};

impl StopTable {
    #[inline]
    pub fn new(open: u64, holes: u64) -> Self {
        const COLUMNS: u64 = 0x0706_0504_0302_0100;
        let pattern = |direction, row: usize| usize::from(stops(open, holes, direction).to_le_bytes()[row]);
        let first_cell = |row: usize| 8 * row as u64 * FIRST_COLUMN;
        // A marble that does not stop in this row ends where one in the row ahead would.
        let carry = |ahead: u64, direction, row| {
            ahead ^ ((ahead ^ (first_cell(row) + COLUMNS)) & ROWS.spread[pattern(direction, row)])
        };

        let mut table = [[0; 64]; 4];
        let (mut up, mut down) = (0, 0);
        for row in 0..8 {
            let mut store = |direction: Direction, row: usize, cells: u64| {
                table[direction as usize][8 * row..][..8].copy_from_slice(&cells.to_le_bytes());
            };
            store(Direction::Left, row, first_cell(row) + ROWS.nearest[0][pattern(Direction::Left, row)]);
            store(Direction::Right, row, first_cell(row) + ROWS.nearest[1][pattern(Direction::Right, row)]);
            up = carry(up, Direction::Up, row);
            store(Direction::Up, row, up);
            down = carry(down, Direction::Down, 7 - row);
            store(Direction::Down, 7 - row, down);
        }
        Self(table)
    }

    /// The position `64 * red + blue` after a tilt in which neither marble drops.
    #[inline]
    pub fn tilt(&self, position: usize, direction: usize) -> Rolled {
        let (red, blue) = (position / 64 % 64, position % 64);
        let ends = &self.0[direction % 4];
        let (red_end, blue_end) = (usize::from(ends[red]), usize::from(ends[blue]));
        // On a shared cell, the marble that started behind steps back.
        let step_back = STEP_BACK[usize::from(red > blue)][direction % 4];
        // All ones if the ends are equal. The compiler turns any plainer choice into a branch, which costs a sixth.
        let if_shared = ((red_end ^ blue_end).cast_signed() - 1) >> 8;
        let apart = step_back & if_shared;
        Rolled { red_end, blue_end, position: (64 * red_end + blue_end).wrapping_add_signed(apart) % 4096 }
    }
}

/// The change in position, by direction, when red's cell is lower than blue's and when it is higher.
const STEP_BACK: [[isize; 4]; 2] = [[1, -64, 8, -512], [64, -1, 512, -8]];

pub(crate) struct Rolled {
    /// Where each marble would end alone.
    pub red_end: usize,
    pub blue_end: usize,
    /// Meaningless if either end is a hole.
    pub position: usize,
}
