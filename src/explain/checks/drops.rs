//! A drop is missed, a loss is played on, or a loss is counted as a win.

use crate::board::Cell;
use crate::dialect::Node;
use crate::dialect::idioms::zeros_for_the_hole;
use crate::explain::records::Records;
use crate::explain::run::{Flaw, Run};
use crate::explain::{Evidence, Fault, Lines, Move};
use crate::judge::{Mistake, Observation, Symptom};
use crate::problem::Problem;
use crate::trace::Look;

pub fn check(records: &Records) -> Vec<Fault> {
    if let Some(fault) = zero_for_the_hole(records) {
        return vec![fault];
    }
    let first = |check: fn(&Records, &Run) -> Option<Fault>| records.runs.iter().find_map(|run| check(records, run));
    [first(played_on), first(loss_counted)].into_iter().flatten().collect()
}

/// An input in which a marble drops, and the line that is printed for that tilt is wrong.
pub fn of_a_tilt_input(records: &Records) -> Vec<Fault> {
    let fault = records.runs.first().filter(|run| run.trial.has_answered_wrongly()).and_then(|run| {
        let (number, ..) = run.tilts().find(|(.., held)| held.right.is_some_and(|it| it.next().is_none()))?;
        Some(at_the_drop(records, run, number, Evidence::Outputs))
    });
    Vec::from_iter(zero_for_the_hole(records).or(fault))
}

/// A comparison with the digit 0 that is seen to be made with the hole's cell.
fn zero_for_the_hole(records: &Records) -> Option<Fault> {
    let zeros: Vec<usize> = zeros_for_the_hole(records.outline).into_iter().map(Node::line).collect();
    records.runs.iter().filter(|run| run.trial.failure.is_some() && !zeros.is_empty()).find_map(|run| {
        let trace = &run.trace;
        let has_the_hole = |step: usize| {
            let variables = trace.statement(step).reads.iter().filter_map(|it| trace.value(it.variable, step));
            trace.steps[step].reads.iter().map(|it| &it.value).chain(variables).any(|it| it.code() == Some(b'O'.into()))
        };
        let line = trace.line((0..trace.steps.len()).find(|&it| zeros.contains(&trace.line(it)) && has_the_hole(it))?);
        let lines = Lines::proven(std::iter::once(line).chain(zeros.iter().copied()));
        Some(Fault::new(Evidence::Observed(Observation::ZeroForHole { line }), lines, &run.trial))
    })
}

/// The number of tilts that the program prints, if its problem asks for one.
fn claimed(records: &Records, run: &Run) -> Option<usize> {
    usize::try_from(run.trial.number()?).ok().filter(|_| records.examination.problem != Problem::Winnable)
}

fn played_on(records: &Records, run: &Run) -> Option<Fault> {
    let (number, Flaw::PlayedOn) = run.first_flaw()? else { return None };
    let (right, got) = (run.held[number].right?, run.held[number].got?);
    // To go on from a loss does no harm unless it leads to a win, or to no end.
    let has_harmed = if right.loses() {
        let has_won_sooner = records.counts_rightly() && claimed(records, run).is_some_and(|it| it < run.count(number));
        run.has(&[Symptom::FalseWin, Symptom::TooFew]) && !has_won_sooner
            || run.has(&[Symptom::Crash, Symptom::Runaway, Symptom::WrongPath])
    } else {
        run.is_misled()
    };
    (has_harmed && (!records.is_in_doubt(run, number) || records.is_named(Mistake::GoesOnAfterLoss)))
        .then(|| at_the_drop(records, run, number, Evidence::PlayedOn { right, got }))
}

