//! The search for a failing board, up to where the verdict is certain.

use std::time::Duration;

use super::Examiner;
use crate::board::Board;
use crate::judge::lab::{Lab, Pace};
use crate::judge::lowered::Lowered;
use crate::judge::{Copies, Failure, Form, Limits, Observation, Runner, Setting, Stage, Standing, Trial, form, suite};

/// How many boards of an accepted program are run again without the shortcut.
const SLOWEST_CONFIRMED: usize = 3;
/// How often a failing board is run again, to see whether the output varies.
const REPEATS: usize = 10;
/// When the runs are first looked at, to see whether they are dear. Each later look waits twice as long.
pub(super) const FIRST_LOOK: Duration = Duration::from_millis(400);

/// A suite that has not ended by then is worth a pause, to give the user something to read.
const SLOW: Duration = Duration::from_secs(4);

/// The trials so far were made in a way that does not suit the program.
pub(super) enum StartOver {
    WithoutShortcut,
    InForm(Form),
}

impl<R: Runner, C: Copies> Examiner<'_, R, C> {
    /// A failure that is confirmed, unless a run is [pending](Self::pending).
    pub async fn find_failure(&mut self, copies: &mut C) -> Option<Trial> {
        loop {
            match self.confirmed_failure(copies).await {
                Ok(failing) => return failing,
                Err(StartOver::WithoutShortcut) => self.lab.setting = Setting::Fresh,
                Err(StartOver::InForm(form)) => self.lab.form = form,
            }
            self.lab.trials.clear();
            self.observations.clear();
            (self.lowered, self.has_tried_lowering) = (None, false);
        }
    }

    async fn confirmed_failure(&mut self, copies: &mut C) -> Result<Option<Trial>, StartOver> {
        let Some(mut failing) = self.search(copies).await? else { return Ok(None) };
        // Either has been run in a fresh process.
        if failing.was_stopped() || self.recurses_endlessly() {
            return Ok(Some(failing));
        }
        self.lab.enter(Stage::Explaining);
        self.observations.extend(repeat(&mut self.lab, &failing).await?);

        // A wrong exit code must not hide a wrong answer, nor be taken for one.
        if !self.varies() && failing.has_answered() && failing.mismatch.is_none() {
            let (boards, pace) = (suite::boards(self.lab.problem), self.lab.explaining_pace());
            let is_worse = |_: &Board, trial: &Trial| trial.has_answered_wrongly() || trial.has_crashed();
            if let Some((_, worse)) = self.lab.find(&boards, pace, is_worse).await {
                failing = worse;
                self.observations.extend(repeat(&mut self.lab, &failing).await?);
            }
        }
        Ok(self.lab.trials.get(&failing.board).cloned())
    }

    /// The suite, and then the hunt.
    pub(super) async fn search(&mut self, copies: &mut C) -> Result<Option<Trial>, StartOver> {
        let (problem, hunt) = (self.lab.problem, self.plan.hunt);
        self.lab.enter(Stage::Suite);
        let mut boards = [self.plan.boards.clone(), suite::cheapest().into(), suite::boards(problem)].concat();
        let started = if self.is_of_a_copy { self.lab.now().await } else { Duration::ZERO };
        let giving_up = self.patience.map(|patience| started + patience);
        let (mut until_a_look, mut pause) = (FIRST_LOOK, Some(giving_up.unwrap_or(SLOW)));
        while !self.lab.is_stopped && boards.iter().any(|board| !self.lab.trials.contains_key(board)) {
            let look = (!self.has_tried_lowering).then_some(self.lab.clock + until_a_look);
            if let Some(failing) = self.first_failure(copies, &boards, look.or(pause)).await? {
                return Ok(Some(failing));
            }
            // Runs that all take equally long are never found dear, and may still add up to minutes.
            if self.patience.is_some_and(|patience| self.lab.clock >= started + 2 * patience) {
                return Ok(None);
            }
            if look.is_none() && pause.take_if(|it| self.lab.clock >= *it).is_some() {
                if self.patience.is_some() {
                    return Ok(None);
                }
                copies.while_slow(self.so_far(None)).await;
                self.lab.enter(Stage::Suite);
            }
            if !self.has_tried_lowering && self.lab.are_runs_dear() {
                self.try_lowering(copies).await;
                let mut likeliest = suite::openers();
                if let Some(lowered) = &mut self.lowered {
                    likeliest.splice(0..0, lowered.suspects(&mut self.lab, hunt.seed).await);
                }
                let own = self.plan.boards.len();
                boards.splice(own..own, likeliest);
            }
            until_a_look *= 2;
        }

        self.lab.enter(Stage::Hunting);
        let pace = Pace::of(self.lab.limits.time, giving_up.or(Some(self.lab.clock + hunt.time)));
        let enough = self.lab.trials.len().saturating_add(hunt.boards);
        let mut boards = suite::basics(problem);
        for batch in 0.. {
            if self.lab.is_out_of_time(pace) || self.lab.trials.len() >= enough {
                break;
            }
            boards.extend(suite::fresh(problem, hunt.seed, batch));
            if let Some(failing) = self.first_failure(copies, &std::mem::take(&mut boards), pace.deadline).await? {
                return Ok(Some(failing));
            }
        }
        confirm_slowest(&mut self.lab).await.map(|()| None)
    }

    pub(super) async fn try_lowering(&mut self, copies: &mut C) {
        self.has_tried_lowering = true;
        if copies.can_be_made() {
            self.lowered = Lowered::find(&mut self.lab, copies).await;
        }
    }

    async fn first_failure(
        &mut self,
        copies: &mut C,
        boards: &[Board],
        deadline: Option<Duration>,
    ) -> Result<Option<Trial>, StartOver> {
        loop {
            let limits = self.lab.limits;
            let limit = if self.is_impatient { self.lab.far_longer().min(limits.time) } else { limits.time };
            let Some((_, mut failing)) = self.lab.first_to_fail(boards, Pace::of(limit, deadline)).await else {
                return Ok(None);
            };
            if failing.failure == Some(Failure::Time) && limit < limits.time {
                let Some(trial) = self.look_into(copies, failing).await else { return Ok(None) };
                if self.pending.is_some() || self.recurses_endlessly() {
                    return Ok(Some(trial));
                }
                failing = trial;
                if failing.failure.is_none() {
                    continue;
                }
            }
            if let Some(form) = form::detect(&mut self.lab).await {
                return Err(StartOver::InForm(form));
            }
            if !failing.was_stopped() {
                return Ok(Some(failing));
            }

            // The other runs may have been the cause, so it gets the machine to itself. It gets longer
            // too, which shows whether it ends at all.
            self.lab.trials.shift_remove(&failing.board);
            let Some(mut alone) = self.lab.try_alone(&failing.board, Setting::Fresh, longer(limits)).await else {
                return Ok(None);
            };
            if alone.time > limits.time && !alone.was_stopped() {
                alone.failure = Some(Failure::Time);
                alone.has_ended_late = true;
            }
            if self.lab.setting == Setting::Quick && !alone.was_stopped() {
                return Err(StartOver::WithoutShortcut);
            }
            self.lab.trials.insert(alone.board.clone(), alone.clone());
            if alone.failure.is_some() {
                return Ok(Some(alone));
            }
        }
    }

    /// Gives a board on which a run was ended early its whole time, and meanwhile asks a recorded copy.
    async fn look_into(&mut self, copies: &mut C, cut_short: Trial) -> Option<Trial> {
        let board = &cut_short.board;
        self.lab.trials.shift_remove(board);
        let pending = self.lab.begin(board).await;
        let endless = copies.endless(self.lab.form.input(board)).await;
        let trial = match &endless {
            // A program that is given no count of tests may well loop over the wrong one.
            Some(observation @ Observation::EndlessLoop { .. }) if form::is_settled(&mut self.lab).await => {
                self.announce(&cut_short, Standing::Stuck(observation.clone()));
                self.pending = Some(pending);
                Trial { time: self.lab.limits.time, ..cut_short }
            }
            _ => pending.await?,
        };
        let is_borne_out = self.pending.is_some() || trial.failure.is_some() && !trial.has_answered();
        self.observations.extend(endless.filter(|it| {
            is_borne_out && (self.pending.is_some() || matches!(it, Observation::EndlessRecursion { .. }))
        }));
        self.lab.trials.insert(trial.board.clone(), trial.clone());
        Some(trial)
    }
}

