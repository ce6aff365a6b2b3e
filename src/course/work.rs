//! What an accepted program spends: time, memory, and tilts.

use std::time::Duration;

use crate::explain::Effort;
use crate::judge::{Examination, Runner};

#[derive(Clone, Debug, Default)]
pub struct Work {
    /// There is none while the suite is still running.
    pub slowest: Option<Duration>,
    /// No run used more bytes than this. It is not known everywhere.
    pub most_memory: Option<u64>,
    /// There is none if the search could not be followed.
    pub effort: Option<Effort>,
}

impl Work {
    pub fn of(examination: &Examination, runner: &impl Runner, effort: Option<Effort>) -> Self {
        let slowest = examination.trials.iter().map(|trial| trial.time).max();
        Self { slowest, most_memory: runner.most_memory(), effort }
    }
}
