//! Rules out, for all places of the hole at once, that a floor plan is as hard as a record.
//!
//! Until a marble drops, marbles move as if there were no hole. So one graph of positions serves
//! every hole, and each position carries a set: the holes for which it is won within so many
//! tilts. A shortest path turns at every tilt, so within three tilts it has made a horizontal tilt
//! and then a vertical one. Few positions can follow such a pair, and only they are in the graph.

use crate::board::Direction::{self, Down, Left, Right, Up};
use crate::board::bits::{FIRST_COLUMN, members, shift, stops};
use crate::solve::StopTable;

const POSITIONS: usize = 4096;
/// The most tilts before a shortest path is in the graph.
const LEAD_IN: usize = 3;

/// The two tilts out of a position.
#[derive(Clone, Copy, Default)]
struct Exits {
    /// The holes for which one of them wins outright.
    wins: u64,
    /// For each, the holes that blue does not roll into, and the position reached.
    safe: [u64; 2],
    to: [u16; 2],
}

/// The positions that follow a tilt along one axis.
struct Side {
    count: usize,
    positions: [u16; POSITIONS],
    /// For each position, one more than its number; zero while it has none.
    numbers: [u16; POSITIONS],
    exits: [Exits; POSITIONS],
    won: [u64; POSITIONS],
}

pub struct Sieve {
    /// After a vertical tilt, and after a horizontal one.
    sides: [Box<Side>; 2],
}

impl Sieve {
    pub fn new() -> Self {
        Self { sides: [Side::new(), Side::new()] }
    }

    /// The cells of `plan` that, as the hole, may give a placement that needs `tilts` or more.
    #[inline]
    pub fn holes_that_may_need(&mut self, plan: u64, tilts: usize) -> u64 {
        if tilts < LEAD_IN + 2 {
            return plan;
        }
        self.build(plan);
        // Sweep k finds what is won within k tilts, on each side in turn. Once a sweep after the
        // first adds nothing for a hole, none will: every win takes under k tilts from the graph.
        let [mut side, mut other] = self.sides.each_mut();
        side.sweep(other);
        let mut holes = plan;
        for _ in 2..=tilts - LEAD_IN {
            (side, other) = (other, side);
            holes &= side.sweep(other);
            if holes == 0 {
                break;
            }
        }
        holes
    }

    #[inline]
    fn build(&mut self, plan: u64) {
        let table = StopTable::new(plan, 0);
        let [after_vertical, after_horizontal] = &mut self.sides;
        after_vertical.clear();
        after_horizontal.clear();

        for direction in [Left, Right] {
            let ends = plan & stops(plan, 0, direction);
            let mut add = |red: usize, blue: usize| {
                after_vertical.number(table.tilt(64 * red + blue, Up as usize).position);
                after_vertical.number(table.tilt(64 * red + blue, Down as usize).position);
            };
            for end in members(ends) {
                members(ends ^ 1 << end).for_each(|other| add(end, other));
            }
            for behind in members(shift(ends, direction.opposite()) & plan) {
                let end = if direction == Left { behind - 1 } else { behind + 1 };
                add(end, behind);
                add(behind, end);
            }
        }
        after_vertical.connect(after_horizontal, plan, &table, [Left, Right]);
        after_horizontal.connect(after_vertical, plan, &table, [Up, Down]);
    }
}

#[expect(clippy::cast_possible_truncation, reason = "there are fewer than 4096 positions")]
impl Side {
    #[expect(clippy::large_stack_arrays, reason = "made once for each thread; fixed sizes save bounds checks")]
    fn new() -> Box<Self> {
        let (positions, numbers) = ([0; POSITIONS], [0; POSITIONS]);
        Box::new(Self { count: 0, positions, numbers, exits: [Exits::default(); POSITIONS], won: [0; POSITIONS] })
    }

    #[inline]
    fn clear(&mut self) {
        for &position in &self.positions[..self.count] {
            self.numbers[usize::from(position) % POSITIONS] = 0;
        }
        self.won[..self.count].fill(0);
        self.count = 0;
    }

    /// The number of a position, which it is given now if it has none.
    #[inline]
    fn number(&mut self, position: usize) -> u16 {
        let known = self.numbers[position];
        self.positions[self.count % POSITIONS] = position as u16;
        self.count += usize::from(known == 0);
        self.numbers[position] = std::hint::select_unpredictable(known == 0, self.count as u16, known);
        self.numbers[position] - 1
    }

    #[inline]
    fn connect(&mut self, other: &mut Self, plan: u64, table: &StopTable, [back, forth]: [Direction; 2]) {
        // The cells that a lone marble rolls over or onto.
        let mut rays = [[0; 2]; 64];
        for cell in members(plan) {
            let line = if back == Left { u64::MAX } else { FIRST_COLUMN << (cell % 8) };
            let [low, high] = [back, forth].map(|direction| 1_u64 << table.0[direction as usize][cell]);
            rays[cell] = [((1 << cell) - low) & line, (high - (1 << cell)) << 1 & line];
        }
        for (exits, &position) in self.exits.iter_mut().zip(&self.positions[..self.count]) {
            let position = usize::from(position);
            let (red, blue) = (rays[position / 64 % 64], rays[position % 64]);
            let to_back = other.number(table.tilt(position, back as usize).position);
            let to_forth = other.number(table.tilt(position, forth as usize).position);
            *exits = Exits {
                wins: red[0] & !blue[0] | red[1] & !blue[1],
                safe: [!blue[0], !blue[1]],
                to: [to_back, to_forth],
            };
        }
    }

    /// Takes one step back from the other side's wins. Returns the holes that gained a position.
    #[inline]
    fn sweep(&mut self, other: &Self) -> u64 {
        let mut gained = 0;
        for (won, exits) in self.won[..self.count].iter_mut().zip(&self.exits) {
            let through = |exit: usize| other.won[usize::from(exits.to[exit]) % POSITIONS] & exits.safe[exit];
            let now = exits.wins | through(0) | through(1);
            gained |= now ^ *won;
            *won = now;
        }
        gained
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::board::Size;
    use crate::layout::Layout;
    use crate::random;
    use crate::solve::Placements;

    #[test]
    fn keeps_every_hole_that_is_hard_enough_and_drops_most_others() {
        let (mut sieve, mut placements, mut random) = (Sieve::new(), Placements::default(), random::stream(1, 0));
        let (mut tried, mut dropped) = (0, 0);
        for size in Size::official().cycle().take(2000) {
            let plan = Layout::random(size, random.random_range(0..=size.area() * 2 / 5), &mut random).open;
            for hole in members(plan).map(|cell| 1 << cell) {
                placements.analyse(plan, hole);
                let most = placements.most_tilts();
                assert_ne!(sieve.holes_that_may_need(plan, most) & hole, 0, "{plan:#x} {hole:#x}");
                tried += 1;
                dropped += usize::from(sieve.holes_that_may_need(plan, most + 6) & hole == 0);
            }
        }
        assert!(10 * dropped > 9 * tried, "{dropped} of {tried}");
    }
}
