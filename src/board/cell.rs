//! What a cell holds, and where it is.

use super::Direction;

/// What one cell of a board holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// Written `#`.
    Wall,
    /// Written `.`.
    Floor,
    /// Written `O`.
    Hole,
    /// A red marble on the floor, written `R`.
    Red,
    /// A blue marble on the floor, written `B`.
    Blue,
}

impl Cell {
    /// The character that stands for this cell in the clean form.
    #[must_use]
    pub const fn letter(self) -> char {
        ['#', '.', 'O', 'R', 'B'][self as usize]
    }

    /// The cell that a character of the clean form stands for.
    #[must_use]
    pub const fn from_letter(letter: char) -> Option<Self> {
        match letter {
            '#' => Some(Self::Wall),
            '.' => Some(Self::Floor),
            'O' => Some(Self::Hole),
            'R' => Some(Self::Red),
            'B' => Some(Self::Blue),
            _ => None,
        }
    }

    pub(crate) const fn is_marble(self) -> bool {
        matches!(self, Self::Red | Self::Blue)
    }
}

/// A place on a board, counted from 0 at the top left corner of the border.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Square {
    pub row: u8,
    pub col: u8,
}

impl Square {
    #[expect(clippy::cast_possible_truncation, reason = "sides are at most 128")]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row: row as u8, col: col as u8 }
    }

    /// The next square. The border keeps marbles from stepping off the board.
    pub const fn toward(self, direction: Direction) -> Self {
        let (down, right) = direction.step();
        Self { row: self.row.wrapping_add_signed(down), col: self.col.wrapping_add_signed(right) }
    }

    /// Grows as a marble rolls in `direction`.
    pub fn progress(self, direction: Direction) -> i16 {
        let (down, right) = direction.step();
        i16::from(self.row) * i16::from(down) + i16::from(self.col) * i16::from(right)
    }
}
