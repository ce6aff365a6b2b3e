//! The judge's runner in a browser: it hands one input after another to the page's sandbox.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use super::{from_script, to_script};
use crate::judge::{Batch, Ending, Job, Limitation, Run, Runner, Setting, Signal, Stage, Stream};
use crate::messages::{self, Locale};
use crate::submission::files;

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
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// The progress display is told of new runs no more often than this.
const BETWEEN_REPORTS: Duration = Duration::from_millis(100);

/// What all the builds and runs of one judgement share.
pub struct Sandbox {
    host: Host,
    memory: u64,
    started: f64,
    state: RefCell<State>,
}

struct State {
    stage: Stage,
    runs: usize,
    next_report: Duration,
    is_stopped: bool,
    /// The inputs on which the user's own text met a limit of the browser's.
    limitations: Vec<(String, Limitation)>,
}

#[derive(Deserialize)]
pub struct Built {
    /// There is none if it does not build.
    pub program: Option<u32>,
    pub said: String,
}

#[derive(Deserialize)]
struct Ran {
    ending: End,
    output: String,
    errors: String,
    milliseconds: f64,
}

#[derive(Deserialize)]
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
    pub fn new(host: Host, memory: u64) -> Rc<Self> {
        let state = State {
            stage: Stage::Building,
            runs: 0,
            next_report: Duration::ZERO,
            is_stopped: false,
            limitations: Vec::new(),
        };
        Rc::new(Self { host, memory, started: now(), state: RefCell::new(state) })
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

    pub fn limitation_on(&self, input: &str) -> Option<Limitation> {
        self.state.borrow().limitations.iter().find(|(text, _)| text == input).map(|(_, met)| met.clone())
    }

    pub fn enter(&self, stage: Stage) {
        self.state.borrow_mut().stage = stage;
        self.show_progress();
    }

    pub async fn build(&self, order: &Value) -> Option<Built> {
        self.unless_stopped(from_script(&self.host.build(to_script(order)).await))
    }

    fn unless_stopped<T>(&self, answer: Option<T>) -> Option<T> {
        self.state.borrow_mut().is_stopped |= answer.is_none();
        answer
    }

    fn count_run(&self) {
        self.state.borrow_mut().runs += 1;
        if self.clock() >= self.state.borrow().next_report {
            self.show_progress();
        }
    }

    fn show_progress(&self) {
        self.state.borrow_mut().next_report = self.clock() + BETWEEN_REPORTS;
        let State { stage, runs, .. } = *self.state.borrow();
        let texts = Locale::ALL.map(|locale| (locale.code(), messages::judge::stage(locale, stage, runs)));
        self.host.progress(to_script(&texts.into_iter().collect()));
    }
}

#[derive(Clone)]
pub struct Program {
    pub sandbox: Rc<Sandbox>,
    pub number: u32,
    /// A new worker takes so little time that a failure can be confirmed in one.
    pub can_start_afresh: bool,
    /// The name of the copy and of the user's file, for crash texts.
    pub names: (&'static str, String),
    pub is_original: bool,
}

impl Program {
    async fn run_one(&self, job: &Job<'_>, index: usize) -> Option<Run> {
        let (sandbox, input) = (&self.sandbox, &job.inputs[index]);
        let request = json!({
            "program": self.number,
            "input": input.text,
            "controls": input.controls_line(),
            "isFresh": self.can_start_afresh && job.setting != Setting::Quick,
            "hasFiles": job.setting != Setting::WithoutFiles,
            "files": { "standardInput": files::STANDARD_INPUT, "input": files::INPUT, "output": files::OUTPUT },
            "milliseconds": job.time_limit.as_secs_f64() * 1000.0,
            "memory": sandbox.memory,
            "mostOutput": Stream::Output.most_bytes(),
            "mostErrors": Stream::Errors.most_bytes(),
        });
        let ran: Ran = sandbox.unless_stopped(from_script(&sandbox.host.run(to_script(&request)).await))?;
        let errors = ran.errors.replace(self.names.0, &self.names.1);
        let limitation = match ran.ending {
            End::StackOverflow => Some(Limitation::Stack),
            End::Lacks => Some(Limitation::Lacks(errors.trim_end().lines().last().unwrap_or_default().into())),
            _ => None,
        };
        if let Some(met) = limitation.filter(|_| self.is_original) {
            sandbox.state.borrow_mut().limitations.push((input.text.clone(), met));
        }
        sandbox.count_run();
        let time = Duration::try_from_secs_f64(ran.milliseconds / 1000.0).unwrap_or_default();
        Some(Run { ending: ran.ending.into(), output: ran.output, errors, time })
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
        let mut runs = Vec::new();
        while runs.len() < job.inputs.len() && job.deadline.is_none_or(|deadline| self.sandbox.clock() < deadline) {
            let Some(run) = self.run_one(job, runs.len()).await else { break };
            let is_last = (job.is_last)(runs.len(), &run);
            runs.push(run);
            if is_last {
                break;
            }
        }
        Batch { runs, clock: self.sandbox.clock(), is_stopped: self.sandbox.is_stopped() }
    }

    fn has_shortcut(&self) -> bool {
        self.can_start_afresh
    }

    fn enter(&mut self, stage: Stage) {
        self.sandbox.enter(stage);
    }
}
