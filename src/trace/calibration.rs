//! Learns what a program's values stand for, from its runs on boards that differ only by a shift.
//!
//! Each marble has a room of four cells to itself, and the hole is walled in, so that on both boards the
//! search takes the same course. On the second, red's room is one row down and two columns to the right,
//! and blue's is two rows up and one column to the left. A value that is always larger by 1 there is red's
//! row, and so on. It takes no right answer, and no knowledge of how the search is written. On a third board the
//! marbles have each other's rooms, since many programs have code of their own for each marble's going first.

use super::coordinates::{Axis, Colour, Coordinates, Pair};
use super::cues::Cues;
use super::grid::{Legend, letters};
use super::survey::Survey;
use super::tilts::Openers;
use super::{Key, Spot, Trace, Value};
use crate::board::{Board, Cell, Square};
use crate::dialect::Named;

const ROWS: u8 = 10;
pub const COLS: u8 = 9;
const HOLE: Spot = Spot { row: 1, col: 7 };

/// Where a marble starts on the first board, in the top left cell of its room, and how the room is shifted.
#[derive(Clone, Copy)]
pub struct Room {
    pub colour: Colour,
    pub corner: Spot,
    pub shift: Spot,
}

pub const ROOMS: [Room; 2] = [
    Room { colour: Colour::Red, corner: Spot { row: 1, col: 1 }, shift: Spot { row: 1, col: 2 } },
    Room { colour: Colour::Blue, corner: Spot { row: 7, col: 6 }, shift: Spot { row: -2, col: -1 } },
];

impl Room {
    /// With a `margin` of 1, its walls count too.
    pub fn holds(self, spot: Spot, margin: i64) -> bool {
        let is_near = |value: i64, start: i64| (start - margin..=start + 1 + margin).contains(&value);
        is_near(spot.row, self.corner.row) && is_near(spot.col, self.corner.col)
    }
}

#[derive(Default)]
pub struct Calibration {
    pub(super) legend: Legend,
    pub(super) coordinates: Coordinates,
    pub(super) openers: Openers,
    pub(super) cues: Cues,
    /// The marbles are the letters on its grids. If not, those only show where they started.
    pub(super) moves_letters: bool,
}

impl Calibration {
    pub fn boards() -> [Board; 3] {
        [(0, false), (1, false), (0, true)].map(|(shifts, are_swapped)| {
            let moved = |it: Room| Spot {
                row: it.corner.row + shifts * it.shift.row,
                col: it.corner.col + shifts * it.shift.col,
            };
            let mut rooms = ROOMS.map(|it| Room { corner: moved(it), ..it });
            rooms.rotate_left(usize::from(are_swapped));
            let [red, blue] = rooms;
            let cell = |spot: Spot| match spot {
                _ if spot == red.corner => Cell::Red,
                _ if spot == blue.corner => Cell::Blue,
                HOLE => Cell::Hole,
                _ if red.holds(spot, 0) || blue.holds(spot, 0) => Cell::Floor,
                _ => Cell::Wall,
            };
            let cells = (0..ROWS).flat_map(|row| (0..COLS).map(move |col| cell(Square { row, col }.into())));
            Board::from_cells(ROWS.into(), COLS.into(), cells).expect("it is walled, and has one of each")
        })
    }

    pub fn has_seen_each_direction(&self) -> bool {
        self.openers.serve_each_direction()
    }

    /// From the runs on [`Self::boards`].
    pub fn of([first, shifted, swapped]: [&Trace; 3]) -> Self {
        let [board, ..] = Self::boards();
        let legend = Legend::learn(first, &board);
        let coordinates = Coordinates::learn(first, shifted, &board, legend.offset);
        let surveys = Survey::of([first, swapped], &legend, &board);
        let openers = Openers::learn(&surveys[0]).merged(Openers::learn(&surveys[1]));
        let mut learnt = Self { legend, coordinates, openers, ..Self::default() };
        learnt.moves_letters = learnt.has_moved_letters(first, &board);
        learnt.cues = Cues::learn(&learnt, &surveys, &board);
        learnt
    }

    /// What the number at this place of a variable is for.
    pub fn meaning(&self, variable: usize, path: &[Key]) -> Option<(Axis, Colour)> {
        self.coordinates.meaning(variable, path)
    }

    pub const fn moves_letters(&self) -> bool {
        self.moves_letters
    }

    /// The number that the program gives the top row.
    pub const fn offset(&self) -> i64 {
        self.coordinates.offset
    }

    /// The marbles whose coordinates a name stands for or holds.
    pub fn colours_in(&self, named: &Named) -> impl Iterator<Item = Colour> {
        self.coordinates.pairs.iter().filter(|pair| pair.is_in(named)).map(Pair::colour)
    }

    pub fn holds_a_marble(&self, variable: usize) -> bool {
        self.coordinates.pairs.iter().flat_map(Pair::variables).any(|it| it == variable)
    }

    /// One letter alone may be set down for a moment, to stop the other marble.
    fn has_moved_letters(&self, trace: &Trace, board: &Board) -> bool {
        let values = trace.histories.iter().flatten().filter_map(|version| version.value.as_deref());
        let mut grids = values.filter(|it| **it != Value::Unknown).filter_map(|it| self.legend.rows_within(it, board));
        let is_moved = |rows: &[String], room: Room, letter| letters(rows, letter).any(|it| it != room.corner);
        grids.any(|rows| is_moved(&rows, ROOMS[0], 'R') && is_moved(&rows, ROOMS[1], 'B'))
    }
}
