//! The tilt rule and the searches, against the naive solver.

use marble_escape::{Board, Direction, Method, Outcome, Solver, Tilt};

use crate::board;
use crate::support::boards;
use crate::support::naive::Naive;

fn mixed(seed: u64) -> Vec<Naive> {
    [boards::official(seed, 3000), boards::general(seed, 1000)].concat()
}

#[test]
fn a_tilt_does_what_the_naive_rule_does() {
    for naive in mixed(1) {
        let start = board(&naive);
        for direction in Direction::ALL {
            let expected = match naive.tilt(direction.letter()) {
                None => Tilt::Lost,
                Some(next) if next.is_won() => Tilt::Won,
                Some(next) => Tilt::Continues(board(&next)),
            };
            assert_eq!(start.tilt(direction), expected, "{start}{direction:?}");
        }
    }
}

#[test]
fn every_path_replays_to_a_win() {
    let mut solver = Solver::new();
    for start in mixed(2).iter().map(board) {
        let Outcome::Solved(path) = solver.solve(&start) else { continue };
        let end = path.iter().fold(Tilt::Continues(start.clone()), |state, &direction| match state {
            Tilt::Continues(board) => board.tilt(direction),
            _ => panic!("{start}{path} goes on after the end"),
        });
        assert_eq!(end, Tilt::Won, "{start}{path}");
    }
}

#[test]
fn turning_or_mirroring_keeps_the_answer() {
    let mirrored = |it: &Naive| Naive {
        cols: it.cols,
        cells: it.cells.chunks(it.cols).flat_map(|row| row.iter().rev().copied()).collect(),
    };
    let transposed = |it: &Naive| Naive {
        cols: it.cells.len() / it.cols,
        cells: (0..it.cols).flat_map(|col| it.cells[col..].iter().step_by(it.cols).copied()).collect(),
    };
    let mut solver = Solver::new();
    for mut naive in mixed(3) {
        let tilts = solver.solve(&board(&naive)).tilts();
        for step in 0..7 {
            naive = if step % 2 == 0 { mirrored(&naive) } else { transposed(&naive) };
            assert_eq!(solver.solve(&board(&naive)).tilts(), tilts, "{}", naive.text());
        }
    }
}

#[test]
fn a_limit_counts_the_winning_tilt() {
    for start in mixed(4).iter().map(board) {
        let outcome = Solver::new().solve(&start);
        let Some(tilts) = outcome.tilts().filter(|&tilts| tilts < 14) else { continue };
        for method in [Method::BreadthFirst, Method::Backtrack] {
            assert_eq!(Solver::new().method(method).limit(tilts).solve(&start), outcome, "{start}");
            assert_eq!(Solver::new().method(method).limit(tilts - 1).solve(&start), Outcome::OverLimit, "{start}");
        }
    }
}

#[test]
fn the_largest_board_with_the_most_marbles_is_solved() {
    let mut inside = vec![b'.'; 126 * 126];
    inside[126 * 125..][..32].fill(b'R');
    inside[..32].fill(b'B');
    inside[126 * 126 - 1] = b'O';
    let outcome = Solver::new().solve(&board(&boards::walled(&inside, 126)));
    assert_eq!(outcome.path().unwrap().to_string(), "R");
}

#[test]
fn running_out_is_not_unsolvable() {
    let rows = include_str!("../../boards/crowded.txt").split_once('\n').unwrap().1;
    let crowded: Board = format!("{}#O#########\n###########", rows.replace('O', ".")).parse().unwrap();
    assert_eq!(Solver::new().max_memory(10_000).solve(&crowded), Outcome::OutOfBudget);
    assert_eq!(Solver::new().method(Method::Backtrack).limit(100_000).solve(&crowded), Outcome::OutOfBudget);
}
