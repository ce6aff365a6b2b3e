//! Hands a job's inputs to whoever makes runs side by side, and puts the runs back in order.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use super::{Job, Run};

pub struct Schedule<'a> {
    pub job: &'a Job<'a>,
    state: Mutex<State>,
}

struct State {
    next: usize,
    /// The least index whose run ended the job. Later runs are dropped, so that nothing depends on
    /// which was quicker.
    last: usize,
    runs: BTreeMap<usize, Run>,
}

impl<'a> Schedule<'a> {
    pub const fn new(job: &'a Job<'a>) -> Self {
        Self { job, state: Mutex::new(State { next: 0, last: usize::MAX, runs: BTreeMap::new() }) }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("no thread panics")
    }

    /// The index of the next input to run, at this time on the runner's clock.
    pub fn take(&self, clock: Duration) -> Option<usize> {
        let mut state = self.state();
        let index = state.next;
        let is_wanted = index < self.job.inputs.len() && index <= state.last;
        state.next += 1;
        (is_wanted && self.job.deadline.is_none_or(|deadline| clock < deadline)).then_some(index)
    }

    #[cfg(feature = "cli")]
    pub fn is_needless(&self, index: usize) -> bool {
        index > self.state().last
    }

    pub fn finish(&self, index: usize, run: Run) {
        let is_last = (self.job.is_last)(index, &run);
        let mut state = self.state();
        state.runs.insert(index, run);
        if is_last {
            state.last = state.last.min(index);
        }
    }

    /// How many boards the program has passed, if the job is one that decides its verdict.
    pub fn passed(&self) -> Option<usize> {
        let state = self.state();
        Some(self.job.passed_before? + (0..state.last).take_while(|index| state.runs.contains_key(index)).count())
    }

    pub fn into_runs(self) -> Vec<Run> {
        let State { last, mut runs, .. } = self.state.into_inner().expect("no thread panics");
        (0..=last).map_while(|index| runs.remove(&index)).collect()
    }
}
