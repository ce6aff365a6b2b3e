//! The lab: asks the runner for runs, and remembers every trial.

use std::hash::Hash;
use std::pin::Pin;
use std::time::Duration;

use indexmap::{IndexMap, IndexSet};

use super::{Form, Input, Job, LOWERED_LIMIT, Limits, News, Run, Runner, Setting, Stage, Trial};
use crate::board::Board;
use crate::problem::{Problem, TiltInput};
use crate::solve::Solver;

/// Each stage of explaining runs a set number of boards. For a very slow program this time ends it.
const LAST_STOP: Duration = Duration::from_secs(10);

/// A trial that is under way. There is none if the user stops it.
pub type Pending = Pin<Box<dyn Future<Output = Option<Trial>>>>;

/// What a program is tried on: a board, or for the exercise a board with its tilts.
pub trait Test: Clone + Eq + Hash + Sync {
    fn input(&self, form: Form) -> String;

    fn trial(&self, most_tilts: usize, problem: Problem, form: Form, run: &Run) -> Trial;
}

impl Test for Board {
    fn input(&self, form: Form) -> String {
        form.input(self)
    }

    fn trial(&self, most_tilts: usize, problem: Problem, form: Form, run: &Run) -> Trial {
        Trial::within(most_tilts, problem, form, self.clone(), run)
    }
}

impl Test for TiltInput {
    fn input(&self, _: Form) -> String {
        self.to_string()
    }

    fn trial(&self, _: usize, _: Problem, _: Form, run: &Run) -> Trial {
        Trial::of_tilt_input(self, run)
    }
}

pub struct Lab<'a, R, T = Board> {
    runner: &'a mut R,
    pub problem: Problem,
    /// The problem's limit on tilts, or that of a copy in which it is lowered.
    pub most_tilts: usize,
    pub limits: Limits,
    pub form: Form,
    pub setting: Setting,
    pub trials: IndexMap<T, Trial>,
    /// The runner's clock, as of its latest batch.
    pub clock: Duration,
    pub is_stopped: bool,
    /// How many runs may meet a limit in each stage of explaining.
    pub patience: usize,
    stopped_runs: usize,
    pub has_met_the_clock: bool,
}

/// How much time some runs may take.
#[derive(Clone, Copy)]
pub struct Pace {
    pub limit: Duration,
    /// No run starts after this time on the runner's clock.
    pub deadline: Option<Duration>,
    /// Nor once this many of the lab's runs have met a limit.
    most_stopped: usize,
    is_for_the_verdict: bool,
}

impl Pace {
    pub const fn of(limit: Duration, deadline: Option<Duration>) -> Self {
        Self { limit, deadline, most_stopped: usize::MAX, is_for_the_verdict: false }
    }

    pub const fn until(self, deadline: Duration) -> Self {
        Self { deadline: Some(deadline), ..self }
    }

    const fn is_explaining(self) -> bool {
        self.most_stopped < usize::MAX
    }
}

impl<'a, R: Runner, T: Test> Lab<'a, R, T> {
    pub fn new(runner: &'a mut R, problem: Problem, limits: Limits, form: Form) -> Self {
        let setting = if runner.has_shortcut() { Setting::Quick } else { Setting::Fresh };
        Self {
            runner,
            problem,
            most_tilts: problem.most_tilts(),
            limits,
            form,
            setting,
            trials: IndexMap::new(),
            clock: Duration::ZERO,
            is_stopped: false,
            patience: 3,
            stopped_runs: 0,
            has_met_the_clock: false,
        }
    }

    pub fn solver(&self) -> Solver {
        Solver::new().limit(self.problem.limit().map(|_| self.most_tilts))
    }

    /// Reads the runner's clock, which has been going since the judgement began.
    pub async fn now(&mut self) -> Duration {
        self.clock = self.runner.run(&Job::whole(&[], self.setting, Duration::ZERO)).await.clock;
        self.clock
    }

    pub fn is_lowered(&self) -> bool {
        self.most_tilts < self.problem.most_tilts()
    }

    pub fn is_asked_to_stop(&self) -> bool {
        self.runner.is_stopped()
    }

    pub fn announce(&mut self, news: News) {
        self.runner.announce(news);
    }

    /// Whether the program's own work, apart from starting, makes some hundreds of runs take many seconds.
    pub fn are_runs_dear(&self) -> bool {
        const DEAR: Duration = Duration::from_millis(12);
        /// A runtime's first runs are slow, so a few tell only if they are very slow.
        const FEW: u32 = 24;
        let times = || self.answered().map(|trial| trial.time);
        let (quickest, count) = (times().min().unwrap_or_default(), times().count().try_into().unwrap_or(u32::MAX));
        let work: Duration = times().map(|time| time.saturating_sub(quickest)).sum();
        work > DEAR * count.max(FEW) + Duration::from_millis(150)
    }

    /// The time after which a run is unlike all that have ended.
    pub fn far_longer(&self) -> Duration {
        let slowest = self.trials.values().filter(|trial| !trial.was_stopped()).map(|trial| trial.time).max();
        (8 * slowest.unwrap_or_default()).max(Duration::from_millis(500))
    }

    pub fn enter(&mut self, stage: Stage) {
        self.runner.enter(stage);
    }

    pub fn is_out_of_time(&self, pace: Pace) -> bool {
        self.is_stopped
            || self.stopped_runs >= pace.most_stopped
            || pace.deadline.is_some_and(|deadline| self.clock >= deadline)
    }

    /// The pace for runs that decide a verdict.
    pub const fn judging_pace(&self) -> Pace {
        Pace::of(self.limits.time, None)
    }

