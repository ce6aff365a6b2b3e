//! The lab: asks the runner for runs, and remembers every trial.

use std::time::Duration;

use indexmap::{IndexMap, IndexSet};

use super::{Form, Input, Job, Limits, Run, Runner, Setting, Stage, Trial};
use crate::board::Board;
use crate::problem::Problem;

/// Each stage of explaining runs a set number of boards. For a very slow program this time ends it.
const LAST_STOP: Duration = Duration::from_secs(10);

pub struct Lab<'a, R> {
    runner: &'a mut R,
    pub problem: Problem,
    pub limits: Limits,
    pub form: Form,
    pub setting: Setting,
    pub trials: IndexMap<Board, Trial>,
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
}

impl Pace {
    pub const fn of(limit: Duration, deadline: Option<Duration>) -> Self {
        Self { limit, deadline, most_stopped: usize::MAX }
    }

    const fn is_explaining(self) -> bool {
        self.most_stopped < usize::MAX
    }
}

impl<'a, R: Runner> Lab<'a, R> {
    pub fn new(runner: &'a mut R, problem: Problem, limits: Limits, form: Form) -> Self {
        let setting = if runner.has_shortcut() { Setting::Quick } else { Setting::Fresh };
        Self {
            runner,
            problem,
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
        Pace { limit, deadline: Some(self.clock + LAST_STOP), most_stopped: self.stopped_runs + self.patience }
    }

    /// The pace for runs that count towards a score: the full limit, until the program has met a limit.
    pub fn scoring_pace(&self) -> Pace {
        if !self.trials.values().any(Trial::was_stopped) {
            return self.judging_pace();
        }
        Pace::of(ample_for(self.answered(), Duration::from_millis(200)).min(self.limits.time), None)
    }

    pub fn answered(&self) -> impl Iterator<Item = &Trial> + Clone {
        self.trials.values().filter(|trial| trial.has_answered())
    }

    pub async fn run_all(&mut self, boards: &[Board], pace: Pace) {
        self.find(boards, pace, |_| false).await;
    }

    /// The first trial, in the order of `boards`, that `is_wanted`. Known boards are not run again.
    pub async fn find(
        &mut self,
        boards: &[Board],
        pace: Pace,
        is_wanted: impl Fn(&Trial) -> bool + Sync,
    ) -> Option<Trial> {
        let is_known_and_wanted = |board: &Board| self.trials.get(board).is_some_and(&is_wanted);
        let end = boards.iter().position(is_known_and_wanted).unwrap_or(boards.len());
        let unknown: IndexSet<&Board> = boards[..end].iter().filter(|it| !self.trials.contains_key(*it)).collect();
        let unknown: Vec<Board> = unknown.into_iter().cloned().collect();
        let mut left = &unknown[..];
        while !left.is_empty() {
            let is_last = |trial: &Trial| is_wanted(trial) || pace.is_explaining() && trial.was_stopped();
            let trials = self.try_boards(left, self.setting, pace, is_last).await;
            left = &left[trials.len()..];
            let is_done = trials.last().is_none_or(&is_wanted);
            self.stopped_runs += trials.iter().filter(|trial| trial.was_stopped()).count();
            self.trials.extend(trials.into_iter().map(|trial| (trial.board.clone(), trial)));
            if is_done {
                break;
            }
        }
        self.has_met_the_clock |= pace.is_explaining() && !left.is_empty() && pace.deadline <= Some(self.clock);
        boards.iter().filter_map(|board| self.trials.get(board)).find(|trial| is_wanted(trial)).cloned()
    }

    /// Runs one board with nothing beside it, and does not remember the trial.
    pub async fn try_alone(&mut self, board: &Board, setting: Setting, limit: Duration) -> Option<Trial> {
        let pace = Pace::of(limit, None);
        self.try_boards(std::slice::from_ref(board), setting, pace, |_| false).await.pop()
    }

    /// Runs boards up to the first trial that `is_last`, and does not remember the trials.
    pub async fn try_boards(
        &mut self,
        boards: &[Board],
        setting: Setting,
        pace: Pace,
        is_last: impl Fn(&Trial) -> bool + Sync,
    ) -> Vec<Trial> {
        if boards.is_empty() || self.is_out_of_time(pace) {
            return Vec::new();
        }
        let (problem, form) = (self.problem, self.form);
        let trial = |index: usize, run: &Run| Trial::new(problem, form, boards[index].clone(), run);
        let inputs: Vec<Input> = boards.iter().map(|board| form.input(board).into()).collect();
        let is_last = |index, run: &Run| is_last(&trial(index, run));
        let job = Job { inputs: &inputs, setting, time_limit: pace.limit, deadline: pace.deadline, is_last: &is_last };
        let batch = self.runner.run(&job).await;
        self.clock = batch.clock;
        self.is_stopped |= batch.is_stopped;
        batch.runs.iter().enumerate().map(|(index, run)| trial(index, run)).collect()
    }
}

/// A few times the slowest of some trials, and a margin for the machine's own delays.
fn ample_for<'a>(trials: impl Iterator<Item = &'a Trial>, margin: Duration) -> Duration {
    4 * trials.map(|trial| trial.time).max().unwrap_or_default() + margin
}
