//! The course of one judgement: find a failing board, make sure of it, shrink it, explain it.
//!
//! `search` comes to the verdict, and `narrow` goes on from a failing board.

mod narrow;
mod search;

use std::time::Duration;

use super::lab::{Lab, Pace};
use super::lowered::Lowered;
use super::{
    Conclusion, Copies, Counterexample, Examination, Form, Limits, News, NoCopies, Observation, Pending, Runner,
    Standing, Trial, observe, score,
};
use crate::board::Board;
use crate::problem::{Problem, Task, TiltInput};

/// What to judge a program on.
#[derive(Clone, Debug)]
pub struct Plan {
    pub task: Task,
    pub limits: Limits,
    /// Official boards to try before the suite.
    pub boards: Vec<Board>,
    /// Or, for the exercise, inputs.
    pub tilt_inputs: Vec<TiltInput>,
    pub hunt: Hunt,
    pub wants_score: bool,
    /// Without it, the work ends with the failing board.
    pub wants_causes: bool,
}

impl Plan {
    /// The suite and the usual hunt.
    pub const fn usual(task: Task, limits: Limits) -> Self {
        let hunt = Hunt::usual(Hunt::USUAL_SEED);
        Self { task, limits, boards: Vec::new(), tilt_inputs: Vec::new(), hunt, wants_score: false, wants_causes: true }
    }

    /// The exercise takes its boards from the suite of 13460.
    pub const fn problem(&self) -> Problem {
        if let Task::Problem(problem) = self.task { problem } else { Problem::Fewest }
    }
}

/// The search among fresh boards after the suite. It ends with its time or its boards.
#[derive(Clone, Copy, Debug)]
pub struct Hunt {
    pub time: Duration,
    pub boards: usize,
    pub seed: u64,
}

impl Hunt {
    pub const USUAL_SEED: u64 = 1;

    pub const fn usual(seed: u64) -> Self {
        Self { time: Duration::from_secs(5), boards: 600, seed }
    }
}

pub struct Examiner<'a, R, C: Copies> {
    lab: Lab<'a, R>,
    plan: &'a Plan,
    pub observations: Vec<Observation>,
    lowered: Option<Lowered<C::Runner>>,
    has_tried_lowering: bool,
    /// A run that takes far longer than its fellows is looked into before it meets its limit.
    is_impatient: bool,
    /// The program's one run on a board where a copy is stuck in a loop. The work goes on as if it
    /// had met its limit.
    pending: Option<Pending>,
    lowered_trials: Vec<Trial>,
    /// What is found of an edited copy is no news.
    is_of_a_copy: bool,
    /// The search for a failing board ends after this long, with no verdict to rest on it.
    patience: Option<Duration>,
}

impl<'a, R: Runner, C: Copies> Examiner<'a, R, C> {
    pub fn new(runner: &'a mut R, plan: &'a Plan, is_impatient: bool) -> Self {
        Self {
            lab: Lab::new(runner, plan.problem(), plan.limits, Form::default()),
            plan,
            observations: Vec::new(),
            lowered: None,
            has_tried_lowering: false,
            is_impatient,
            pending: None,
            lowered_trials: Vec::new(),
            is_of_a_copy: false,
            patience: None,
        }
    }

    pub fn of_a_copy(runner: &'a mut R, plan: &'a Plan, form: Form, patience: Option<Duration>) -> Self {
        let mut examiner = Self { is_of_a_copy: true, patience, ..Self::new(runner, plan, true) };
        examiner.lab.form = form;
        examiner
    }

    pub const fn form(&self) -> Form {
        self.lab.form
    }

    /// Goes on from what [`Self::find_failure`] found. The examination holds only if the pending run meets a limit.
    pub async fn conclude(mut self, copies: &mut C, failing: Option<Trial>) -> (Examination, Option<Pending>) {
        let mut case = None;
        if let Some(failing) = failing {
            case = Some(self.narrow(copies, failing).await);
        }
        let uses_files = !self.is_of_a_copy && !self.varies() && observe::depends_on_files(&mut self.lab).await;
        let mut examination = Examination { uses_files, ..self.so_far(case) };
        if self.plan.wants_score {
            // A mark rests on no run that is only taken to meet its limit.
            let mut endless_line = None;
            if let Some(pending) = self.pending.take() {
                let trial = pending.await;
                let is_borne_out = trial.as_ref().is_some_and(Trial::was_stopped);
                self.pending = Some(Box::pin(std::future::ready(trial)));
                if !is_borne_out {
                    return (examination, self.pending);
                }
                endless_line = self.observations.iter().find_map(Observation::line);
            }
            examination.score =
                Some(score::score(&mut self.lab, copies, examination.counterexample().is_some(), endless_line).await);
        }
        let Lab { is_stopped: is_partial, has_met_the_clock, .. } = self.lab;
        (Examination { is_partial, has_met_the_clock, ..examination }, self.pending)
    }

    pub fn so_far(&self, case: Option<Counterexample>) -> Examination {
        Examination {
            form: self.lab.form,
            observations: self.observations.clone(),
            trials: self.lab.trials.values().cloned().collect(),
            lowered_trials: self.lowered_trials.clone(),
            ..Examination::new(self.plan, case.map_or(Conclusion::Nothing, |case| Conclusion::Fails(Box::new(case))))
        }
    }

    pub fn recurses_endlessly(&self) -> bool {
        self.observations.iter().any(|it| matches!(it, Observation::EndlessRecursion { .. }))
    }

    fn varies(&self) -> bool {
        self.observations.iter().any(|it| matches!(it, Observation::OutputVaries { .. }))
    }

    fn announce(&mut self, trial: &Trial, standing: Standing) {
        let examination = Examination::new(self.plan, Conclusion::Fails(Box::new(Counterexample::of(trial.clone()))));
        if !self.is_of_a_copy {
            self.lab.announce(News { examination, standing });
        }
    }
}

/// The whole course, for a program of which there are no copies.
pub async fn examine(runner: &mut impl Runner, plan: &Plan) -> Examination {
    let mut examiner = Examiner::new(runner, plan, false);
    let failing = examiner.find_failure(&mut NoCopies).await;
    examiner.conclude(&mut NoCopies, failing).await.0
}

/// A quick look at a copy of a program that was examined: its trials until one `is_last`, or the patience runs out.
pub async fn screen(
    runner: &mut impl Runner,
    like: &Examination,
    boards: &[Board],
    limit: Duration,
    patience: Duration,
    is_last: impl Fn(&Trial) -> bool + Sync,
) -> Vec<Trial> {
    let mut lab = Lab::new(runner, like.problem, like.limits, like.form);
    let pace = Pace::of(limit, Some(lab.now().await + patience));
    lab.try_each(boards, lab.setting, pace, |_, trial| is_last(trial)).await
}

/// The form in which a program wants its input, if that is not the problem's own.
pub async fn other_form(runner: &mut impl Runner, plan: &Plan) -> Option<Form> {
    super::form::detect(&mut Lab::new(runner, plan.problem(), plan.limits, Form::default())).await
}
