//! A shortest win is not followed to its end, in a search whose tilts are right.
//!
//! Of the positions on such a win, the furthest that the search reached in good time is where it lost the way.

use super::drops::{at_the_drop, reception};
use crate::dialect::{Kind, Named};
use crate::explain::records::Records;
use crate::explain::run::Run;
use crate::explain::{Evidence, Fault, Lines, Move};
use crate::judge::{Observation, Symptom};
use crate::problem::LIMIT;
use crate::trace::{Opening, Position};

const MOST_WRITERS: usize = 2;

pub fn check(records: &Records) -> Vec<Fault> {
    let misses_a_win = |run: &&Run| {
        let is_short = run.trial.right.tilts().is_some_and(|it| it < LIMIT - 1);
        run.has(&[Symptom::MissedWin, Symptom::TooMany]) && is_short && run.has_right_tilts()
    };
    // A table that is overrun says anything.
    if records.examination.observations.iter().any(|it| matches!(it, Observation::OutOfBounds { .. })) {
        return Vec::new();
    }
    let runs = records.runs.iter().filter(misses_a_win).filter(|run| super::order::fault(records, run).is_none());
    let mut faults: Vec<Fault> = runs.filter_map(|run| fault(records, run)).collect();
    // A count that runs ahead meets the limit too soon.
    if !super::count::check(records).is_empty() {
        faults.retain(|it| {
            matches!(it.evidence, Evidence::TurnedAway { by_a_table: true, .. } | Evidence::LossEnds { .. })
        });
    }
    faults
}

fn fault(records: &Records, run: &Run) -> Option<Fault> {
    let game = &run.game;
    let fewest = game.tilts_to_win(game.start())?;
    let is_on_the_way = |&number: &usize| {
        let to = run.held[number].right.and_then(Move::next).filter(|_| run.search.tilts[number].handoff.is_some());
        to.and_then(|it| game.tilts_to_win(it)).is_some_and(|left| run.count(number) + left == fewest)
    };
    let last = (0..run.held.len()).filter(is_on_the_way).min_by_key(|&it| std::cmp::Reverse(run.count(it)));
    let at = last.map_or(Some(game.start()), |it| run.held[it].right?.next())?;
    let count = last.map_or(0, |it| run.count(it));
    let tilts: Vec<usize> =
        (0..run.held.len()).filter(|&it| run.search.tilts[it].from == Some(at) && run.count(it) == count + 1).collect();

    let is_best = |&number: &usize| run.held[number].right.is_some_and(|it| game.is_best(it));
    match (tilts.iter().copied().find(is_best), tilts.last()) {
        (Some(number), _) => made(records, run, number),
        (None, Some(&latest)) => not_tried(run, latest, game.moves(at).find(|&it| game.is_best(it))?),
        (None, None) => not_tilted(records, run, last?, at),
    }
}

/// A test, and the steps that wrote what it read, apart from the marbles' cells.
fn with_writers(records: &Records, run: &Run, test: usize) -> Vec<usize> {
    let is_a_key = |named: &Named| {
        run.trace.writers(named, test).iter().all(|&it| {
            run.trace.steps[it].opening == Opening::Start && !run.trace.statement(it).takes && it + 3 >= test
        })
    };
    let follows = |named: &Named| {
        !records.is_of_the_position(run, named)
            && (records.calibration.colours_in(named).next().is_none() || is_a_key(named))
    };
    let start = (0..=test).rfind(|&it| {
        run.trace.steps[it].statement == run.trace.steps[test].statement
            && run.trace.steps[it].opening != Opening::Resumed
    });
    let mut writers = run.trace.sources(start.unwrap_or(test), &follows);
    writers.extend(run.trace.sources(test, &follows).into_iter().filter(|&it| run.trace.steps[it].returned.is_some()));
    writers.retain(|&it| !run.trace.is_a_call(it) && !run.trace.statement(it).kind.is_loop());
    writers.dedup();
    std::iter::once(test).chain(writers.into_iter().take(MOST_WRITERS)).collect()
}

fn made(records: &Records, run: &Run, number: usize) -> Option<Fault> {
    let (right, gate) = (run.held[number].right?, run.held[number].gate);
    if right.wins() && (records.is_in_doubt(run, number) || gate.is_none() && !run.meets_the_hole(number)) {
        return None;
    }
    let is_of_the_hole = |&gate: &usize| right.wins() && !records.tests_of_the_hole(run, gate..gate + 1).is_empty();
    if let Some(gate) = gate.filter(|it| !is_of_the_hole(it)) {
        let steps = with_writers(records, run, gate);
        let by_a_table = steps.iter().any(|&it| it < run.search.tilts[number].steps.start);
        return Some(run.proves(Evidence::TurnedAway { right, by_a_table }, steps));
    } else if !right.wins()
        || super::count::fault(records, run).is_some()
        || run.trace.output.trim().is_empty() && records.runs.iter().all(|it| it.trial.is_silent())
    {
        return None;
    }
    let mut fault = at_the_drop(records, run, number, Evidence::WinMissed { right, tilts: run.count(number) });
    let print = (0..run.trace.steps.len()).rfind(|&it| !run.trace.steps[it].printed.trim().is_empty());
    let behind = print.map(|it| records.behind_the_answer(run, it)).unwrap_or_default();
    let at_the_drop = fault.lines.numbers().to_vec();
    let (first, rest) = at_the_drop.split_at(at_the_drop.len().min(5));
    fault.lines = Lines::to_watch(first.iter().copied().chain(run.lines(behind)).chain(rest.iter().copied()));
    Some(fault)
}

