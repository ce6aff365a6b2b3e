//! Checks an answer that the learner got elsewhere: judges its program, and cuts its changes down to those that matter.

use std::time::Duration;

use indexmap::IndexSet;

use super::variant::{HUNT, Judged, Variant};
use crate::board::Board;
use crate::explain::{Edited, Evidence, Fault, Lines, Shown, Workshop};
use crate::judge::{
    self, BuildFailure, Conclusion, Examination, Failure, Form, Job, Plan, Runner, Setting, Stage, Trial, Verdict,
    sketch, suite,
};
use crate::repair::carry::{self, Changes, Cut, Outcome};
use crate::submission::{Purpose, Submission};

/// How long a program with some of the changes is tried. Only the last is judged in full.
const SCREENING: Duration = Duration::from_millis(1500);
/// Of the boards that have failed so far, how many it is tried on.
const MOST_SCREENED: usize = 24;
/// How often the cutting starts over, with a board that the screening had missed.
const MOST_ROUNDS: usize = 3;
/// How long a program that has become far slower is searched for a failing board. To accept it may take minutes.
const PATIENCE: Duration = Duration::from_secs(5);
const MOST_CHANGES: usize = 300;
const MOST_FAULTS: usize = 6;

/// The answer's program.
#[derive(Clone, Debug)]
pub struct Other {
    pub examination: Examination,
    /// It shares too little with the learner's to say where that is wrong.
    pub is_rewrite: bool,
    /// If it fails, its trials on the boards that the learner's program fails.
    pub retried: Vec<Trial>,
    /// There is none if its changes were not carried over.
    pub changes: Option<Tally>,
}

/// How many changes an answer makes, and how many of them the fix keeps.
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    pub all: usize,
    pub kept: usize,
    /// Those of the kept ones without which no board was seen to fail, though the program is far slower.
    pub for_speed: usize,
}

/// The faults that an answer's changes mend, and the learner's text with those changes alone.
pub struct Mended {
    pub faults: Vec<Fault>,
    pub fix: Edited,
}

pub struct Review<'a, W> {
    workshop: &'a mut W,
    submission: &'a Submission,
    own: &'a Examination,
    /// The boards that some program has failed, the latest first.
    failed: Vec<Board>,
    /// The mean time of a run of the first program that passed the screening, which has all of the changes.
    answers_mean: Option<Duration>,
}

impl<'a, W: Workshop> Review<'a, W> {
    pub fn new(workshop: &'a mut W, submission: &'a Submission, own: &'a Examination) -> Self {
        let mut failed: Vec<&Trial> = own.trials.iter().filter(|it| it.failure.is_some()).collect();
        failed.sort_by_cached_key(|it| sketch::simplicity(&it.board));
        let boards: IndexSet<&Board> =
            own.counterexample().map(|it| &it.trial).into_iter().chain(failed).map(|it| &it.board).collect();
        Self { workshop, submission, own, failed: boards.into_iter().cloned().collect(), answers_mean: None }
    }

    async fn judged(
        &mut self,
        text: &str,
        form: Form,
        wants_causes: bool,
        patience: Option<Duration>,
    ) -> Result<Judged<W::Runner>, String> {
        let plan = Plan {
            boards: self.failed.clone(),
            hunt: HUNT,
            wants_causes,
            ..Plan::usual(self.own.task, self.own.limits)
        };
        let variant = Variant { text, language: self.submission.language, form, patience, is_to_be_recorded: false };
        variant.judged(self.workshop, &plan).await
    }

