//! The tilt rule on lists of marbles, for boards of any size.

use smallvec::SmallVec;

use super::rules::{Rules, Tilted, worth_trying};
use crate::board::{Board, Cell, Direction, MAX_MARBLES, MAX_SIDE, Square};

/// A marble is its cell's number, `row * 128 + col`, doubled, plus one if it is blue.
/// A position lists its marbles in rising order, which is reading order.
type Marbles = SmallVec<[u16; 8]>;

const BLUE: u16 = 1;
/// Stands for any hole in the table of stops. It is the corner, where no marble can be.
const DROPS: u16 = 0;

pub(super) struct Wide {
    /// For each cell and direction, the doubled number of the cell where a lone marble ends.
    stops: Vec<[u16; 4]>,
    start: Marbles,
}

fn doubled(square: Square) -> u16 {
    u16::from(square.row) << 8 | u16::from(square.col) << 1
}

impl Wide {
    pub fn new(board: &Board) -> Self {
        let mut stops = vec![[DROPS; 4]; board.rows() * MAX_SIDE];
        let mut open: Vec<_> = board.squares().filter(|&it| !matches!(board.at(it), Cell::Wall | Cell::Hole)).collect();
        // In this order the cell ahead is always done first.
        for directions in [[Direction::Left, Direction::Up], [Direction::Right, Direction::Down]] {
            for &square in &open {
                for direction in directions {
                    let ahead = square.toward(direction);
                    let stop = match board.at(ahead) {
                        Cell::Wall => doubled(square),
                        _ => stops[usize::from(doubled(ahead) / 2)][direction as usize],
                    };
                    stops[usize::from(doubled(square) / 2)][direction as usize] = stop;
                }
            }
            open.reverse();
        }
        let start = board.position().into_iter().map(|it| doubled(it.square) | u16::from(it.colour == Cell::Blue));
        Self { stops, start: start.collect() }
    }
}

impl Rules for Wide {
    type Position = Marbles;

    fn start(&self) -> Marbles {
        self.start.clone()
    }

    fn tilt(&self, marbles: &Marbles, direction: Direction) -> Tilted<Marbles> {
        let (down, right) = direction.step();
        let back = -(i16::from(down) * 256 + i16::from(right) * 2);
        // For each row or column, the stop that a marble last rolled to and the cell it rests on.
        let mut piles = [(DROPS, 0_u16); MAX_SIDE];
        let mut rested = [0; MAX_MARBLES];
        let mut count = 0;

        for index in 0..marbles.len() {
            let marble = marbles[if back > 0 { index } else { marbles.len() - 1 - index }];
            let stop = self.stops[usize::from(marble / 2)][direction as usize];
            if stop == DROPS && marble & BLUE != 0 {
                return Tilted::Lost;
            }
            if stop != DROPS {
                let line = usize::from(if down == 0 { marble >> 8 } else { marble >> 1 });
                let pile = &mut piles[line % MAX_SIDE];
                *pile = (stop, if pile.0 == stop { pile.1.wrapping_add_signed(back) } else { stop });
                rested[count] = pile.1 | marble & BLUE;
                count += 1;
            }
        }

        let rested = &mut rested[..count];
        if rested.iter().all(|marble| marble & BLUE != 0) {
            return Tilted::Won;
        }
        rested.sort_unstable();
        Tilted::To(Marbles::from_slice(rested), worth_trying(direction, count < marbles.len()))
    }

    fn position_bytes(&self) -> usize {
        /// As on a 64-bit machine: see `bfs::ENTRY_BYTES`.
        const INLINE: usize = 24;
        const ALLOCATOR_OVERHEAD: usize = 24;
        let on_heap = if self.start.spilled() { size_of_val(&self.start[..]) + ALLOCATOR_OVERHEAD } else { 0 };
        INLINE + on_heap
    }
}
