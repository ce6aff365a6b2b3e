//! The checks. Each is one file, with its sentences (`.ftl`) and its fixture (`.txt`) beside it.
//!
//! A check takes the records and gives the faults that it has evidence for. It says nothing of a board that the
//! program gets right, and nothing of a search in which a tilt has gone wrong before.

mod count;
mod crash;
mod drops;
pub mod endless;
mod limit;
mod order;
mod output;
mod skipped;
mod start;
mod state;
mod tilt;

use super::records::Records;
use super::{Crash, Evidence, Fault};
use crate::judge::Observation;

/// The plainest first.
pub fn all(records: &Records, crash: Option<Crash>) -> Vec<Fault> {
    let checks = [
        output::check,
        start::check,
        state::check,
        tilt::check,
        drops::check,
        skipped::check,
        order::check,
        count::check,
        limit::check,
    ];
    let mut found: Vec<Fault> = checks.into_iter().flat_map(|check| check(records)).collect();
    // Where nothing ever drops, or tilts spoil each other, much else follows.
    let is_zero = |fault: &Fault| matches!(fault.observation(), Some(Observation::ZeroForHole { .. }));
    if found.iter().any(is_zero) {
        found.retain(|it| is_zero(it) || matches!(it.evidence, Evidence::DebugPrints));
    } else if found.iter().any(|it| matches!(it.evidence, Evidence::StaleCell { .. } | Evidence::NotRestored { .. })) {
        found.retain(|it| !matches!(it.evidence, Evidence::WrongTilt { misstep: None, .. }));
    }
    // A search that leaves out a short way prints a longer one.
    if found.iter().any(|it| matches!(it.evidence, Evidence::TurnedAway { .. } | Evidence::LossEnds { .. })) {
        found.retain(|it| !matches!(it.evidence, Evidence::NotFewest { .. }));
    }
    // A jump that skips directions may skip them all.
    if found.iter().any(|it| matches!(it.evidence, Evidence::LossEnds { .. })) {
        found.retain(|it| !matches!(it.evidence, Evidence::NotTilted(_)));
    }
    let mut stops = [crash::check(records, crash), endless::check(records)].concat();
    // A marble that a wrong tilt has left in a wall rolls off the board, or for ever.
    let is_a_cause = |fault: &&Fault| !matches!(fault.evidence, Evidence::DebugPrints | Evidence::AnswersTwice);
    stops.retain(|stop| {
        matches!(stop.observation(), Some(Observation::MissingReturn { .. }))
            || found.iter().filter(is_a_cause).all(|it| it.trial.board != stop.trial.board)
    });
    [stops, found].concat()
}

/// Of the exercise, which has tilts and no search. The fault is one that its first run shows.
pub fn of_tilt_inputs(records: &Records, crash: Option<Crash>) -> Vec<Fault> {
    let mut faults = [
        tilt::of_first_run(records),
        drops::of_a_tilt_input(records),
        crash::check(records, crash),
        endless::check(records),
    ]
    .concat();
    faults.retain(|fault| records.runs.first().is_some_and(|run| run.trial.board == fault.trial.board));
    faults.truncate(1);
    faults
}
