//! Everything in judging that needs an operating system: building, running and timing.

mod class;
mod command;
mod machine;
mod process;
mod program;
mod scratch;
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
use crate::judge::{self, Ending, Finding, Fix, Hunt, Job, Limits, Plan, Report, Runner, Setting, Trial};
use crate::problem::Problem;
use crate::source::{self, Comments, Source, Submission, language};
pub use class::judge_all;
use machine::{Context, Machine};
pub use process::{release_freed_memory, watch_for_interrupts};
use program::Program;
pub use status::Status;
use toolchains::{BuildError, Toolchain};
use workshop::Shop;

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
    pub problem: Problem,
    /// Official boards to try first.
    pub boards: Vec<Board>,
    pub hunt: Hunt,
    /// Limits in place of the language's own.
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    pub threads: usize,
    pub wants_fix: bool,
    pub wants_score: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum HostError {
    #[error("no working {}", .0.language.name)]
    NoToolchain(&'static Toolchain),
    #[error("no command {0}")]
    NoCommand(PathBuf),
    #[error("no scratch folder in {0}")]
    NoScratch(PathBuf, #[source] io::Error),
    #[error("the judge itself failed")]
    Panicked,
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub fn judge(request: &Request, status: &Arc<Status>) -> Result<Report, HostError> {
    let language = match &request.subject {
        Subject::Source(submission) => Some(submission.language),
        Subject::Command(name, _) => Toolchain::of_runtime(name).map(|toolchain| toolchain.language),
    };
    let usual = language.map_or(language::NATIVE_LIMITS, |language| language.limits);
    let limits =
        Limits { time: request.time_limit.unwrap_or(usual.time), memory: request.memory_limit.unwrap_or(usual.memory) };
    let plan = Plan {
        problem: request.problem,
        limits,
        boards: request.boards.clone(),
        hunt: request.hunt,
        wants_score: request.wants_score,
    };
    let context = Context::new(limits, request.threads, status.clone())?;

    let mut report = match &request.subject {
        Subject::Source(submission) => {
            pollster::block_on(judge_source(submission, &plan, &context, request.wants_fix))?
        }
        Subject::Command(name, arguments) => {
            let mut machine = Machine::new(command::program(name, arguments)?, context.clone());
            let mut report = pollster::block_on(judge::examine(&mut machine, &plan));
            source::obstacles::note(&mut report, "", Comments::Slashes, &[], &[]);
            report.inspection.fix = request.wants_fix.then_some(Fix::NotPossible);
            report
        }
    };
    report.is_partial |= status.is_interrupted();
    context.take_error().map_or(Ok(report), |error| Err(error.into()))
}

async fn judge_source(
    submission: &Arc<Submission>,
    plan: &Plan,
    context: &Arc<Context>,
    wants_fix: bool,
) -> Result<Report, HostError> {
    let mut shop = Shop::new(submission.clone(), context.clone());
    let mut programs = match shop.build_original() {
        Ok(programs) => programs.into_iter(),
        Err(BuildError::Host(error)) => return Err(error),
        Err(BuildError::Interrupted) => return Ok(Report::new(plan, Finding::Nothing)),
        Err(BuildError::Failed(failure)) => return Ok(Report::new(plan, Finding::DoesNotBuild(failure))),
    };
    let mut program = programs.next().expect("a build gives a program");
    let mut report = judge::examine(&mut Machine::new(program.clone(), context.clone()), plan).await;
    if let Some(spare) = programs.next()
        && survives_under(&spare, &report, context).await
    {
        program = spare;
        report = judge::examine(&mut Machine::new(program.clone(), context.clone()), plan).await;
    }
    shop.settle_on(&program);

    report.notes.extend(program.notes);
    let source = Source {
        name: &submission.name,
        text: &submission.text,
        language: submission.language,
        is_cpp: program.recipe.standard.is_some(),
        obstacles: &program.obstacles,
    };
    source::inspect(&mut shop, &source, &mut report, wants_fix).await;
    if let Some(Fix::Found { text }) = &report.inspection.fix {
        report.inspection.patch = submission.patch(text);
    }
    Ok(report)
}

/// Whether a board on which the program crashed goes without a crash under another interpreter.
async fn survives_under(spare: &Program, report: &Report, context: &Arc<Context>) -> bool {
    let Some(crash) = report.trials.iter().find(|trial| Trial::has_crashed(trial)) else { return false };
    let inputs = [report.form.input(&crash.board).into()];
    let time_limit = report.limits.time;
    let job = Job { inputs: &inputs, setting: Setting::Fresh, time_limit, deadline: None, is_last: &|_, _| false };
    let batch = Machine::new(spare.clone(), context.clone()).run(&job).await;
    batch.runs.first().is_some_and(|run| run.ending == Ending::Exited(0))
}
