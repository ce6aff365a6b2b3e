//! Spares the checks most edits: one copy holds them all, and tells quickly which leave the fault's board wrong.

use std::time::Duration;

use super::edits::Edit;
use crate::dialect::{Outline, Schema};
use crate::explain::Workshop;
use crate::judge::{Controls, Ending, Examination, Input, Job, Runner, Setting, Trial, sketch};
use crate::problem::LIMIT;
use crate::submission::Purpose;

/// Only a copy that waits, or is caught in a library's call, gets this far.
const LAST_STOP: Duration = Duration::from_secs(3);
/// The work that a run may take, on the fault's board and on any other, in the units of the dialect's costs.
const HEAVY: u64 = 400_000_000;
const LIGHT: u64 = 3_000_000;
/// Of the boards that the program passes, and of those that it fails.
const OTHER_BOARDS: usize = 16;
const MOST_SURVIVORS: usize = 24;
const AT_ONCE: usize = 32;

/// The work that is left for a fix. It is counted, so that a report does not depend on how quick the machine is.
pub struct Budget(u64);

impl Budget {
    pub const WHOLE: Self = Self(9_000_000_000);
    /// To judge an edited program, and run the checks on it.
    const CHECKING: u64 = 750_000_000;

    pub const fn is_spent(&self) -> bool {
        self.0 == 0
    }

    const fn spend(&mut self, work: u64) {
        self.0 = self.0.saturating_sub(work);
    }

    pub const fn pay_for_checking(&mut self) {
        self.spend(Self::CHECKING);
    }
}

struct Sieve<'a, R> {
    schema: Schema,
    runner: R,
    outline: &'a Outline<'a>,
    examination: &'a Examination,
    budget: &'a mut Budget,
}

/// A board, with the statements that a run on it may take.
type Bounded<'t> = (&'t Trial, u64);

/// The places of the edits that put this trial's board right. First come those that spoil the fewest others.
pub async fn sift(
    workshop: &mut impl Workshop,
    outline: &Outline<'_>,
    examination: &Examination,
    target: &Trial,
    edits: &[Edit],
    budget: &mut Budget,
) -> Vec<usize> {
    let Some((schema, runner)) = build(workshop, outline, edits, budget).await else { return Vec::new() };
    let mut sieve = Sieve { schema, runner, outline, examination, budget };
    let cost = outline.dialect.costs().statement;
    let bound = if target.was_stopped() {
        Some(HEAVY / cost / 16)
    } else {
        sieve.bounded(&[target], HEAVY / cost).await.pop().map(|it| it.1)
    };
    let Some(bound) = bound else { return Vec::new() };
    let present: Vec<usize> = (0..edits.len()).filter(|&it| !sieve.schema.switches[it].is_empty()).collect();
    let tries: Vec<_> = present.iter().map(|&edit| (Some(edit), (target, bound))).collect();
    let results = sieve.run(&tries).await;
    let survivors = present.into_iter().zip(results).filter(|(_, (is_right, _))| *is_right).map(|it| it.0);
    let survivors: Vec<usize> = survivors.take(MOST_SURVIVORS).collect();
    if survivors.len() < 2 {
        return survivors;
    }

    let mut trials: Vec<&Trial> = examination.all_trials().filter(|it| !it.was_stopped()).collect();
    trials.sort_by_cached_key(|trial| sketch::simplicity(&trial.board));
    let (passing, failing): (Vec<&Trial>, Vec<&Trial>) = trials.into_iter().partition(|it| it.failure.is_none());
    let spread = |trials: Vec<_>| {
        let step = trials.len().div_ceil(OTHER_BOARDS).max(1);
        trials.into_iter().step_by(step)
    };
    // Few boards are won on the last tilt that is allowed, and many an edit of the limit loses them.
    let at_the_limit: Vec<&Trial> =
        passing.iter().copied().filter(|it| it.right.tilts() == Some(LIMIT)).take(OTHER_BOARDS / 2).collect();
    let boards = sieve
        .bounded(
            &at_the_limit.into_iter().chain(spread(passing)).chain(spread(failing)).collect::<Vec<_>>(),
            LIGHT / cost,
        )
        .await;
    let mut ranked = Vec::new();
    for edit in survivors {
        let results = sieve.run(&boards.iter().map(|&board| (Some(edit), board)).collect::<Vec<_>>()).await;
        let wrong = || boards.iter().zip(&results).filter(|(_, (is_right, _))| !is_right);
        // A search that is mended may go much further than before, so a run that is cut off proves nothing.
        let spoilt = wrong().filter(|((trial, bound), (_, count))| trial.failure.is_none() && count <= bound).count();
        ranked.push((results.len() < boards.len(), spoilt, wrong().count(), edit));
    }
    ranked.sort_by_key(|&(is_untried, spoilt, left, _)| (is_untried, spoilt, left));
    ranked.into_iter().map(|it| it.3).collect()
}

