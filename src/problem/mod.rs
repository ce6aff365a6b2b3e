//! The four problems and the exercise: their constraints, their answer formats, and checking an answer.

mod check;
mod tilt_input;
mod validate;

use std::io::Write;

use crate::board::bits::SMALL_SIDE;
use crate::board::{Board, Cell};
use crate::solve::{Outcome, Solver};
pub use check::{Mismatch, plain_number};
pub use tilt_input::{BadTiltInput, Line, TiltInput};
pub use validate::{MAX_FILE, ViolationKind, validate};

/// The tilt limit of every problem that has one.
pub const LIMIT: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// Whether it can be won within the limit.
    Winnable,
    /// The fewest tilts within the limit.
    Fewest,
    /// The fewest tilts within the limit, and the path.
    WithPath,
    /// The fewest tilts, with no limit.
    Unlimited,
}

impl Problem {
    pub const ALL: [Self; 4] = [Self::Winnable, Self::Fewest, Self::WithPath, Self::Unlimited];

    pub const fn number(self) -> u32 {
        [13459, 13460, 15644, 15653][self as usize]
    }

    pub fn limit(self) -> Option<usize> {
        (self != Self::Unlimited).then_some(LIMIT)
    }

    /// The limit as a bound to compare with: `usize::MAX` where there is none.
    pub fn most_tilts(self) -> usize {
        self.limit().unwrap_or(usize::MAX)
    }

    pub fn solver(self) -> Solver {
        Solver::new().limit(self.limit())
    }

    /// The number in this problem's output when the fewest tilts are these, or there is no win.
    #[inline]
    pub fn number_for(self, tilts: Option<usize>) -> i64 {
        match (self, tilts) {
            (Self::Winnable, _) => tilts.is_some().into(),
            (_, Some(tilts)) => i64::try_from(tilts).unwrap_or(i64::MAX),
            (_, None) => -1,
        }
    }

    /// Appends this problem's output for the outcome of its own solver.
    #[inline]
    pub fn write_answer(self, outcome: &Outcome, out: &mut Vec<u8>) {
        /// Formatting a number would take a tenth as long as solving the board.
        const USUAL: [&[u8; 3]; 12] = [
            b"-1\n", b"0\n ", b"1\n ", b"2\n ", b"3\n ", b"4\n ", b"5\n ", b"6\n ", b"7\n ", b"8\n ", b"9\n ", b"10\n",
        ];
        let number = self.number_for(outcome.tilts());
        if let Some(text) = usize::try_from(number + 1).ok().and_then(|index| USUAL.get(index)) {
            out.extend_from_slice(*text);
            out.truncate(out.len() - usize::from(text[2] == b' '));
        } else {
            writeln!(out, "{number}").expect("a vector takes any bytes");
        }
        if let (Self::WithPath, Some(path)) = (self, outcome.path()) {
            out.extend(path.iter().map(|tilt| tilt.letter() as u8).chain([b'\n']));
        }
    }

    pub fn answer(self, outcome: &Outcome) -> String {
        let mut text = Vec::new();
        self.write_answer(outcome, &mut text);
        text.into_iter().map(char::from).collect()
    }
}

/// What a program is written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// The exercise: to make the tilts that it is given.
    Tilt,
    Problem(Problem),
}

impl Task {
    /// In the order in which they build on each other.
    pub const ALL: [Self; 5] = [
        Self::Tilt,
        Self::Problem(Problem::Winnable),
        Self::Problem(Problem::Fewest),
        Self::Problem(Problem::Unlimited),
        Self::Problem(Problem::WithPath),
    ];

    /// What `--problem` calls it.
    pub fn id(self) -> String {
        if let Self::Problem(problem) = self { problem.number().to_string() } else { "tilt".into() }
    }
}

impl serde::Serialize for Task {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        if let Self::Problem(problem) = self {
            out.serialize_u32(problem.number())
        } else {
            out.serialize_str(&self.id())
        }
    }
}

/// The boards that go with the statements. Their answers differ from problem to problem.
pub fn samples() -> impl Iterator<Item = Board> {
    include_str!("samples.txt").lines().map(|line| line.parse().expect("a test reads every sample"))
}

/// How a valid board falls outside the constraints that the four problems share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    Size { rows: usize, cols: usize },
    Count { cell: Cell, found: usize },
}

impl Breach {
    #[inline]
    pub fn of(board: &Board) -> Option<Self> {
        if board.official_bits().is_some() {
            return None;
        }
        let (rows, cols) = (board.rows(), board.cols());
        if rows.max(cols) > SMALL_SIDE {
            return Some(Self::Size { rows, cols });
        }
        [Cell::Red, Cell::Blue, Cell::Hole].into_iter().find_map(|cell| {
            let found = board.squares().filter(|&it| board.at(it) == cell).count();
            (found != 1).then_some(Self::Count { cell, found })
        })
    }
}
