//! What an earlier tilt left behind spoils a later one: coordinates that were not put back, or a letter on the grid.

use crate::board::Cell;
use crate::explain::records::Records;
use crate::explain::run::{Flaw, Held, Run};
use crate::explain::{Evidence, Fault};
use crate::trace::{Look, Spot};

pub fn check(records: &Records) -> Vec<Fault> {
    let runs = || records.runs.iter().filter(|run| run.is_misled());
    let faults = [runs().find_map(|run| not_restored(records, run)), runs().find_map(|run| stale_letter(records, run))];
    faults.into_iter().flatten().collect()
}

/// The write of an earlier tilt that a tilt takes its position from.
fn left_behind(records: &Records, run: &Run, number: usize) -> Option<usize> {
    let tilt = &run.search.tilts[number];
    let right = given(run, number)?;
    if tilt.read_from[0].is_none() || tilt.from == Some(right) {
        return run.search.marks.iter().rfind(|it| it.step < tilt.steps.start).map(|it| it.step);
    }
    let first = run.search.tilts[tilt.visit].steps.start;
    let origins = records.origins(run, number, right, first);
    let is_taken = origins.iter().any(|&it| run.trace.statement(it).takes && it >= tilt.steps.start);
    origins.into_iter().find(|&it| it < tilt.steps.start && !is_taken)
}

/// The position that the first tilt of the same visit started from.
fn given(run: &Run, number: usize) -> Option<[Spot; 2]> {
    let visit = run.search.tilts[number].visit;
    run.search.tilts[visit].from.filter(|_| visit != number)
}

fn not_restored(records: &Records, run: &Run) -> Option<Fault> {
    let (number, Flaw::Start) = run.first_flaw()? else { return None };
    let (writer, tilt, trace) = (left_behind(records, run, number)?, &run.search.tilts[number], &run.trace);
    let right = given(run, number)?;
    let got = if tilt.from == Some(right) { tilt.letters? } else { tilt.from?.map(Some) };
    let leaves = (0..2)
        .filter(|&it| Some(right[it]) != got[it])
        .filter_map(|it| tilt.read_from[it].as_ref())
        .flat_map(|it| &it.1);
    let mut variables: Vec<usize> = leaves.map(|it| it.0).collect();
    variables.extend(trace.steps[writer].writes.iter().filter_map(|it| it.variable));
    // Where the search saves and restores them, or should.
    let function = trace.statement(tilt.steps.start).function;
    let is_rolled = |step: usize| run.search.tilt_at(step).is_some_and(|it| run.is_rolling(it, step));
    let sets_them = |&step: &usize| {
        let sets_one = trace.steps[step].writes.iter().any(|it| it.variable.is_some_and(|it| variables.contains(&it)));
        sets_one && trace.statement(step).function == function && !trace.is_a_call(step) && !is_rolled(step)
    };
    let between = |&step: &usize| run.search.tilt_at(step).is_none_or(|it| !run.making(it).contains(&step));
    let settings = (0..trace.steps.len()).filter(sets_them).filter(between);
    let earlier = (tilt.visit..number).rfind(|&it| run.search.tilts[it].visit == tilt.visit)?;
    let is_clearing_up = |&step: &usize| {
        trace.steps[step].call == trace.steps[tilt.steps.start].call && trace.steps[step].outcome.is_none()
    };
    let clearing_up = (run.making(earlier).end..tilt.steps.start).filter(is_clearing_up);
    let steps = skipping(run, earlier)
        .into_iter()
        .chain(settings)
        .chain(clearing_up)
        .chain([tilt.steps.start])
        .chain(run.handing(earlier))
        .chain([writer]);
    Some(run.suggests(Evidence::NotRestored { right, got }, steps.chain(undoing(run))))
}

/// The jump by which a tilt that hands nothing on is left, with its test.
fn skipping(run: &Run, tilt: usize) -> Vec<usize> {
    let jump = run.held[tilt]
        .gate
        .and_then(|gate| (gate..run.search.end_of(gate)).find(|&it| run.trace.statement(it).is_jump));
    jump.map(|it| run.with_its_test(it).collect()).unwrap_or_default()
}

