//! The tilt rule, written once for all four directions. Tests hold every tuned kernel to it.

use std::cmp::Reverse;

use super::{Board, Cell, Direction, Grid, Square};

/// What a tilt leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tilt {
    /// The game goes on from this board, which is the same one if nothing could move.
    Continues(Board),
    /// The last red marble dropped, and no blue one did.
    Won,
    /// A blue marble dropped.
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Marble {
    pub square: Square,
    /// `Cell::Red` or `Cell::Blue`.
    pub colour: Cell,
}

/// The marbles that are on a board, in reading order.
pub(crate) type Position = Vec<Marble>;

/// One marble's part in a tilt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Roll {
    pub marble: Marble,
    pub end: Square,
    pub dropped: bool,
}

/// Every marble's part in one tilt.
pub(crate) struct Rolls(pub Vec<Roll>);

impl Rolls {
    pub fn lost(&self) -> bool {
        self.0.iter().any(|roll| roll.dropped && roll.marble.colour == Cell::Blue)
    }

    pub fn won(&self) -> bool {
        self.0.iter().all(|roll| roll.dropped == (roll.marble.colour == Cell::Red))
    }

    /// Where each marble comes to rest or drops, in the order in which they started.
    #[cfg(feature = "engine")]
    pub fn ends(&self) -> Vec<Square> {
        let mut rolls = self.0.clone();
        rolls.sort_by_key(|roll| roll.marble);
        rolls.iter().map(|roll| roll.end).collect()
    }

    /// The marbles that are left, where they came to rest.
    pub fn position(&self) -> Position {
        let resting = self.0.iter().filter(|roll| !roll.dropped);
        let mut position: Position = resting.map(|roll| Marble { square: roll.end, ..roll.marble }).collect();
        position.sort_unstable();
        position
    }
}

impl Board {
    /// Tilts the board until every marble has come to rest or dropped.
    #[must_use]
    #[expect(clippy::missing_panics_doc, reason = "a board with a red marble left is valid")]
    pub fn tilt(&self, direction: Direction) -> Tilt {
        let rolls = self.roll(&self.position(), direction);
        if rolls.lost() {
            Tilt::Lost
        } else if rolls.won() {
            Tilt::Won
        } else {
            Tilt::Continues(Self::new(self.grid_with(&rolls.position())).expect("a red marble is left"))
        }
    }

    /// Rolls the marbles of `position`, in place of the board's own, between the board's walls.
    pub(crate) fn roll(&self, position: &[Marble], direction: Direction) -> Rolls {
        // Those in front go first, so whatever a marble runs into is already at rest.
        let mut marbles = position.to_vec();
        marbles.sort_by_key(|marble| Reverse(marble.square.progress(direction)));

        let mut rolls: Vec<Roll> = Vec::with_capacity(marbles.len());
        for marble in marbles {
            let is_free =
                |square| self.at(square) != Cell::Wall && !rolls.iter().any(|roll| roll.end == square && !roll.dropped);
            let mut end = marble.square;
            while self.at(end) != Cell::Hole && is_free(end.toward(direction)) {
                end = end.toward(direction);
            }
            rolls.push(Roll { marble, end, dropped: self.at(end) == Cell::Hole });
        }
        Rolls(rolls)
    }

    pub(crate) fn position(&self) -> Position {
        let cells = self.squares().map(|square| Marble { square, colour: self.at(square) });
        cells.filter(|it| it.colour.is_marble()).collect()
    }

    /// This board's walls and holes, with the marbles of `position`.
    pub(crate) fn grid_with(&self, position: &[Marble]) -> Grid {
        let mut grid = self.to_grid();
        grid.cells.iter_mut().filter(|cell| cell.is_marble()).for_each(|cell| *cell = Cell::Floor);
        for marble in position {
            grid[marble.square] = marble.colour;
        }
        grid
    }
}
