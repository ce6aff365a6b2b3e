//! Boards of up to 10 by 10 as bit sets: the inside cell at row r, column c is bit `8r + c`.

use super::{Cell, Direction, Square};

/// The longest side, border included, whose inside fits a bit set.
pub(crate) const SMALL_SIDE: usize = 10;
/// The first cell of every row; as a multiplier, it copies a byte to every row.
pub(crate) const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

/// The inside of a small board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bits {
    /// Everything but walls: floor, holes and the cells under marbles.
    pub open: u64,
    pub holes: u64,
    pub reds: u64,
    pub blues: u64,
}

impl Bits {
    pub fn at(&self, square: Square) -> Cell {
        let bit = bit_of(square);
        [(self.reds, Cell::Red), (self.blues, Cell::Blue), (self.holes, Cell::Hole), (self.open, Cell::Floor)]
            .into_iter()
            .find_map(|(set, cell)| (set & bit != 0).then_some(cell))
            .unwrap_or(Cell::Wall)
    }

    /// Whether there is exactly one red marble, one blue marble and one hole.
    #[inline]
    pub const fn is_one_of_each(&self) -> bool {
        self.reds.is_power_of_two() && self.blues.is_power_of_two() && self.holes.is_power_of_two()
    }
}

/// The square's bit, or no bit when it lies outside the 8 by 8 inside.
pub(crate) const fn bit_of(square: Square) -> u64 {
    let (row, col) = (square.row.wrapping_sub(1), square.col.wrapping_sub(1));
    if row < 8 && col < 8 { 1 << (8 * row + col) } else { 0 }
}

/// Every inside cell of a board of this size.
#[inline]
pub(crate) const fn inside(rows: usize, cols: usize) -> u64 {
    (((1 << (cols - 2)) - 1) * FIRST_COLUMN) >> (8 * (SMALL_SIDE - rows))
}

/// Moves every cell of a set one step. Cells that leave the 8 by 8 square are lost.
#[inline]
pub(crate) const fn shift(set: u64, direction: Direction) -> u64 {
    match direction {
        Direction::Left => (set & !FIRST_COLUMN) >> 1,
        Direction::Right => (set << 1) & !FIRST_COLUMN,
        Direction::Up => set >> 8,
        Direction::Down => set << 8,
    }
}

/// The cells on which a lone marble that rolls in `direction` ends: before a wall, or in a hole.
#[inline]
pub(crate) const fn stops(open: u64, holes: u64, direction: Direction) -> u64 {
    !shift(open, direction.opposite()) | holes
}

/// The numbers of the bits in a set, lowest first.
#[inline]
pub(crate) fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
