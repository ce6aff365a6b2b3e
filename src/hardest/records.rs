//! The hardest known board of each size.

use std::sync::LazyLock;

use crate::board::{Board, Size};

#[derive(Clone, Debug)]
pub struct Record {
    pub board: Board,
    pub tilts: usize,
    pub proven: bool,
}

/// One line a record, with no more rows than columns: tilts, standing, board.
static RECORDS: LazyLock<Vec<Record>> = LazyLock::new(|| {
    let record = |line: &str| {
        let (tilts, rest) = line.split_once(' ')?;
        let (standing, board) = rest.split_once(' ')?;
        Some(Record { board: board.parse().ok()?, tilts: tilts.parse().ok()?, proven: standing == "proven" })
    };
    include_str!("records.txt").lines().map(|line| record(line).expect("a test reads every record")).collect()
});

pub fn known(size: Size) -> Option<Record> {
    if !size.is_small() {
        return None;
    }
    let lying = size.min(size.transposed());
    let record = RECORDS.iter().find(|record| Size::of(&record.board) == lying)?;
    let board = if lying == size { record.board.clone() } else { record.board.transposed() };
    Some(Record { board, ..*record })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hardest::Proof;
    use crate::solve::Solver;

    #[test]
    fn every_size_has_a_record_that_needs_its_tilts() {
        for size in Size::official() {
            let record = known(size).unwrap();
            assert_eq!(Size::of(&record.board), size);
            assert!(record.board.official_bits().is_some());
            assert_eq!(Solver::new().solve(&record.board).tilts(), Some(record.tilts), "{size:?}");
            assert!(record.proven || size.area() > 30, "{size:?}");
            let narrower = known(Size { cols: size.cols - 1, ..size });
            assert!(narrower.is_none_or(|it| it.tilts <= record.tilts), "{size:?}");
        }
    }

    #[test]
    fn small_proofs_repeat() {
        for size in Size::official().filter(|size| size.area() <= 20) {
            let proof = Proof::new(size, None);
            proof.work(|| false);
            assert_eq!(proof.best.tilts(), known(size).unwrap().tilts, "{size:?}");
        }
    }

    #[test]
    fn the_table_in_the_docs_is_current() {
        for rows in 3..=10 {
            let cells = (3..=10).map(|cols| match known(Size { rows, cols }) {
                Some(Record { tilts, proven: true, .. }) => format!("**{tilts}**"),
                Some(Record { tilts, .. }) => format!("≥ {tilts}"),
                None => "–".into(),
            });
            let line = format!("| **{rows}** | {} |", cells.collect::<Vec<_>>().join(" | "));
            assert!(include_str!("../../docs/hardest.md").contains(&line), "{line}");
        }
    }
}
