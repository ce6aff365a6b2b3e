//! The four tilts, and sequences of them.

use std::fmt::{self, Write};
use std::ops::Deref;

use smallvec::SmallVec;

/// The way a board is tilted. Directions sort in the order L, R, U, D.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Written `L`.
    Left,
    /// Written `R`.
    Right,
    /// Written `U`.
    Up,
    /// Written `D`.
    Down,
}

impl Direction {
    /// Every direction, in the order that breaks ties between shortest paths.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The letter that stands for this direction in a path.
    #[must_use]
    pub const fn letter(self) -> char {
        ['L', 'R', 'U', 'D'][self as usize]
    }

    /// The direction that an upper-case letter stands for.
    #[must_use]
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.letter() == letter)
    }

    /// The change in row and in column of one step.
    pub(crate) const fn step(self) -> (i8, i8) {
        [(0, -1), (0, 1), (-1, 0), (1, 0)][self as usize]
    }

    pub(crate) const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// The two directions at right angles to this one.
    pub(crate) const fn turns(self) -> &'static [Self] {
        match self {
            Self::Left | Self::Right => &[Self::Up, Self::Down],
            Self::Up | Self::Down => &[Self::Left, Self::Right],
        }
    }
}

/// A sequence of tilts. It derefs to a slice of directions and displays as letters: `LDRDL`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Path(SmallVec<[Direction; INLINE_TILTS]>);

/// Paths up to this long need no allocation.
const INLINE_TILTS: usize = 16;

impl Path {
    /// Builds a path from its last tilt back to its first, the order in which searches find it.
    #[inline]
    pub(crate) fn from_end(tilts: usize, mut earlier: impl FnMut() -> Direction) -> Self {
        let mut path = if tilts <= INLINE_TILTS {
            SmallVec::from_buf_and_len([Direction::Left; INLINE_TILTS], tilts)
        } else {
            SmallVec::from_elem(Direction::Left, tilts)
        };
        path.iter_mut().rev().for_each(|tilt| *tilt = earlier());
        Self(path)
    }
}

impl Deref for Path {
    type Target = [Direction];

    #[inline]
    fn deref(&self) -> &[Direction] {
        &self.0
    }
}

impl FromIterator<Direction> for Path {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Direction>>(tilts: I) -> Self {
        Self(tilts.into_iter().collect())
    }
}

impl fmt::Display for Path {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|it| out.write_char(it.letter()))
    }
}
