//! The size of a board.

use super::{Board, bits};

/// Rows and columns, border included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub fn of(board: &Board) -> Self {
        Self { rows: board.rows(), cols: board.cols() }
    }

    /// Every size up to 10 by 10 with room for two marbles and a hole.
    pub fn official() -> impl Iterator<Item = Self> + Clone {
        let sides = || 3..=bits::SMALL_SIDE;
        sides().flat_map(move |rows| sides().map(move |cols| Self { rows, cols })).filter(|size| size.area() >= 3)
    }

    /// The number of inside cells.
    pub const fn area(self) -> usize {
        (self.rows - 2) * (self.cols - 2)
    }

    pub const fn is_small(self) -> bool {
        self.rows <= bits::SMALL_SIDE && self.cols <= bits::SMALL_SIDE
    }

    pub const fn inside(self) -> u64 {
        bits::inside(self.rows, self.cols)
    }

    pub const fn transposed(self) -> Self {
        Self { rows: self.cols, cols: self.rows }
    }
}
