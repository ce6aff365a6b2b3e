//! Everything in judging that needs an operating system: building, running and timing.

mod class;
mod command;
mod machine;
mod process;
mod program;
pub mod scratch;
mod station;
mod status;
pub mod toolchains;
mod workshop;

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use crate::board::Board;
use crate::course::{self, Help, Report, Tryout};
use crate::explain::{KnownRun, Recorder, Recording, Unrecorded};
use crate::judge::{Form, Hunt, Limits, Plan};
use crate::problem::{Task, TiltInput};
use crate::submission::{Submission, language};
pub use class::judge_all;
pub use machine::Context;
use machine::Machine;
pub use process::{release_freed_memory, watch_for_interrupts};
use program::Program;
pub use status::{Bulletin, Status};
use toolchains::Toolchain;
pub use workshop::Shop;

pub enum Subject {
    Source(Arc<Submission>),
    Command(PathBuf, Vec<OsString>),
}

impl Subject {
    /// The files that judging it may read, apart from the source itself.
    pub fn files(&self) -> Vec<PathBuf> {
        match self {
            Self::Command(name, arguments) => command::files(name, arguments),
            Self::Source(submission) if *submission.language == language::JAVA => {
                let siblings = submission.folder.iter().flat_map(std::fs::read_dir).flatten().flatten();
                siblings
                    .map(|entry| entry.path())
                    .filter(|path| path.extension().is_some_and(|it| it == "java"))
                    .collect()
            }
            Self::Source(_) => Vec::new(),
        }
    }
}

pub struct Request {
    pub subject: Subject,
    pub task: Task,
    /// Official boards to try first, or for the exercise, inputs.
    pub boards: Vec<Board>,
    pub tilt_inputs: Vec<TiltInput>,
    pub hunt: Hunt,
    /// Limits in place of the language's own.
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    /// The time after which the whole judgement is stopped.
    pub most_time: Option<Duration>,
    pub threads: usize,
    pub wants_fix: bool,
    /// A program that is said to be the subject, mended.
    pub answer: Option<String>,
    pub wants_score: bool,
    pub wants_causes: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum HostError {
    #[error("no working {}", .0.language.name)]
    NoToolchain(&'static Toolchain),
    #[error("no command {0}")]
    NoCommand(PathBuf),
    #[error("no scratch folder in {0}")]
    NoScratch(PathBuf, #[source] io::Error),
    #[error("no room in {0}")]
    NoRoom(PathBuf),
    #[error("the compiler failed with exit code {0}, and said nothing")]
    SilentCompiler(i32),
    #[error("the compiler was killed")]
    KilledCompiler,
    #[error("the compiler did not finish")]
    HungCompiler(Duration),
    #[error("the judge itself failed")]
    Panicked,
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Request {
    fn set_up(&self, status: &Arc<Status>) -> Result<(Plan, Arc<Context>), HostError> {
        let language = match &self.subject {
            Subject::Source(submission) => Some(submission.language),
            Subject::Command(name, _) => Toolchain::of_runtime(name).map(|toolchain| toolchain.language),
        };
        let usual = language.map_or(language::NATIVE_LIMITS, |language| language.limits);
        let limits =
            Limits { time: self.time_limit.unwrap_or(usual.time), memory: self.memory_limit.unwrap_or(usual.memory) };
        let Self { task, hunt, wants_score, wants_causes, .. } = *self;
        let plan = Plan {
            task,
            limits,
            boards: self.boards.clone(),
            tilt_inputs: self.tilt_inputs.clone(),
            hunt,
            wants_score,
            wants_causes,
        };
        Ok((plan, Context::new(limits, self.most_time, self.threads, status.clone())?))
    }
}

/// Runs the request's source on its own boards alone.
pub fn try_out(request: &Request, submission: &Arc<Submission>, status: &Arc<Status>) -> Result<Tryout, HostError> {
    let (plan, context) = request.set_up(status)?;
    let mut shop = Shop::new(submission.clone(), context.clone());
    let tryout = pollster::block_on(course::try_out(&mut shop, submission, &plan))?;
    context.take_error().map_or(Ok(tryout), Err)
}

/// Gives `each` the recording of each known run, with its place. If any is missing, it says why.
pub fn record(
    request: &Request,
    submission: &Arc<Submission>,
    status: &Arc<Status>,
    form: Form,
    known_runs: &[KnownRun],
    each: &mut dyn FnMut(usize, &Recording),
) -> Result<Option<Unrecorded>, HostError> {
    let (_, context) = request.set_up(status)?;
    let mut shop = Shop::new(submission.clone(), context.clone());
    let mut missing = None;
    match pollster::block_on(Recorder::new(&mut shop, submission, request.task, form)) {
        Err(why) => missing = Some(why),
        Ok(mut recorder) => {
            for (place, known_run) in known_runs.iter().enumerate() {
                match pollster::block_on(recorder.record(known_run)) {
                    Ok(recording) => each(place, &recording),
                    Err(why) => missing = Some(why),
                }
            }
        }
    }
    context.take_error().map_or(Ok(missing), Err)
}

pub fn judge(request: &Request, status: &Arc<Status>) -> Result<Report, HostError> {
    let (plan, context) = request.set_up(status)?;
    let mut report = match &request.subject {
        Subject::Source(submission) => {
            let mut shop = Shop::new(submission.clone(), context.clone());
            let help = Help { wants_fix: request.wants_fix, answer: request.answer.as_deref() };
            pollster::block_on(course::judge_source(&mut shop, submission, &plan, help, &|it| status.tell(it)))?
        }
        Subject::Command(name, arguments) => {
            let mut machine = Machine::new(command::program(name, arguments)?, context.clone());
            pollster::block_on(course::judge_command(&mut machine, &plan, request.wants_fix))
        }
    };
    if status.is_interrupted() {
        report.note_interruption();
    }
    report.was_capped = report.examination.is_partial && !status.is_interrupted();
    context.take_error().filter(|_| report.work.is_none()).map_or(Ok(report), Err)
}
