//! Walls and a hole on a board of up to 10 by 10, without the marbles.

use rand::{Rng, RngExt};

use crate::board::bits::{Bits, members, shift};
use crate::board::{Board, Direction, Size};
use crate::random;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Layout {
    pub size: Size,
    /// The floor and the hole.
    pub open: u64,
    pub hole: u64,
}

impl Layout {
    pub fn random(size: Size, walls: usize, random: &mut impl Rng) -> Self {
        let mut open = size.inside();
        for _ in 0..walls {
            open ^= random::member(open, random);
        }
        Self { size, open, hole: random::member(open, random) }
    }

    pub const fn floor(self) -> u64 {
        self.open & !self.hole
    }

    pub const fn walls(self) -> u64 {
        self.size.inside() & !self.open
    }

    pub fn with_marbles(self, reds: u64, blues: u64) -> Board {
        Board::from_bits(self.size.rows, self.size.cols, Bits { open: self.open, holes: self.hole, reds, blues })
    }

    /// The board for each placement in a list of red cells with their sets of blue cells.
    pub fn boards(self, placements: &[(usize, u64)]) -> impl Iterator<Item = Board> {
        placements
            .iter()
            .flat_map(move |&(red, blues)| members(blues).map(move |blue| self.with_marbles(1 << red, 1 << blue)))
    }

    /// A similar layout: a few walls set, cleared or slid, or the hole moved.
    #[must_use]
    pub fn mutated(mut self, random: &mut impl Rng) -> Self {
        let inside = self.size.inside();
        loop {
            let cell = random::member(inside & !self.hole, random);
            match random.random_range(0..20_u32) {
                0 => (self.hole, self.open) = (cell, self.open | cell),
                1..8 => self = self.swapped(cell, random::member(around(cell) & inside, random)),
                _ => self.open ^= cell,
            }
            if random.random_ratio(3, 5) {
                return self;
            }
        }
    }

    /// A similar layout with as many walls.
    #[must_use]
    pub fn rearranged(self, random: &mut impl Rng) -> Self {
        let inside = self.size.inside();
        let moved = random::member(self.walls() | self.hole, random);
        let among = if random.random() { around(moved) & inside } else { self.floor() };
        self.swapped(moved, random::member(among, random))
    }

    fn swapped(self, one: u64, other: u64) -> Self {
        let swap = |set: u64| if (set & one == 0) == (set & other == 0) { set } else { set ^ one ^ other };
        Self { open: swap(self.open), hole: swap(self.hole), ..self }
    }
}

/// The cells of a set and those that share a side with one.
#[inline]
pub fn with_neighbours(set: u64) -> u64 {
    Direction::ALL.into_iter().fold(set, |all, direction| all | shift(set, direction))
}

/// The eight cells round one.
fn around(cell: u64) -> u64 {
    let row = cell | shift(cell, Direction::Left) | shift(cell, Direction::Right);
    (row | shift(row, Direction::Up) | shift(row, Direction::Down)) & !cell
}
