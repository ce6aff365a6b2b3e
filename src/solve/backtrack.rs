//! Backtracking: follow one line of play as far as the limit allows, then take back the last tilt
//! and try the next. The first win may not be the shortest, so the search goes on, for shorter
//! wins only. It forgets a position on the way back, and may well come to it again.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::rules::{Rules, Tilted};
use super::{Found, OutOfBudget};
use crate::board::{Direction, Path};

const MAX_POSITIONS: u64 = 20_000_000;
/// Keeps the recursion within the smallest usual stack.
const MAX_DEPTH: usize = 1_000;

struct Search<'a, R: Rules> {
    rules: &'a R,
    /// The most tilts that a win may take. Each win lowers it.
    limit: usize,
    /// The line of play being followed: its tilts, and the positions they were made from.
    tilts: Vec<Direction>,
    positions: IndexSet<R::Position, FxBuildHasher>,
    best: Option<Path>,
    examined: &'a mut u64,
}

pub(super) fn search<R: Rules>(rules: &R, limit: usize, examined: &mut u64) -> Found {
    let mut search = Search { rules, limit, tilts: Vec::new(), positions: IndexSet::default(), best: None, examined };
    search.explore(&rules.start(), &Direction::ALL)?;
    Ok(search.best)
}

impl<R: Rules> Search<'_, R> {
    fn explore(&mut self, position: &R::Position, directions: &[Direction]) -> Result<(), OutOfBudget> {
        // Prune when no tilt is left, or when this line of play has come round in a circle.
        if self.tilts.len() >= self.limit || !self.positions.insert(position.clone()) {
            return Ok(());
        }
        *self.examined += 1;
        if *self.examined > MAX_POSITIONS || self.tilts.len() > MAX_DEPTH {
            return Err(OutOfBudget);
        }

        for &direction in directions {
            self.tilts.push(direction);
            match self.rules.tilt(position, direction) {
                Tilted::Won if self.tilts.len() <= self.limit => {
                    self.best = Some(self.tilts.iter().copied().collect());
                    self.limit = self.tilts.len() - 1;
                }
                Tilted::Won | Tilted::Lost => {}
                Tilted::To(next, worth_trying) => self.explore(&next, worth_trying)?,
            }
            self.tilts.pop();
        }
        self.positions.pop();
        Ok(())
    }
}
