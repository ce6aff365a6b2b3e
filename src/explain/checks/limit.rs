//! The limit on tilts is wrong, or missing.
//!
//! A board that needs about as many tilts as are allowed shows that by its output. The runs tell which comparisons
//! with a number near 10 are made of the count, and which only bound a loop over the grid or a coordinate.

use crate::dialect::idioms::{is_comparison, limit_tests};
use crate::dialect::{Kind, Node};
use crate::explain::records::Records;
use crate::explain::run::Run;
use crate::explain::{Evidence, Fault, Lines};
use crate::judge::{Examination, Mistake, Symptom, Trial, sketch};
use crate::problem::Problem;

pub fn check(records: &Records) -> Vec<Fault> {
    let examination = records.examination;
    let named = |mistake| {
        let board = examination.mistakes().iter().find(|it| it.mistake == mistake)?.board.as_ref();
        let at_the_limit = || examination.trials.iter().find(|it| it.is_at_the_limit());
        examination.trials.iter().find(|it| Some(&it.board) == board).or_else(at_the_limit)
    };
    // In 13459 a win past the limit looks like any other false win.
    let past_it = examination
        .trials
        .iter()
        .filter(|it| it.is_at_the_limit() && it.symptom() == Some(Symptom::FalseWin) && it.number() > Some(1));
    let past_it =
        past_it.filter(|_| examination.problem != Problem::Winnable).min_by_key(|it| sketch::simplicity(&it.board));
    let top = examination.counterexample().map(|case| &case.trial).filter(|it| it.is_at_the_limit());
    let too_high = past_it.or_else(|| named(Mistake::LimitTooHigh)).map(|it| (it, true));
    let too_low = || Some((named(Mistake::LimitTooLow).or_else(|| only_miss_of_long_wins(examination))?, false));
    let Some((trial, is_too_high)) = too_high.or_else(too_low) else { return Vec::new() };
    let trial = top.filter(|it| it.symptom() == trial.symptom()).unwrap_or(trial);

    let tests: Vec<(Node, Node)> =
        limit_tests(records.outline).into_iter().filter(|it| reads_the_count(records, it.0)).collect();
    let own_run = records.runs.iter().find(|run| run.trial.board == trial.board && run.is_whole);
    let run = own_run.or_else(|| records.runs.iter().find(|run| run.trial.number() > Some(0)));
    let answering = run.map(|run| answering(records, run)).unwrap_or_default();
    if tests.is_empty() {
        let takes = run.into_iter().flat_map(|run| {
            run.lines(
                (0..run.trace.steps.len()).filter(|&it| run.trace.statement(it).takes).take(1).chain(run.search_loop()),
            )
        });
        let evidence = if is_too_high { Evidence::NoLimit } else { Evidence::WrongLimit { is_too_high } };
        return vec![Fault::new(evidence, Lines::to_watch(takes.chain(answering)), trial)];
    }
    let lines = tests.iter().map(|it| it.0.line()).chain(tests.iter().map(|it| it.1.line()));
    // A test that never runs on that board may be sound, and missing from another way to the answer.
    let is_passed_by = own_run.is_some_and(|run| tests.iter().all(|it| steps_of(run, it.0).next().is_none()));
    let lines = if is_passed_by { Lines::to_watch(answering.into_iter().chain(lines)) } else { Lines::proven(lines) };
    vec![Fault::new(Evidence::WrongLimit { is_too_high }, lines, trial)]
}

/// A failing trial, if there are several and each misses a win at the limit. No model gives up on only some of those.
fn only_miss_of_long_wins(examination: &Examination) -> Option<&Trial> {
    let failed: Vec<&Trial> = examination.trials.iter().filter(|it| it.failure.is_some()).collect();
    let is_such = |trial: &&Trial| trial.symptom() == Some(Symptom::MissedWin) && trial.is_at_the_limit();
    (failed.len() > 2 && failed.iter().all(is_such)).then(|| failed[0])
}

fn steps_of<'r>(run: &'r Run, statement: Node) -> impl Iterator<Item = usize> + use<'r> {
    let number = statement.number();
    (0..run.trace.steps.len()).filter(move |&it| run.trace.statement(it).number == number)
}

/// The lines that take a win for the answer.
fn answering(records: &Records, run: &Run) -> Vec<usize> {
    let print = (0..run.trace.steps.len()).find(|&it| !run.trace.steps[it].printed.trim().is_empty());
    let steps = print.map(|it| records.behind_the_answer(run, it)).unwrap_or_default();
    run.lines(steps.into_iter().take(3)).collect()
}

fn reads_the_count(records: &Records, test: Node) -> bool {
    let mut ran = records.runs.iter().flat_map(|run| steps_of(run, test).map(move |it| (run, it))).peekable();
    let Some(&(run, step)) = ran.peek() else { return true };
    match test.kind() {
        // The comparison chooses what the loop goes through.
        Kind::Each if test.own_nodes().into_iter().any(is_comparison) => true,
        _ if !records.is_followed() => {
            !matches!(test.kind(), Kind::For | Kind::Each) || test.descendants().any(|it| it.is_take() || it.is_put())
        }
        // A loop to 10 is a limit only if tilts are made in it.
        Kind::For | Kind::Each | Kind::While => ran.any(|(run, step)| {
            run.search.tilts.iter().any(|it| (step + 1..run.search.end_of(step)).contains(&it.steps.start))
        }),
        _ => {
            let reads = &run.trace.statement(step).reads;
            reads.is_empty() || reads.iter().any(|it| !records.is_of_the_position(run, it))
        }
    }
}
