//! From a confirmed failure to its case: the simplest such board, the rules and the mistakes.
//! Nothing here changes the verdict.

use std::time::Duration;

use super::Examiner;
use super::search::{FIRST_LOOK, longer, repeat};
use crate::judge::lab::{Lab, Pace};
use crate::judge::{
    Copies, Counterexample, Diagnosis, Elsewhere, Observation, Runner, Setting, Stage, Standing, Trial, diagnose,
    observe, rules, shrink, suite,
};

/// How long a program that met a limit is tried on other boards.
const AFTER_A_LIMIT: Duration = Duration::from_secs(4);
const FEW_BOARDS: usize = 8;

impl<R: Runner, C: Copies> Examiner<'_, R, C> {
    pub(super) async fn narrow(&mut self, copies: &mut C, failing: Trial) -> Counterexample {
        self.lab.enter(Stage::Explaining);
        let is_only_the_exit_code = failing.has_answered() && failing.mismatch.is_none();
        // Filling a large stack takes seconds each time.
        let is_too_dear = self.recurses_endlessly() && failing.time > FIRST_LOOK;
        let can_shrink = !is_too_dear && !failing.was_stopped() && !self.varies() && !is_only_the_exit_code;
        if self.pending.is_none() {
            self.announce(&failing, if can_shrink { Standing::Confirmed } else { Standing::Shrunk });
        }
        if is_too_dear || !can_shrink && !self.plan.wants_causes {
            return Counterexample::of(failing);
        } else if failing.was_stopped() {
            return self.beyond_a_limit(failing).await;
        } else if self.varies() {
            return Counterexample::of(failing);
        } else if is_only_the_exit_code {
            rules::run(&mut self.lab).await;
            self.observations.extend(observe::only_exit_code(&self.lab, &failing));
            return Counterexample { rules: rules::results(&self.lab), ..Counterexample::of(failing) };
        }

        // The user wants to know of each of a few boards of their own.
        if self.plan.boards.len() <= FEW_BOARDS && !self.is_of_a_copy {
            self.lab.run_all(&self.plan.boards, self.lab.explaining_pace()).await;
        }
        if !self.has_tried_lowering && !self.lab.are_runs_dear() {
            let pace = self.lab.explaining_pace().until(self.lab.clock + FIRST_LOOK);
            self.lab.run_all(&rules::boards(self.lab.problem), pace).await;
            self.lab.has_met_the_clock = false;
        }
        if !self.has_tried_lowering && self.lab.are_runs_dear() {
            self.try_lowering(copies).await;
        }
        let case = if let Some(mut lowered) = self.lowered.take() {
            let trial = lowered.shrink(&mut self.lab, &failing).await;
            self.announce(&trial, Standing::Shrunk);
            if !self.plan.wants_causes {
                return Counterexample::of(trial);
            }
            let case;
            (case, self.lowered_trials) = lowered.diagnose(&mut self.lab, trial).await;
            case
        } else {
            self.shrink_and_diagnose(&failing).await
        };
        if !self.varies() {
            self.observations
                .extend(observe::sameness(self.lab.trials.values().chain(&self.lowered_trials), self.lab.problem));
        }
        self.observations
            .extend(case.diagnosis.as_ref().and_then(|it| it.fits_problem).map(Observation::FitsOtherProblem));
        case
    }

    async fn shrink_and_diagnose(&mut self, failing: &Trial) -> Counterexample {
        loop {
            let trial = shrunk(&mut self.lab, failing).await;
            let repeated = if trial.board == failing.board { Ok(None) } else { repeat(&mut self.lab, &trial).await };
            let Ok(varies) = repeated else {
                self.give_up_the_shortcut(failing);
                continue;
            };
            let trial = self.lab.trials[&trial.board].clone();
            self.announce(&trial, Standing::Shrunk);
            self.observations.extend(varies);
            if self.varies() || !self.plan.wants_causes {
                return Counterexample::of(trial);
            }
            self.lab.enter(Stage::Explaining);
            let diagnosis = diagnose::diagnose(&mut self.lab).await;
            return Counterexample {
                rules: rules::results(&self.lab),
                diagnosis: Some(diagnosis),
                ..Counterexample::of(trial)
            };
        }
    }

    /// Forgets every trial but the one that a fresh process has confirmed.
    fn give_up_the_shortcut(&mut self, confirmed: &Trial) {
        self.lab.setting = Setting::Fresh;
        self.lab.trials.retain(|board, _| *board == confirmed.board);
    }

    /// A run that meets a limit is too dear to shrink step by step. Other boards may show more.
    async fn beyond_a_limit(&mut self, stopped: Trial) -> Counterexample {
        if stopped.has_ended_late {
            self.observations.push(Observation::TooSlow(observe::Slowness::EndsLate { time: stopped.time }));
        }
        // Boards that can be won go first: a search that never ends mostly ends on those.
        let mut solver = self.lab.problem.solver();
        let mut boards = [rules::boards(self.lab.problem), suite::boards(self.lab.problem)].concat();
        boards.sort_by_cached_key(|board| solver.solve(board).tilts().is_none_or(|tilts| tilts > 4));

        // A copy that is stopped by a count will show the rest much sooner.
        if self.pending.is_some() {
            self.lab.patience = 1;
        }
        let mut case = Counterexample::of(stopped);
        loop {
            let lab = &mut self.lab;
            let pace = if case.trial.has_ended_late {
                Pace::of(longer(lab.limits), Some(lab.clock + AFTER_A_LIMIT))
            } else {
                lab.explaining_pace()
            };
            let Some((_, wrong)) = lab.find(&boards, pace, |_, it| it.has_answered_wrongly()).await else {
                let has_crashed = lab.trials.values().any(Trial::has_crashed);
                case.elsewhere = (!has_crashed).then(|| Elsewhere::Right { boards: lab.answered().count() });
                break;
            };
            match repeat(lab, &wrong).await {
                Err(_) => self.give_up_the_shortcut(&case.trial),
                Ok(Some(varies)) => {
                    self.observations.push(varies);
                    return case;
                }
                Ok(None) => {
                    let (wrong, diagnosis) = shrink_and_diagnose(lab, &wrong).await;
                    (case.elsewhere, case.diagnosis) = (Some(Elsewhere::Wrong(wrong)), Some(diagnosis));
                    break;
                }
            }
        }
        Counterexample { rules: rules::results(&self.lab), ..case }
    }
}

async fn shrunk(lab: &mut Lab<'_, impl Runner>, failing: &Trial) -> Trial {
    rules::run(lab).await;
    lab.enter(Stage::Shrinking);
    shrink::shrink_board(lab, failing).await;
    shrink::simplest_known(lab, failing)
}

pub(super) async fn shrink_and_diagnose(lab: &mut Lab<'_, impl Runner>, failing: &Trial) -> (Trial, Diagnosis) {
    shrunk(lab, failing).await;
    // The diagnosis comes last, since it must account for every run.
    lab.enter(Stage::Explaining);
    let diagnosis = diagnose::diagnose(lab).await;
    (shrink::simplest_known(lab, failing), diagnosis)
}
