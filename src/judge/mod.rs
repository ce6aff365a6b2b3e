//! Builds, runs, shrinks and diagnoses a learner's program. It returns typed findings.

mod build;
mod diagnose;
mod examine;
mod language;
mod model;
mod process;
mod program;
mod report;
mod rules;
mod runner;
mod shrink;
mod sketch;
mod status;
pub mod suite;
mod trial;

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use crate::board::Board;
use crate::problem::Problem;
use build::{BuildError, Builder};
pub use diagnose::Diagnosis;
pub use language::Language;
pub use model::{Directions, Mistake};
use process::Caretaker;
pub use process::{Limits, MAX_OUTPUT, signal_of};
use program::Program;
pub use report::{AfterTimeOut, Case, Finding, Note, Report};
#[cfg(test)]
pub use rules::RULES;
pub use rules::{Mark, RuleResult};
use runner::Runner;
pub use status::{Stage, Status};
pub use trial::{Failure, Trial};

pub enum Subject {
    Source(Language, Vec<u8>),
    Command(PathBuf, Vec<OsString>),
}

pub struct Request {
    pub subject: Subject,
    pub problem: Problem,
    /// Official boards to try first.
    pub boards: Vec<Board>,
    pub hunt: Duration,
    pub seed: u64,
    /// Limits in place of the language's own.
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
}

#[derive(Debug, thiserror::Error)]
pub enum JudgeError {
    #[error("none of {0:?} is installed")]
    NoToolchain(&'static [&'static str]),
    #[error("no command {0}")]
    NoCommand(PathBuf),
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub fn judge(request: &Request, status: &Status) -> Result<Report, JudgeError> {
    let usual = Language::limits(match &request.subject {
        Subject::Source(language, _) => Some(*language),
        Subject::Command(name, _) => Language::of_runtime(name),
    });
    let limits =
        Limits { time: request.time_limit.unwrap_or(usual.time), memory: request.memory_limit.unwrap_or(usual.memory) };
    let problem = request.problem;
    let mut report =
        Report { problem, limits, boards_run: 0, notes: Vec::new(), is_partial: false, finding: Finding::Nothing };

    let scratch = tempfile::Builder::new().prefix("marbles-").tempdir()?;
    let (scratch, caretaker) = (&std::path::absolute(scratch.path())?, &Caretaker::new());
    let built = match &request.subject {
        Subject::Source(language, source) => {
            Builder { folder: scratch, limits, interrupted: status.interrupted }.build(*language, source)
        }
        Subject::Command(name, arguments) => Ok(vec![Program::from_command(name, arguments)?]),
    };
    caretaker.sweep();
    let programs = match built {
        Ok(programs) => programs,
        Err(BuildError::Failed(error)) => return Err(error),
        Err(BuildError::Interrupted) => return Ok(Report { is_partial: true, ..report }),
        Err(BuildError::Rejected(text)) => {
            return Ok(Report { finding: Finding::DoesNotBuild(trial::abridged(&text, scratch)), ..report });
        }
    };

    let runner_of =
        |program| Runner { problem, program, limits, scratch, caretaker, status, trials: indexmap::IndexMap::new() };
    let mut runner = runner_of(&programs[0]);
    let mut failure = examine::find_failure(&mut runner, request)?;
    if let (Some(Trial { board, failure: Some(Failure::Crash(_)), .. }), Some(spare)) = (&failure, programs.get(1)) {
        let mut second = runner_of(spare);
        let retried = second.first_failure(std::slice::from_ref(board), None)?;
        if !matches!(retried, Some(Trial { failure: Some(Failure::Crash(_)), .. })) && !status.is_interrupted() {
            failure = examine::find_failure(&mut second, request)?;
            runner = second;
        }
    }
    if let Some(failing) = failure {
        report.finding = Finding::Fails(Box::new(examine::explain(&mut runner, failing)?));
    }
    report.notes.clone_from(&runner.program.notes);
    report.notes.extend(runner.depends_on_files()?.then_some(Note::UsesFiles));
    Ok(Report { boards_run: runner.trials.len(), is_partial: status.is_interrupted(), ..report })
}
