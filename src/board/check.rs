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

pub(super) fn check(grid: &Grid) -> Result<(), Flaw> {
    if ![grid.rows, grid.cols].iter().all(|side| (MIN_SIDE..=MAX_SIDE).contains(side)) {
        return Err(Flaw::Size);
    }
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
