//! The judge's runner in a browser: it hands inputs to the page's sandbox, a few at a time.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use futures_util::future::join_all;
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};

use super::tryout::Printed;
use super::workshop::BuildOrder;
use super::{InBothLanguages, from_script, judgement, to_script};
use crate::course::Tell;
use crate::judge::{
    Batch, Begun, Ending, Input, Job, Limitation, News, Progress, Run, Runner, Schedule, Setting, Signal, Stage, Stream,
};
use crate::messages;
use crate::submission::{Submission, files};

#[wasm_bindgen]
extern "C" {
    /// The page's side. Each call gives `null` once the visitor has pressed Stop.
    #[wasm_bindgen(typescript_type = "Host")]
    pub type Host;
    #[wasm_bindgen(method)]
    async fn build(this: &Host, order: JsValue) -> JsValue;
    #[wasm_bindgen(method)]
    async fn run(this: &Host, request: JsValue) -> JsValue;
    #[wasm_bindgen(method)]
    fn progress(this: &Host, texts: JsValue);
    #[wasm_bindgen(method)]
    fn announce(this: &Host, news: JsValue);
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// The progress display is told of new runs no more often than this.
const BETWEEN_REPORTS: Duration = Duration::from_millis(100);

/// What all the builds and runs of one judgement share.
pub struct Sandbox {
    host: Host,
    pub submission: Submission,
    memory: u64,
    /// How many runs go side by side.
    lanes: usize,
    /// How much of the news is told.
    tell: Tell,
    started: f64,
    state: RefCell<State>,
}

struct State {
    progress: Progress,
    next_report: Duration,
    is_stopped: bool,
    /// The inputs on which the user's own text met a limit of the browser's.
    limitations: Vec<(String, Limitation)>,
    /// Of the user's own text.
    most_memory: Option<u64>,
    /// Every run, once [`Sandbox::keep_output`] has asked for that.
    printed: Option<Vec<Printed>>,
}

#[derive(Deserialize, Tsify)]
pub struct Built {
    /// There is none if it does not build.
    #[tsify(optional)]
    pub program: Option<u32>,
    pub said: String,
}

/// One run.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct RunRequest<'a> {
    program: u32,
    input: &'a str,
    controls: String,
    /// It must have a new worker.
    is_fresh: bool,
    /// What it prints is passed on at once, since a program that hangs is ended with its worker.
    is_echoed: bool,
    /// Any file that the program opens is the board, or its output.
    has_files: bool,
    files: FileNames,
    milliseconds: f64,
    memory: u64,
    most_output: u64,
    most_errors: u64,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct FileNames {
    standard_input: &'static str,
    input: &'static str,
    output: &'static str,
}

#[derive(Deserialize, Tsify)]
struct Ran {
    #[tsify(type = "Ending")]
    ending: End,
    output: String,
    errors: String,
    milliseconds: f64,
    /// A runtime that can tell gives the memory that it has grown to.
    #[tsify(optional)]
    bytes: Option<u64>,
}

#[derive(Deserialize, Tsify)]
#[tsify(rename = "Ending")]
#[serde(rename_all = "kebab-case")]
enum End {
    Exit(i32),
    /// The program needs what the runtime does not have.
    Lacks,
    BadAccess,
    StackOverflow,
    Abort,
    Arithmetic,
    Time,
    Memory,
    OutputFlood,
    ErrorsFlood,
    FileFlood,
}

impl Sandbox {
    pub fn tell_of(&self, news: &impl Serialize) {
        self.host.announce(to_script(news));
    }

    pub fn new(host: Host, submission: Submission, lanes: usize, tell: Tell) -> Rc<Self> {
        let state = State {
            progress: Progress::START,
            next_report: Duration::ZERO,
            is_stopped: false,
            limitations: Vec::new(),
            most_memory: None,
            printed: None,
        };
        let memory = submission.language.limits.memory;
        Rc::new(Self { host, submission, memory, lanes, tell, started: now(), state: RefCell::new(state) })
    }

    pub fn clock(&self) -> Duration {
        Duration::from_secs_f64((now() - self.started) / 1000.0)
    }

    pub const fn memory(&self) -> u64 {
        self.memory
    }

    pub fn is_stopped(&self) -> bool {
        self.state.borrow().is_stopped
    }

    /// An input of the exercise goes on after its board.
    pub fn limitation_on(&self, input: &str) -> Option<Limitation> {
        self.state.borrow().limitations.iter().find(|(text, _)| text.starts_with(input)).map(|(_, met)| met.clone())
    }

    /// From now on, what each run prints is kept.
    pub fn keep_output(&self) {
        self.state.borrow_mut().printed = Some(Vec::new());
    }

    pub fn take_output(&self) -> Vec<Printed> {
        self.state.borrow_mut().printed.take().unwrap_or_default()
    }

    pub fn enter(&self, stage: Stage) {
        self.state.borrow_mut().progress.enter(stage);
        self.show_progress();
    }

    pub async fn build(&self, order: &BuildOrder<'_>) -> Option<Built> {
        self.unless_stopped(from_script(&self.host.build(to_script(order)).await))
    }

    fn unless_stopped<T>(&self, answer: Option<T>) -> Option<T> {
        self.state.borrow_mut().is_stopped |= answer.is_none();
        answer
    }

    fn count_run(&self, passed: Option<usize>) {
        let is_the_first = self.state.borrow().progress.passed == 0;
        self.state.borrow_mut().progress.count_run(passed);
        if is_the_first || self.clock() >= self.state.borrow().next_report {
            self.show_progress();
        }
    }

    fn show_progress(&self) {
        self.state.borrow_mut().next_report = self.clock() + BETWEEN_REPORTS;
        let progress = self.state.borrow().progress;
        self.host.progress(to_script(&InBothLanguages::of(|locale| messages::judge::progress(locale, progress))));
    }
}

#[derive(Clone)]
pub struct Program {
    pub sandbox: Rc<Sandbox>,
    pub number: u32,
    /// A new worker takes so little time that a failure can be confirmed in one.
    pub can_start_afresh: bool,
    /// The name of the copy and of the user's file, for crash texts.
    pub names: (String, String),
    pub is_original: bool,
    /// The bytes that are kept for its stack, used or not.
    pub set_aside: u64,
}

impl Program {
    async fn run_one(&self, job: &Job<'_>, index: usize) -> Option<Run> {
        let (sandbox, input) = (&self.sandbox, &job.inputs[index]);
        let request = RunRequest {
            program: self.number,
            input: &input.text,
            controls: input.controls_line(),
            is_fresh: self.can_start_afresh && job.setting != Setting::Quick,
            is_echoed: self.is_original && job.setting == Setting::Fresh,
            has_files: job.setting != Setting::WithoutFiles,
            files: FileNames { standard_input: files::STANDARD_INPUT, input: files::INPUT, output: files::OUTPUT },
            milliseconds: job.time_limit.as_secs_f64() * 1000.0,
            memory: sandbox.memory,
            most_output: Stream::Output.most_bytes(),
            most_errors: Stream::Errors.most_bytes(),
        };
        let ran: Ran = sandbox.unless_stopped(from_script(&sandbox.host.run(to_script(&request)).await))?;
        // The flag is ours, and libc++ names it when it throws.
        let errors = ran.errors.replace(&self.names.0, &self.names.1).replace(" in -fno-exceptions mode", "");
        let limitation = match ran.ending {
            End::StackOverflow => Some(Limitation::Stack),
            End::Lacks => Some(Limitation::Lacks(errors.trim_end().lines().last().unwrap_or_default().into())),
            _ => None,
        };
        if let Some(met) = limitation.filter(|_| self.is_original) {
            sandbox.state.borrow_mut().limitations.push((input.text.clone(), met));
        }
        if self.is_original {
            let most_memory = &mut sandbox.state.borrow_mut().most_memory;
            *most_memory = ran.bytes.map(|bytes| bytes.saturating_sub(self.set_aside)).max(*most_memory);
        }
        let time = Duration::try_from_secs_f64(ran.milliseconds / 1000.0).unwrap_or_default();
        let run = Run { ending: ran.ending.into(), output: ran.output, errors, time };
        if let Some(printed) = &mut sandbox.state.borrow_mut().printed {
            printed.push(Printed::of(&input.text, &run));
        }
        Some(run)
    }
}

impl From<End> for Ending {
    fn from(end: End) -> Self {
        match end {
            End::Exit(code) => Self::Exited(code),
            End::Lacks => Self::Exited(1),
            End::BadAccess => Self::Signalled(Signal::BadAccess),
            End::StackOverflow => Self::Signalled(Signal::StackOverflow),
            End::Abort => Self::Signalled(Signal::Abort),
            End::Arithmetic => Self::Signalled(Signal::Arithmetic),
            End::Time => Self::OutOfTime,
            End::Memory => Self::OutOfMemory,
            End::OutputFlood => Self::Flooded(Stream::Output),
            End::ErrorsFlood => Self::Flooded(Stream::Errors),
            End::FileFlood => Self::Flooded(Stream::OutputFile),
        }
    }
}

impl Runner for Program {
    async fn run(&mut self, job: &Job<'_>) -> Batch {
        let (schedule, sandbox) = (Schedule::new(job), &self.sandbox);
        let lane = async || {
            while let Some(index) = schedule.take(sandbox.clock()) {
                let Some(run) = self.run_one(job, index).await else { break };
                schedule.finish(index, run);
                sandbox.count_run(schedule.passed());
            }
        };
        join_all((0..sandbox.lanes).map(|_| lane())).await;
        Batch { runs: schedule.into_runs(), clock: sandbox.clock(), is_stopped: sandbox.is_stopped() }
    }

    async fn begin(&mut self, input: Input, time_limit: Duration) -> Begun {
        let own = self.clone();
        Box::pin(started(async move { own.run_one(&Job::whole(&[input], Setting::Fresh, time_limit), 0).await }))
    }

    fn announce(&mut self, news: News) {
        self.sandbox.state.borrow_mut().progress.has_failed = true;
        self.sandbox.tell_of(&judgement::News::of(&self.sandbox.submission, &news, self.sandbox.tell));
    }

    fn most_memory(&self) -> Option<u64> {
        self.sandbox.state.borrow().most_memory
    }

    fn is_stopped(&self) -> bool {
        self.sandbox.is_stopped()
    }

    fn has_shortcut(&self) -> bool {
        self.can_start_afresh
    }

    fn enter(&mut self, stage: Stage) {
        self.sandbox.enter(stage);
    }
}

/// Work that goes on whether or not it is awaited.
pub fn started<T: 'static>(work: impl Future<Output = T> + 'static) -> impl Future<Output = T> {
    let result = Rc::new(RefCell::new(None));
    let slot = result.clone();
    let promise = future_to_promise(async move {
        slot.replace(Some(work.await));
        Ok(JsValue::NULL)
    });
    async move {
        _ = JsFuture::from(promise).await;
        result.take().expect("the promise is kept once the result is in")
    }
}
