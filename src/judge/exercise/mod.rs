//! Judges the exercise: finds a failing drill, shrinks it to one tilt on a tiny board, and names the rule.

mod drills;
mod rule;

use std::collections::BTreeSet;
use std::time::Duration;

use indexmap::{IndexMap, IndexSet};

use super::shrink::{cuts, edits};
use super::{Case, Conclusion, Examination, Input, Job, Plan, Run, Runner, Setting, Stage, Trial, sketch, suite};
use crate::board::Board;
use crate::problem::Drill;
use crate::random::{self, Random};
pub use rule::{Misstep, TiltRule, squares};

const MOST_SHRINKING_RUNS: usize = 600;
const MOST_COMPARED: usize = 64;
/// No tilt takes this long, so a run that does is tried alone, with its whole limit.
const FAR_LONGER: Duration = Duration::from_secs(1);

/// A failing drill, and why it fails.
#[derive(Clone, Debug)]
pub struct Slip {
    pub drill: Drill,
    /// There is none if the program did not come to its own end.
    pub misstep: Option<Misstep>,
    /// The rules that it breaks on other plain drills.
    pub also_broken: BTreeSet<TiltRule>,
    /// Plain drills of one tilt, to compare the failing one with.
    pub single_tilts: Vec<Drill>,
}

struct Coach<'a, R> {
    runner: &'a mut R,
    plan: &'a Plan,
    setting: Setting,
    time_limit: Duration,
    trials: IndexMap<Drill, Trial>,
    clock: Duration,
    is_stopped: bool,
}

pub async fn examine(runner: &mut impl Runner, plan: &Plan) -> (Examination, Option<Slip>) {
    let time_limit = FAR_LONGER.min(plan.limits.time);
    let mut coach = Coach {
        runner,
        plan,
        setting: Setting::Quick,
        time_limit,
        trials: IndexMap::new(),
        clock: Duration::ZERO,
        is_stopped: false,
    };
    let mut slip = coach.find_slip().await;
    if !coach.is_borne_out(slip.as_ref()).await && !coach.is_stopped {
        (coach.setting, coach.time_limit) = (Setting::Fresh, plan.limits.time);
        coach.trials.clear();
        slip = coach.find_slip().await;
    } else if coach.is_stopped {
        // Its failure has not been seen in a fresh process.
        slip = None;
        coach.trials.retain(|_, trial| trial.failure.is_none());
    }
    let case = slip.as_ref().map(|slip| Box::new(Case::of(coach.trials[&slip.drill].clone())));
    let examination = Examination::new(plan, case.map_or(Conclusion::Nothing, Conclusion::Fails));
    (Examination { trials: coach.trials.into_values().collect(), is_partial: coach.is_stopped, ..examination }, slip)
}

