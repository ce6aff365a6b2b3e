//! Positions are taken out of order, or the first win that is met is taken for the shortest.

use super::drops::reception;
use crate::explain::records::Records;
use crate::explain::run::Run;
use crate::explain::{Evidence, Fault, Move};
use crate::judge::Symptom;

pub fn check(records: &Records) -> Vec<Fault> {
    let runs = || records.runs.iter().filter(|run| run.has(&[Symptom::TooMany, Symptom::MissedWin]));
    Vec::from_iter(
        runs().find_map(|run| fault(records, run)).or_else(|| runs().find_map(|run| not_fewest(records, run))),
    )
}

pub fn fault(records: &Records, run: &Run) -> Option<Fault> {
    let trace = &run.trace;
    let takes: Vec<usize> = (0..trace.steps.len()).filter(|&it| trace.statement(it).takes).collect();
    if run.search.is_recursive || !run.has_right_tilts() || takes.is_empty() {
        return None;
    }
    let tilts = &run.search.tilts;
    // A position that is never tilted may have been taken in its turn, and skipped.
    let is_waiting = |handed: usize, now: usize| {
        tilts[now..].iter().any(|it| it.parent == Some(handed)) || {
            let is_new = tilts.iter().all(|it| it.from.map(|it| it.map(Some)) != tilts[handed].to);
            is_new
                && run.held[handed].right.is_some_and(|it| it.next().is_some())
                && run.has(&[Symptom::TooMany])
                && tilts[now].parent.is_some_and(|it| tilts[it].visit + 4 >= now)
                && !(1..tilts[now].steps.start).contains(&reception(records, run, handed).start)
        }
    };
    let (now, handed) = (0..tilts.len()).find_map(|now| {
        let is_passed_over =
            |&it: &usize| tilts[it].handoff.is_some() && run.count(it) + 1 < run.count(now) && is_waiting(it, now);
        Some((now, (0..now).find(is_passed_over)?))
    })?;
    let take = takes.into_iter().rfind(|&it| it < tilts[now].looks[0].step)?;
    let evidence = Evidence::OutOfOrder { taken: run.count(now) - 1, waiting: run.count(handed) };
    Some(run.proves(evidence, std::iter::once(take).chain(run.handing(handed))))
}

/// The search also made a shorter win, or ended with the longer.
fn not_fewest(records: &Records, run: &Run) -> Option<Fault> {
    let number =
        run.longer_win().filter(|_| run.has_right_tilts() && run.search.is_recursive && records.counts_rightly())?;
    let is_shorter = |it: usize| run.held[it].right.is_some_and(Move::wins) && run.count(it) < run.count(number);
    let print = (0..run.trace.steps.len()).rfind(|&it| !run.trace.steps[it].printed.trim().is_empty())?;
    let is_shown = number + 1 == run.held.len() || (0..run.held.len()).any(is_shorter);
    let steps = records.behind_the_answer(run, print).into_iter().flat_map(|it| run.with_its_test(it));
    is_shown.then(|| run.suggests(Evidence::NotFewest { tilts: run.count(number) }, steps))
}
