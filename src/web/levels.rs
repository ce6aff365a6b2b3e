//! The ladder of levels. A level is known by the tilts that it takes, so progress outlives a change of board.

use crate::board::{Board, Size};
use crate::generate::{Goal, Order, Supply};
use crate::hardest::records::{self, Record};

/// The tilts and the side of each generated level.
const GENERATED: [(usize, usize); 12] =
    [(2, 5), (3, 5), (4, 6), (5, 6), (6, 6), (7, 7), (8, 7), (9, 7), (10, 8), (11, 8), (13, 8), (15, 9)];
/// The rows and columns of the records that follow.
const RECORDS: [(usize, usize); 10] =
    [(6, 6), (5, 8), (6, 7), (7, 7), (6, 10), (8, 8), (7, 9), (9, 9), (9, 10), (10, 10)];
const SEED: u64 = 1;
const ATTEMPTS: u64 = 1000;

fn records() -> impl Iterator<Item = Record> {
    RECORDS.into_iter().filter_map(|(rows, cols)| records::known(Size { rows, cols }))
}

pub fn ladder() -> Vec<usize> {
    GENERATED.into_iter().map(|(tilts, _)| tilts).chain(records().map(|record| record.tilts)).collect()
}

pub fn board(tilts: usize) -> Option<Board> {
    let Some((_, side)) = GENERATED.into_iter().find(|level| level.0 == tilts) else {
        return records().find(|record| record.tilts == tilts).map(|record| record.board);
    };
    // The first levels teach rolling, and the rest that blue can help.
    let goal = Goal::Solvable { tilts: tilts..=tilts, unique: true, needs_blue: tilts >= 4 };
    let order = Order { rows: side..=side, cols: side..=side, walls: None, reds: 1, blues: 1, goal };
    Supply::new(order, 1, || SEED).ok()?.first_within(ATTEMPTS)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::Solver;

    #[test]
    fn each_level_takes_its_tilts_and_more_than_the_last() {
        let ladder = ladder();
        assert!(ladder.is_sorted_by(|easier, harder| easier < harder));
        assert_eq!((ladder[0], ladder.len()), (2, GENERATED.len() + RECORDS.len()));
        for tilts in ladder {
            assert_eq!(Solver::new().solve(&board(tilts).unwrap()).tilts(), Some(tilts));
        }
    }
}
