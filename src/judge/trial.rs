//! What a program did on one board.

use std::path::Path;
use std::process::ExitStatus;
use std::time::Duration;

use super::process::{Ending, Finished};
use crate::board::Board;
use crate::problem::{Fault, Problem};
use crate::solve::Outcome;

/// How many bytes are kept from each end of a long text.
const KEPT: usize = 2000;

#[derive(Clone, Debug)]
pub struct Trial {
    pub board: Board,
    /// What the problem's own solver finds.
    pub right: Outcome,
    pub output: String,
    pub errors: String,
    pub time: Duration,
    pub failure: Option<Failure>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    Wrong(Fault),
    Crash(ExitStatus),
    Time,
    Memory,
    Output,
}

impl Trial {
    pub fn new(problem: Problem, board: Board, finished: &Finished, scratch: &Path) -> Self {
        let right = problem.solver().solve(&board);
        let failure = match finished.ending {
            Ending::Exited(status) if status.success() => {
                problem.check(&board, &right, &finished.output).err().map(Failure::Wrong)
            }
            Ending::Exited(status) => Some(Failure::Crash(status)),
            Ending::OutOfTime => Some(Failure::Time),
            Ending::OutOfMemory => Some(Failure::Memory),
            Ending::TooMuchOutput => Some(Failure::Output),
        };
        let [output, errors] = [&finished.output, &finished.errors].map(|text| abridged(text, scratch));
        Self { board, right, output, errors, time: finished.time, failure }
    }

    /// Whether the program came to its own end, so that its output says something about its rules.
    pub fn has_answered(&self) -> bool {
        matches!(self.failure, None | Some(Failure::Wrong(_) | Failure::Crash(_)))
    }

    /// What it wrote to standard error, if it crashed and wrote anything.
    pub fn crash_text(&self) -> Option<&str> {
        let has_crashed = matches!(self.failure, Some(Failure::Crash(_) | Failure::Memory));
        Some(&*self.errors).filter(|text| has_crashed && !text.is_empty())
    }

    /// Whether both went wrong in the same way: a false win, a missed win, too many tilts, and so on.
    pub fn fails_like(&self, other: &Self) -> bool {
        use std::mem::discriminant;
        let manner = |trial: &Self, expected: i64, got: i64| (trial.right.tilts().is_some(), got > 0, got > expected);
        match (&self.failure, &other.failure) {
            (Some(Failure::Wrong(one)), Some(Failure::Wrong(another))) => match (one, another) {
                (
                    &Fault::WrongNumber { expected, got },
                    &Fault::WrongNumber { expected: other_expected, got: other_got },
                ) => manner(self, expected, got) == manner(other, other_expected, other_got),
                _ => discriminant(one) == discriminant(another),
            },
            (Some(one), Some(another)) => discriminant(one) == discriminant(another),
            _ => false,
        }
    }
}

/// A text without its middle if it is long, and without the scratch folder in its paths.
pub fn abridged(text: &str, scratch: &Path) -> String {
    let text = text.replace(&format!("{}{}", scratch.display(), std::path::MAIN_SEPARATOR), "");
    if text.len() <= 2 * KEPT {
        return text;
    }
    format!(
        "{}\n[...]\n{}",
        &text[..text.floor_char_boundary(KEPT)],
        &text[text.ceil_char_boundary(text.len() - KEPT)..]
    )
}
