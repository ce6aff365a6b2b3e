//! What a user asks of generated boards, and what is known to be impossible.

use std::ops::RangeInclusive;

use super::census;
use crate::board::{Board, Cell, MAX_MARBLES, Size};
use crate::hardest::records;
use crate::solve::{Outcome, Solver, has_one_shortest_path};

/// Boards whose search needs more than this are passed over, which keeps every try short.
const SEARCH_MEMORY: usize = 4 << 20;

#[derive(Clone, Debug)]
pub struct Order {
    pub rows: RangeInclusive<usize>,
    pub cols: RangeInclusive<usize>,
    /// The share of the inside that is wall, from 0 to 1.
    pub walls: Option<f64>,
    pub reds: usize,
    pub blues: usize,
    pub goal: Goal,
}

#[derive(Clone, Debug)]
pub enum Goal {
    Any,
    Unsolvable,
    Solvable { tilts: RangeInclusive<usize>, unique: bool, needs_blue: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossible {
    TooManyMarbles,
    NoRoom,
    /// No size in the order allows more tilts than this.
    TooManyTilts {
        most: usize,
    },
    BlueCannotHelp,
    TooFewBoards {
        exist: u64,
    },
}

impl Order {
    pub fn wall_count(&self, size: Size) -> Option<usize> {
        #[expect(
            clippy::cast_precision_loss,
            clippy::cast_possible_truncation,
            clippy::cast_sign_loss,
            reason = "small"
        )]
        self.walls.map(|share| (share * size.area() as f64).round() as usize)
    }

    /// The cells that hold neither a marble nor the hole.
    pub const fn spare_cells(&self, size: Size) -> Option<usize> {
        size.area().checked_sub(self.reds + self.blues + 1)
    }

    pub const fn is_official(&self, size: Size) -> bool {
        size.is_small() && self.reds == 1 && self.blues == 1
    }

    /// The sizes on which the order can perhaps be met.
    pub fn sizes(&self) -> Result<Vec<Size>, Impossible> {
        if self.reds + self.blues > MAX_MARBLES {
            return Err(Impossible::TooManyMarbles);
        }
        let all = self.rows.clone().flat_map(|rows| self.cols.clone().map(move |cols| Size { rows, cols }));
        let has_room = |size: &Size| self.spare_cells(*size) >= Some(self.wall_count(*size).unwrap_or(0));
        let mut sizes: Vec<Size> = all.filter(has_room).collect();
        let most = sizes.iter().map(|&size| self.most_tilts(size)).max().ok_or(Impossible::NoRoom)?;
        if let Goal::Solvable { tilts, needs_blue, .. } = &self.goal {
            // A win in one tilt has red roll straight to the hole, which it also does alone.
            if *needs_blue && (self.blues == 0 || *tilts.end() == 1) {
                return Err(Impossible::BlueCannotHelp);
            }
            if *tilts.start() > most {
                return Err(Impossible::TooManyTilts { most });
            }
            sizes.retain(|&size| self.most_tilts(size) >= *tilts.start());
        }
        Ok(sizes)
    }

    fn most_tilts(&self, size: Size) -> usize {
        match records::known(size) {
            Some(record) if record.proven && self.is_official(size) => record.tilts,
            // A shortest path never passes a position twice.
            _ => census::positions(size, self.reds, self.blues),
        }
    }

    pub fn solver() -> Solver {
        Solver::new().max_memory(SEARCH_MEMORY)
    }

    /// How far a board is from the goal: 0 when it meets it, `None` when it is nowhere near.
    pub fn distance(&self, board: &Board, solver: &mut Solver) -> Option<usize> {
        match &self.goal {
            Goal::Any => Some(0),
            Goal::Unsolvable => match solver.solve(board) {
                Outcome::OutOfBudget => None,
                outcome => Some(usize::from(outcome != Outcome::Unsolvable)),
            },
            Goal::Solvable { tilts, unique, needs_blue } => {
                let fewest = solver.solve(board).tilts()?;
                let off = fewest.abs_diff(fewest.clamp(*tilts.start(), *tilts.end()));
                let is_met = off == 0
                    && (!unique || has_one_shortest_path(board, fewest))
                    && (!needs_blue || is_harder_without_blue(board, fewest, solver));
                Some(off + usize::from(!is_met))
            }
        }
    }
}

fn is_harder_without_blue(board: &Board, tilts: usize, solver: &mut Solver) -> bool {
    let mut reds = board.position();
    reds.retain(|marble| marble.colour == Cell::Red);
    Board::new(board.grid_with(&reds)).is_ok_and(|alone| match solver.solve(&alone) {
        Outcome::Solved(path) => path.len() > tilts,
        outcome => outcome == Outcome::Unsolvable,
    })
}
