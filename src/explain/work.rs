//! What an accepted program spends: time, memory, and tilts.

use std::time::Duration;

use super::Workshop;
use super::bench::Bench;
use super::follow::{Effort, Follower};
use crate::dialect::Outline;
use crate::judge::{Examination, Runner, sketch};
use crate::submission::Submission;

/// The tutorial's board, and for a search that repeats nothing there, one with more ways round and no win.
const TELLING: [&str; 2] = ["..O#./.#..#/#.B../R....", "R..#./...../#.B.#/..##./.#.O."];

#[derive(Clone, Debug)]
pub struct Work {
    pub slowest: Duration,
    /// No run used more bytes than this. It is not known everywhere.
    pub most_memory: Option<u64>,
    /// There is none if the search could not be followed.
    pub effort: Option<Effort>,
}

impl Work {
    pub fn of(examination: &Examination, runner: &impl Runner, effort: Option<Effort>) -> Self {
        let slowest = examination.trials.iter().map(|trial| trial.time).max().unwrap_or_default();
        Self { slowest, most_memory: runner.most_memory(), effort }
    }
}

pub async fn effort(
    workshop: &mut impl Workshop,
    submission: &Submission,
    outline: &Outline<'_>,
    examination: &Examination,
) -> Option<Effort> {
    let mut bench = Bench::with_edits(workshop, submission, outline, examination, Vec::new()).await?;
    let follower = Follower::calibrate(&mut bench, &[]).await?;
    let [small, larger] = TELLING.map(sketch::from_inside);
    let first = follower.effort(&mut bench, &small).await;
    if first.as_ref().is_some_and(|it| !it.is_good()) {
        return first;
    }
    match follower.effort(&mut bench, &larger).await {
        Some(second) if !second.is_good() => Some(second),
        // One easy board is too little to call a search good on.
        second => second.and(first),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::Solver;

    #[test]
    fn the_telling_boards_are_the_tutorials_and_one_with_no_win() {
        let [small, larger] = TELLING.map(sketch::from_inside);
        assert_eq!(small, include_str!("../../boards/first.txt").parse().unwrap());
        assert_eq!(Solver::new().solve(&larger).tilts(), None);
    }
}
