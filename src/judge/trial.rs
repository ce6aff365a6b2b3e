//! A trial: one run on one board, held against the right answer.

use std::mem::discriminant;
use std::time::Duration;

use super::{Ending, Form, Run, Signal, Stream, Verdict};
use crate::board::Board;
use crate::problem::{LIMIT, Mismatch, Problem, TiltInput, plain_number};
use crate::solve::{Outcome, Solver};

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
    pub mismatch: Option<Mismatch>,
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
        Self::within(problem.most_tilts(), problem, form, board, run)
    }

    /// Held against the rules with this limit on tilts.
    pub fn within(most_tilts: usize, problem: Problem, form: Form, board: Board, run: &Run) -> Self {
        let right = Solver::new().limit(problem.limit().map(|_| most_tilts)).solve(&board);
        let output = form.answer_in(&run.output);
        let mismatch = problem.check(&board, &right, output).err();
        Self::checked(board, right, output, mismatch, run)
    }

    pub fn of_tilt_input(tilt_input: &TiltInput, run: &Run) -> Self {
        let mismatch = if run.output.trim().is_empty() { Mismatch::Empty } else { Mismatch::WrongLines };
        let mismatch = (!tilt_input.is_answered_by(&run.output)).then_some(mismatch);
        Self::checked(tilt_input.board.clone(), Solver::new().solve(&tilt_input.board), &run.output, mismatch, run)
    }

    fn checked(board: Board, right: Outcome, output: &str, mismatch: Option<Mismatch>, run: &Run) -> Self {
        let failure = match run.ending {
            Ending::Exited(0) => mismatch.as_ref().map(|_| Failure::WrongOutput),
            Ending::Exited(code) => Some(Failure::ExitCode(code)),
            Ending::Signalled(signal) => Some(Failure::Signal(signal)),
            Ending::OutOfTime => Some(Failure::Time),
            Ending::OutOfMemory => Some(Failure::Memory),
            Ending::Flooded(stream) => Some(Failure::Flood(stream)),
        };
        let (output, errors) = (abridged(output), abridged(&run.errors));
        Self { board, right, output, errors, time: run.time, mismatch, failure, has_ended_late: false }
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
        self.has_answered() && self.mismatch.is_some()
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
            let kind = |trial: &Self| (trial.mismatch.as_ref().map(discriminant), trial.symptom());
            return kind(self) == kind(other);
        }
        self.has_answered() == other.has_answered() && discriminant(&failure) == discriminant(&other_failure)
    }

    /// Whether it fails like the other, and earns the same verdict.
    pub fn can_stand_for(&self, other: &Self) -> bool {
        self.fails_like(other) && self.failure.map(Verdict::of) == other.failure.map(Verdict::of)
    }

    /// Whether the answer is wrong in a way that a wrong limit would make it.
    pub fn is_at_the_limit(&self) -> bool {
        let Some(fewest) = Solver::new().solve(&self.board).tilts() else { return false };
        match self.symptom() {
            Some(Symptom::FalseWin) => {
                fewest > LIMIT && self.number().is_some_and(|it| it == 1 || usize::try_from(it) == Ok(fewest))
            }
            Some(Symptom::MissedWin) => fewest >= LIMIT - 1,
            _ => false,
        }
    }

    /// The number that its output starts with, if it answered.
    pub fn number(&self) -> Option<i64> {
        plain_number(self.output.split_whitespace().next().filter(|_| self.has_answered())?)
    }

    pub fn symptom(&self) -> Option<Symptom> {
        self.failure?;
        Some(match &self.mismatch {
            _ if self.was_stopped() => Symptom::Runaway,
            _ if !self.has_answered() => Symptom::Crash,
            None => Symptom::ExitCode,
            Some(Mismatch::Empty) => Symptom::Silence,
            Some(Mismatch::NotANumber | Mismatch::Surplus) => Symptom::OtherText,
            Some(Mismatch::WrongNumber { expected, got }) => match (self.right.tilts().is_some(), *got > 0) {
                (false, true) => Symptom::FalseWin,
                (false, false) => Symptom::WrongSignOfNoWin,
                (true, false) => Symptom::MissedWin,
                (true, true) if got > expected => Symptom::TooMany,
                (true, true) => Symptom::TooFew,
            },
            Some(_) => Symptom::WrongPath,
        })
    }
}

/// How a failure looks from outside, the plainest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Symptom {
    Crash,
    /// It met a limit of time, memory or output.
    Runaway,
    OtherText,
    Silence,
    WrongSignOfNoWin,
    ExitCode,
    FalseWin,
    MissedWin,
    TooMany,
    TooFew,
    WrongPath,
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
