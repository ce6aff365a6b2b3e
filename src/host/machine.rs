//! The judge's runner on this computer: it shares a job's inputs among the cores.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::process::Caretaker;
use super::station::Station;
use super::{HostError, Program, Status, scratch};
use crate::judge::{Batch, Begun, Input, Job, Limits, News, Runner, Schedule, Setting, Stage};

/// What all the builds and runs of one judgement share.
pub struct Context {
    pub limits: Limits,
    pub status: Arc<Status>,
    pub threads: usize,
    started: Instant,
    most_time: Option<Duration>,
    /// The first failure of the system. It ends the judgement.
    error: Mutex<Option<HostError>>,
    // The order of these two lets no process outlive its folder.
    caretaker: Caretaker,
    pub scratch: TempDir,
}

impl Context {
    pub fn new(
        limits: Limits,
        most_time: Option<Duration>,
        threads: usize,
        status: Arc<Status>,
    ) -> Result<Arc<Self>, HostError> {
        let (scratch, caretaker) = (scratch::create()?, Caretaker::new(limits));
        Ok(Arc::new(Self {
            limits,
            status,
            threads,
            started: Instant::now(),
            most_time,
            error: Mutex::new(None),
            caretaker,
            scratch,
        }))
    }

    pub fn clock(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn fail(&self, error: HostError) {
        self.error.lock().expect("no thread panics").get_or_insert(error);
    }

    pub fn take_error(&self) -> Option<HostError> {
        self.error.lock().expect("no thread panics").take()
    }

    pub fn is_stopped(&self) -> bool {
        self.status.is_interrupted()
            || self.most_time.is_some_and(|time| self.clock() > time)
            || self.error.lock().expect("no thread panics").is_some()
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

/// Makes runs at one station for as long as the schedule has any.
fn serve(schedule: &Schedule, station: &mut Station, program: &Program, context: &Context) {
    let job = schedule.job;
    while let Some(index) = schedule.take(context.clock()).filter(|_| !context.is_stopped()) {
        let is_cancelled = || schedule.is_needless(index) || context.is_stopped();
        let limits = Limits { time: job.time_limit, ..context.limits };
        match station.run(program, &job.inputs[index], job.setting, limits, context.scratch.path(), &is_cancelled) {
            Ok(Some(run)) => {
                schedule.finish(index, run);
                context.status.count_run(schedule.passed());
            }
            Ok(None) => break,
            Err(error) => context.fail(error),
        }
    }
}

impl Runner for Machine {
    async fn run(&mut self, job: &Job<'_>) -> Batch {
        let schedule = Schedule::new(job);
        let (program, context) = (&self.program, &*self.context);
        std::thread::scope(|scope| {
            for station in self.stations.iter_mut().take(job.inputs.len()) {
                scope.spawn(|| serve(&schedule, station, program, context));
            }
        });
        context.caretaker.sweep();
        Batch { runs: schedule.into_runs(), clock: context.clock(), is_stopped: context.is_stopped() }
    }

    async fn begin(&mut self, input: Input, time_limit: Duration) -> Begun {
        let mut own = Self::new(self.program.clone(), self.context.clone());
        let run = move || pollster::block_on(own.run(&Job::whole(&[input], Setting::Fresh, time_limit))).runs.pop();
        let thread = std::thread::spawn(run);
        Box::pin(async { thread.join().expect("no thread panics") })
    }

    fn is_stopped(&self) -> bool {
        self.context.is_stopped()
    }

    fn announce(&mut self, news: News) {
        self.context.status.announce(news);
    }

    fn most_memory(&self) -> Option<u64> {
        self.stations.iter().filter_map(|station| station.most_memory).max()
    }

    fn has_shortcut(&self) -> bool {
        self.program.warm_arguments.is_some()
    }

    fn enter(&mut self, stage: Stage) {
        self.context.status.enter(stage);
    }
}
