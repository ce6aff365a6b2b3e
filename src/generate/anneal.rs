//! Searches for the hardest board of a size by simulated annealing over layouts.
//!
//! Walks differ widely in how well they end, so they play a knockout: of two walks of one round
//! the better goes on, for a longer walk. The search gains from any amount of time.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::random::{self, Random};
use super::{Best, Layout, Size};
use crate::solve::Placements;

fn knob(name: &str, default: u32) -> u32 { std::env::var(name).map_or(default, |it| it.parse().unwrap()) }

const REMEMBERED: usize = 1 << 14;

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
    /// A walk keeps coming back to the same neighbours.
    recent: Vec<(u64, u64, usize)>,
}

impl Annealing {
    pub fn new(size: Size, seed: u64) -> Self {
        Self { size, seed, walkers: AtomicU64::new(0), best: Best::default() }
    }

    /// Searches until `should_stop`. Any number of threads may do so at once.
    pub fn work(&self, should_stop: impl Fn() -> bool) {
        let random = random::stream(self.seed, self.walkers.fetch_add(1, Relaxed));
        let recent = vec![(0, 0, 0); REMEMBERED];
        let mut walker =
            Walker { search: self, should_stop: &should_stop, random, placements: Placements::default(), recent };
        while walker.knockout(knob("ROUNDS", 8)).is_some() {}
    }
}

impl Walker<'_> {
    fn knockout(&mut self, round: u32) -> Option<(usize, Layout)> {
        let size = self.search.size;
        let start = match round {
            0 => Layout::random(size, size.area() / 4, &mut self.random),
            _ => self.knockout(round - 1)?.max(self.knockout(round - 1)?).1,
        };
        let steps = (f64::from(knob("STEPS", 30000)) * (f64::from(knob("GROW", 150))/100.0).powi(round as i32)) as u32;
        let r = self.walk(start, steps, if round == 0 {knob("HOT0", 620)} else {knob("HOT", 620)});
        if round >= 3 && knob("LOG", 0) == 1 { eprintln!("round {round} {}", r?.0); }
        r
    }

    /// The best layout on a walk that grows less tolerant of worse steps as it goes.
    fn walk(&mut self, start: Layout, steps: u32, hot: u32) -> Option<(usize, Layout)> {
        let cold = knob("COLD", 520);
        let mut current = (self.tilts(start), start);
        let mut best = current;
        for step in 0..steps {
            if step % 1024 == 1023 && (self.should_stop)() {
                return None;
            }
            let next = current.1.mutated(&mut self.random);
            let tilts = self.tilts(next);
            let tolerance = hot - (u64::from(hot - cold) * u64::from(step) / u64::from(steps)) as u32;
            if random::tolerates(current.0.saturating_sub(tilts), tolerance, &mut self.random) {
                current = (tilts, next);
                best = best.max(current);
            }
        }
        Some(best)
    }

    fn tilts(&mut self, layout: Layout) -> usize {
        let Layout { open, hole, .. } = layout;
        let slot = &mut self.recent[((open ^ hole.wrapping_mul(77)).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 50) as usize];
        if (slot.0, slot.1) != (open, hole) {
            self.placements.analyse(open, hole);
            *slot = (open, hole, self.placements.most_tilts());
            self.search.best.offer(layout, slot.2);
        }
        slot.2
    }
}