/// The steps that write to the grid after a tilt's result has been dealt with.
fn undoing(run: &Run) -> impl Iterator<Item = usize> {
    let is_late = |&step: &usize| run.search.tilt_at(step).is_some_and(|it| !run.making(it).contains(&step));
    run.search.marks.iter().map(|it| it.step).filter(is_late)
}

/// The look at a wrong letter that accounts for a tilt's result, and the write of an earlier tilt that left it. There
/// is no write for a letter of the input, on a grid whose letters never move.
pub fn stale_look(records: &Records, run: &Run, number: usize) -> Option<(Look, Option<Look>)> {
    let (tilt, Held { right, got, .. }) = (&run.search.tilts[number], run.held[number]);
    let (right, got) = (right?, got?);
    let is_wrong = |look: &&Look| match run.game.cell(look.spot) {
        Some(Cell::Floor) => {
            "RB".contains(look.letter)
                && (!right.from.contains(&look.spot)
                    || !records.calibration.moves_letters() && !right.to.contains(&Some(look.spot)))
        }
        Some(cell) => look.letter != cell.letter(),
        None => false,
    };
    let is_in_the_way = |look: &&Look| {
        (0..2).filter(|&it| got[it] != right.to[it]).any(|marble| {
            let stopped = got[marble].and_then(|it| right.distance(marble, it));
            let cell = right.distance(marble, look.spot);
            cell.is_some()
                && (cell == stopped.map(|it| it.saturating_add(1)) || run.game.cell(look.spot) != Some(Cell::Floor))
        })
    };
    let look = *tilt.looks.iter().filter(is_wrong).find(is_in_the_way)?;
    if "RB".contains(look.letter)
        && (right.next().is_none() && !records.calibration.moves_letters()
            || rolls_over_letters(records, run.trace.steps[look.step].statement))
    {
        return None;
    }
    let mark =
        run.search.marks.iter().rfind(|it| it.step < look.step && it.spot == look.spot && it.letter == look.letter);
    match mark.filter(|it| it.step >= run.search.tilts[0].steps.start) {
        Some(mark) => (mark.step < tilt.steps.start).then_some((look, Some(*mark))),
        None => (run.game.start().contains(&look.spot) && !records.calibration.moves_letters()).then_some((look, None)),
    }
}

/// Whether a marble is ever seen to roll on over a marble's letter that this statement has read.
fn rolls_over_letters(records: &Records, statement: usize) -> bool {
    !records.calibration.moves_letters()
        && records.runs.iter().any(|run| {
            run.tilts().any(|(_, tilt, held)| {
                let Some(right) = held.right.filter(|it| held.got == Some(it.to)) else { return false };
                let is_passed = |look: &Look| {
                    (0..2).any(|marble| {
                        let end = right.to[marble].and_then(|it| right.distance(marble, it));
                        right.distance(marble, look.spot).is_some_and(|it| it > 0 && Some(it) <= end)
                    })
                };
                tilt.looks.iter().any(|it| {
                    "RB".contains(it.letter) && run.trace.steps[it.step].statement == statement && is_passed(it)
                })
            })
        })
}

fn stale_letter(records: &Records, run: &Run) -> Option<Fault> {
    let (number, Flaw::Result | Flaw::PlayedOn) = run.first_flaw()? else { return None };
    let (Look { spot, letter, step }, mark) = stale_look(records, run, number)?;
    let (right, got) = (run.held[number].right?, run.held[number].got?);
    let evidence = Evidence::StaleCell { right, got, spot, letter, is_of_the_input: mark.is_none() };
    let Some(mark) = mark else {
        let finding = run
            .finding_the_marbles(records.calibration)
            .into_iter()
            .filter(|&it| !run.trace.statement(it).kind.is_loop());
        return Some(run.suggests(evidence, std::iter::once(step).chain(finding)));
    };
    let skipped = run.search.tilt_at(mark.step).map(|it| skipping(run, it)).unwrap_or_default();
    Some(run.suggests(evidence, skipped.into_iter().chain([mark.step]).chain(undoing(run))))
}
