//! Measures of a board beyond its answer, for choosing boards that make good tests and puzzles.

use rustc_hash::{FxHashMap, FxHashSet};

use super::narrow::Narrow;
use super::rules::{Rules, Step};
use super::wide::Wide;
use crate::board::{Board, Direction};

/// Whether exactly one sequence of `tilts` wins, where no shorter one does.
pub(crate) fn has_one_shortest_path(board: &Board, tilts: usize) -> bool {
    let paths = Narrow::new(board).map_or_else(|| count_paths(&Wide::new(board), tilts), |it| count_paths(&it, tilts));
    paths == 1
}

fn count_paths<R: Rules>(rules: &R, tilts: usize) -> u32 {
    let mut seen = FxHashSet::default();
    let mut layer = FxHashMap::from_iter([(rules.start(), 1_u32)]);
    let mut wins = 0_u32;
    for _ in 0..tilts {
        seen.extend(layer.keys().cloned());
        for (position, paths) in std::mem::take(&mut layer) {
            for direction in Direction::ALL {
                let count = match rules.tilt(&position, direction) {
                    Step::Won => &mut wins,
                    Step::To(next, _) if !seen.contains(&next) => layer.entry(next).or_default(),
                    Step::To(..) | Step::Lost => continue,
                };
                *count = count.saturating_add(paths);
            }
        }
    }
    wins
}
