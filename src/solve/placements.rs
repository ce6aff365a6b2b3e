//! The fewest tilts from every placement of red and blue at once, by searching back from the wins.
//!
//! A tilt cannot be undone, so a step back is not a tilt the other way. It is the set of all
//! placements that a tilt brings to a given one: each marble anywhere behind its resting cell, as
//! far as the next wall or hole. Sets of placements are kept as a set of blue cells for each red cell.

use crate::board::bits::{Bits, members, shift, stops};
use crate::board::{Board, Direction, Square, bits};

/// For one layout of walls and holes, the fewest tilts from every placement of one red and one
/// blue marble.
///
/// ```
/// use marble_escape::{Board, Placements};
///
/// let board: Board = "4 5\n#####\n#RBO#\n##..#\n#####".parse()?;
/// let placements = Placements::of(&board).expect("the board is an official one");
/// assert_eq!(placements.tilts((1, 2), (1, 1)), None);
/// assert_eq!(placements.tilts((2, 3), (1, 1)), Some(1));
/// # Ok::<(), marble_escape::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Placements {
    /// A red cell with the blue cells that go with it, nearest to a win first.
    entries: Vec<(usize, u64)>,
    /// Where the entries for 1, 2, 3... tilts end.
    layer_ends: Vec<usize>,
}

impl Placements {
    /// Analyses the layout of a board, wherever its marbles stand. The board must be an official
    /// one: up to 10 by 10, with one red marble, one blue marble and one hole.
    #[must_use]
    pub fn of(board: &Board) -> Option<Self> {
        let &Bits { open, holes, .. } = board.official_bits()?;
        let mut placements = Self::default();
        placements.analyse(open, holes);
        Some(placements)
    }

    /// The fewest tilts with the marbles at these rows and columns, counted as in [`Board::cell`].
    /// It is `None` when no tilts win, or the marbles cannot stand there.
    #[must_use]
    pub fn tilts(&self, red: (usize, usize), blue: (usize, usize)) -> Option<usize> {
        let [red, blue] = [red, blue].map(|(row, col)| bits::bit_of(Square::new(row.min(9), col.min(9))));
        (1..=self.most_tilts()).find(|&tilts| self.layer(tilts).iter().any(|it| 1 << it.0 == red && it.1 & blue != 0))
    }

    /// The most tilts that a placement needs, or 0 when none can be won.
    #[must_use]
    pub fn most_tilts(&self) -> usize {
        self.layer_ends.len()
    }

    /// The placements that need exactly `tilts`: red cells, each with a set of blue cells.
    pub(crate) fn layer(&self, tilts: usize) -> &[(usize, u64)] {
        let start = if tilts == 1 { 0 } else { self.layer_ends[tilts - 2] };
        &self.entries[start..self.layer_ends[tilts - 1]]
    }

    /// Replaces the analysis by that of another layout, keeping the memory.
    pub(crate) fn analyse(&mut self, open: u64, holes: u64) {
        self.entries.clear();
        self.layer_ends.clear();
        let floor = open & !holes;
        let mut found = Found { blues: [0; 64], reds: 0 };
        let slopes = Direction::ALL.map(|direction| Slope::new(floor, stops(open, holes, direction), direction));

        for (slope, direction) in slopes.iter().zip(Direction::ALL) {
            let dropping = slope.behind(holes, direction) & floor;
            members(dropping).for_each(|red| found.add(red, floor & !dropping));
        }

        let mut known = [0; 64];
        loop {
            let start = self.entries.len();
            for red in members(std::mem::take(&mut found.reds)) {
                let blues = found.blues[red] & !known[red];
                known[red] |= blues;
                if blues != 0 {
                    self.entries.push((red, blues));
                }
            }
            if self.entries.len() == start {
                break;
            }
            self.layer_ends.push(self.entries.len());
            for &(red, blues) in &self.entries[start..] {
                // Spelt out so that each call is compiled for its own direction.
                slopes[0].step_back(Direction::Left, red, blues, &mut found);
                slopes[1].step_back(Direction::Right, red, blues, &mut found);
                slopes[2].step_back(Direction::Up, red, blues, &mut found);
                slopes[3].step_back(Direction::Down, red, blues, &mut found);
            }
        }
    }
}

/// Placements found so far, and the red cells that gained any in this layer.
struct Found {
    blues: [u64; 64],
    reds: u64,
}

impl Found {
    #[inline]
    fn add(&mut self, red: usize, blues: u64) {
        self.blues[red % 64] |= blues;
        self.reds |= 1 << red;
    }
}

/// A layout as one direction sees it.
struct Slope {
    /// The floor cells that have a wall just ahead.
    ends: u64,
    /// The cells with 1, 2 and 4 floor cells in a row ahead of them, counting themselves.
    runs: [u64; 3],
}

#[expect(clippy::inline_always, reason = "each direction must get its own constant shifts")]
impl Slope {
    #[inline(always)]
    fn new(floor: u64, stops: u64, direction: Direction) -> Self {
        let one = floor & !stops;
        let two = one & back(one, direction, 1);
        Self { ends: floor & stops, runs: [one, two, two & back(two, direction, 2)] }
    }

    /// The cells of `set`, and all from which a marble rolls onto one of them.
    #[inline(always)]
    fn behind(&self, mut set: u64, direction: Direction) -> u64 {
        set |= self.runs[0] & back(set, direction, 1);
        set |= self.runs[1] & back(set, direction, 2);
        set | self.runs[2] & back(set, direction, 4)
    }

    /// Adds every placement that this tilt brings to red on `red` and blue on one of `blues`.
    #[inline(always)]
    fn step_back(&self, direction: Direction, red: usize, blues: u64, found: &mut Found) {
        let red_bit = 1 << red;
        let resting_blues = blues & self.ends;
        let blue_ahead = shift(red_bit, direction) & resting_blues;
        let blue_behind = shift(red_bit, direction.opposite()) & blues;
        if red_bit & self.ends != 0 && resting_blues | blue_behind != 0 {
            let lane = self.behind(red_bit, direction);
            let elsewhere = self.behind(resting_blues, direction);
            let following = if blue_behind == 0 { 0 } else { lane };
            for start in members(lane) {
                found.add(start, elsewhere | following & rear(start, direction));
            }
        } else if blue_ahead != 0 {
            let lane = self.behind(blue_ahead, direction);
            for start in members(lane ^ blue_ahead) {
                found.add(start, lane & rear(start, direction.opposite()));
            }
        }
    }
}

/// Shifts a set against `direction`. The caller masks off what wraps round a row's end.
#[inline]
const fn back(set: u64, direction: Direction, cells: u32) -> u64 {
    match direction {
        Direction::Left => set << cells,
        Direction::Right => set >> cells,
        Direction::Up => set << (8 * cells),
        Direction::Down => set >> (8 * cells),
    }
}

/// A set that, within the row or column of `cell`, holds just the cells behind it.
#[inline]
const fn rear(cell: usize, direction: Direction) -> u64 {
    match direction {
        Direction::Left | Direction::Up => !1 << cell,
        Direction::Right | Direction::Down => (1 << cell) - 1,
    }
}
