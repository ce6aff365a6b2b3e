//! What running a program on boards came to.

use super::{Diagnosis, Failure, Form, Limits, Named, Observation, Plan, RuleResult, Score, Trial};
use crate::problem::{Problem, Task};

#[derive(Clone, Debug)]
pub struct Examination {
    pub task: Task,
    /// What its trials are held against, unless the task is the exercise.
    pub problem: Problem,
    pub limits: Limits,
    pub conclusion: Conclusion,
    pub observations: Vec<Observation>,
    pub form: Form,
    /// The program needs files to read from or write to.
    pub uses_files: bool,
    /// The user cut the work short.
    pub is_partial: bool,
    /// The clock ended some of the search for a cause, so a quicker machine might find more.
    pub has_met_the_clock: bool,
    /// There is none unless one was asked for.
    pub score: Option<Score>,
    pub trials: Vec<Trial>,
    /// The trials of a copy with a lowered limit, if one stood in. They are on boards that keep their answers.
    pub lowered_trials: Vec<Trial>,
}

/// A failing board or a verdict, ahead of the report.
pub struct News {
    /// With a failing board, it has that board's trial and no more.
    pub examination: Examination,
    pub standing: Standing,
}

pub enum Standing {
    /// A recorded copy does not get out of a loop there. The program itself is still running.
    Stuck(Observation),
    /// The verdict is certain, and a smaller board may follow.
    Confirmed,
    Shrunk,
    /// No board failed, and the search is yet to be measured.
    Accepted,
}

#[derive(Clone, Debug)]
pub enum Conclusion {
    /// No board failed.
    Nothing,
    DoesNotBuild(BuildFailure),
    Fails(Box<Counterexample>),
}

#[derive(Clone, Debug)]
pub enum BuildFailure {
    /// With what the compiler said.
    Rejected(String),
    OutOfMemory,
}

/// A failing board, and what is known of its cause.
#[derive(Clone, Debug)]
pub struct Counterexample {
    pub trial: Trial,
    pub elsewhere: Option<Elsewhere>,
    pub rules: Vec<RuleResult>,
    /// There is none where the answers are right, or vary from run to run.
    pub diagnosis: Option<Diagnosis>,
}

impl Counterexample {
    pub const fn of(trial: Trial) -> Self {
        Self { trial, elsewhere: None, rules: Vec::new(), diagnosis: None }
    }
}

/// How a program that met a limit did on the boards that it finished.
#[derive(Clone, Debug)]
pub enum Elsewhere {
    Right { boards: usize },
    Wrong(Trial),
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
    pub const fn of(failure: Failure) -> Self {
        match failure {
            Failure::WrongOutput => Self::WrongAnswer,
            Failure::ExitCode(_) | Failure::Signal(_) => Self::RuntimeError,
            Failure::Time => Self::TimeLimit,
            Failure::Memory => Self::MemoryLimit,
            Failure::Flood(_) => Self::OutputLimit,
        }
    }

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

impl Examination {
    /// One of no runs.
    pub fn new(plan: &Plan, conclusion: Conclusion) -> Self {
        let does_not_build = matches!(conclusion, Conclusion::DoesNotBuild(_));
        Self {
            task: plan.task,
            problem: plan.problem(),
            limits: plan.limits,
            conclusion,
            observations: Vec::new(),
            form: Form::default(),
            uses_files: false,
            is_partial: false,
            has_met_the_clock: false,
            score: (plan.wants_score && does_not_build).then(|| Score::nothing(plan.problem())),
            trials: Vec::new(),
            lowered_trials: Vec::new(),
        }
    }

    pub fn counterexample(&self) -> Option<&Counterexample> {
        if let Conclusion::Fails(case) = &self.conclusion { Some(case) } else { None }
    }

    /// With those of a copy that stood in.
    pub fn all_trials(&self) -> impl Iterator<Item = &Trial> {
        self.trials.iter().chain(&self.lowered_trials)
    }

    pub fn passed(&self) -> usize {
        self.trials.iter().filter(|trial| trial.failure.is_none()).count()
    }

    pub fn mistakes(&self) -> &[Named] {
        self.counterexample().and_then(|case| case.diagnosis.as_ref()).map_or(&[], |diagnosis| &diagnosis.mistakes)
    }

    /// There is none when the user stopped the work before any failure.
    pub fn verdict(&self) -> Option<Verdict> {
        match &self.conclusion {
            Conclusion::Nothing => (!self.is_partial).then_some(Verdict::Accepted),
            Conclusion::DoesNotBuild(_) => Some(Verdict::CompileError),
            Conclusion::Fails(case) => case.trial.failure.map(Verdict::of),
        }
    }
}
