//! A loop or a recursion that cannot end, and a search that keeps taking up the same positions.

use std::collections::{BTreeMap, HashSet};

use crate::dialect::idioms::limit_tests;
use crate::dialect::{Kind, Outline};
use crate::explain::records::Records;
use crate::explain::run::Run;
use crate::explain::{Evidence, Fault, Lines};
use crate::judge::{Observation, Slowness, Symptom};
use crate::trace::{Opening, Trace, Value};

/// No roll, and no pass over a board, takes anything like this many rounds.
const ENDLESS_ROUNDS: usize = 1000;
/// A search with a limit goes nowhere near so deep.
const CALLS: usize = 60;
/// How often, on average, each call or position must have come.
const FEWEST_REPEATS: usize = 3;

pub fn check(records: &Records) -> Vec<Fault> {
    let fault = |run: &Run| {
        let Some((observation, step)) = stuck(records.outline, &run.trace) else { return repeats(run) };
        let mut lines = vec![run.trace.line(step)];
        match observation {
            // The copy rolls on where the program itself runs out of its array and crashes.
            Observation::EndlessLoop { .. } if run.trial.has_crashed() => return None,
            Observation::EndlessLoop { .. } => lines.extend(run.lines(around_a_loop(run, step))),
            _ => lines
                .extend(limit_tests(records.outline).iter().map(|it| it.0.line()).chain(run.lines(run.search_loop()))),
        }
        Some(Fault::new(Evidence::Observed(observation), Lines::to_watch(lines), &run.trial))
    };
    Vec::from_iter(records.runs.iter().filter(|run| run.has(&[Symptom::Runaway, Symptom::Crash])).find_map(fault))
}

/// The loop or the recursion that a run does not get out of.
pub fn why_endless(outline: &Outline, trace: &Trace) -> Option<Observation> {
    Some(stuck(outline, trace)?.0)
}

fn stuck(outline: &Outline, trace: &Trace) -> Option<(Observation, usize)> {
    endless_recursion(outline, trace).or_else(|| endless_loop(trace))
}

/// The loop that goes round and round in the second half of a full trace, with no step of the search.
fn endless_loop(trace: &Trace) -> Option<(Observation, usize)> {
    let (mut entered, mut rounds) = (HashSet::new(), BTreeMap::<usize, (usize, usize)>::new());
    for step in (trace.steps.len() / 2..trace.steps.len()).filter(|_| trace.is_cut) {
        let statement = trace.steps[step].statement;
        match trace.steps[step].opening {
            Opening::Recursion => return None,
            _ if trace.statement(step).puts => return None,
            Opening::Round => _ = rounds.entry(statement).and_modify(|it| it.0 += 1).or_insert((1, step)),
            Opening::Start => _ = entered.insert(statement),
            Opening::Call | Opening::Resumed => {}
        }
    }
    let &(count, step) = rounds.iter().filter(|(it, _)| !entered.contains(it)).map(|it| it.1).max()?;
    // A loop with a count of its own may be clearing a table, or going through sequences of directions.
    let own = trace.statement(step);
    let could_be_counting =
        own.kind == Kind::Each || own.kind == Kind::For && (rounds.len() > 1 || !trace.steps[step].writes.is_empty());
    (count >= ENDLESS_ROUNDS && !could_be_counting)
        .then_some((Observation::EndlessLoop { line: own.line, rounds: count }, step))
}

/// The steps of a round, and those outside the loop that gave them their values, such as the call that passed a step.
fn around_a_loop(run: &Run, round: usize) -> Vec<usize> {
    let (trace, steps) = (&run.trace, round..run.search.end_of(round));
    let is_outside =
        |&step: &usize| trace.lineage(step).all(|it| trace.steps[it].statement != trace.steps[round].statement);
    let mut given: Vec<usize> = steps.clone().flat_map(|it| trace.sources(it, &|_| true)).filter(is_outside).collect();
    given.sort_unstable_by_key(|&it| std::cmp::Reverse(it));
    given.dedup();
    let caller = |step: usize| if trace.is_a_call(step) { trace.steps[step].parent.unwrap_or(step) } else { step };
    steps.filter(|&it| !trace.is_a_call(it)).take(5).chain(given.into_iter().map(caller)).collect()
}

/// The call that is made within itself again and again, with the same values but for counts that run away.
fn endless_recursion(outline: &Outline, trace: &Trace) -> Option<(Observation, usize)> {
    let mut depths = vec![0_usize; trace.steps.len()];
    for (number, step) in trace.steps.iter().enumerate() {
        depths[number] = step.parent.map_or(0, |it| depths[it]) + usize::from(step.opening == Opening::Recursion);
    }
    let depth = depths.iter().copied().max().filter(|&it| it >= CALLS)?;
    let innermost = depths.iter().position(|&it| it == depth)?;
    let heading = trace.steps[innermost].statement;
    let mut calls: Vec<Vec<&Value>> =
        (trace.lineage(innermost).filter(|&it| trace.steps[it].statement == heading).take(CALLS))
            .map(|it| trace.steps[it].writes.iter().map(|it| &*it.value).collect())
            .collect();
    calls.reverse();

    let size = |call: &[&Value], place: usize| {
        if let Some(Value::Integer(it)) = call.get(place) { Some(it.unsigned_abs()) } else { None }
    };
    let runs_away = |&place: &usize| calls.iter().map(|call| size(call, place)).is_sorted_by(|one, next| one < next);
    let counts: Vec<usize> = (0..calls[0].len()).filter(runs_away).collect();
    let without_counts = |call: &Vec<&Value>| -> Vec<String> {
        call.iter().enumerate().filter(|(place, _)| !counts.contains(place)).map(|(_, it)| it.to_string()).collect()
    };
    let distinct = calls.iter().map(without_counts).collect::<HashSet<_>>().len();

    // A count may be on its way to a bound, as when a large table is filled by recursion.
    let caller = trace.steps[innermost].parent?;
    let numbers = outline
        .statement(trace.statement(caller).number?)
        .function()?
        .descendants()
        .filter(|it| it.kind() == Kind::Number);
    let has_a_bound =
        numbers.filter_map(|it| it.text().replace('_', "").parse().ok()).any(|it: f64| (1000.0..1e8).contains(&it));
    (FEWEST_REPEATS * distinct <= calls.len() && (counts.is_empty() || !has_a_bound))
        .then_some((Observation::EndlessRecursion { line: trace.line(caller), depth }, caller))
}

fn repeats(run: &Run) -> Option<Fault> {
    let visited: Vec<_> =
        run.tilts().filter(|(number, tilt, _)| tilt.visit == *number).filter_map(|it| it.1.from).collect();
    let (visits, distinct) = (visited.len(), visited.iter().collect::<HashSet<_>>().len());
    let is_repeating =
        run.trial.was_stopped() && distinct > 0 && visits >= (FEWEST_REPEATS * distinct).min(distinct + 20);
    let handing = (0..run.held.len()).rev().filter_map(|tilt| run.handing(tilt));
    let with_tests = handing.flat_map(|step| run.with_its_test(step));
    let evidence = Evidence::Observed(Observation::TooSlow(Slowness::Repeats { visits, distinct }));
    is_repeating.then(|| run.suggests(evidence, with_tests.chain(run.search_loop())))
}
