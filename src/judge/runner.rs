//! Runs a program on many boards, on all cores, and remembers every trial.

use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use indexmap::{IndexMap, IndexSet};

use super::process::Caretaker;
use super::{Failure, Limits, Program, Status, Trial};
use crate::board::Board;
use crate::problem::Problem;

pub struct Runner<'a> {
    pub problem: Problem,
    pub program: &'a Program,
    pub limits: Limits,
    pub scratch: &'a Path,
    pub caretaker: &'a Caretaker,
    pub status: &'a Status<'a>,
    pub trials: IndexMap<Board, Trial>,
}

/// How much time some runs may take.
#[derive(Clone, Copy)]
pub struct Pace {
    pub limit: Duration,
    /// No run starts after this.
    pub deadline: Option<Instant>,
}

impl Pace {
    pub fn is_over(self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

impl Runner<'_> {
    /// The pace for runs that only explain a verdict: a board that takes far longer than any so
    /// far is not worth the wait.
    pub fn explaining_pace(&self, budget: Duration) -> Pace {
        let slowest = self.trials.values().filter(|it| it.failure != Some(Failure::Time)).map(|it| it.time).max();
        let limit = (4 * slowest.unwrap_or_default() + Duration::from_millis(500)).min(self.limits.time.max(budget));
        Pace { limit, deadline: Some(Instant::now() + budget) }
    }

    /// Time for this many of the program's usual runs, so that a slow language is explained as fully
    /// as a quick one. It is at least `least`, and at most a minute.
    pub fn time_for(&self, runs: u32, least: Duration) -> Duration {
        let mut times: Vec<Duration> = self.trials.values().filter(|it| it.has_answered()).map(|it| it.time).collect();
        times.sort_unstable();
        times.get(times.len() / 2).map_or(least, |&usual| (runs * usual).clamp(least, Duration::from_mins(1)))
    }

    /// The first of `boards` that the program fails.
    pub fn first_failure(&mut self, boards: &[Board], deadline: Option<Instant>) -> io::Result<Option<Trial>> {
        let pace = Pace { limit: self.limits.time, deadline };
        loop {
            let found = self.find(boards, pace, |trial| trial.failure.is_some())?;
            let Some(late) = found.as_ref().filter(|trial| trial.failure == Some(Failure::Time)) else {
                return Ok(found);
            };
            // The other runs may have been the cause, so it gets the machine to itself.
            self.trials.shift_remove(&late.board);
            let alone = self
                .find(std::slice::from_ref(&late.board), Pace { deadline: None, ..pace }, |it| it.failure.is_some())?;
            if alone.is_some() || self.status.is_interrupted() {
                return Ok(alone);
            }
        }
    }

    pub fn run_all(&mut self, boards: &[Board], pace: Pace) -> io::Result<()> {
        self.find(boards, pace, |_| false).map(drop)
    }

    /// The first trial, in the order of `boards`, that `is_wanted`. Runs that were started for
    /// later boards are dropped, so that nothing depends on which thread was quicker.
    pub fn find(
        &mut self,
        boards: &[Board],
        pace: Pace,
        is_wanted: impl Fn(&Trial) -> bool + Sync,
    ) -> io::Result<Option<Trial>> {
        let boards: IndexSet<&Board> = boards.iter().collect();
        let (next, first_wanted) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
        let work = |_: rayon::BroadcastContext| {
            let mut trials = Vec::new();
            loop {
                let index = next.fetch_add(1, Relaxed);
                let is_cancelled = || index > first_wanted.load(Relaxed) || self.status.is_interrupted();
                let Some(&board) = boards.get_index(index).filter(|_| !is_cancelled()) else { return Ok(trials) };
                let trial = match self.trials.get(board) {
                    Some(known) => Some(known.clone()),
                    None if pace.is_over() => None,
                    None => self.try_board(board, pace.limit, true, &is_cancelled)?,
                };
                if trial.as_ref().is_some_and(&is_wanted) {
                    first_wanted.fetch_min(index, Relaxed);
                }
                trials.extend(trial.map(|trial| (index, trial)));
            }
        };
        let results: io::Result<Vec<_>> = rayon::broadcast(work).into_iter().collect();
        self.caretaker.sweep();

        let (mut trials, first_wanted) = (results?.concat(), first_wanted.into_inner());
        trials.retain(|it| it.0 <= first_wanted);
        trials.sort_by_key(|it| it.0);
        self.trials.extend(trials.into_iter().map(|(_, trial)| (trial.board.clone(), trial)));
        Ok(boards.get_index(first_wanted).map(|&board| self.trials[board].clone()))
    }

    /// Whether a board that it passed goes wrong without `input.txt` and `output.txt`.
    pub fn depends_on_files(&self) -> io::Result<bool> {
        let says_something = |trial: &&Trial| trial.has_answered() && !trial.output.is_empty();
        let answered = self.trials.values().filter(says_something);
        let Some(known) = answered.min_by_key(|it| (it.failure.is_some(), it.right.tilts().is_none())) else {
            return Ok(false);
        };
        let mut differs = true;
        for offers_files in [false, true] {
            let again = self.try_board(&known.board, self.limits.time, offers_files, &|| self.status.is_interrupted());
            self.caretaker.sweep();
            // Output that changes from run to run proves nothing, hence the second try.
            differs &=
                again?.is_some_and(|it| (it.output == known.output && it.failure == known.failure) == offers_files);
            if !differs {
                break;
            }
        }
        Ok(differs)
    }

    fn try_board(
        &self,
        board: &Board,
        time: Duration,
        offers_files: bool,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Option<Trial>> {
        let finished =
            self.program.run(board, (self.scratch, offers_files), Limits { time, ..self.limits }, is_cancelled)?;
        self.status.count_run();
        Ok(finished.map(|finished| Trial::new(self.problem, board.clone(), &finished, self.scratch)))
    }
}