impl<R: Runner> Coach<'_, R> {
    async fn find_slip(&mut self) -> Option<Slip> {
        let plain = drills::plain();
        let failing = self.first_failing(&plain).await?;
        let mut also_broken = BTreeSet::new();
        if self.trials[&failing].was_stopped() {
            return Some(Slip { drill: failing, misstep: None, also_broken, single_tilts: Vec::new() });
        }
        self.runner.enter(Stage::Shrinking);
        let drill = self.shrink(failing).await;
        let mut misstep = misstep(&drill, &self.trials[&drill]);
        if let Some(misstep) = misstep.as_mut().filter(|_| self.plan.wants_causes) {
            let is_of_a_tilt = !matches!(misstep.rule, TiltRule::OneLineEach | TiltRule::StopAtEnd);
            let is_right_alone = |drill: &Drill| self.trials.get(drill).is_some_and(|it| it.failure.is_none());
            if is_of_a_tilt && is_right_alone(&alone(&drill, misstep.after)) {
                misstep.rule = TiltRule::GoOn;
            }
            // Lines that cannot be read, or are counted in another way, would seem to break every rule.
            if misstep.rule > TiltRule::Coordinates {
                self.find(&plain, |_, trial| trial.was_stopped()).await;
                let failed = plain.iter().filter_map(|it| self::misstep(it, self.trials.get(it)?));
                also_broken
                    .extend(failed.filter(|it| it.after == 0).map(|it| it.rule).filter(|it| *it != misstep.rule));
            }
        }
        let single_tilts = plain.into_iter().filter(|it| it.tilts.len() == 1).take(MOST_COMPARED).collect();
        Some(Slip { drill, misstep, also_broken, single_tilts })
    }

    /// The user's own drills, the plain and the extreme ones, the suite's boards, and then fresh ones.
    async fn first_failing(&mut self, plain: &[Drill]) -> Option<Drill> {
        let Plan { hunt, drills: own, .. } = self.plan;
        let has_failed = |_: &Drill, trial: &Trial| trial.failure.is_some();
        let with_tilts = |boards: Vec<Board>, mut random: Random| -> Vec<Drill> {
            boards.into_iter().map(|board| drills::wander(board, &mut random)).collect()
        };
        self.runner.enter(Stage::Suite);
        let of_the_suite = with_tilts(suite::boards(self.plan.problem()), random::stream(0, 0));
        let mut failing = self.find(&[own, plain, &drills::extreme(), &of_the_suite].concat(), has_failed).await;

        self.runner.enter(Stage::Hunting);
        let (deadline, enough) = (self.clock + hunt.time, self.trials.len().saturating_add(hunt.boards));
        for batch in 0.. {
            if failing.is_some() || self.is_stopped || self.clock >= deadline || self.trials.len() >= enough {
                break;
            }
            let boards = suite::fresh(self.plan.problem(), hunt.seed, batch);
            failing = self.find(&with_tilts(boards, random::stream(hunt.seed, batch)), has_failed).await;
        }
        failing
    }

    /// Whether a fresh process with its whole time fails the failing drill alike, or else passes the last.
    async fn is_borne_out(&mut self, slip: Option<&Slip>) -> bool {
        let Some(drill) = slip.map(|it| &it.drill).or_else(|| Some(self.trials.last()?.0)).cloned() else {
            return true;
        };
        let inputs = [drill.to_string().into()];
        let batch = self.runner.run(&Job::whole(&inputs, Setting::Fresh, self.plan.limits.time)).await;
        self.is_stopped |= batch.is_stopped;
        let Some(fresh) = batch.runs.first().map(|run| Trial::of_drill(&drill, run)) else { return false };
        self.trials.insert(drill, fresh.clone()).is_some_and(|known| known.agrees_with(&fresh))
    }

    /// Ever simpler drills that break the same rule, or end in the same way.
    async fn shrink(&mut self, mut best: Drill) -> Drill {
        let kind = |drill: &Drill, trial: &Trial| (trial.failure, misstep(drill, trial).map(|it| it.rule));
        let (wanted, last_run) = (kind(&best, &self.trials[&best]), self.trials.len() + MOST_SHRINKING_RUNS);
        loop {
            let mut simpler: Vec<Drill> =
                simplifications(&best).filter(|it| simplicity(it) < simplicity(&best)).collect();
            simpler.sort_by_cached_key(simplicity);
            simpler.truncate(last_run.saturating_sub(self.trials.len()));
            match self.find(&simpler, |drill, trial| kind(drill, trial) == wanted || trial.was_stopped()).await {
                Some(better) if !self.trials[&better].was_stopped() => best = better,
                _ => return best,
            }
        }
    }

    /// The first drill that `is_wanted`. Known ones are not run again.
    async fn find(&mut self, drills: &[Drill], is_wanted: impl Fn(&Drill, &Trial) -> bool + Sync) -> Option<Drill> {
        let unknown: IndexSet<&Drill> = drills.iter().filter(|it| !self.trials.contains_key(*it)).collect();
        if !unknown.is_empty() && !self.is_stopped {
            let inputs: Vec<Input> = unknown.iter().map(|it| it.to_string().into()).collect();
            let is_last = &|index: usize, run: &Run| is_wanted(unknown[index], &Trial::of_drill(unknown[index], run));
            let has_failed = self.trials.values().any(|it| it.failure.is_some());
            let passed_before = (!has_failed).then_some(self.trials.len());
            let job = Job { is_last, passed_before, ..Job::whole(&inputs, self.setting, self.time_limit) };
            let batch = self.runner.run(&job).await;
            (self.clock, self.is_stopped) = (batch.clock, batch.is_stopped);
            self.trials
                .extend(unknown.iter().zip(&batch.runs).map(|(&it, run)| (it.clone(), Trial::of_drill(it, run))));
        }
        drills.iter().find(|it| self.trials.get(*it).is_some_and(|trial| is_wanted(it, trial))).cloned()
    }
}

fn misstep(drill: &Drill, trial: &Trial) -> Option<Misstep> {
    trial.has_answered_wrongly().then(|| Misstep::of(drill, &trial.output))
}

/// One tilt of a drill, from the position at which it is made.
fn alone(drill: &Drill, after: usize) -> Drill {
    Drill { board: drill.course().swap_remove(after).0, tilts: [drill.tilts[after]].into_iter().collect() }
}

fn simplifications(drill: &Drill) -> impl Iterator<Item = Drill> {
    let stretches = drill.course().into_iter().enumerate().flat_map(move |(first, (board, _))| {
        let lengths = [1, 2, 3, drill.tilts.len() / 2, drill.tilts.len() - 1, drill.tilts.len()];
        let tilts = move |length: usize| drill.tilts[first..].iter().copied().take(length.max(1)).collect();
        lengths.map(|length| Drill { board: board.clone(), tilts: tilts(length) })
    });
    let gaps = (1..drill.tilts.len()).map(move |gap| {
        let kept = drill.tilts.iter().enumerate().filter(|(place, _)| *place != gap);
        Drill { board: drill.board.clone(), tilts: kept.map(|(_, tilt)| *tilt).collect() }
    });
    let edited = edits(&drill.board);
    let boards =
        [cuts(&drill.board), edited.iter().flat_map(cuts).filter(|it| it.rows() * it.cols() <= 20).collect(), edited];
    let on_other_boards = boards.into_iter().flatten().map(|board| Drill { board, tilts: drill.tilts.clone() });
    stretches.chain(gaps).chain(on_other_boards)
}

fn simplicity(drill: &Drill) -> (usize, usize, u32) {
    let (area, _, walls) = sketch::simplicity(&drill.board);
    (drill.tilts.len(), area, walls)
}
