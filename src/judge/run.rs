//! What the judge asks of whoever runs the program, and what it is told.

use std::pin::Pin;
use std::time::Duration;

use super::{News, Stage};

/// Runs one program. The command line has processes behind this, and the tests have closures.
pub trait Runner {
    async fn run(&mut self, job: &Job<'_>) -> Batch;

    /// Whether [`Setting::Quick`] does anything less than [`Setting::Fresh`].
    fn has_shortcut(&self) -> bool;

    /// Whether the user wants to stop. Long work that makes no runs asks this now and then.
    fn is_stopped(&self) -> bool {
        false
    }

    /// Starts one fresh run, which goes on beside later jobs where the runner can do that.
    async fn begin(&mut self, input: Input, time_limit: Duration) -> Begun {
        let run = self.run(&Job::whole(&[input], Setting::Fresh, time_limit)).await.runs.pop();
        Box::pin(std::future::ready(run))
    }

    /// The bytes that none of its runs so far has gone past, where that can be told.
    fn most_memory(&self) -> Option<u64> {
        None
    }

    /// Tells how far judging has come, for a progress display.
    fn enter(&mut self, _: Stage) {}

    /// Tells what can be shown before the report is whole.
    fn announce(&mut self, _: News) {}
}

/// A run that is under way. There is none if the user stops it.
pub type Begun = Pin<Box<dyn Future<Output = Option<Run>>>>;

/// Some runs to make. They may go side by side, but start in order.
pub struct Job<'a> {
    pub inputs: &'a [Input],
    pub setting: Setting,
    pub time_limit: Duration,
    /// No run starts after this time on [`Batch::clock`].
    pub deadline: Option<Duration>,
    /// Whether this run, of the input with this index, makes the later ones needless.
    pub is_last: &'a (dyn Fn(usize, &Run) -> bool + Sync),
    /// For a job that decides the verdict, and so ends at its first failure: the boards passed until now.
    pub passed_before: Option<usize>,
}

impl<'a> Job<'a> {
    /// One that runs all of its inputs.
    pub fn whole(inputs: &'a [Input], setting: Setting, time_limit: Duration) -> Self {
        Self { inputs, setting, time_limit, deadline: None, is_last: &|_, _| false, passed_before: None }
    }
}

#[derive(Clone, Debug)]
pub struct Input {
    pub text: String,
    /// There are none for the user's own program.
    pub controls: Option<Controls>,
}

impl From<String> for Input {
    fn from(text: String) -> Self {
        Self { text, controls: None }
    }
}

impl Input {
    /// Its controls, as the helpers read them from `MARBLES_CONTROLS`.
    pub fn controls_line(&self) -> String {
        let Some(Controls { most_statements, switches }) = &self.controls else { return String::new() };
        switches.iter().fold(most_statements.to_string(), |line, switch| format!("{line} {switch}"))
    }
}

/// How a rewritten copy is to run.
#[derive(Clone, Debug)]
pub struct Controls {
    /// It stops after this many, since a loop may be endless.
    pub most_statements: u64,
    pub switches: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// The runner may keep the language's runtime warm from run to run.
    Quick,
    /// A new process for each run.
    Fresh,
    /// Fresh, and with standard input and output only, as on an online judge.
    WithoutFiles,
}

pub struct Batch {
    /// The runs of the first inputs: all, or up to the one that ended the job, or those in time.
    pub runs: Vec<Run>,
    /// The time since the runner started.
    pub clock: Duration,
    /// The user wants to stop, or the runner cannot go on.
    pub is_stopped: bool,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
    pub time: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    Signalled(Signal),
    OutOfTime,
    OutOfMemory,
    Flooded(Stream),
}

/// Why the system ended a program: a Unix signal, or Windows' exception of the same meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    BadAccess,
    StackOverflow,
    Abort,
    Arithmetic,
    IllegalInstruction,
    Killed,
    Other(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Output,
    Errors,
    OutputFile,
}

impl Stream {
    pub const fn most_bytes(self) -> u64 {
        match self {
            Self::Output | Self::OutputFile => 8 << 20,
            // Online judges ignore standard error, so it may take more.
            Self::Errors => 64 << 20,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    /// Resident bytes, of the process and its descendants together.
    pub memory: u64,
}