    /// The pace for runs that only explain a verdict: a board that takes far longer than any so
    /// far is not worth the wait.
    pub fn explaining_pace(&self) -> Pace {
        let finished = self.trials.values().filter(|trial| trial.has_ended_late || !trial.was_stopped());
        let limit = ample_for(finished, Duration::from_millis(500)).min(LAST_STOP.max(self.limits.time));
        Pace { most_stopped: self.stopped_runs + self.patience, ..Pace::of(limit, Some(self.clock + LAST_STOP)) }
    }

    pub fn answered(&self) -> impl Iterator<Item = &Trial> + Clone {
        self.trials.values().filter(|trial| trial.has_answered())
    }

    pub async fn run_all(&mut self, tests: &[T], pace: Pace) {
        self.find(tests, pace, |_, _| false).await;
    }

    pub async fn first_to_fail(&mut self, tests: &[T], pace: Pace) -> Option<(T, Trial)> {
        self.find(tests, Pace { is_for_the_verdict: true, ..pace }, |_, trial| trial.failure.is_some()).await
    }

    /// The first of the tests that `is_wanted`, with its trial. Known ones are not run again.
    pub async fn find(
        &mut self,
        tests: &[T],
        pace: Pace,
        is_wanted: impl Fn(&T, &Trial) -> bool + Sync,
    ) -> Option<(T, Trial)> {
        let first_wanted = |trials: &IndexMap<T, Trial>| {
            tests.iter().position(|test| trials.get(test).is_some_and(|trial| is_wanted(test, trial)))
        };
        let end = first_wanted(&self.trials).unwrap_or(tests.len());
        let unknown: IndexSet<&T> = tests[..end].iter().filter(|it| !self.trials.contains_key(*it)).collect();
        let unknown: Vec<T> = unknown.into_iter().cloned().collect();
        let mut left = &unknown[..];
        while !left.is_empty() {
            let is_last =
                |test: &T, trial: &Trial| is_wanted(test, trial) || pace.is_explaining() && trial.was_stopped();
            let trials = self.try_each(left, self.setting, pace, is_last).await;
            let run = left.split_off(..trials.len()).unwrap_or_default();
            let is_done = run.last().zip(trials.last()).is_none_or(|(test, trial)| is_wanted(test, trial));
            self.stopped_runs += trials.iter().filter(|trial| trial.was_stopped()).count();
            self.trials.extend(run.iter().cloned().zip(trials));
            if is_done {
                break;
            }
        }
        self.has_met_the_clock |= pace.is_explaining() && !left.is_empty() && pace.deadline <= Some(self.clock);
        first_wanted(&self.trials).map(|it| (tests[it].clone(), self.trials[&tests[it]].clone()))
    }

    /// Runs one test with nothing beside it, and does not remember the trial.
    pub async fn try_alone(&mut self, test: &T, setting: Setting, limit: Duration) -> Option<Trial> {
        self.try_each(std::slice::from_ref(test), setting, Pace::of(limit, None), |_, _| false).await.pop()
    }

    /// Runs tests up to the first that `is_last`, and does not remember the trials.
    pub async fn try_each(
        &mut self,
        tests: &[T],
        setting: Setting,
        pace: Pace,
        is_last: impl Fn(&T, &Trial) -> bool + Sync,
    ) -> Vec<Trial> {
        if tests.is_empty() || self.is_out_of_time(pace) {
            return Vec::new();
        }
        let (problem, most_tilts, form) = (self.problem, self.most_tilts, self.form);
        let trial = |index: usize, run: &Run| tests[index].trial(most_tilts, problem, form, run);
        let inputs: Vec<Input> = tests.iter().map(|test| test.input(form).into()).collect();
        let is_last = |index, run: &Run| is_last(&tests[index], &trial(index, run));
        let passed_before =
            pace.is_for_the_verdict.then(|| self.trials.values().filter(|trial| trial.failure.is_none()).count());
        let job = Job {
            deadline: pace.deadline,
            is_last: &is_last,
            passed_before,
            ..Job::whole(&inputs, setting, pace.limit)
        };
        let batch = self.runner.run(&job).await;
        self.clock = batch.clock;
        self.is_stopped |= batch.is_stopped;
        batch.runs.iter().enumerate().map(|(index, run)| trial(index, run)).collect()
    }
}

impl<R: Runner> Lab<'_, R> {
    /// A lab for a copy with the lowered limit, which goes on from these trials.
    pub fn beside<'b, C: Runner>(&self, copy: &'b mut C, trials: IndexMap<Board, Trial>) -> Lab<'b, C> {
        let lab = Lab::new(copy, self.problem, self.limits, self.form);
        let setting = if self.setting == Setting::Quick { lab.setting } else { self.setting };
        Lab { most_tilts: LOWERED_LIMIT, setting, trials, clock: self.clock, ..lab }
    }

    /// Starts a fresh run with the whole time limit, and does not remember the trial.
    pub async fn begin(&mut self, board: &Board) -> Pending {
        let (problem, form, board) = (self.problem, self.form, board.clone());
        let begun = self.runner.begin(form.input(&board).into(), self.limits.time).await;
        Box::pin(async move { Some(Trial::new(problem, form, board, &begun.await?)) })
    }
}

/// A few times the slowest of some trials, and a margin for the machine's own delays.
fn ample_for<'a>(trials: impl Iterator<Item = &'a Trial>, margin: Duration) -> Duration {
    4 * trials.map(|trial| trial.time).max().unwrap_or_default() + margin
}
