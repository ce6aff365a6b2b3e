//! Shrinks a failing board to one that a person can trace by hand, keeping the kind of failure.

use std::cell::RefCell;

use indexmap::IndexSet;

use super::lab::{Lab, Test};
use super::sketch::simplicity;
use super::{Runner, Trial, suite};
use crate::board::{Board, Cell, Direction, Grid, Size, Square, Tilt};
use crate::problem::Mismatch;
use crate::solve::Walk;

const MAX_RUNS: usize = 600;

/// A way to make tests that may be simpler than one.
pub type Simplifier<'a, T> = &'a dyn Fn(&T) -> Vec<T>;

/// Moves on to the simplest test that `fails_alike`, for as long as some way makes one. So it is greedy, and may miss a
/// smaller test. The lab remembers the trials.
pub async fn shrink<T: Test, Measure: Ord>(
    lab: &mut Lab<'_, impl Runner, T>,
    mut best: T,
    ways: &[Simplifier<'_, T>],
    size: impl Fn(&T) -> Measure,
    fails_alike: impl Fn(&T, &Trial) -> bool + Sync,
) -> T {
    let (pace, last_run) = (lab.explaining_pace(), lab.trials.len() + MAX_RUNS);
    'improved: while !lab.is_out_of_time(pace) {
        for way in ways {
            let (bar, distinct) = (size(&best), IndexSet::<T>::from_iter(way(&best)));
            let may_fail_alike = |test: &T| lab.trials.get(test).is_none_or(|trial| fails_alike(test, trial));
            let mut simpler: Vec<T> = distinct.into_iter().filter(|it| may_fail_alike(it) && size(it) < bar).collect();
            simpler.sort_by_cached_key(&size);
            simpler.truncate(last_run.saturating_sub(lab.trials.len()));
            if let Some((better, _)) = lab.find(&simpler, pace, &fails_alike).await {
                best = better;
                continue 'improved;
            }
        }
        break;
    }
    best
}

/// Runs ever simpler boards that fail like `failing`. The later ways get past a board that no single cut helps.
pub async fn shrink_board(lab: &mut Lab<'_, impl Runner>, failing: &Trial) {
    let (suite, solver) = (suite::boards(lab.problem), RefCell::new(lab.solver()));
    // A missed win needs a board that can be won, and a false win one that cannot.
    let must_match = failing.has_answered() && matches!(failing.mismatch, Some(Mismatch::WrongNumber { .. }));
    let promising = |mut boards: Vec<Board>| {
        boards.retain(|it| {
            !must_match || solver.borrow_mut().solve(it).path().is_some() == failing.right.path().is_some()
        });
        boards
    };
    let cut_or_play_on = |board: &Board| [cuts(board), later_positions(board)].concat();
    let ways: [Simplifier<Board>; _] = [
        &|board| promising(cut_or_play_on(board)),
        &|board| promising(suite.iter().filter(|it| Size::of(it).area() < Size::of(board).area()).cloned().collect()),
        &|board| promising(edits(board)),
        &|board| promising(cut_or_play_on(board).iter().flat_map(cuts).collect()),
        &|board| promising(edits(board).iter().flat_map(cuts).collect()),
    ];
    let start = simplest_known(lab, failing).board;
    shrink(lab, start, &ways, simplicity, |_, trial| trial.can_stand_for(failing)).await;
}

/// Of the trials so far that fail like `failing`, the simplest.
pub fn simplest_known(lab: &Lab<'_, impl Runner>, failing: &Trial) -> Trial {
    let alike = lab.trials.values().filter(|trial| trial.can_stand_for(failing));
    alike.min_by_key(|trial| simplicity(&trial.board)).unwrap_or(failing).clone()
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
