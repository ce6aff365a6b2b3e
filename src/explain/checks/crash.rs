//! A crash, or a step outside an array: its line, and the statements that gave it its values.

use indexmap::IndexSet;

use crate::dialect::{Kind, Node};
use crate::explain::records::Records;
use crate::explain::run::Run;
use crate::explain::{Crash, Evidence, Fault, Lines};
use crate::judge::{Mistake, Observation, sketch};
use crate::trace::Value;

const MOST_SOURCES: usize = 3;

/// `told` is what is known of a crash on the failing board.
pub fn check(records: &Records, told: Option<Crash>) -> Vec<Fault> {
    let mut faults = Vec::from_iter(wrong_shape(records));
    let Some(case) = records.examination.counterexample() else { return faults };
    let top = records.runs.first().filter(|run| run.trial.board == case.trial.board);
    for observation in &records.examination.observations {
        if let Observation::OutOfBounds { line, .. } = *observation
            && faults.is_empty()
        {
            let sources = top.map(|run| sources(records, run, line)).unwrap_or_default();
            let lines = std::iter::once(line).chain(declarations(records, line)).chain(sources);
            faults.push(Fault::new(Evidence::Observed(observation.clone()), Lines::to_watch(lines), &case.trial));
        }
    }
    let is_told =
        |it: &Observation| matches!(it, Observation::MissingReturn { .. } | Observation::EndlessRecursion { .. });
    let is_open = faults.is_empty() && !records.examination.observations.iter().any(is_told);
    if let Some(run) = records.runs.iter().find(|run| {
        is_open
            && run.trial.has_crashed()
            && run.first_flaw().is_none()
            && (run.is_whole || run.trial.board == case.trial.board)
    }) {
        let last = last_line(run).filter(|_| run.is_whole);
        let told = told.filter(|_| run.trial.board == case.trial.board);
        let crash = told.unwrap_or_else(|| Crash { line: None, ..Crash::read(&run.trial.errors, "\0") });
        let crash = Crash { line: crash.line.or(last), ..crash };
        let sources = crash.line.map(|line| sources(records, run, line)).unwrap_or_default();
        let lines = if sources.is_empty() {
            Lines::proven(crash.line)
        } else {
            Lines::to_watch(crash.line.into_iter().chain(sources))
        };
        faults.push(Fault::new(Evidence::Crash(crash), lines, &run.trial));
    }
    faults
}

/// A `return` that has given its value is done, so the run ended in the caller.
fn last_line(run: &Run) -> Option<usize> {
    let steps = &run.trace.steps;
    let last = steps.last()?;
    let caller = last.call.filter(|_| last.returned.is_some()).and_then(|call| steps[call].parent);
    Some(run.trace.line(caller.unwrap_or(steps.len() - 1)))
}

/// Where the arrays that a line names are given their size.
fn declarations(records: &Records, line: usize) -> Vec<usize> {
    let arrays = records.outline.all(Kind::Index).filter(|it| it.line() == line).filter_map(Node::variable);
    let uses = arrays.flat_map(|array| records.outline.named(array.text()));
    uses.filter(|it| it.parent().is_some_and(|it| it.kind() == Kind::Declarator)).map(Node::line).collect()
}

/// The lines that last wrote what this line read the last time that it ran, if it reads an element.
fn sources(records: &Records, run: &Run, line: usize) -> Vec<usize> {
    let trace = &run.trace;
    let Some(step) = (0..trace.steps.len()).rfind(|&it| trace.line(it) == line) else { return Vec::new() };
    let looks_into = |it: Node| {
        matches!(it.kind(), Kind::Index | Kind::Member | Kind::Binary)
            || it.call().is_some_and(|it| it.receiver.is_some())
    };
    if !records.node(run, step).is_some_and(|it| it.own_nodes().into_iter().any(looks_into)) {
        return Vec::new();
    }
    let (mut writers, mut earlier) = (Vec::new(), Vec::new());
    for named in &trace.statement(step).reads {
        let Some(writer) = trace.writer_before(named.variable, &[], step) else { continue };
        let is_a_number = matches!(trace.value(named.variable, step).map(|it| &**it), Some(Value::Integer(_)));
        // A step such as `x += dx` only moves on from a value that some other line gave.
        if is_a_number && trace.statement(writer).reads.iter().any(|it| it.variable == named.variable) {
            earlier.extend(trace.writer_before(named.variable, &[], writer).filter(|&it| !trace.is_a_call(it)));
        }
        let writer = if trace.is_a_call(writer) { trace.steps[writer].parent.unwrap_or(writer) } else { writer };
        writers.push((!is_a_number, std::cmp::Reverse(writer)));
    }
    writers.sort_unstable();
    let lines: IndexSet<usize> = run.lines(writers.into_iter().map(|(_, it)| it.0)).filter(|&it| it != line).collect();
    lines.into_iter().take(MOST_SOURCES).chain(run.lines(earlier)).collect()
}

/// Where the outputs show that rows and columns are mixed up: the size that is read, and the loops before the search.
fn wrong_shape(records: &Records) -> Option<Fault> {
    let named = records.examination.mistakes().iter().find(|it| it.mistake == Mistake::RowsColumnsSwapped)?;
    let is_oblong = |run: &&Run| !sketch::is_square(&run.trial.board);
    let run = records
        .runs
        .first()
        .filter(is_oblong)
        .or_else(|| records.runs.iter().find(|run| Some(&run.trial.board) == named.board.as_ref()))?;
    let end = run.search.tilts.first().map_or(run.trace.steps.len(), |it| it.steps.start);
    let size = (0..end).find(|&it| run.trace.statement(it).reads_input && !run.trace.steps[it].writes.is_empty());
    let is_sized = |&step: &usize| {
        let mut writers = run.trace.statement(step).reads.iter().flat_map(|it| run.trace.writers(it, step));
        writers.any(|it| {
            run.trace.statement(it).reads_input
                && run.trace.lineage(it).all(|it| !run.trace.statement(it).kind.is_loop())
        })
    };
    Some(run.suggests(Evidence::WrongShape, size.into_iter().chain((0..end).filter(is_sized))))
}
