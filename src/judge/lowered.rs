//! For a program that prunes nothing: the hunt, the shrinking and the diagnosis run on a copy with a
//! lower limit on tilts, against the rules with that limit. The program itself confirms each board.

use std::time::Duration;

use indexmap::{IndexMap, IndexSet};

use super::lab::{Lab, Pace};
use super::rules::{self, Rule};
use super::sketch::{simplicity, staircase};
use super::{Copies, Counterexample, Mark, Mistake, Runner, Setting, Stage, Trial, diagnose, shrink, suite};
use crate::board::Board;
use crate::problem::LIMIT;
use crate::solve::Solver;

pub const LOWERED_LIMIT: usize = 5;
/// A copy that is not this many times as quick has had something else lowered.
const LEAST_GAIN: u32 = 4;
/// A time this short may be the machine's doing, and is cheap to take again.
const DOUBTFUL: Duration = Duration::from_millis(200);
const FRESH_BATCHES: u64 = 4;
/// How many of the copy's failing boards the program is tried on at a time.
const CONFIRMATIONS: usize = 4;

pub struct Lowered<R> {
    runner: R,
    trials: IndexMap<Board, Trial>,
    /// The longest staircase that it wins. A fault of the limit puts it one off.
    climbs: usize,
}

impl<R: Runner> Lowered<R> {
    /// The first guess that answers as the program does, stops where it was meant to, and is far quicker.
    pub async fn find(lab: &mut Lab<'_, impl Runner>, copies: &mut impl Copies<Runner = R>) -> Option<Self> {
        lab.problem.limit()?;
        let mut slowest = lab.answered().max_by_key(|trial| trial.time)?.clone();
        if slowest.time < DOUBTFUL {
            slowest.time = slowest.time.min(lab.try_alone(&slowest.board, lab.setting, lab.limits.time).await?.time);
        }
        let quickest = lab.answered().map(|trial| trial.time).min()?;
        if slowest.time < LEAST_GAIN * quickest && quickest < DOUBTFUL / 10 {
            return None;
        }
        let is_won_soon = |trial: &&Trial| trial.failure.is_none() && trial.right.tilts().is_some_and(is_well_within);
        let won: Vec<Board> = lab.answered().filter(is_won_soon).map(|trial| trial.board.clone()).take(8).collect();
        let staircases: Vec<Board> = (1..=LOWERED_LIMIT + 2).map(staircase).collect();

        while let Some(mut runner) = copies.with_lowered_limit().await {
            let mut copy = lab.beside(&mut runner, IndexMap::new());
            let pace = Pace::of(slowest.time.max(DOUBTFUL), None);
            let is_quick = |trial: &Trial| trial.has_answered() && LEAST_GAIN * trial.time <= slowest.time;
            // A runtime's first runs are its slowest.
            let tries =
                copy.try_each(&vec![slowest.board.clone(); 4], copy.setting, pace, |_, it| it.was_stopped()).await;
            if !tries.iter().any(is_quick) || copy.find(&won, pace, |_, it| it.failure.is_some()).await.is_some() {
                continue;
            }
            copy.run_all(&staircases, pace).await;
            let is_won = |(tilts, board): &(usize, &Board)| {
                copy.trials.get(*board).and_then(Trial::number) == Some(copy.problem.number_for(Some(*tilts)))
            };
            let climbs = (1..).zip(&staircases).take_while(is_won).count();
            if climbs < staircases.len() {
                lab.clock = copy.clock;
                let trials = copy.trials;
                return Some(Self { runner, trials, climbs });
            }
        }
        None
    }

    /// The boards on which the program is likely to fail, the likeliest first.
    pub async fn suspects(&mut self, lab: &mut Lab<'_, impl Runner>, seed: u64) -> Vec<Board> {
        let problem = lab.problem;
        let mut copy = lab.beside(&mut self.runner, std::mem::take(&mut self.trials));
        let fresh = (0..FRESH_BATCHES).flat_map(|batch| suite::fresh(problem, seed, batch));
        let boards: Vec<Board> = suite::boards(problem).into_iter().chain(fresh).collect();
        let mut suspects = Vec::new();
        if self.climbs.abs_diff(LOWERED_LIMIT) == 1 {
            suspects = boards_at_the_limit(lab, self.climbs > LOWERED_LIMIT);
        }
        // A deeper search may put right what the copy gets wrong, so one board is not enough.
        let (pace, mut left) = (copy.explaining_pace(), &boards[..]);
        while suspects.len() < CONFIRMATIONS
            && self.climbs.abs_diff(LOWERED_LIMIT) != 1
            && let Some((failing, _)) = copy.find(left, pace, |_, it| carries_over(it)).await
        {
            left = &left[left.iter().position(|board| *board == failing).map_or(left.len(), |it| it + 1)..];
            suspects.push(failing);
        }
        (lab.clock, self.trials) = (copy.clock, copy.trials);
        suspects
    }

