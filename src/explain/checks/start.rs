//! The search starts from another position, or takes up one that it never handed on.

use crate::explain::records::Records;
use crate::explain::run::{Flaw, Run};
use crate::explain::{Evidence, Fault};
use crate::trace::Spot;

pub fn check(records: &Records) -> Vec<Fault> {
    Vec::from_iter(records.runs.iter().filter(|run| run.is_misled()).find_map(|run| fault(records, run)))
}

fn fault(records: &Records, run: &Run) -> Option<Fault> {
    let (number, Flaw::Start) = run.first_flaw()? else { return None };
    let got = run.search.tilts[number].from?;
    if number == 0 {
        let (right, before) = (run.game.start(), 0..=run.search.tilts[0].steps.start);
        // The search was given the right position, so the fault is in the tilt.
        if records.calibration.written_in(&run.trace, &run.game.board, &run.search, before) == Some(right) {
            return None;
        }
        return Some(run.suggests(
            Evidence::WrongStart { right, got },
            [records.origins(run, 0, right, 0), run.finding_the_marbles(records.calibration)].concat(),
        ));
    } else if run.search.tilts[number].visit != number {
        // The position came whole, since an earlier tilt started from it.
        return None;
    }
    let handing = (0..number).rev().filter_map(|it| Some((it, run.handing(it)?)));
    let puts = handing.flat_map(|(tilt, last)| {
        let earlier = run.making(tilt).filter(|&it| run.trace.statement(it).puts);
        earlier.chain([last])
    });
    let since = run.search.tilts[number - 1].steps.end.min(run.search.tilts[number].steps.start);
    let taken = records.origins(run, number, [Spot::default(); 2], since);
    Some(run.suggests(Evidence::Garbled { got }, puts.chain(taken)))
}
