//! Proves the most tilts that a size can need, by covering every board of that size.
//!
//! `docs/hardest.md` says why the boards that are skipped cannot be harder.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Best;
use super::plans::Plans;
use super::sieve::Sieve;
use crate::board::bits::members;
use crate::board::{Size, symmetry};
use crate::layout::{Layout, with_neighbours};
use crate::solve::Placements;

/// Part `number` of `of`, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub number: u64,
    pub of: u64,
}

/// One run of the proof, which any number of threads may work on.
pub struct Proof {
    size: Size,
    plans: Plans,
    shard: Shard,
    taken: AtomicU64,
    done: AtomicU64,
    pub best: Best,
}

impl Proof {
    pub fn new(size: Size, shard: Option<Shard>) -> Self {
        let shard = shard.unwrap_or(Shard { number: 1, of: 1 });
        // Plans are listed upright, where short rows prune sooner.
        let plans = Plans::new(size.max(size.transposed()));
        Self { size, plans, shard, taken: AtomicU64::new(0), done: AtomicU64::new(0), best: Best::default() }
    }

    /// The parts that are done, and how many there are.
    pub fn progress(&self) -> (u64, u64) {
        (self.done.load(Relaxed), self.plans.parts().saturating_sub(self.shard.number - 1).div_ceil(self.shard.of))
    }

    /// Works through parts until none is left, or `should_stop`.
    pub fn work(&self, should_stop: impl Fn() -> bool) {
        let (mut sieve, mut placements) = (Sieve::new(), Placements::default());
        let mut examine = |plan| {
            let plan = self.with_room_for_blue(plan);
            let holes = sieve.holes_that_may_need(plan, self.best.tilts());
            for hole in members(holes).map(|cell| 1 << cell) {
                placements.analyse(plan, hole);
                self.best.offer(Layout { size: self.size, open: plan, hole }, placements.most_tilts());
            }
            if should_stop() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        loop {
            let turn = self.taken.fetch_add(1, Relaxed);
            if turn >= self.progress().1
                || self.plans.visit(turn * self.shard.of + self.shard.number - 1, &mut examine).is_break()
            {
                return;
            }
            self.done.fetch_add(1, Relaxed);
        }
    }

    /// Turns an upright plan to this size, and adds a walled-off cell in which blue can sit out the game.
    fn with_room_for_blue(&self, plan: u64) -> u64 {
        let plan = if self.size.rows < self.size.cols { symmetry::transposed(plan) } else { plan };
        // Red alone never rests on a cell twice, so it needs fewer tilts than the plan has cells.
        if plan.count_ones() as usize <= self.best.tilts() {
            return plan;
        }
        let apart = self.size.inside() & !with_neighbours(plan);
        plan | apart & apart.wrapping_neg()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn prove(size: Size, shard: Option<Shard>) -> usize {
        let proof = Proof::new(size, shard);
        proof.work(|| false);
        assert_eq!(proof.progress().0, proof.progress().1);
        proof.best.tilts()
    }

    #[test]
    fn matches_the_check_values() {
        assert_eq!([(5, 5), (6, 6), (5, 8)].map(|(rows, cols)| prove(Size { rows, cols }, None)), [7, 17, 21]);
    }

    #[test]
    fn agrees_with_trying_every_layout_connected_or_not() {
        let mut placements = Placements::default();
        for size in Size::official().filter(|size| size.area() <= 14) {
            let plans =
                std::iter::successors(Some(size.inside()), |set| set.checked_sub(1).map(|it| it & size.inside()));
            let layouts = plans.flat_map(|plan| members(plan).map(move |hole| (plan, 1 << hole)));
            let most = layouts.map(|(plan, hole)| {
                placements.analyse(plan, hole);
                placements.most_tilts()
            });
            assert_eq!(most.max(), Some(prove(size, None)), "{size:?}");
        }
    }

    #[test]
    fn shards_share_out_the_whole() {
        let size = Size { rows: 6, cols: 6 };
        for of in [3, 300] {
            let shards = (1..=of).map(|number| Some(Shard { number, of }));
            let parts: u64 = shards.clone().map(|shard| Proof::new(size, shard).progress().1).sum();
            assert_eq!(parts, Proof::new(size, None).progress().1);
            assert_eq!(shards.map(|shard| prove(size, shard)).max(), Some(17));
        }
    }
}
