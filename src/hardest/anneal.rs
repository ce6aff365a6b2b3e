//! Searches for the hardest board of a size by simulated annealing over layouts.
//!
//! Walks differ widely in how well they end, so they play a knockout: of two walks of one round
//! the better goes on, for a walk twice as long. That way the search gains from any amount of time.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Best;
use crate::board::Size;
use crate::layout::Layout;
use crate::random::{self, Random};
use crate::solve::Placements;

const FIRST_WALK: u32 = 10_000;
const LAST_ROUND: u32 = 8;
const RECENT_BITS: u32 = 14;

/// One search, which any number of threads may work on.
pub struct Annealing {
    size: Size,
    seed: u64,
    walkers: AtomicU64,
    pub best: Best,
}

struct Walker<'a> {
    search: &'a Annealing,
    should_stop: &'a dyn Fn() -> bool,
    random: Random,
    placements: Placements,
    /// Layouts with their tilts, by hash: a walk keeps trying the same neighbours.
    recent: Vec<Option<(Layout, usize)>>,
}

impl Annealing {
    pub fn new(size: Size, seed: u64) -> Self {
        Self { size, seed, walkers: AtomicU64::new(0), best: Best::default() }
    }

    /// Searches until `should_stop`, but for a few thousand steps at least.
    pub fn work(&self, should_stop: impl Fn() -> bool) {
        let mut walker = Walker {
            search: self,
            should_stop: &should_stop,
            random: random::stream(self.seed, self.walkers.fetch_add(1, Relaxed)),
            placements: Placements::default(),
            recent: vec![None; 1 << RECENT_BITS],
        };
        while walker.knockout(LAST_ROUND).is_some() {}
    }
}

impl Walker<'_> {
    /// The winner of a round with its tilts, or `None` when the search is to stop.
    fn knockout(&mut self, round: u32) -> Option<(usize, Layout)> {
        let size = self.search.size;
        let start = match round {
            0 => Layout::random(size, size.area() / 4, &mut self.random),
            _ => self.knockout(round - 1)?.max(self.knockout(round - 1)?).1,
        };
        self.walk(start, FIRST_WALK << round)
    }

    fn walk(&mut self, start: Layout, steps: u32) -> Option<(usize, Layout)> {
        // How often in a thousand it takes a step that is one tilt worse, at its start and its end.
        // Tuned on 7 by 8 and 10 by 10: one wall changes the tilts more on a larger board.
        let area = self.search.size.inside().count_ones();
        let (hot, cold) = (424 + 4 * area, 240 + 5 * area);
        let mut current = (self.tilts(start), start);
        let mut best = current;
        for step in 1..=steps {
            if step % 4096 == 0 && (self.should_stop)() {
                return None;
            }
            let next = current.1.mutated(&mut self.random);
            let tilts = self.tilts(next);
            if random::tolerates(current.0.saturating_sub(tilts), hot - (hot - cold) * step / steps, &mut self.random) {
                current = (tilts, next);
                best = best.max(current);
            }
        }
        Some(best)
    }

    fn tilts(&mut self, layout: Layout) -> usize {
        let hash = (layout.open ^ layout.hole.wrapping_mul(77)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        match &mut self.recent[(hash >> (64 - RECENT_BITS)) as usize] {
            Some((known, tilts)) if *known == layout => *tilts,
            slot => {
                self.placements.analyse(layout.open, layout.hole);
                self.search.best.offer(layout, self.placements.most_tilts());
                slot.insert((layout, self.placements.most_tilts())).1
            }
        }
    }
}
