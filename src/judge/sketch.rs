//! Small edits of official boards, and the short form in which the judge stores them.

use crate::board::bits::Bits;
use crate::board::{Board, Cell, Grid, Size, Square};
use crate::solve::Solver;

/// Reads a stored board: its inside, with `/` between rows.
pub fn from_inside(inside: &str) -> Board {
    let rows: Vec<&str> = inside.split('/').collect();
    let mut grid = Grid::from_fn(rows.len() + 2, rows[0].len() + 2, |_| Cell::Wall);
    for (row, letters) in rows.iter().enumerate() {
        for (col, letter) in letters.chars().enumerate() {
            grid[Square::new(row + 1, col + 1)] = Cell::from_letter(letter).expect("a test reads every stored board");
        }
    }
    Board::new(grid).expect("a test reads every stored board")
}

#[cfg(test)]
pub fn inside(board: &Board) -> String {
    let rows: Vec<String> = board.to_string().lines().skip(2).map(|row| row[1..row.len() - 1].into()).collect();
    rows[..rows.len() - 1].join("/")
}

/// A 10 by 10 board on which red goes down a staircase of up to 13 tilts, and nothing else happens.
pub fn staircase(tilts: usize) -> Board {
    let step = |number: usize| Square::new(1 + number / 2, 1 + number.div_ceil(2));
    let mut grid = Grid::from_fn(10, 10, |_| Cell::Wall);
    for number in 1..tilts {
        grid[step(number)] = Cell::Floor;
    }
    grid[step(0)] = Cell::Red;
    grid[step(tilts)] = Cell::Hole;
    grid[Square::new(1, 8)] = Cell::Blue;
    Board::new(grid).expect("the staircase fits")
}

/// A square board with this many inside rows, whose hole is walled in, so that nothing can drop.
pub fn sealed(side: usize) -> Board {
    let mut grid = Grid::from_fn(side + 2, side + 2, |_| Cell::Wall);
    for along in 2..side {
        grid[Square::new(1, along)] = Cell::Floor;
    }
    grid[Square::new(1, 1)] = Cell::Red;
    grid[Square::new(side, 1)] = Cell::Blue;
    grid[Square::new(side, side)] = Cell::Hole;
    Board::new(grid).expect("the side is at least 3")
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
    let (size, tilts) = (Size::of(board), Solver::new().solve(board).tilts());
    (size.area(), tilts.unwrap_or(0), (size.inside() & !bits(board).open).count_ones())
}
