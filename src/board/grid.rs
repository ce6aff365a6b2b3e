//! A rectangle of cells that has not been checked yet.

use std::ops::{Index, IndexMut};

use super::{Cell, Square};

/// Cells row by row, border included. It becomes a `Board` through `Board::new`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    pub rows: usize,
    pub cols: usize,
    pub cells: Vec<Cell>,
}

impl Grid {
    pub fn from_fn(rows: usize, cols: usize, cell: impl FnMut(Square) -> Cell) -> Self {
        Self { rows, cols, cells: squares(rows, cols).map(cell).collect() }
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        squares(self.rows, self.cols)
    }

    pub fn on_border(&self, square: Square) -> bool {
        let (row, col) = (usize::from(square.row), usize::from(square.col));
        row == 0 || col == 0 || row == self.rows - 1 || col == self.cols - 1
    }
}

/// Every square of a rectangle, in reading order.
pub(super) fn squares(rows: usize, cols: usize) -> impl Iterator<Item = Square> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Square::new(row, col)))
}

impl Index<Square> for Grid {
    type Output = Cell;

    fn index(&self, square: Square) -> &Cell {
        &self.cells[usize::from(square.row) * self.cols + usize::from(square.col)]
    }
}

impl IndexMut<Square> for Grid {
    fn index_mut(&mut self, square: Square) -> &mut Cell {
        &mut self.cells[usize::from(square.row) * self.cols + usize::from(square.col)]
    }
}