    pub async fn judge(&mut self, text: &str) -> Other {
        self.workshop.enter(Stage::Reviewing);
        let ways = Changes::between(&self.submission.text, text, self.submission.language);
        let (is_rewrite, mut retried) = (ways.first().is_some_and(|it| it.is_rewrite), Vec::new());
        let plan = Plan::usual(self.own.task, self.own.limits);
        let unknown = Examination { is_partial: true, ..Examination::new(&plan, Conclusion::Nothing) };
        let examination = match self.judged(text, Form::default(), false, None).await {
            Err(said) if said.is_empty() => unknown,
            Err(said) => Examination::new(&plan, Conclusion::DoesNotBuild(BuildFailure::Rejected(said))),
            Ok(Judged { examination, pending, mut runner, .. }) => {
                if examination.counterexample().is_some() {
                    let limit = self.ample_time(&examination);
                    retried =
                        judge::screen(&mut runner, &examination, &self.failed, limit, SCREENING, Trial::was_stopped)
                            .await;
                }
                match pending {
                    Some(pending) => {
                        if pending.await.is_some_and(|it| it.was_stopped()) {
                            examination
                        } else {
                            unknown
                        }
                    }
                    None => examination,
                }
            }
        };
        Other { examination, is_rewrite, retried, changes: None }
    }

    /// A run that takes far longer than any of either program is taken to fail.
    fn ample_time(&self, other: &Examination) -> Duration {
        let ended = self.own.trials.iter().chain(&other.trials).filter(|it| !it.was_stopped());
        (4 * ended.map(|it| it.time).max().unwrap_or_default() + Duration::from_millis(500)).min(other.limits.time)
    }

    /// `original` runs the learner's program.
    pub async fn carry(&mut self, text: &str, other: &mut Other, original: &mut W::Runner) -> Option<Mended> {
        if other.examination.verdict() != Some(Verdict::Accepted) || other.is_rewrite {
            return None;
        }
        self.workshop.enter(Stage::Cutting);
        for changes in Changes::between(&self.submission.text, text, self.submission.language) {
            let Some(cut) = self.cut_down(&changes, &other.examination, original).await else { continue };
            let (mended, tally) = self.faults(&changes, &cut, other.examination.form, original).await?;
            other.changes = Some(tally);
            return Some(mended);
        }
        None
    }

    fn edited(&self, text: String) -> Edited {
        Edited { patch: self.submission.patch(&text), text }
    }

    async fn screened(&mut self, text: String, other: &Examination) -> Outcome {
        let Ok(mut runner) = self.workshop.build(text, Purpose::Judging).await else { return Outcome::Breaks };
        let of_the_suite = suite::openers().into_iter().chain(suite::boards(other.problem).into_iter().step_by(8));
        let boards: IndexSet<Board> = self.failed.iter().take(MOST_SCREENED).cloned().chain(of_the_suite).collect();
        let boards = Vec::from_iter(boards);
        let has_failed = |trial: &Trial| trial.failure.is_some();
        let trials = judge::screen(&mut runner, other, &boards, self.ample_time(other), SCREENING, has_failed).await;
        if let Some(failing) = trials.iter().find(|it| has_failed(it)) {
            self.note_failure(failing.board.clone());
            return match () {
                () if failing.has_crashed() => Outcome::Breaks,
                () if failing.failure == Some(Failure::Time) => Outcome::Slows,
                () => Outcome::Fails,
            };
        }
        let count = u32::try_from(trials.len().max(1)).unwrap_or(u32::MAX);
        let mean = trials.iter().map(|it| it.time).sum::<Duration>() / count;
        let answers_mean = *self.answers_mean.get_or_insert(mean);
        if trials.len() < boards.len() && mean > 5 * answers_mean { Outcome::Slows } else { Outcome::Passes }
    }

    fn note_failure(&mut self, board: Board) {
        self.failed.retain(|it| *it != board);
        self.failed.insert(0, board);
    }

    /// The changes that are needed. With those, the program has been judged in full and has passed.
    async fn cut_down(&mut self, changes: &Changes, other: &Examination, original: &W::Runner) -> Option<Cut> {
        if !(1..=MOST_CHANGES).contains(&changes.all().len())
            || self.screened(changes.applied(&changes.all()), other).await != Outcome::Passes
        {
            return None;
        }
        for _ in 0..MOST_ROUNDS {
            let test =
                async |text| if original.is_stopped() { Outcome::Fails } else { self.screened(text, other).await };
            let cut = carry::cut_down(changes, test).await;
            self.workshop.enter(Stage::Verifying);
            let verified = self.judged(&changes.applied(&cut.needed), other.form, false, None).await.ok()?.examination;
            if verified.verdict() == Some(Verdict::Accepted) {
                return Some(cut);
            }
            self.note_failure(verified.counterexample()?.trial.board.clone());
        }
        None
    }

