//! Cells, marbles, directions and the tilt rule.

pub(crate) mod bits;
mod cell;
mod check;
mod direction;
mod grid;
#[cfg(feature = "engine")]
mod size;
#[cfg(feature = "engine")]
pub(crate) mod symmetry;
mod tilt;

use std::fmt::{self, Write};

use bits::{Bits, SMALL_SIDE};
pub use cell::Cell;
pub(crate) use cell::Square;
pub use check::BoardError;
pub(crate) use check::{Flaw, MAX_MARBLES, MAX_SIDE, MIN_SIDE};
pub use direction::{Direction, Path};
pub(crate) use grid::Grid;
#[cfg(feature = "engine")]
pub(crate) use size::Size;
pub use tilt::Tilt;
#[cfg(feature = "engine")]
pub(crate) use tilt::{Marble, Position};

/// A valid board: 3 to 128 rows and columns, walled all round, with at least one hole, at least
/// one red marble, and at most 64 marbles.
///
/// Get one with [`str::parse`], a [`Reader`](crate::Reader) or [`Board::from_cells`]. It displays
/// in the clean form: the size line, then the rows, each with its line end.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    rows: u8,
    cols: u8,
    cells: Cells,
}

/// The size alone picks the variant, so equal boards compare equal.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Cells {
    Small(Bits),
    Large(Box<Grid>),
}

impl Board {
    /// Builds a board from its cells, row by row, border included.
    ///
    /// ```
    /// use marble_escape::{Board, Cell};
    ///
    /// let cells = ["#####", "#ROB#", "#####"].concat();
    /// let board = Board::from_cells(3, 5, cells.chars().filter_map(Cell::from_letter))?;
    /// assert_eq!(board.cell(1, 2).map(Cell::letter), Some('O'));
    /// # Ok::<(), marble_escape::BoardError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the cells do not fill the size exactly, or do not make a valid board.
    pub fn from_cells(rows: usize, cols: usize, cells: impl IntoIterator<Item = Cell>) -> Result<Self, BoardError> {
        check::check_size(rows, cols)?;
        // One more than fits shows a surplus, and ends an endless supply.
        let cells: Vec<Cell> = cells.into_iter().take(rows * cols + 1).collect();
        if cells.len() != rows * cols {
            return Err(BoardError::CellCount);
        }
        Ok(Self::new(Grid { rows, cols, cells })?)
    }

    pub(crate) fn new(grid: Grid) -> Result<Self, Flaw> {
        check::check(&grid)?;
        let Square { row: rows, col: cols } = Square::new(grid.rows, grid.cols);
        let cells = if grid.rows.max(grid.cols) <= SMALL_SIDE {
            let set_of = |cell| grid.squares().filter(|&it| grid[it] == cell).map(bits::bit_of).sum::<u64>();
            let [floor, holes, reds, blues] = [Cell::Floor, Cell::Hole, Cell::Red, Cell::Blue].map(set_of);
            Cells::Small(Bits { open: floor | holes | reds | blues, holes, reds, blues })
        } else {
            Cells::Large(Box::new(grid))
        };
        Ok(Self { rows, cols, cells })
    }

    /// Wraps bit sets that the caller knows to make a valid board of this size.
    #[inline]
    pub(crate) fn from_bits(rows: usize, cols: usize, bits: Bits) -> Self {
        debug_assert!(bits.open & !bits::inside(rows, cols) == 0 && bits.reds != 0 && bits.holes != 0);
        let Square { row: rows, col: cols } = Square::new(rows, cols);
        Self { rows, cols, cells: Cells::Small(bits) }
    }

    /// The number of rows, border included.
    #[must_use]
    pub fn rows(&self) -> usize {
        self.rows.into()
    }

    /// The number of columns, border included.
    #[must_use]
    pub fn cols(&self) -> usize {
        self.cols.into()
    }

    /// The cell at a row and column, counted from 0 at the top left; `None` off the board.
    #[must_use]
    pub fn cell(&self, row: usize, col: usize) -> Option<Cell> {
        (row < self.rows() && col < self.cols()).then(|| self.at(Square::new(row, col)))
    }

    pub(crate) fn at(&self, square: Square) -> Cell {
        match &self.cells {
            Cells::Small(bits) => bits.at(square),
            Cells::Large(grid) => grid[square],
        }
    }

    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        grid::squares(self.rows(), self.cols())
    }

    pub(crate) fn to_grid(&self) -> Grid {
        Grid::from_fn(self.rows(), self.cols(), |square| self.at(square))
    }

    /// The bit sets of a board of up to 10 by 10 with one red, one blue and one hole.
    #[inline]
    pub(crate) fn official_bits(&self) -> Option<&Bits> {
        match &self.cells {
            Cells::Small(bits) if bits.is_one_of_each() => Some(bits),
            _ => None,
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{} {}", self.rows, self.cols)?;
        for square in self.squares() {
            out.write_char(self.at(square).letter())?;
            if square.col + 1 == self.cols {
                out.write_char('\n')?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
