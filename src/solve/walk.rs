//! A walk outwards from one position, a layer of equally distant ones at a time.

use std::hash::Hash;
use std::ops::{Index, Range};

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

/// Numbers positions in the order in which they are reached. The start is number 0.
pub(crate) struct Walk<Position> {
    reached: IndexSet<Position, FxBuildHasher>,
    handed_out: usize,
}

impl<Position: Eq + Hash> Walk<Position> {
    pub fn starting_at(start: Position) -> Self {
        Self { reached: IndexSet::from_iter([start]), handed_out: 0 }
    }

    /// The numbers of the positions that were first reached since the last call, if there are any.
    pub fn next_layer(&mut self) -> Option<Range<usize>> {
        let layer = self.handed_out..self.reached.len();
        self.handed_out = layer.end;
        (!layer.is_empty()).then_some(layer)
    }

    /// The position's number. One that is new joins the next layer.
    pub fn reach(&mut self, position: Position) -> usize {
        self.reached.insert_full(position).0
    }

    pub fn count(&self) -> usize {
        self.reached.len()
    }

    pub fn into_positions(self) -> impl Iterator<Item = Position> {
        self.reached.into_iter()
    }
}

impl<Position> Index<usize> for Walk<Position> {
    type Output = Position;

    fn index(&self, number: usize) -> &Position {
        &self.reached[number]
    }
}
