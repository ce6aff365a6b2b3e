//! A trial: one run on one board, held against the right answer.

use std::mem::discriminant;
use std::time::Duration;

use super::{Ending, Form, Run, Signal, Stream};
use crate::board::Board;
use crate::problem::{Fault, Problem};
use crate::solve::Outcome;

/// How many bytes are kept from each end of a long text.
const KEPT: usize = 2000;
/// What runtimes write to standard error when a program dies.
const CRASH_SIGNS: [&str; 5] = ["Traceback", "Exception", "Error", "panic", "fault"];

#[derive(Clone, Debug)]
pub struct Trial {
    pub board: Board,
    /// What the problem's own solver finds.
    pub right: Outcome,
    pub output: String,
    pub errors: String,
    pub time: Duration,
    /// What is wrong with the output, however the program ended.
    pub fault: Option<Fault>,
    pub failure: Option<Failure>,
    /// It is past the time limit, but came to an end when it was given longer.
    pub has_ended_late: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    WrongOutput,
    ExitCode(i32),
    Signal(Signal),
    Time,
    Memory,
    Flood(Stream),
}

impl Trial {
    pub fn new(problem: Problem, form: Form, board: Board, run: &Run) -> Self {
        let right = problem.solver().solve(&board);
        let output = form.answer_in(&run.output);
        let fault = problem.check(&board, &right, output).err();
        let failure = match run.ending {
            Ending::Exited(0) => fault.as_ref().map(|_| Failure::WrongOutput),
            Ending::Exited(code) => Some(Failure::ExitCode(code)),
            Ending::Signalled(signal) => Some(Failure::Signal(signal)),
            Ending::OutOfTime => Some(Failure::Time),
            Ending::OutOfMemory => Some(Failure::Memory),
            Ending::Flooded(stream) => Some(Failure::Flood(stream)),
        };
        let (output, errors) = (abridged(output), abridged(&run.errors));
        Self { board, right, output, errors, time: run.time, fault, failure, has_ended_late: false }
    }

    /// Whether the program came to its own end, with no sign of a crash, whatever its exit code.
    pub fn has_ended_quietly(&self) -> bool {
        match self.failure {
            None | Some(Failure::WrongOutput) => true,
            Some(Failure::ExitCode(_)) => !CRASH_SIGNS.iter().any(|sign| self.errors.contains(sign)),
            Some(Failure::Signal(_) | Failure::Time | Failure::Memory | Failure::Flood(_)) => false,
        }
    }

    /// Whether its output says something about its rules. Silence with an error code may be a crash.
    pub fn has_answered(&self) -> bool {
        self.has_ended_quietly() && !(matches!(self.failure, Some(Failure::ExitCode(_))) && self.is_silent())
    }

    pub fn has_answered_wrongly(&self) -> bool {
        self.has_answered() && self.fault.is_some()
    }

    pub fn has_crashed(&self) -> bool {
        matches!(self.failure, Some(Failure::ExitCode(_) | Failure::Signal(_))) && !self.has_answered()
    }

    /// Whether the judge had to end it at a limit.
    pub const fn was_stopped(&self) -> bool {
        matches!(self.failure, Some(Failure::Time | Failure::Memory | Failure::Flood(_)))
    }

    pub fn is_silent(&self) -> bool {
        self.output.trim().is_empty()
    }

    /// What it wrote to standard error, if it died and wrote anything.
    pub fn crash_text(&self) -> Option<&str> {
        let has_died = matches!(self.failure, Some(Failure::ExitCode(_) | Failure::Signal(_) | Failure::Memory));
        Some(&*self.errors).filter(|text| has_died && !text.is_empty())
    }

    /// Whether two runs on one board came to the same.
    pub fn agrees_with(&self, other: &Self) -> bool {
        // Which limit a runaway meets first, and what it has printed by then, is chance.
        if self.was_stopped() || other.was_stopped() {
            return self.was_stopped() && other.was_stopped();
        }
        self.failure == other.failure && self.output == other.output
    }

    /// Whether both went wrong in the same way: a false win, a missed win, too many tilts, and so on.
    pub fn fails_like(&self, other: &Self) -> bool {
        let (Some(failure), Some(other_failure)) = (self.failure, other.failure) else { return false };
        if self.has_answered() && other.has_answered() {
            let kind = |trial: &Self| (trial.fault.as_ref().map(discriminant), trial.miss());
            return kind(self) == kind(other);
        }
        self.has_answered() == other.has_answered() && discriminant(&failure) == discriminant(&other_failure)
    }

    /// In which way its number is wrong, if that is the fault.
    pub fn miss(&self) -> Option<Miss> {
        let Some(Fault::WrongNumber { expected, got }) = self.fault else { return None };
        Some(match (self.right.tilts().is_some(), got > 0) {
            (false, true) => Miss::FalseWin,
            (false, false) => Miss::WrongSignOfNoWin,
            (true, false) => Miss::MissedWin,
            (true, true) if got > expected => Miss::TooMany,
            (true, true) => Miss::TooFew,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    FalseWin,
    MissedWin,
    TooMany,
    TooFew,
    WrongSignOfNoWin,
}

/// A text without its middle, if it is long.
pub fn abridged(text: &str) -> String {
    if text.len() <= 2 * KEPT {
        return text.to_owned();
    }
    let start = &text[..text.floor_char_boundary(KEPT)];
    let end = &text[text.ceil_char_boundary(text.len() - KEPT)..];
    format!("{start}\n[...]\n{end}")
}
