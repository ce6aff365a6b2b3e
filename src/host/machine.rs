//! The judge's runner on this computer: it shares a job's inputs among the cores.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::process::Caretaker;
use super::station::Station;
use super::{HostError, Program, Status, scratch};
use crate::judge::{Batch, Job, Limits, Run, Runner, Stage};

/// What all the builds and runs of one judgement share.
pub struct Context {
    pub limits: Limits,
    pub status: Arc<Status>,
    threads: usize,
    started: Instant,
    /// The first failure of the system. It ends the judgement.
    error: Mutex<Option<io::Error>>,
    // The order of these two lets no process outlive its folder.
    caretaker: Caretaker,
    pub scratch: TempDir,
}

impl Context {
    pub fn new(limits: Limits, threads: usize, status: Arc<Status>) -> Result<Arc<Self>, HostError> {
        let (scratch, caretaker) = (scratch::create()?, Caretaker::new(limits));
        Ok(Arc::new(Self {
            limits,
            status,
            threads,
            started: Instant::now(),
            error: Mutex::new(None),
            caretaker,
            scratch,
        }))
    }

    pub fn clock(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn take_error(&self) -> Option<io::Error> {
        self.error.lock().expect("no thread panics").take()
    }

    pub fn is_stopped(&self) -> bool {
        self.status.is_interrupted() || self.error.lock().expect("no thread panics").is_some()
    }
}

pub struct Machine {
    pub program: Program,
    stations: Vec<Station>,
    context: Arc<Context>,
}

impl Machine {
    pub fn new(program: Program, context: Arc<Context>) -> Self {
        Self { program, stations: (0..context.threads).map(|_| Station::default()).collect(), context }
    }
}

/// The inputs of a job, as the stations take them.
struct Queue<'a> {
    job: &'a Job<'a>,
    next: AtomicUsize,
    /// The least index whose run ended the job. Later runs are dropped, so that nothing depends on
    /// which station was quicker.
    last: AtomicUsize,
}

impl Queue<'_> {
    fn serve(&self, station: &mut Station, program: &Program, context: &Context) -> Vec<(usize, Run)> {
        let mut runs = Vec::new();
        while self.job.deadline.is_none_or(|deadline| context.clock() < deadline) {
            let index = self.next.fetch_add(1, Relaxed);
            let is_cancelled = || index > self.last.load(Relaxed) || context.is_stopped();
            let Some(input) = self.job.inputs.get(index).filter(|_| !is_cancelled()) else { break };
            let limits = Limits { time: self.job.time_limit, ..context.limits };
            match station.run(program, input, self.job.setting, limits, context.scratch.path(), &is_cancelled) {
                Ok(Some(run)) => {
                    context.status.count_run();
                    if (self.job.is_last)(index, &run) {
                        self.last.fetch_min(index, Relaxed);
                    }
                    runs.push((index, run));
                }
                Ok(None) => break,
                Err(error) => _ = context.error.lock().expect("no thread panics").get_or_insert(error),
            }
        }
        runs
    }
}

impl Runner for Machine {
    async fn run(&mut self, job: &Job<'_>) -> Batch {
        let queue = &Queue { job, next: AtomicUsize::new(0), last: AtomicUsize::new(usize::MAX) };
        let (program, context) = (&self.program, &*self.context);
        let mut numbered: Vec<(usize, Run)> = std::thread::scope(|scope| {
            let stations = self.stations.iter_mut().take(job.inputs.len());
            let threads: Vec<_> = stations.map(|it| scope.spawn(move || queue.serve(it, program, context))).collect();
            threads.into_iter().flat_map(|thread| thread.join().expect("no thread panics")).collect()
        });
        context.caretaker.sweep();

        numbered.sort_by_key(|(index, _)| *index);
        let last = queue.last.load(Relaxed);
        let unbroken =
            numbered.into_iter().enumerate().take_while(|(place, (index, _))| place == index && *index <= last);
        Batch {
            runs: unbroken.map(|(_, (_, run))| run).collect(),
            clock: context.clock(),
            is_stopped: context.is_stopped(),
        }
    }

    fn has_shortcut(&self) -> bool {
        self.program.warm_arguments.is_some()
    }

    fn enter(&mut self, stage: Stage) {
        self.context.status.enter(stage);
    }
}