    /// Judges the program without each group of changes. A group that it passes without is dropped.
    async fn faults(
        &mut self,
        changes: &Changes,
        cut: &Cut,
        form: Form,
        original: &mut W::Runner,
    ) -> Option<(Mended, Tally)> {
        self.workshop.enter(Stage::Explaining);
        let (mut groups, mut for_speed) = (carry::grouped(changes, cut), Vec::new());
        if groups.len() > MOST_FAULTS {
            let rest = groups.split_off(MOST_FAULTS - 1).concat();
            groups.push(rest);
        }
        let mut faults = Vec::new();
        while let Some(group) = groups.get(faults.len()) {
            let others: Vec<usize> =
                groups.iter().flatten().chain(&for_speed).copied().filter(|it| !group.contains(it)).collect();
            let quickens = cut.quickening.iter().any(|set| set.iter().all(|it| group.contains(it)));
            let without = if others.is_empty() {
                Ok(self.own.clone())
            } else {
                self.judged(&changes.applied(&others), form, true, quickens.then_some(PATIENCE))
                    .await
                    .map(|it| it.examination)
            };
            match without {
                _ if original.is_stopped() => return None,
                Ok(without) if without.is_partial => return None,
                Ok(without) if without.counterexample().is_some() => {
                    faults.push(self.fault(changes, group, &without, original).await?);
                }
                Ok(without) if quickens && !has_run_the_suite(&without) => {
                    for_speed.extend(groups.remove(faults.len()));
                }
                Ok(_) => {
                    groups.remove(faults.len());
                    faults.clear();
                }
                // It only serves another group, as an import does.
                Err(_) => {
                    let serving = groups.remove(faults.len());
                    faults.truncate(groups.len().checked_sub(1)?);
                    groups[faults.len()].extend(serving);
                }
            }
        }
        let top = &self.own.counterexample()?.trial;
        faults.sort_by_key(|it| (!it.trial.can_stand_for(top), it.shown));
        let kept: Vec<usize> = groups.iter().flatten().chain(&for_speed).copied().collect();
        let tally = Tally { all: changes.all().len(), kept: kept.len(), for_speed: for_speed.len() };
        Some((Mended { faults, fix: self.edited(changes.applied(&kept)) }, tally))
    }

    /// `without` is the examination of the program with every change but those of this group.
    async fn fault(
        &self,
        changes: &Changes,
        group: &[usize],
        without: &Examination,
        original: &mut W::Runner,
    ) -> Option<Fault> {
        let (trial, Examination { problem, form, limits, .. }) = (&without.counterexample()?.trial, self.own);
        let mut as_written = self.own.trials.iter().find(|it| it.board == trial.board).cloned();
        if as_written.is_none() && !trial.was_stopped() && !self.own.counterexample()?.trial.was_stopped() {
            let runs =
                original.run(&Job::whole(&[form.input(&trial.board).into()], Setting::Fresh, limits.time)).await.runs;
            as_written = runs.first().map(|run| Trial::new(*problem, *form, trial.board.clone(), run));
        }
        let as_written =
            as_written.filter(|it| it.agrees_with(trial) && it.errors.lines().last() == trial.errors.lines().last());
        Some(Fault {
            shown: if as_written.is_some() { Shown::AsWritten } else { Shown::WithOthersMended },
            mistakes: without.mistakes().into(),
            edited: Some(self.edited(changes.applied(group))),
            ..Fault::new(Evidence::Changed, Lines::proven(changes.lines(group)), as_written.as_ref().unwrap_or(trial))
        })
    }
}

fn has_run_the_suite(examination: &Examination) -> bool {
    let tried: IndexSet<&Board> = examination.trials.iter().map(|it| &it.board).collect();
    suite::boards(examination.problem).iter().all(|it| tried.contains(it))
}