/// The time that a program gets to show that it is slow, and not stuck.
pub(super) fn longer(limits: Limits) -> Duration {
    limits.time + limits.time.max(Duration::from_secs(3))
}

async fn confirm_slowest(lab: &mut Lab<'_, impl Runner>) -> Result<(), StartOver> {
    if lab.setting != Setting::Quick {
        return Ok(());
    }
    let mut trials: Vec<&Trial> = lab.trials.values().collect();
    trials.sort_by_key(|trial| std::cmp::Reverse(trial.time));
    let slowest: Vec<Board> = trials.iter().take(SLOWEST_CONFIRMED).map(|trial| trial.board.clone()).collect();
    let again = lab.try_each(&slowest, Setting::Fresh, lab.judging_pace(), |_, it| it.failure.is_some()).await;
    if again.iter().any(|trial| trial.failure.is_some()) { Err(StartOver::WithoutShortcut) } else { Ok(()) }
}

/// Runs a failing board again: in a fresh process, and then some more times if that is quick.
pub(super) async fn repeat(lab: &mut Lab<'_, impl Runner>, failing: &Trial) -> Result<Option<Observation>, StartOver> {
    const FOR_REPEATS: Duration = Duration::from_secs(1);
    let differs = |trial: &Trial| !trial.agrees_with(failing);
    let mut again = Vec::from_iter(lab.try_alone(&failing.board, Setting::Fresh, lab.limits.time).await);
    if !again.iter().any(differs) && 4 * failing.time < FOR_REPEATS {
        let pace = Pace::of(lab.limits.time, Some(lab.clock + FOR_REPEATS));
        again.extend(lab.try_each(&vec![failing.board.clone(); REPEATS], lab.setting, pace, |_, it| differs(it)).await);
    }
    match again.iter().find(|trial| differs(trial)) {
        Some(_) if lab.setting == Setting::Quick => Err(StartOver::WithoutShortcut),
        Some(other) => Ok(Some(Observation::OutputVaries { other: Box::new(other.clone()) })),
        None => {
            // The crash text of a fresh process is the one that the user would see.
            lab.trials.extend(again.into_iter().take(1).map(|fresh| (fresh.board.clone(), fresh)));
            Ok(None)
        }
    }
}
