//! How many tests a program passes, for a teacher's marks.

use std::time::Duration;

use super::lab::Lab;
use super::{Failure, Runner, Trial, suite};
use crate::problem::Problem;

/// Scoring gives up once runs that met a limit have taken this long.
const MOST_WASTED: Duration = Duration::from_secs(8);
/// Ending a run and starting the runtime anew takes about this long.
const RESTART: Duration = Duration::from_millis(100);

/// The tests are the boards of the suite, and as one more, that no fresh board fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub passed: usize,
    pub total: usize,
    /// Of those not passed, how many did not get their full time, as the program had met a limit before.
    pub cut_short: usize,
}

impl Score {
    pub fn nothing(problem: Problem) -> Self {
        Self { passed: 0, total: suite::boards(problem).len() + 1, cut_short: 0 }
    }
}

pub async fn score(lab: &mut Lab<'_, impl Runner>, is_accepted: bool) -> Score {
    let mut boards = suite::boards(lab.problem);
    // A search that never ends mostly ends on boards that are won soon.
    let mut solver = lab.problem.solver();
    boards.sort_by_cached_key(|board| solver.solve(board).tilts().unwrap_or(usize::MAX));

    let mut wasted = Duration::ZERO;
    while wasted < MOST_WASTED {
        let left: Vec<_> = boards.iter().filter(|board| !lab.trials.contains_key(*board)).cloned().collect();
        let Some(stopped) = lab.find(&left, lab.scoring_pace(), Trial::was_stopped).await else { break };
        wasted += stopped.time + RESTART;
    }

    let trials = || boards.iter().filter_map(|board| lab.trials.get(board));
    let had_its_time = |trial: &&Trial| trial.failure != Some(Failure::Time) || trial.time >= lab.limits.time;
    Score {
        passed: trials().filter(|trial| trial.failure.is_none()).count() + usize::from(is_accepted),
        cut_short: boards.len() - trials().filter(had_its_time).count(),
        ..Score::nothing(lab.problem)
    }
}
