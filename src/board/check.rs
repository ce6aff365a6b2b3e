//! What makes a grid a valid board.

use super::{Cell, Grid, Square};

pub(crate) const MIN_SIDE: usize = 3;
pub(crate) const MAX_SIDE: usize = 128;
pub(crate) const MAX_MARBLES: usize = 64;

/// Why a grid is not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Size,
    OpenBorder(Square),
    /// Carries the first marble past the limit.
    TooManyMarbles(Square),
    NoRed,
    NoHole,
}

/// Why [`Board::from_cells`](super::Board::from_cells) refused its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// A side is under 3 or over 128.
    #[error("a board has {MIN_SIDE} to {MAX_SIDE} rows and columns")]
    SizeOutOfRange,
    /// There are more or fewer cells than rows times columns.
    #[error("the number of cells is not rows times columns")]
    CellCount,
    /// A cell of the border is not a wall.
    #[error("the border is open at row {row}, column {col}")]
    #[non_exhaustive]
    OpenBorder {
        /// Counted from 0 at the top.
        row: usize,
        /// Counted from 0 at the left.
        col: usize,
    },
    /// There are more than 64 marbles.
    #[error("a board has at most {MAX_MARBLES} marbles")]
    TooManyMarbles,
    /// There is no red marble.
    #[error("the board has no red marble")]
    NoRed,
    /// There is no hole.
    #[error("the board has no hole")]
    NoHole,
}

impl From<Flaw> for BoardError {
    fn from(flaw: Flaw) -> Self {
        match flaw {
            Flaw::Size => Self::SizeOutOfRange,
            Flaw::OpenBorder(Square { row, col }) => Self::OpenBorder { row: row.into(), col: col.into() },
            Flaw::TooManyMarbles(_) => Self::TooManyMarbles,
            Flaw::NoRed => Self::NoRed,
            Flaw::NoHole => Self::NoHole,
        }
    }
}

pub(super) fn check_size(rows: usize, cols: usize) -> Result<(), Flaw> {
    let sides = MIN_SIDE..=MAX_SIDE;
    if sides.contains(&rows) && sides.contains(&cols) { Ok(()) } else { Err(Flaw::Size) }
}

pub(super) fn check(grid: &Grid) -> Result<(), Flaw> {
    check_size(grid.rows, grid.cols)?;
    if let Some(gap) = grid.squares().find(|&it| grid.on_border(it) && grid[it] != Cell::Wall) {
        return Err(Flaw::OpenBorder(gap));
    }
    if let Some(surplus) = grid.squares().filter(|&it| grid[it].is_marble()).nth(MAX_MARBLES) {
        return Err(Flaw::TooManyMarbles(surplus));
    }
    if !grid.cells.contains(&Cell::Red) {
        return Err(Flaw::NoRed);
    }
    if !grid.cells.contains(&Cell::Hole) {
        return Err(Flaw::NoHole);
    }
    Ok(())
}
