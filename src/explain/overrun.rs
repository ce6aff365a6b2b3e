//! Reads what the address and undefined-behaviour sanitizers say of a C or C++ program.

use std::time::Duration;

use super::crash;
use crate::judge::{Counterexample, Examination, Input, Job, Observation, Run, Runner, Setting, Trial};

/// What they say of an access outside an array or a container, as opposed to other faults.
const SIGNS: [&str; 7] = [
    "out of bounds",
    "buffer-overflow",
    "buffer-underflow",
    "container-overflow",
    "__n < this->size()",
    "__pos <= size()",
    "!this->empty()",
];
const BOARDS: usize = 6;

/// It is not, if the cause is known already.
pub fn may_be_the_cause(examination: &Examination) -> bool {
    let is_settling = |it: &Observation| {
        matches!(
            it,
            Observation::MissingReturn { .. }
                | Observation::EndlessRecursion { .. }
                | Observation::OnlyExitCode { .. }
                | Observation::FitsOtherProblem(_)
        )
    };
    let is_open =
        |case: &Counterexample| case.trial.has_crashed() || case.diagnosis.as_ref().is_none_or(|it| !it.is_whole);
    !examination.observations.iter().any(is_settling) && examination.counterexample().is_some_and(is_open)
}

/// An overrun if there is one that goes with the failures, and else the line of a crash.
pub async fn find(
    runner: &mut impl Runner,
    file: &str,
    examination: &Examination,
) -> (Option<Observation>, Option<usize>) {
    let Some(case) = examination.counterexample() else { return (None, None) };
    let others = examination.trials.iter().filter(|trial| trial.failure.is_some() && !trial.was_stopped());
    let failing: Vec<&Trial> = std::iter::once(&case.trial).chain(others).take(BOARDS).collect();
    let runs = run(runner, examination, &failing).await;
    let Some(first) = runs.first() else { return (None, None) };
    let line = crash::line_in(&first.errors, file);
    if !is_overrun(first) {
        return (None, line.filter(|_| case.trial.has_crashed()));
    }

    // Right programs overrun too, as when a row of 10 is read into 10 bytes.
    let is_there = |run: &&Run| is_overrun(run) && crash::line_in(&run.errors, file) == line;
    let is_as_large =
        |trial: &&Trial| trial.board.rows() >= case.trial.board.rows() && trial.board.cols() >= case.trial.board.cols();
    let passing: Vec<&Trial> =
        examination.trials.iter().filter(|trial| trial.failure.is_none()).filter(is_as_large).take(BOARDS).collect();
    let in_passing = run(runner, examination, &passing).await.iter().filter(is_there).count();
    let is_harmless =
        case.trial.has_answered() && in_passing == BOARDS && 2 * runs.iter().filter(is_there).count() <= runs.len();
    let said =
        first.errors.lines().find_map(|line| line.split_once("runtime error: ")).map(|(_, said)| said.to_owned());
    let observation = line
        .filter(|_| !is_harmless)
        .map(|line| Observation::OutOfBounds { line, said: said.filter(|it| it.contains(SIGNS[0])) });
    (observation, line.filter(|_| !is_harmless))
}

fn is_overrun(run: &Run) -> bool {
    SIGNS.iter().any(|sign| run.errors.contains(sign))
}

async fn run(runner: &mut impl Runner, examination: &Examination, trials: &[&Trial]) -> Vec<Run> {
    let inputs: Vec<Input> = trials.iter().map(|trial| examination.form.input(&trial.board).into()).collect();
    let time_limit = Duration::from_secs(2);
    let is_last = &|_, run: &Run| run.time >= time_limit;
    runner.run(&Job { is_last, ..Job::whole(&inputs, Setting::Fresh, time_limit) }).await.runs
}
