//! One bounded try at a board to order: start from a random board and walk towards the goal.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Goal, Order, census};
use crate::board::{Board, Cell, Size};
use crate::layout::Layout;
use crate::random::{self, Random};
use crate::solve::{Placements, Solver};

/// How often in a thousand a walk takes a step that is one tilt worse.
const TOLERANCE: u32 = 500;
const PLACEMENTS_TRIED: usize = 6;

/// The time ran out in mid-try, so its result is unknown.
pub struct Stopped;

pub struct Attempt<'a> {
    pub order: &'a Order,
    pub solver: &'a mut Solver,
    pub random: Random,
    pub should_stop: &'a (dyn Fn() -> bool + Sync),
}

impl Attempt<'_> {
    pub fn run(mut self, size: Size) -> Result<Option<Board>, Stopped> {
        let spare = self.order.spare_cells(size).unwrap_or(0);
        let walls = self.order.wall_count(size).unwrap_or_else(|| {
            self.random.random_range((size.area() / 8).min(spare / 2)..=(size.area() * 3 / 8).min(spare))
        });
        match &self.order.goal {
            Goal::Solvable { tilts, .. } if self.order.is_official(size) => self.walk_layouts(size, walls, tilts),
            _ => self.walk_boards(size, walls),
        }
    }

    fn steps(size: Size) -> usize {
        (size.area().saturating_pow(3) / 4).min(60_000)
    }

    /// For the official game, where one analysis tries every placement of the marbles.
    fn walk_layouts(
        &mut self,
        size: Size,
        walls: usize,
        tilts: &RangeInclusive<usize>,
    ) -> Result<Option<Board>, Stopped> {
        let mut placements = Placements::default();
        let mut next = Layout::random(size, walls, &mut self.random);
        let (mut layout, mut score) = (next, 0_usize);
        for _ in 0..Self::steps(size) {
            self.check_time()?;
            placements.analyse(next.open, next.hole);
            let deepest = placements.most_tilts().min(*tilts.end());
            if deepest >= *tilts.start() {
                for _ in 0..PLACEMENTS_TRIED {
                    let layer = placements.layer(self.random.random_range(*tilts.start()..=deepest));
                    let &(red, blues) = layer.choose(&mut self.random).expect("no layer is empty");
                    let board = next.with_marbles(1 << red, random::member(blues, &mut self.random));
                    if self.order.distance(&board, self.solver) == Some(0) {
                        return Ok(Some(board));
                    }
                }
            }
            // A little past the goal there are placements to choose from; further is no better.
            let next_score = placements.most_tilts().min(tilts.start() + 4);
            if random::tolerates(score.saturating_sub(next_score), TOLERANCE, &mut self.random) {
                (layout, score) = (next, next_score);
            }
            let keeps_walls = self.order.walls.is_some();
            next = if keeps_walls { layout.rearranged(&mut self.random) } else { layout.mutated(&mut self.random) };
        }
        Ok(None)
    }

    /// For any game: each step solves one board.
    fn walk_boards(&mut self, size: Size, walls: usize) -> Result<Option<Board>, Stopped> {
        let (mut grid, mut inside) = census::empty_grid(size);
        inside.shuffle(&mut self.random);
        let pieces =
            [(Cell::Hole, 1), (Cell::Red, self.order.reds), (Cell::Blue, self.order.blues), (Cell::Wall, walls)];
        let cells = pieces.into_iter().flat_map(|(cell, count)| std::iter::repeat_n(cell, count));
        inside.iter().zip(cells).for_each(|(&square, cell)| grid[square] = cell);

        let (mut next, mut distance) = (grid.clone(), usize::MAX);
        for _ in 0..Self::steps(size).min(20_000) {
            self.check_time()?;
            let board = Board::new(next.clone()).expect("the order has room and marbles for a board");
            let next_distance = self.order.distance(&board, self.solver).unwrap_or(usize::MAX);
            if next_distance == 0 {
                return Ok(Some(board));
            }
            if random::tolerates(next_distance.saturating_sub(distance), TOLERANCE / 2, &mut self.random) {
                (grid, distance) = (next, next_distance);
            }
            next = grid.clone();
            // On a large board a single change seldom touches the marbles' way.
            for _ in 0..=size.area() / 200 {
                let [one, other] = [(); 2].map(|()| inside[self.random.random_range(0..inside.len())]);
                let may_flip = self.order.walls.is_none() && self.random.random_ratio(1, 4);
                match next[one] {
                    Cell::Wall if may_flip => next[one] = Cell::Floor,
                    Cell::Floor if may_flip && self.random.random() => next[one] = Cell::Wall,
                    cell => (next[one], next[other]) = (next[other], cell),
                }
            }
        }
        Ok(None)
    }

    fn check_time(&self) -> Result<(), Stopped> {
        if (self.should_stop)() { Err(Stopped) } else { Ok(()) }
    }
}
