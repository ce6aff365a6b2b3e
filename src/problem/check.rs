//! Checks a program's output. Like an online judge, it compares words and ignores white space.

use super::Problem;
use crate::board::{Board, Direction, Path, Tilt};
use crate::solve::Outcome;

/// What is wrong with an output. Tilts are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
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
}

impl Problem {
    /// Checks `output`, given the outcome of this problem's solver. Any shortest path is right.
    pub fn check(self, board: &Board, outcome: &Outcome, output: &str) -> Result<(), Fault> {
        let mut words = output.split_ascii_whitespace();
        let first = words.next().ok_or(Fault::Empty)?;
        let got = plain_number(first).ok_or(Fault::NotANumber)?;
        let expected = self.number_for(outcome.tilts());
        if got != expected {
            return Err(Fault::WrongNumber { expected, got });
        }
        if let (Self::WithPath, Some(tilts)) = (self, outcome.tilts()) {
            check_path(board, tilts, words.next().ok_or(Fault::NoPath)?)?;
        }
        words.next().map_or(Ok(()), |_| Err(Fault::Surplus))
    }
}

/// A whole number as an answer must be written: no plus sign, and no leading zero.
pub fn plain_number(word: &str) -> Option<i64> {
    word.parse().ok().filter(|number: &i64| number.to_string() == word)
}

fn check_path(board: &Board, fewest: usize, letters: &str) -> Result<(), Fault> {
    let direction = |(index, found)| Direction::from_letter(found).ok_or(Fault::BadLetter { tilt: index + 1, found });
    let path: Path = letters.chars().enumerate().map(direction).collect::<Result<_, _>>()?;
    if path.len() != fewest {
        return Err(Fault::PathLength { expected: fewest, found: path.len() });
    }
    let mut board = board.clone();
    for (index, &direction) in path.iter().enumerate() {
        match board.tilt(direction) {
            Tilt::Continues(next) => board = next,
            // No win comes sooner than the fewest tilts, so this is the last one.
            Tilt::Won => return Ok(()),
            Tilt::Lost => return Err(Fault::BlueDrops(path[..=index].iter().copied().collect())),
        }
    }
    Err(Fault::NoWin(path))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(problem: Problem, output: &str) -> Result<(), Fault> {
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
            (" \n", Fault::Empty),
            ("02\nRD", Fault::NotANumber),
            ("-1", Fault::WrongNumber { expected: 2, got: -1 }),
            ("2", Fault::NoPath),
            ("2\nRd", Fault::BadLetter { tilt: 2, found: 'd' }),
            ("2\nLRD", Fault::PathLength { expected: 2, found: 3 }),
            ("2\nRU", Fault::NoWin(path("RU"))),
            ("2\nRD\n0", Fault::Surplus),
        ] {
            assert_eq!(check(Problem::WithPath, output), Err(fault));
        }
        let board: Board = "#####\n#ROB#\n#####".parse().unwrap();
        assert_eq!(check_path(&board, 1, "L"), Err(Fault::BlueDrops(path("L"))));
    }
}
