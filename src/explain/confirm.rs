//! Has the program itself, and no woven or lowered copy, run the board that a fault is shown on.

use std::time::Duration;

use super::bench::Bench;
use super::{Fault, Shown, Workshop};
use crate::board::Board;
use crate::judge::{Examination, Job, Mistake, Observation, Runner, Setting, Trial};
use crate::submission::Purpose;

/// Takes the program's own run where that fails in the same way. `others` are the edits that were on
/// beside any that lowered the limit.
pub async fn confirm<W: Workshop>(
    bench: &mut Bench<'_, W>,
    original: &mut W::Runner,
    fault: &mut Fault,
    others: &[usize],
    was_lowered: bool,
) {
    let (examination, board) = (bench.examination, fault.trial.board.clone());
    let mut own = examination.trials.iter().find(|trial| trial.board == board).cloned();
    // A copy that stalls is stopped by a count, and the program would have to be waited for.
    if own.is_none() && !fault.trial.was_stopped() {
        own = run(original, examination, &board, was_lowered).await;
    }
    let is_certain =
        matches!(fault.observation, Some(Observation::MissingReturn { .. } | Observation::OutOfBounds { .. }));
    let is_alike = |own: &Trial| {
        own.failure.is_some()
            && (own.agrees_with(&fault.trial)
                || is_certain
                || was_lowered && others.is_empty() && !own.was_stopped()
                || fault.mistake() == Some(Mistake::ExtraOutput)
                || own.has_crashed() && fault.trial.has_crashed())
    };
    // A copy is built otherwise, so an overrun may spoil other boards in it than in the program.
    let is_only_the_copys = others.is_empty() && own.as_ref().is_some_and(|own| own.failure.is_none());
    if let Some(own) = own.filter(is_alike) {
        (fault.trial, fault.shown) = (own, Shown::AsWritten);
    } else if let Some(case) = examination.case().filter(|_| is_only_the_copys) {
        (fault.trial, fault.shown, fault.departure) = (case.trial.clone(), Shown::Nowhere, None);
    } else if was_lowered && !fault.trial.was_stopped() {
        let mut mended = None;
        if !others.is_empty()
            && let Ok(mut runner) = bench.workshop.build(bench.edited(others).text, Purpose::Judging).await
        {
            mended = run(&mut runner, examination, &board, true).await;
        }
        if let Some(trial) = mended.filter(|trial| trial.failure.is_some() && !trial.was_stopped()) {
            (fault.trial, fault.shown) = (trial, Shown::WithOthersMended);
        } else if let Some(case) = examination.case() {
            (fault.trial, fault.shown, fault.departure) = (case.trial.clone(), Shown::Nowhere, None);
        }
    }
}

/// There is none for a run that was not given all of its time, and needed more.
async fn run(runner: &mut impl Runner, examination: &Examination, board: &Board, is_dear: bool) -> Option<Trial> {
    let Examination { problem, form, limits, .. } = *examination;
    let slowest = examination.trials.iter().filter(|trial| !trial.was_stopped()).map(|trial| trial.time).max();
    let ample = 4 * slowest.unwrap_or_default() + Duration::from_millis(500);
    let time_limit = if is_dear { limits.time } else { ample.min(limits.time) };
    let run = runner.run(&Job::whole(&[form.input(board).into()], Setting::Fresh, time_limit)).await.runs.pop()?;
    Some(Trial::new(problem, form, board.clone(), &run)).filter(|trial| !trial.was_stopped())
}
