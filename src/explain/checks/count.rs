//! The number that is printed is not the number of tilts.

use crate::explain::records::Records;
use crate::explain::run::Run;
use crate::explain::{Evidence, Fault, Move};
use crate::judge::Symptom;
use crate::problem::Problem;

pub fn check(records: &Records) -> Vec<Fault> {
    Vec::from_iter(records.runs.iter().find_map(|run| fault(records, run)))
}

/// The search makes a shortest win, and no win of as many tilts as it prints.
pub fn fault(records: &Records, run: &Run) -> Option<Fault> {
    let tilts = run.trial.right.tilts().filter(|_| records.examination.problem != Problem::Winnable)?;
    let has_won = (0..run.held.len()).any(|it| run.held[it].right.is_some_and(Move::wins) && run.count(it) == tilts);
    let is_zero = run.trial.number() == Some(0) && !run.has(&[Symptom::OtherText]);
    let is_miscounted = run.has(&[Symptom::TooMany, Symptom::TooFew]) || is_zero;
    let could_be_a_loss = run.has(&[Symptom::TooFew]) && records.counts_rightly();
    let could_be_another_win = run.longer_win().is_some() && records.counts_rightly();
    if !run.has_right_tilts() || !has_won || !is_miscounted || could_be_a_loss || could_be_another_win {
        return None;
    }
    let print = (0..run.trace.steps.len()).find(|&it| !run.trace.steps[it].printed.trim().is_empty())?;
    let mut steps = records.behind_the_answer(run, print);
    // Where it is added to comes first.
    let adds = |step: usize| {
        records
            .node(run, step)
            .is_some_and(|it| it.own_nodes().into_iter().any(|it| it.has_operator(&["+", "+=", "++", "-"])))
    };
    steps.sort_by_key(|&it| !adds(it));
    Some(run.suggests(Evidence::WrongCount { tilts }, steps))
}