    /// The simplest board that the copy fails and that the program then fails like `failing`.
    pub async fn shrink(&mut self, lab: &mut Lab<'_, impl Runner>, failing: &Trial) -> Trial {
        let mut copy = lab.beside(&mut self.runner, std::mem::take(&mut self.trials));
        let known = [vec![failing.board.clone()], rules::boards(lab.problem)].concat();
        copy.run_all(&known, copy.explaining_pace()).await;
        copy.enter(Stage::Shrinking);
        let own = copy.trials.get(&failing.board).filter(|it| carries_over(it)).cloned();
        let mut simpler = Vec::new();
        if let Some(own) = own {
            shrink::shrink_board(&mut copy, &own).await;
            let alike = copy.trials.values().filter(|it| it.fails_like(&own) && carries_over(it));
            simpler.extend(alike.map(|trial| trial.board.clone()));
        } else if let Some(fewest @ LIMIT..) = Solver::new().solve(&failing.board).tilts() {
            simpler = boards_at_the_limit(lab, fewest > LIMIT);
        }
        (lab.clock, self.trials) = (copy.clock, copy.trials);

        simpler.retain(|board| simplicity(board) < simplicity(&failing.board));
        simpler.sort_by_cached_key(simplicity);
        simpler.truncate(CONFIRMATIONS);
        let setting = std::mem::replace(&mut lab.setting, Setting::Fresh);
        let confirmed =
            lab.find(&simpler, lab.judging_pace(), |_, trial| trial.can_stand_for(failing)).await.map(|it| it.1);
        lab.setting = setting;
        confirmed.unwrap_or_else(|| failing.clone())
    }

    /// The case of a failing board, and the copy's trials that say something of the program.
    pub async fn diagnose(mut self, lab: &mut Lab<'_, impl Runner>, trial: Trial) -> (Counterexample, Vec<Trial>) {
        let mut copy = lab.beside(&mut self.runner, self.trials);
        copy.enter(Stage::Explaining);
        let mut diagnosis = diagnose::diagnose(&mut copy).await;
        let mut rules = rules::results(&copy);
        (lab.clock, lab.has_met_the_clock) = (copy.clock, lab.has_met_the_clock || copy.has_met_the_clock);

        // The copy's limit is ours, so only the program can show a fault of its own.
        let mut wrong_limit = None;
        if self.climbs.abs_diff(LOWERED_LIMIT) == 1 {
            let is_too_high = self.climbs > LOWERED_LIMIT;
            let (mistake, rule) =
                if is_too_high { (Mistake::LimitTooHigh, Rule::Eleven) } else { (Mistake::LimitTooLow, Rule::Ten) };
            let boards = boards_at_the_limit(lab, is_too_high);
            let shown = lab.find(&boards, lab.judging_pace(), |_, it| it.is_at_the_limit()).await.map(|it| it.1);
            wrong_limit = shown.map(|trial| (mistake, rule, trial.board));
        }
        for result in rules.iter_mut().filter(|it| matches!(it.rule, Rule::Ten | Rule::Eleven)) {
            let is_broken = wrong_limit.as_ref().is_some_and(|(_, rule, _)| *rule == result.rule);
            result.marks = vec![if is_broken { Mark::Wrong } else { Mark::Unclear }];
        }
        diagnosis.put_limit(wrong_limit.map(|(mistake, _, board)| (mistake, board)));

        let leads = copy.trials.into_values().filter(|it| keeps_its_answer(&it.board)).collect();
        (Counterexample { trial, elsewhere: None, rules, diagnosis: Some(diagnosis) }, leads)
    }
}

const fn is_well_within(tilts: usize) -> bool {
    tilts < LOWERED_LIMIT
}

/// Whether a board has the same answer under either limit, even if that is one off.
pub fn keeps_its_answer(board: &Board) -> bool {
    Solver::new().solve(board).tilts().is_none_or(is_well_within)
}

/// Whether the copy's failure has a cause other than its limit.
fn carries_over(trial: &Trial) -> bool {
    let is_near_the_limit = |tilts: usize| (LOWERED_LIMIT..=LOWERED_LIMIT + 1).contains(&tilts);
    trial.failure.is_some()
        && !trial.was_stopped()
        && !Solver::new().solve(&trial.board).tilts().is_some_and(is_near_the_limit)
}

/// The narrowest board that needs all the tilts allowed, or one more, and then the plainest.
fn boards_at_the_limit(lab: &Lab<'_, impl Runner>, is_one_more: bool) -> Vec<Board> {
    let tilts = LIMIT + usize::from(is_one_more);
    let narrowest = suite::boards(lab.problem).into_iter().find(|it| Solver::new().solve(it).tilts() == Some(tilts));
    narrowest.into_iter().chain([staircase(tilts)]).collect::<IndexSet<_>>().into_iter().collect()
}
