//! Breadth-first search tuned for the official game: one red, one blue, one hole, up to 10 by 10.
//!
//! It visits the same positions in the same order as `bfs`. A search takes a few dozen positions,
//! so a mispredicted branch costs more than the work it skips, and the loop has none but its exits.

use std::fmt;

use super::stop_table::StopTable;
use crate::board::bits::Bits;
use crate::board::{Direction, Path};

/// A position is `64 * red + blue`.
const POSITIONS: usize = 4096;

#[derive(Clone, Copy, Default)]
#[repr(C, align(8))]
struct Visit {
    position: u16,
    /// The tilt that led here, as an index into `Direction::ALL`.
    direction: u16,
    parent: u16,
    tilts: u16,
}

#[derive(Clone)]
pub(super) struct PairSearch {
    /// A position is seen when it holds the current stamp, which saves clearing for each board.
    seen: Box<[u8; POSITIONS]>,
    stamp: u8,
    queue: Box<[Visit; POSITIONS]>,
}

impl Default for PairSearch {
    fn default() -> Self {
        Self { seen: blank(), stamp: 0, queue: blank() }
    }
}

#[expect(clippy::unnecessary_box_returns, reason = "built in place; the fixed size saves bounds checks")]
fn blank<T: Clone + Default>() -> Box<[T; POSITIONS]> {
    vec![T::default(); POSITIONS].try_into().ok().expect("the size is right")
}

impl fmt::Debug for PairSearch {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("PairSearch").finish_non_exhaustive()
    }
}

#[expect(clippy::cast_possible_truncation, reason = "positions and queue places are under 4096")]
impl PairSearch {
    #[inline]
    pub fn search(&mut self, bits: &Bits, limit: usize, examined: &mut u64) -> Option<Path> {
        if limit == 0 {
            return None;
        }
        if self.stamp == u8::MAX {
            self.seen.fill(0);
            self.stamp = 0;
        }
        self.stamp += 1;
        let stamp = self.stamp;
        let table = StopTable::new(bits.open, bits.holes);
        let hole = bits.holes.trailing_zeros() as usize;
        let start = (64 * bits.reds.trailing_zeros() + bits.blues.trailing_zeros()) as usize % POSITIONS;
        self.seen[start] = stamp;
        self.queue[0] = Visit { position: start as u16, ..Visit::default() };

        let (mut head, mut tail) = (0, 1);
        let (seen, queue) = (&mut *self.seen, &mut *self.queue);
        let winning_tilt = 'search: {
            macro_rules! try_tilt {
                ($from:expr, $direction:expr) => {
                    let rolled = table.tilt($from.position.into(), $direction);
                    let blue_stays = rolled.blue_end != hole;
                    if (rolled.red_end == hole) & blue_stays {
                        break 'search Some($direction);
                    }
                    // Every tilt is written to the queue; only a new position keeps its place.
                    let position = std::hint::select_unpredictable(blue_stays, rolled.position, start);
                    queue[tail % POSITIONS] = Visit {
                        position: position as u16,
                        direction: $direction as u16,
                        parent: head as u16,
                        tilts: $from.tilts + 1,
                    };
                    tail += usize::from(seen[position] != stamp);
                    seen[position] = stamp;
                };
            }
            let from = queue[0];
            for direction in 0..4 {
                try_tilt!(from, direction);
            }
            loop {
                let from = queue[(head + 1) % POSITIONS];
                if (head + 1 == tail) | (usize::from(from.tilts) == limit) {
                    break None;
                }
                head += 1;
                // Only a turn leads anywhere new: see `worth_trying`.
                let turn = usize::from(!from.direction & 2);
                try_tilt!(from, turn);
                try_tilt!(from, turn + 1);
            }
        };
        *examined = head as u64 + 1;
        winning_tilt.map(|direction| self.trace_back(head, direction))
    }

    #[inline]
    fn trace_back(&self, mut place: usize, last: usize) -> Path {
        let tilts = usize::from(self.queue[place % POSITIONS].tilts) + 1;
        let mut direction = last;
        Path::from_end(tilts, || {
            let visit = self.queue[place % POSITIONS];
            place = visit.parent.into();
            Direction::ALL[std::mem::replace(&mut direction, visit.direction.into()) % 4]
        })
    }
}