fn loss_counted(records: &Records, run: &Run) -> Option<Fault> {
    if !run.has(&[Symptom::FalseWin, Symptom::TooFew]) || !run.is_whole {
        return None;
    }
    let claimed = claimed(records, run);
    let sound = run.first_flaw().map_or(run.held.len(), |it| it.0);
    let is_claimed = |&number: &usize| {
        run.held[number].right.is_some_and(Move::loses) && claimed.is_none_or(|it| it == run.count(number))
    };
    // A win that is counted wrongly may give the same number.
    if run.held.iter().any(|it| it.right.is_some_and(Move::wins))
        && run.trial.right.tilts() == claimed.map(|it| it + 1)
        && !records.counts_rightly()
    {
        return None;
    }
    let number =
        (0..sound).filter(is_claimed).min_by_key(|&it| run.held[it].right.is_some_and(|it| it.to[0].is_some()))?;
    let right = run.held[number].right?;
    // Where blue drops alone, only a search that ends there shows that it was counted.
    let is_counted = right.to[0].is_none() && sound == run.held.len() || number + 1 == run.held.len();
    (is_counted && (!records.is_in_doubt(run, number) || records.is_named(Mistake::BothFallMissed)))
        .then(|| at_the_drop(records, run, number, Evidence::LossCounted(right)))
}

/// The steps in which the search looks at a result that was handed on, before it tilts that.
pub fn reception(records: &Records, run: &Run, number: usize) -> std::ops::Range<usize> {
    let (tilt, trace) = (&run.search.tilts[number], &run.trace);
    let Some(handoff) = tilt.handoff else { return 0..0 };
    let takes_it = |&step: &usize| {
        let written = || records.calibration.written_in(trace, &run.game.board, &run.search, step..=step);
        let is_between_tilts = run.search.tilt_at(step).is_none();
        is_between_tilts && written().is_some_and(|it| Some(it.map(Some)) == tilt.to)
    };
    let child = || {
        Some(run.search.tilts.iter().position(|it| it.parent == Some(number))?.checked_sub(1)?)
            .map(|it| run.search.tilts[it].steps.end)
    };
    let start = if run.search.is_recursive {
        Some(handoff)
    } else {
        (handoff..trace.steps.len()).find(takes_it).or_else(child)
    };
    let Some(start) = start else { return 0..0 };
    let next_look =
        run.search.tilts.iter().map(|it| it.looks[0].step).find(|&it| it > start).unwrap_or(trace.steps.len());
    let round =
        trace.lineage(start).find(|&it| trace.statement(it).kind.is_loop() || trace.is_a_call(it) && it == handoff);
    start..round.map_or(next_look, |it| run.search.end_of(it).min(next_look))
}

/// The tests of the hole in a tilt and after it, in their order, and the way that the program goes from there.
pub fn at_the_drop(records: &Records, run: &Run, number: usize, evidence: Evidence) -> Fault {
    let (own, received) = (run.search.tilts[number].steps.clone(), reception(records, run, number));
    let (rolling, deciding): (Vec<usize>, Vec<usize>) =
        records.tests_of_the_hole(run, own.clone()).into_iter().partition(|&it| run.is_rolling(number, it));
    let covers_the_hole =
        |mark: &&Look| own.contains(&mark.step) && run.game.cell(mark.spot) == Some(Cell::Hole) && mark.letter != 'O';
    let covering = run.search.marks.iter().filter(covers_the_hole).map(|it| it.step).collect();
    let mut steps = [covering, deciding, records.tests_of_the_hole(run, received)].concat();
    let is_taken = |&&test: &&usize| run.trace.steps[test].outcome == Some(true);
    let under = |&test: &usize| {
        (test + 1..run.search.end_of(test)).filter(move |&it| run.trace.steps[it].parent == Some(test)).take(3)
    };
    let [done, done_rolling] = [&steps, &rolling].map(|tests| {
        tests
            .iter()
            .filter(is_taken)
            .filter(|it| run.trace.statement(**it).kind.is_test())
            .flat_map(under)
            .collect::<Vec<_>>()
    });
    steps.extend(rolling.iter().filter(is_taken).filter(|it| run.trace.statement(**it).kind.is_test()));
    let handing = run.handing(number).into_iter().flat_map(|it| run.with_its_test(it));
    let all = steps.into_iter().chain(done).chain(handing).chain(rolling).chain(done_rolling);
    run.with_excerpt(run.suggests(evidence, all), own)
}
