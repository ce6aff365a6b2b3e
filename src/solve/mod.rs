//! The search methods, and the choice of the fastest one that fits a board.

mod backtrack;
mod bfs;
#[cfg(feature = "engine")]
pub(crate) mod graph;
mod narrow;
mod pair;
mod placements;
mod rules;
mod stop_table;
#[cfg(feature = "engine")]
mod survey;
#[cfg(feature = "engine")]
mod walk;
mod wide;

use crate::board::{Board, Path};
use narrow::Narrow;
use pair::PairSearch;
pub use placements::Placements;
use rules::Rules;
#[cfg(feature = "engine")]
pub(crate) use stop_table::StopTable;
#[cfg(feature = "engine")]
pub(crate) use survey::has_one_shortest_path;
#[cfg(feature = "engine")]
pub(crate) use walk::Walk;
use wide::Wide;

/// How to search. Every method gives the same path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Breadth-first search: every position once, nearest first.
    #[default]
    BreadthFirst,
    /// Depth-first search with pruning. It is meant for a small [limit](Solver::limit): it gives
    /// up after 20 million positions, or on a line of play longer than 1,000 tilts.
    Backtrack,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Of the shortest paths, the first in the order L, R, U, D.
    Solved(Path),
    /// No sequence of tilts wins. Only a search without a limit says this.
    Unsolvable,
    /// No win within the limit; there may be a longer one.
    OverLimit,
    /// The search ran out of its budget, so nothing is known.
    OutOfBudget,
}

impl Outcome {
    /// The winning path, if one was found.
    #[must_use]
    #[inline]
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Solved(path) => Some(path),
            _ => None,
        }
    }

    /// The fewest tilts that win, if a win was found.
    #[must_use]
    #[inline]
    pub fn tilts(&self) -> Option<usize> {
        self.path().map(|path| path.len())
    }
}

/// Finds shortest solutions. Keep one for many boards: it reuses its working memory.
#[derive(Clone, Debug)]
pub struct Solver {
    method: Method,
    limit: Option<usize>,
    max_memory: usize,
    examined: u64,
    pair: PairSearch,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// Breadth-first search with no tilt limit and a budget of 2 GiB.
    #[must_use]
    pub fn new() -> Self {
        Self {
            method: Method::default(),
            limit: None,
            max_memory: 2048 << 20,
            examined: 0,
            pair: PairSearch::default(),
        }
    }

    /// Chooses the method.
    #[must_use]
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Allows at most this many tilts, or any number with `None`.
    #[must_use]
    pub fn limit(self, tilts: impl Into<Option<usize>>) -> Self {
        Self { limit: tilts.into(), ..self }
    }

    /// Sets the bytes that breadth-first search may spend on remembering positions.
    #[must_use]
    pub fn max_memory(self, bytes: usize) -> Self {
        Self { max_memory: bytes, ..self }
    }

    /// Solves one board.
    #[inline]
    pub fn solve(&mut self, board: &Board) -> Outcome {
        let limit = self.limit.unwrap_or(usize::MAX);
        self.examined = 0;
        let found = match board.official_bits() {
            Some(bits) if self.method == Method::BreadthFirst => Ok(self.pair.search(bits, limit, &mut self.examined)),
            _ => self.search_any(board, limit),
        };
        match found {
            Ok(Some(path)) => Outcome::Solved(path),
            Ok(None) if self.limit.is_some() => Outcome::OverLimit,
            Ok(None) => Outcome::Unsolvable,
            Err(OutOfBudget) => Outcome::OutOfBudget,
        }
    }

    #[cfg(feature = "cli")]
    pub(crate) fn solve_within(&mut self, board: &Board, max_memory: usize) -> Outcome {
        self.max_memory = max_memory;
        self.solve(board)
    }

    /// How many positions the latest [`solve`](Self::solve) tried tilts from. Backtracking counts
    /// a position each time it comes to it.
    #[must_use]
    pub fn examined(&self) -> u64 {
        self.examined
    }

    fn search_any(&mut self, board: &Board, limit: usize) -> Found {
        match Narrow::new(board) {
            Some(rules) => self.search_with(&rules, limit),
            None => self.search_with(&Wide::new(board), limit),
        }
    }

    fn search_with(&mut self, rules: &impl Rules, limit: usize) -> Found {
        match self.method {
            Method::BreadthFirst => bfs::search(rules, limit, self.max_memory, &mut self.examined),
            Method::Backtrack => backtrack::search(rules, limit, &mut self.examined),
        }
    }
}

struct OutOfBudget;

/// The shortest path, or `None` when there is none within the limit.
type Found = Result<Option<Path>, OutOfBudget>;
