//! Shrinks a failing board to one that a person can trace by hand, keeping the kind of failure.

use std::io;
use std::time::Duration;

use indexmap::IndexSet;

use super::runner::{Pace, Runner};
use super::sketch::simplicity;
use super::{Failure, Trial, suite};
use crate::board::{Board, Cell, Direction, Grid, Square, Tilt};
use crate::generate::Size;
use crate::problem::Fault;

const BUDGET: Duration = Duration::from_secs(4);
/// A quick program is held to a count, which unlike a time gives the same board on every run.
const MAX_RUNS: usize = 1000;

/// Of the trials so far that fail like `failing`, the simplest.
pub fn simplest_known(runner: &Runner, failing: &Trial) -> Trial {
    let alike = runner.trials.values().filter(|trial| trial.fails_like(failing));
    alike.min_by_key(|trial| simplicity(&trial.board)).unwrap_or(failing).clone()
}

/// Runs ever simpler boards, for `simplest_known` to choose from.
pub fn shrink(runner: &mut Runner, failing: &Trial) -> io::Result<()> {
    let (pace, last_run) = (runner.explaining_pace(BUDGET), runner.trials.len() + MAX_RUNS);
    let (suite, mut best) = (suite::boards(runner.problem), simplest_known(runner, failing));
    'improved: while !runner.status.is_interrupted() {
        let (board, area) = (&best.board.clone(), Size::of(&best.board).area());
        let is_smaller = |it: &&Board| Size::of(it).area() < area;
        let cut = |boards: Vec<Board>| boards.iter().flat_map(cuts).collect();
        // Cheap and likely steps come first. The later ones get past a board that no single cut helps.
        let stages: [&dyn Fn() -> Vec<Board>; 5] = [
            &|| [cuts(board), later_positions(board)].concat(),
            &|| suite.iter().filter(is_smaller).cloned().collect(),
            &|| edits(board),
            &|| cut([cuts(board), later_positions(board)].concat()),
            &|| cut(edits(board)),
        ];
        for stage in stages {
            if let Some(better) = first_simpler(runner, &best, stage(), pace, last_run)? {
                best = better;
                continue 'improved;
            }
        }
        break;
    }
    Ok(())
}

fn first_simpler(
    runner: &mut Runner,
    best: &Trial,
    boards: Vec<Board>,
    pace: Pace,
    last_run: usize,
) -> io::Result<Option<Trial>> {
    let (bar, mut solver) = (simplicity(&best.board), runner.problem.solver());
    // A missed win needs a board that can be won, and a false win one that cannot.
    let must_match = matches!(best.failure, Some(Failure::Wrong(Fault::WrongNumber { .. })));
    let mut could_fail =
        |board: &Board| !must_match || solver.solve(board).path().is_some() == best.right.path().is_some();
    let distinct: IndexSet<Board> = boards.into_iter().filter(|it| !runner.trials.contains_key(it)).collect();
    let mut boards: Vec<Board> = distinct.into_iter().filter(|it| simplicity(it) < bar && could_fail(it)).collect();
    boards.sort_by_cached_key(simplicity);
    boards.truncate(last_run.saturating_sub(runner.trials.len()));
    runner.find(&boards, pace, |trial| trial.fails_like(best))
}

fn official(grid: Grid) -> Option<Board> {
    Board::new(grid).ok().filter(|board| board.official_bits().is_some())
}

/// The board without one of its rows or columns. A marble or hole in it moves to the line beside.
fn cuts(board: &Board) -> Vec<Board> {
    let mut boards = Vec::new();
    for (is_row, lines) in [(true, board.rows()), (false, board.cols())] {
        let square = |line, along| if is_row { Square::new(line, along) } else { Square::new(along, line) };
        for (gone, heir) in (1..lines - 1).flat_map(|line| [(line, line - 1), (line, line + 1)]) {
            let cell = |at: Square| {
                let (line, along) = if is_row { (at.row, at.col) } else { (at.col, at.row) };
                let line = usize::from(line) + usize::from(usize::from(line) >= gone);
                let evicted = board.at(square(gone, along.into()));
                if line == heir && evicted > Cell::Floor { evicted } else { board.at(square(line, along.into())) }
            };
            boards.extend(official(Grid::from_fn(
                board.rows() - usize::from(is_row),
                board.cols() - usize::from(!is_row),
                cell,
            )));
        }
    }
    boards
}

/// The positions up to three tilts on.
fn later_positions(board: &Board) -> Vec<Board> {
    let mut reached = IndexSet::from([board.clone()]);
    for _ in 0..3 {
        let tilts: Vec<Tilt> = reached.iter().flat_map(|from| Direction::ALL.map(|it| from.tilt(it))).collect();
        reached
            .extend(tilts.into_iter().filter_map(|it| if let Tilt::Continues(next) = it { Some(next) } else { None }));
    }
    reached.into_iter().collect()
}

/// The board with one wall set or cleared, or two cells that touch exchanged.
fn edits(board: &Board) -> Vec<Board> {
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
