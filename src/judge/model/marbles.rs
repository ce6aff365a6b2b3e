//! The two marbles of the official game, on the bit sets of `board::bits`.

use std::ops::{Index, IndexMut};

use crate::board::Direction;
use crate::board::bits::shift;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Red,
    Blue,
}

impl Colour {
    pub const fn other(self) -> Self {
        match self {
            Self::Red => Self::Blue,
            Self::Blue => Self::Red,
        }
    }
}

/// One thing for each marble.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Both<T> {
    pub red: T,
    pub blue: T,
}

impl<T> Both<T> {
    pub fn from_fn(mut value: impl FnMut(Colour) -> T) -> Self {
        Self { red: value(Colour::Red), blue: value(Colour::Blue) }
    }
}

impl<T> Index<Colour> for Both<T> {
    type Output = T;

    fn index(&self, colour: Colour) -> &T {
        match colour {
            Colour::Red => &self.red,
            Colour::Blue => &self.blue,
        }
    }
}

impl<T> IndexMut<Colour> for Both<T> {
    fn index_mut(&mut self, colour: Colour) -> &mut T {
        match colour {
            Colour::Red => &mut self.red,
            Colour::Blue => &mut self.blue,
        }
    }
}

/// One inside cell, or none. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot(u64);

impl Spot {
    pub const NOWHERE: Self = Self(0);

    /// The only member of a set.
    pub const fn only(set: u64) -> Self {
        Self(set)
    }

    pub const fn as_set(self) -> u64 {
        self.0
    }

    /// From 0 to 63, and 64 for nowhere.
    pub const fn number(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    pub const fn toward(self, direction: Direction) -> Self {
        Self(shift(self.0, direction))
    }

    pub const fn is_in(self, set: u64) -> bool {
        self.0 & set != 0
    }
}
