//! Fills an order: runs numbered attempts on all cores, and keeps the new boards in attempt order.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::ControlFlow;

use rand::seq::{IndexedRandom, SliceRandom};
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::attempt::{Attempt, Stopped};
use super::{Goal, Impossible, Order, census};
use crate::board::{Board, Cell, Size};
use crate::hardest::records;
use crate::random;

/// Up to this many boards can be listed in about a second.
const LISTABLE: u64 = 700_000;
/// After this many attempts in a row with nothing new, the supply changes its ways.
const PATIENCE: u32 = 48;

pub struct Supply {
    order: Order,
    sizes: Vec<Size>,
    seed: u64,
    wanted: u64,
    attempts: u64,
    fruitless: u32,
    variety: Variety,
}

impl Supply {
    pub fn new(order: Order, count: u64, seed: impl FnOnce() -> u64) -> Result<Self, Impossible> {
        let mut sizes = order.sizes()?;
        let mut exist = census::count(&order, &sizes);
        if exist <= LISTABLE {
            exist = 0;
            list(&order, &sizes, |_| {
                exist += 1;
                exist < count
            });
        }
        if exist < count {
            return Err(Impossible::TooFewBoards { exist });
        }
        if let Goal::Solvable { tilts, .. } = &order.goal {
            // Near its record a size yields slowly, so such sizes serve only when there are no others.
            let is_roomy = |size: &Size| records::known(*size).is_none_or(|it| 3 * it.tilts >= 4 * tilts.start());
            if *tilts.start() > 20 && sizes.iter().any(is_roomy) {
                sizes.retain(is_roomy);
            }
        }
        Ok(Self { order, sizes, seed: seed(), wanted: count, attempts: 0, fruitless: 0, variety: Variety::default() })
    }

    pub const fn wanted(&self) -> u64 {
        self.wanted
    }

    /// Makes up to `attempts` more tries. How the tries are split among calls changes nothing.
    /// Returns the boards found, and breaks if `should_stop` cut the tries short.
    pub fn take(&mut self, attempts: u64, should_stop: &(dyn Fn() -> bool + Sync)) -> (Vec<Board>, ControlFlow<()>) {
        let numbers: Vec<u64> = (self.attempts..).take(usize::try_from(attempts).unwrap_or(1)).collect();
        let attempt = |solver: &mut _, number| {
            let mut random = random::stream(self.seed, number);
            let size = *self.sizes.choose(&mut random).expect("an order has a size");
            Attempt { order: &self.order, solver, random, should_stop }.run(size)
        };
        let results: Vec<_> = numbers.into_par_iter().map_init(Order::solver, attempt).collect();

        let mut boards = Vec::new();
        for result in results {
            let found = match result {
                _ if self.wanted == 0 => break,
                Ok(found) => found,
                Err(Stopped) => return (boards, ControlFlow::Break(())),
            };
            self.attempts += 1;
            self.fruitless += 1;
            if let Some(board) = found.filter(|board| self.variety.admits(board)) {
                boards.push(board);
                (self.wanted, self.fruitless) = (self.wanted - 1, 0);
            } else if self.fruitless.is_multiple_of(4 * PATIENCE) && census::count(&self.order, &self.sizes) <= LISTABLE
            {
                boards.extend(self.rest_from_list());
            }
        }
        (boards, ControlFlow::Continue(()))
    }

    #[cfg(feature = "web")]
    pub fn first_within(mut self, attempts: u64) -> Option<Board> {
        (0..attempts).find_map(|_| self.take(1, &|| false).0.pop())
    }

    /// The last few boards of a small size are found sooner by listing than by chance.
    fn rest_from_list(&mut self) -> Vec<Board> {
        let mut rest = Vec::new();
        self.variety.settle_for_any();
        list(&self.order, &self.sizes, |board| {
            rest.extend(self.variety.admits(&board).then_some(board));
            true
        });
        rest.shuffle(&mut random::stream(self.seed, self.attempts));
        rest.truncate(usize::try_from(self.wanted).unwrap_or(usize::MAX));
        self.wanted -= rest.len() as u64;
        rest
    }
}

/// Hands over every board that meets the order, while `take` wants more.
fn list(order: &Order, sizes: &[Size], mut take: impl FnMut(Board) -> bool) {
    let mut solver = Order::solver();
    let _ = census::visit(order, sizes, &mut |board| {
        let goes_on = order.distance(&board, &mut solver) != Some(0) || take(board);
        if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
}

/// Admits boards with new walls. When those run out it settles for a new hole, then for new marbles.
#[derive(Default)]
struct Variety {
    /// Hashes of the walls, of the walls with the hole, and of the whole boards so far.
    seen: [FxHashSet<u64>; 3],
    level: usize,
    repeats: u32,
}

impl Variety {
    fn admits(&mut self, board: &Board) -> bool {
        let grid = board.to_grid();
        // Cells sort as wall, floor, hole, red, blue, so each level blurs those after its own.
        let keys = [Cell::Floor, Cell::Hole, Cell::Blue].map(|last| {
            let cells: Vec<u8> = grid.cells.iter().map(|&it| if it > last { Cell::Floor } else { it } as u8).collect();
            let mut hasher = DefaultHasher::new();
            (grid.cols, cells).hash(&mut hasher);
            hasher.finish()
        });
        if self.seen[self.level].contains(&keys[self.level]) {
            self.repeats += 1;
            if self.repeats == PATIENCE {
                (self.level, self.repeats) = ((self.level + 1).min(2), 0);
            }
            return false;
        }
        self.repeats = 0;
        self.seen.iter_mut().zip(keys).skip(self.level).for_each(|(seen, key)| _ = seen.insert(key));
        true
    }

    fn settle_for_any(&mut self) {
        self.level = 2;
    }
}
