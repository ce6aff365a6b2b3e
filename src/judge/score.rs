//! How many tests a program passes, for a teacher's marks.

use std::time::Duration;

use super::lab::Lab;
use super::{Copies, Failure, Observation, Runner, Trial, suite};
use crate::board::Board;
use crate::problem::Problem;

/// The tests are the boards of the suite, and as one more, that no fresh board fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub passed: usize,
    pub total: usize,
    /// How many were not run, because judging was stopped.
    pub cut_short: usize,
}

impl Score {
    pub fn nothing(problem: Problem) -> Self {
        Self { passed: 0, total: suite::boards(problem).len() + 1, cut_short: 0 }
    }

    /// What it would be if every test that was not run passed.
    pub const fn at_best(self) -> usize {
        self.passed + self.cut_short
    }
}

/// Every test gets its whole time, unless it is stuck in the loop in which one has already met the limit.
pub async fn score(
    lab: &mut Lab<'_, impl Runner>,
    copies: &mut impl Copies,
    has_failed: bool,
    endless_line: Option<usize>,
) -> Score {
    let (boards, limit) = (suite::boards(lab.problem), lab.limits.time);
    // Runs that only explained were given less.
    lab.trials.retain(|_, trial| trial.failure != Some(Failure::Time) || trial.time >= limit);
    let mut stuck = Vec::new();
    if let Some(line) = endless_line {
        for board in &boards {
            if !lab.trials.contains_key(board) && !lab.is_stopped && is_stuck(lab, copies, board, line).await {
                stuck.push(board);
            }
        }
    }
    let others: Vec<Board> = boards.iter().filter(|board| !stuck.contains(board)).cloned().collect();
    lab.run_all(&others, lab.judging_pace()).await;

    let trials: Vec<&Trial> = others.iter().filter_map(|board| lab.trials.get(board)).collect();
    let passed = trials.iter().filter(|trial| trial.failure.is_none()).count();
    let has_failed = has_failed || passed < trials.len();
    Score {
        passed: passed + usize::from(!has_failed && !lab.is_stopped),
        cut_short: others.len() - trials.len() + usize::from(!has_failed && lab.is_stopped),
        ..Score::nothing(lab.problem)
    }
}

async fn is_stuck(lab: &mut Lab<'_, impl Runner>, copies: &mut impl Copies, board: &Board, line: usize) -> bool {
    const GLANCE: Duration = Duration::from_millis(100);
    match lab.try_alone(board, lab.setting, GLANCE).await {
        Some(trial) if trial.was_stopped() => {
            let endless = copies.endless(lab.form.input(board)).await;
            matches!(endless, Some(Observation::EndlessLoop { line: own, .. }) if own == line)
        }
        trial => {
            lab.trials.extend(trial.map(|trial| (board.clone(), trial)));
            false
        }
    }
}
