//! What judging found.

use super::{Diagnosis, Failure, Limits, RuleResult, Trial};
use crate::problem::Problem;

#[derive(Clone, Debug)]
pub struct Report {
    pub problem: Problem,
    pub limits: Limits,
    pub boards_run: usize,
    pub notes: Vec<Note>,
    /// Ctrl-C cut the work short.
    pub is_partial: bool,
    pub finding: Finding,
}

#[derive(Clone, Debug)]
pub enum Finding {
    /// No board failed.
    Nothing,
    /// With what the compiler said.
    DoesNotBuild(String),
    Fails(Box<Case>),
}

#[derive(Clone, Debug)]
pub struct Case {
    pub trial: Trial,
    pub after_time_out: Option<AfterTimeOut>,
    pub rules: Vec<RuleResult>,
    /// There is none for a program that is only too slow.
    pub diagnosis: Option<Diagnosis>,
}

/// How a program that is too slow did on the boards that it finished.
#[derive(Clone, Debug)]
pub enum AfterTimeOut {
    Right { boards: usize },
    Wrong(Trial),
}

/// Something about how the program was built or run that an online judge may do differently.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    BuiltAsCpp,
    CppStandard(&'static str),
    JavaClass(String),
    PyPy,
    CPython,
    UsesFiles,
}

impl Report {
    pub fn case(&self) -> Option<&Case> {
        if let Finding::Fails(case) = &self.finding { Some(case) } else { None }
    }

    /// The verdict's usual code. There is none when Ctrl-C came before any failure.
    pub fn verdict(&self) -> Option<&'static str> {
        match &self.finding {
            Finding::Nothing => (!self.is_partial).then_some("AC"),
            Finding::DoesNotBuild(_) => Some("CE"),
            Finding::Fails(case) => Some(match case.trial.failure.as_ref()? {
                Failure::Wrong(_) => "WA",
                Failure::Crash(_) => "RTE",
                Failure::Time => "TLE",
                Failure::Memory => "MLE",
                Failure::Output => "OLE",
            }),
        }
    }
}