/// The edits that the compiler refuses are left out.
async fn build<W: Workshop>(
    workshop: &mut W,
    outline: &Outline<'_>,
    edits: &[Edit],
    budget: &mut Budget,
) -> Option<(Schema, W::Runner)> {
    const ATTEMPTS: usize = 4;
    let mut changes: Vec<_> =
        edits.iter().map(|it| Some(&it.changes[..]).filter(|it| outline.can_switch(it))).collect();
    changes.iter_mut().skip(outline.dialect.most_edits()).for_each(|it| *it = None);
    for _ in 0..ATTEMPTS {
        changes.iter().flatten().next().filter(|_| !budget.is_spent())?;
        let schema = outline.schema(&changes);
        budget.spend(outline.dialect.costs().build);
        let refused = match workshop.build(schema.text.clone(), Purpose::Switching).await {
            Ok(runner) => return Some((schema, runner)),
            Err(said) => schema.refused(&said),
        };
        for (number, edit) in changes.iter_mut().enumerate() {
            // What a compiler says of the flow of a whole function names no edit.
            let moves_statements = edit.is_some_and(|it| it.iter().any(|it| it.splice().is_none()));
            *edit = edit.filter(|_| if refused.is_empty() { !moves_statements } else { !refused.contains(&number) });
        }
    }
    None
}

impl<R: Runner> Sieve<'_, R> {
    /// The boards on which the program as it is ends within so many statements, each with ample for an edited one.
    async fn bounded<'t>(&mut self, trials: &[&'t Trial], most: u64) -> Vec<Bounded<'t>> {
        const AT_LEAST: u64 = 50_000;
        let counts = self.run(&trials.iter().map(|&trial| (None, (trial, most))).collect::<Vec<_>>()).await;
        let ended = trials.iter().zip(counts).filter(|(_, (_, count))| *count <= most);
        ended.map(|(&trial, (_, count))| (trial, 5 * count + AT_LEAST)).collect()
    }

    /// For each try that the budget allows, whether it is right, and how many statements it ran.
    async fn run(&mut self, tries: &[(Option<usize>, Bounded<'_>)]) -> Vec<(bool, u64)> {
        let (Examination { problem, form, .. }, costs) = (self.examination, self.outline.dialect.costs());
        let mut results = Vec::new();
        while results.len() < tries.len() && !self.budget.is_spent() && !self.runner.is_stopped() {
            let left = &tries[results.len()..];
            // Dear runs go two at a time, so that the budget is not overshot by much.
            let at_once = if left[0].1.1 * costs.statement > 4 * LIGHT { 2 } else { AT_ONCE };
            let input = |&(edit, (trial, most_statements)): &(Option<usize>, Bounded)| {
                let switches = edit.map(|it| self.schema.switches[it].clone()).unwrap_or_default();
                Input { text: form.input(&trial.board), controls: Some(Controls { most_statements, switches }) }
            };
            let inputs: Vec<Input> = left.iter().take(at_once).map(input).collect();
            let batch = self.runner.run(&Job::whole(&inputs, Setting::Quick, LAST_STOP)).await;
            if batch.runs.is_empty() {
                break;
            }
            for ((_, (trial, _)), run) in left.iter().zip(&batch.runs) {
                let has_no_end = matches!(run.ending, Ending::OutOfTime | Ending::OutOfMemory | Ending::Flooded(_));
                let count =
                    if has_no_end { HEAVY / costs.statement + 1 } else { Schema::count_in(&run.errors).unwrap_or(0) };
                self.budget.spend(costs.run + count * costs.statement);
                results.push((Trial::new(*problem, *form, trial.board.clone(), run).failure.is_none(), count));
            }
        }
        results
    }
}
