//! Checks a program's output. Like an online judge, it compares words and ignores white space.

use super::Problem;
use crate::board::{Board, Direction, Path, Tilt};
use crate::solve::Outcome;

/// What is wrong with an output. Tilts are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mismatch {
    Empty,
    NotANumber,
    WrongNumber {
        expected: i64,
        got: i64,
    },
    /// The right answer, and more after it.
    Surplus,
    NoPath,
    BadLetter {
        tilt: usize,
        found: char,
    },
    PathLength {
        expected: usize,
        found: usize,
    },
    /// The path as far as the tilt in which blue drops.
    BlueDrops(Path),
    NoWin(Path),
    /// Of the exercise.
    WrongLines,
}

impl Problem {
    /// Checks `output`, given the outcome of this problem's solver. Any shortest path is right.
    pub fn check(self, board: &Board, outcome: &Outcome, output: &str) -> Result<(), Mismatch> {
        let mut words = output.split_ascii_whitespace();
        let first = words.next().ok_or(Mismatch::Empty)?;
        let got = plain_number(first).ok_or(Mismatch::NotANumber)?;
        let expected = self.number_for(outcome.tilts());
        if got != expected {
            return Err(Mismatch::WrongNumber { expected, got });
        }
        if let (Self::WithPath, Some(tilts)) = (self, outcome.tilts()) {
            check_path(board, tilts, words.next().ok_or(Mismatch::NoPath)?)?;
        }
        words.next().map_or(Ok(()), |_| Err(Mismatch::Surplus))
    }
}

/// A whole number as an answer must be written: no plus sign, and no leading zero.
pub fn plain_number(word: &str) -> Option<i64> {
    word.parse().ok().filter(|number: &i64| number.to_string() == word)
}

fn check_path(board: &Board, fewest: usize, letters: &str) -> Result<(), Mismatch> {
    let direction =
        |(index, found)| Direction::from_letter(found).ok_or(Mismatch::BadLetter { tilt: index + 1, found });
    let path: Path = letters.chars().enumerate().map(direction).collect::<Result<_, _>>()?;
    if path.len() != fewest {
        return Err(Mismatch::PathLength { expected: fewest, found: path.len() });
    }
    let mut board = board.clone();
    for (index, &direction) in path.iter().enumerate() {
        match board.tilt(direction) {
            Tilt::Continues(next) => board = next,
            // No win comes sooner than the fewest tilts, so this is the last one.
            Tilt::Won => return Ok(()),
            Tilt::Lost => return Err(Mismatch::BlueDrops(path[..=index].iter().copied().collect())),
        }
    }
    Err(Mismatch::NoWin(path))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(problem: Problem, output: &str) -> Result<(), Mismatch> {
        // Both RD and DR win.
        let board: Board = "5 7\n#######\n#R..#B#\n#...#.#\n#..O#.#\n#######".parse().unwrap();
        problem.check(&board, &problem.solver().solve(&board), output)
    }

    #[test]
    fn accepts_any_shortest_path_and_any_white_space() {
        for output in ["2\nRD\n", "2\r\nDR", "2 \nDR  \n\n"] {
            assert_eq!(check(Problem::WithPath, output), Ok(()));
        }
        assert_eq!(check(Problem::Winnable, "1"), Ok(()));
    }

    #[test]
    fn names_each_fault() {
        let path = |letters: &str| letters.chars().filter_map(Direction::from_letter).collect();
        for (output, fault) in [
            (" \n", Mismatch::Empty),
            ("02\nRD", Mismatch::NotANumber),
            ("-1", Mismatch::WrongNumber { expected: 2, got: -1 }),
            ("2", Mismatch::NoPath),
            ("2\nRd", Mismatch::BadLetter { tilt: 2, found: 'd' }),
            ("2\nLRD", Mismatch::PathLength { expected: 2, found: 3 }),
            ("2\nRU", Mismatch::NoWin(path("RU"))),
            ("2\nRD\n0", Mismatch::Surplus),
        ] {
            assert_eq!(check(Problem::WithPath, output), Err(fault));
        }
        let board: Board = "#####\n#ROB#\n#####".parse().unwrap();
        assert_eq!(check_path(&board, 1, "L"), Err(Mismatch::BlueDrops(path("L"))));
    }
}
