//! What judging found.

use std::time::Duration;

use super::follow::Departure;
use super::{Diagnosis, Failure, Form, Limits, Named, Observation, Plan, RuleResult, Score, Trial};
use crate::problem::Problem;

#[derive(Clone, Debug)]
pub struct Report {
    pub problem: Problem,
    pub limits: Limits,
    pub boards_run: usize,
    pub finding: Finding,
    pub observations: Vec<Observation>,
    pub notes: Vec<Note>,
    pub form: Form,
    /// The program needs files to read from or write to.
    pub uses_files: bool,
    /// The user cut the work short.
    pub is_partial: bool,
    /// What was found may be the browser's doing, so there is no verdict.
    pub limitation: Option<Limitation>,
    /// There is none unless one was asked for.
    pub score: Option<Score>,
    pub trials: Vec<Trial>,
    pub inspection: Inspection,
}

/// A limit of the browser's that a program met, and that an online judge does not have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Limitation {
    Stack,
    Speed,
    Exceptions,
    /// A library or an extension of the language, with what was said of it.
    Lacks(String),
}

/// What looking into the source found.
#[derive(Clone, Debug, Default)]
pub struct Inspection {
    pub source: Option<String>,
    pub following: Following,
    pub departure: Option<Departure>,
    /// Up to three places to look, best first: each line's number and text.
    pub lines: Vec<(usize, String)>,
    /// There is none unless one was asked for.
    pub fix: Option<Fix>,
    /// The fix as a diff of the user's file.
    pub patch: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Following {
    Done,
    /// The cause is known, or a copy would not behave as the program does.
    Needless,
    #[default]
    NoSource,
    NotInThisLanguage,
    /// Its search could not be made out.
    Failed,
}

#[derive(Clone, Debug)]
pub enum Fix {
    /// The edited program.
    Found {
        text: String,
    },
    NoneFound,
    OutOfTime(Duration),
    NotPossible,
}

#[derive(Clone, Debug)]
pub enum Finding {
    /// No board failed.
    Nothing,
    DoesNotBuild(BuildFailure),
    Fails(Box<Case>),
}

#[derive(Clone, Debug)]
pub enum BuildFailure {
    /// With what the compiler said.
    Rejected(String),
    /// The compiler failed with this exit code, and said nothing.
    Silent(i32),
    Killed,
    Hung(Duration),
    OutOfMemory,
}

/// A failing board, and what is known of its cause.
#[derive(Clone, Debug)]
pub struct Case {
    pub trial: Trial,
    pub elsewhere: Option<Elsewhere>,
    pub rules: Vec<RuleResult>,
    /// There is none where the answers are right, or vary from run to run.
    pub diagnosis: Option<Diagnosis>,
}

/// How a program that met a limit did on the boards that it finished.
#[derive(Clone, Debug)]
pub enum Elsewhere {
    Right { boards: usize },
    Wrong(Trial),
}

/// Something about how the program was built or run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    BuiltAsCpp,
    CppStandard(&'static str),
    PyPy,
    CPython,
    /// The time limit was met in a browser, where programs run more slowly.
    TimedInBrowser,
    /// It did not build with the browser's compiler, which is not that of online judges.
    BuiltInBrowser,
    /// What the compiler said of a program that it built.
    Warnings(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
}

impl Verdict {
    pub const fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::RuntimeError => "RTE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
        }
    }
}

impl Report {
    /// A report of no runs.
    pub fn new(plan: &Plan, finding: Finding) -> Self {
        Self {
            problem: plan.problem,
            limits: plan.limits,
            boards_run: 0,
            finding,
            observations: Vec::new(),
            notes: Vec::new(),
            form: Form::default(),
            uses_files: false,
            is_partial: false,
            limitation: None,
            score: plan.wants_score.then(|| Score::nothing(plan.problem)),
            trials: Vec::new(),
            inspection: Inspection::default(),
        }
    }

    pub fn case(&self) -> Option<&Case> {
        if let Finding::Fails(case) = &self.finding { Some(case) } else { None }
    }

    pub fn mistakes(&self) -> &[Named] {
        self.case().and_then(|case| case.diagnosis.as_ref()).map_or(&[], |diagnosis| &diagnosis.mistakes)
    }

    /// There is none when the user stopped the work before any failure, or the browser may be to blame.
    pub fn verdict(&self) -> Option<Verdict> {
        match &self.finding {
            _ if self.limitation.is_some() => None,
            Finding::Nothing => (!self.is_partial).then_some(Verdict::Accepted),
            Finding::DoesNotBuild(_) => Some(Verdict::CompileError),
            Finding::Fails(case) => Some(match case.trial.failure? {
                Failure::WrongOutput => Verdict::WrongAnswer,
                Failure::ExitCode(_) | Failure::Signal(_) => Verdict::RuntimeError,
                Failure::Time => Verdict::TimeLimit,
                Failure::Memory => Verdict::MemoryLimit,
                Failure::Flood(_) => Verdict::OutputLimit,
            }),
        }
    }
}
