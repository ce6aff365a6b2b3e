//! Small edits of official boards, and the short form in which the judge stores them.

use crate::board::bits::Bits;
use crate::board::{Board, Cell, Grid, Square};
use crate::generate::Size;

/// Reads a stored board: its inside, with `/` between rows.
pub fn from_inside(inside: &str) -> Board {
    let rows: Vec<&[u8]> = inside.split('/').map(str::as_bytes).collect();
    let symbol =
        |Square { row, col }| rows.get(usize::from(row).checked_sub(1)?)?.get(usize::from(col).checked_sub(1)?);
    let cell = |square| symbol(square).and_then(|&it| Cell::from_symbol(it.into())).unwrap_or(Cell::Wall);
    Board::new(Grid::from_fn(rows.len() + 2, rows[0].len() + 2, cell)).expect("a test reads every stored board")
}

pub fn bits(board: &Board) -> Bits {
    *board.official_bits().expect("the judge runs official boards only")
}

/// The same game on a square board, filled up with walls.
pub fn squared(board: &Board) -> Board {
    let side = board.rows().max(board.cols());
    Board::from_bits(side, side, bits(board))
}

pub fn is_square(board: &Board) -> bool {
    board.rows() == board.cols()
}

/// Orders boards by how easy they are to trace by hand: area, then tilts, then walls.
pub fn simplicity(board: &Board) -> (usize, usize, u32) {
    thread_local!(static SOLVER: std::cell::RefCell<crate::solve::Solver> = std::cell::RefCell::default());
    let (size, tilts) = (Size::of(board), SOLVER.with_borrow_mut(|solver| solver.solve(board).tilts()));
    (size.area(), tilts.unwrap_or(0), (size.inside() & !bits(board).open).count_ones())
}
