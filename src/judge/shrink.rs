//! Shrinks a failing board to one that a person can trace by hand, keeping the kind of failure.

use indexmap::IndexSet;

use super::lab::{Lab, Pace};
use super::sketch::simplicity;
use super::{Runner, Trial, suite};
use crate::board::{Board, Cell, Direction, Grid, Size, Square, Tilt};
use crate::problem::Mismatch;
use crate::solve::Walk;

const MAX_RUNS: usize = 600;

/// A way to make simpler boards. The later ones get past a board that no single cut helps.
#[derive(Clone, Copy, strum::VariantArray)]
enum Simplifier {
    CutOrPlayOn,
    SmallerFromSuite,
    Edit,
    TwoCuts,
    EditAndCut,
}

impl Simplifier {
    fn boards(self, board: &Board, suite: &[Board]) -> Vec<Board> {
        match self {
            Self::CutOrPlayOn => [cuts(board), later_positions(board)].concat(),
            Self::SmallerFromSuite => {
                suite.iter().filter(|it| Size::of(it).area() < Size::of(board).area()).cloned().collect()
            }
            Self::Edit => edits(board),
            Self::TwoCuts => Self::CutOrPlayOn.boards(board, suite).iter().flat_map(cuts).collect(),
            Self::EditAndCut => edits(board).iter().flat_map(cuts).collect(),
        }
    }
}

/// Runs ever simpler boards that fail like `failing`. The lab remembers them.
pub async fn shrink(lab: &mut Lab<'_, impl Runner>, failing: &Trial) {
    let (pace, last_run) = (lab.explaining_pace(), lab.trials.len() + MAX_RUNS);
    let suite = suite::boards(lab.problem);
    let mut best = simplest_known(lab, failing);
    'improved: while !lab.is_out_of_time(pace) {
        for simplifier in <Simplifier as strum::VariantArray>::VARIANTS {
            let boards = simplifier.boards(&best.board, &suite);
            if let Some(better) = first_simpler(lab, &best, boards, pace, last_run).await {
                best = better;
                continue 'improved;
            }
        }
        break;
    }
}

/// Of the trials so far that fail like `failing`, the simplest.
pub fn simplest_known(lab: &Lab<'_, impl Runner>, failing: &Trial) -> Trial {
    let alike = lab.trials.values().filter(|trial| trial.can_stand_for(failing));
    alike.min_by_key(|trial| simplicity(&trial.board)).unwrap_or(failing).clone()
}

async fn first_simpler(
    lab: &mut Lab<'_, impl Runner>,
    best: &Trial,
    boards: Vec<Board>,
    pace: Pace,
    last_run: usize,
) -> Option<Trial> {
    let (bar, mut solver) = (simplicity(&best.board), lab.solver());
    // A missed win needs a board that can be won, and a false win one that cannot.
    let must_match = best.has_answered() && matches!(best.mismatch, Some(Mismatch::WrongNumber { .. }));
    let mut could_fail =
        |board: &Board| !must_match || solver.solve(board).path().is_some() == best.right.path().is_some();
    let distinct: IndexSet<Board> = boards.into_iter().filter(|it| !lab.trials.contains_key(it)).collect();
    let mut boards: Vec<Board> = distinct.into_iter().filter(|it| could_fail(it) && simplicity(it) < bar).collect();
    boards.sort_by_cached_key(simplicity);
    boards.truncate(last_run.saturating_sub(lab.trials.len()));
    lab.find(&boards, pace, |trial| trial.can_stand_for(best)).await
}

fn official(grid: Grid) -> Option<Board> {
    Board::new(grid).ok().filter(|board| board.official_bits().is_some())
}

/// The board without one of its rows or columns.
pub(super) fn cuts(board: &Board) -> Vec<Board> {
    let without_a_column = row_cuts(&board.transposed()).into_iter().map(|it| it.transposed());
    row_cuts(board).into_iter().chain(without_a_column).collect()
}

/// The board without one of its rows. A marble or hole in that row moves to the one above or below.
fn row_cuts(board: &Board) -> Vec<Board> {
    let mut boards = Vec::new();
    for gone in 1..board.rows() - 1 {
        for heir in [gone - 1, gone + 1] {
            let cell = |square: Square| {
                let (row, col) = (usize::from(square.row), usize::from(square.col));
                let old_row = if row < gone { row } else { row + 1 };
                let evicted = board.at(Square::new(gone, col));
                let inherits = old_row == heir && !matches!(evicted, Cell::Wall | Cell::Floor);
                if inherits { evicted } else { board.at(Square::new(old_row, col)) }
            };
            boards.extend(official(Grid::from_fn(board.rows() - 1, board.cols(), cell)));
        }
    }
    boards
}

/// The positions up to three tilts on.
fn later_positions(board: &Board) -> Vec<Board> {
    let mut walk = Walk::starting_at(board.clone());
    for _ in 0..3 {
        for from in walk.next_layer().unwrap_or_default() {
            for direction in Direction::ALL {
                if let Tilt::Continues(next) = walk[from].tilt(direction) {
                    walk.reach(next);
                }
            }
        }
    }
    walk.into_positions().collect()
}

/// The board with one wall set or cleared, or two cells that touch exchanged.
pub(super) fn edits(board: &Board) -> Vec<Board> {
    let grid = board.to_grid();
    let mut boards = Vec::new();
    for square in grid.squares().filter(|&it| !grid.on_border(it)) {
        let mut flipped = grid.clone();
        flipped[square] = if grid[square] == Cell::Wall { Cell::Floor } else { Cell::Wall };
        boards.extend(official(flipped));
        for beside in [Direction::Right, Direction::Down].map(|it| square.toward(it)) {
            let mut exchanged = grid.clone();
            (exchanged[square], exchanged[beside]) = (grid[beside], grid[square]);
            boards.extend(official(exchanged));
        }
    }
    boards
}
