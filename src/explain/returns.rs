//! Finds out whether a C or C++ function that the compiler warned of really runs off its end.

use super::Workshop;
use crate::dialect::{RAN_OFF_THE_END, with_probes_at_ends};
use crate::judge::{Examination, Input, Job, Note, Observation, Runner, Setting, suite};
use crate::submission::Purpose;

/// How many boards an accepted program is tried on.
const SAMPLE: usize = 24;

/// The observation, if the program gets to the closing brace of a function that must return a value.
pub async fn missing(
    workshop: &mut impl Workshop,
    text: &str,
    is_cpp: bool,
    notes: &[Note],
    examination: &Examination,
) -> Option<Observation> {
    let probed = with_probes_at_ends(text, &warned_lines(notes), is_cpp)?;
    let boards = match examination.counterexample() {
        Some(case) => vec![case.trial.board.clone()],
        // In C++ it is undefined behaviour even where it happens to work.
        None if is_cpp => suite::varied(examination.problem).into_iter().take(SAMPLE).collect(),
        None => return None,
    };
    let inputs: Vec<Input> = boards.iter().map(|board| examination.form.input(board).into()).collect();
    let job = Job {
        is_last: &|_, run| run.errors.contains(RAN_OFF_THE_END) || run.time >= examination.limits.time,
        ..Job::whole(&inputs, Setting::Fresh, examination.limits.time)
    };
    let batch = workshop.build(probed, Purpose::Probing).await.ok()?.run(&job).await;
    let (_, rest) = batch.runs.last()?.errors.split_once(RAN_OFF_THE_END)?;
    Some(Observation::MissingReturn { line: rest.lines().next()?.parse().ok()? })
}

/// From warnings such as `main.cpp:27:1: warning: no return statement ... [-Wreturn-type]`.
fn warned_lines(notes: &[Note]) -> Vec<usize> {
    let warnings = notes.iter().filter_map(|note| if let Note::Warnings(text) = note { Some(text) } else { None });
    let places = warnings.flat_map(|text| text.lines()).filter(|line| line.ends_with("[-Wreturn-type]"));
    places.filter_map(|line| line.split_once(": warning")?.0.rsplit(':').nth(1)?.parse().ok()).collect()
}