/// The jump by which a tilt leaves the loop over directions, or the function that has that.
fn leaving(run: &Run, number: usize) -> Option<usize> {
    let (trace, steps) = (&run.trace, run.search.tilts[number].steps.clone());
    let leaves = |&step: &usize| {
        let is_in_its_call = trace.steps[step].call == trace.steps[steps.start].call && !trace.is_a_call(steps.start);
        let innermost_loop = trace.lineage(step).find(|&it| trace.statement(it).kind.is_loop());
        match trace.statement(step).kind {
            Kind::Break => innermost_loop.is_some_and(|it| it <= steps.start) && is_in_its_call,
            Kind::Return => {
                is_in_its_call
                    && (step < run.search.end_of(steps.start)
                        || trace.steps[step].parent.is_some_and(|it| it > steps.start))
            }
            Kind::Continue => innermost_loop.is_some_and(|it| it < steps.start),
            _ => trace.statement(step).is_jump,
        }
    };
    steps.clone().find(leaves)
}

/// The fault of a search that ends, or leaves a position, right after this tilt.
fn after(run: &Run, number: usize, untried: Move) -> Option<Fault> {
    let (jump, made) = (leaving(run, number)?, run.held[number].right?);
    let is_last = number + 1 == run.held.len();
    let ends_all = is_last && run.trace.statement(jump).kind != Kind::Break && !run.search.is_recursive
        || run.trace.statement(jump).kind == Kind::Simple;
    // A jump in a later call of the search has nothing to do with this tilt.
    let since = &run.trace.steps[run.search.tilts[number].steps.start..=jump][1..];
    let evidence = if made.loses() && since.iter().all(|it| it.opening != Opening::Recursion) {
        Evidence::LossEnds { loss: made, untried, ends_all }
    } else {
        Evidence::NotTried(untried)
    };
    Some(run.proves(evidence, run.with_its_test(jump)))
}

/// An exit from deep in a recursion ends the search of every position above it.
fn exit(run: &Run, untried: Move) -> Option<Fault> {
    let is_an_exit =
        |&step: &usize| run.trace.statement(step).is_jump && run.trace.statement(step).kind == Kind::Simple;
    let jump = run.trace.steps.len().checked_sub(1).filter(is_an_exit).filter(|_| run.search.is_recursive)?;
    let is_in_the_search = run.trace.lineage(jump).any(|it| Some(it) == run.search_loop());
    is_in_the_search.then(|| run.proves(Evidence::NotTried(untried), run.with_its_test(jump)))
}

fn not_tried(run: &Run, latest: usize, untried: Move) -> Option<Fault> {
    let last = run.held.len() - 1;
    let is_cut_short = run.search.is_recursive && run.held[last].right.is_some_and(Move::loses);
    after(run, latest, untried)
        .or_else(|| after(run, last, untried).filter(|_| is_cut_short))
        .or_else(|| exit(run, untried))
        .or_else(|| {
            let (trace, start) = (&run.trace, run.search.tilts[latest].steps.start);
            let visit = trace.steps[start].parent?;
            // The rounds that make no tilt, and where the steps of the directions come from.
            let is_own =
                |&step: &usize| trace.steps[step].call == trace.steps[start].call && run.search.tilt_at(step).is_none();
            let skipping = (visit..run.search.end_of(visit)).filter(is_own).filter(|&it| trace.statement(it).is_jump);
            let tables = run.making(latest).flat_map(|it| trace.sources(it, &|_| true)).filter(|&it| {
                it < run.search.tilts[0].steps.start
                    && trace.steps[it].writes.iter().any(|it| it.value.parts().len() == 4)
                    && !trace.statement(it).reads_input
            });
            let steps = skipping.flat_map(|it| run.with_its_test(it)).chain([start]).chain(tables);
            Some(run.suggests(Evidence::NotTried(untried), steps))
        })
}

/// The position was handed on by the tilt `last`.
fn not_tilted(records: &Records, run: &Run, last: usize, at: Position) -> Option<Fault> {
    let (trace, received) = (&run.trace, reception(records, run, last));
    let untried = run.game.moves(at).find(|&it| run.game.is_best(it))?;
    let is_under_a_test = |&step: &usize| trace.statement(step).is_jump && run.with_its_test(step).count() == 2;
    if let Some(jump) = received.clone().find(is_under_a_test) {
        return Some(run.proves(
            Evidence::NotTilted(at),
            with_writers(records, run, trace.steps[jump].parent?).into_iter().chain([jump]),
        ));
    } else if let Some(test) = received.clone().rfind(|&it| trace.statement(it).kind.is_test()) {
        return Some(run.suggests(Evidence::NotTilted(at), with_writers(records, run, test)));
    }
    let end = run.search.tilts.last()?.steps.end;
    after(run, run.held.len() - 1, untried).or_else(|| {
        let jump = (end..trace.steps.len()).rfind(is_under_a_test).into_iter().flat_map(|it| run.with_its_test(it));
        let takes = (0..trace.steps.len()).rev().filter(|&it| trace.statement(it).takes);
        Some(run.suggests(Evidence::NotTilted(at), jump.chain(run.search_loop()).chain(takes).chain(run.handing(last))))
    })
}
