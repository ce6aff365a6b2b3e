//! Tells debug prints from those of the answer, by hearing each alone.

use super::Repair;
use super::edits::EditKind;
use super::sample::{Sample, spread};
use crate::explain::Workshop;
use crate::explain::bench::{Bench, Tried, Try};
use crate::judge::{Symptom, Trial};
use crate::problem::{Problem, plain_number};

const BOARDS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Voice {
    /// It printed nothing on these boards.
    Unheard,
    /// Only white space, as after a row of a grid.
    Blank,
    /// Mostly the right answer.
    Answer,
    /// It has the form of an answer.
    Number,
    Other,
}

fn voice(problem: Problem, trials: &[&Trial]) -> Voice {
    let heard: Vec<&&Trial> = trials.iter().filter(|trial| !trial.is_silent()).collect();
    let is_path = |word: &str| problem == Problem::WithPath && word.chars().all(|it| "LRUD".contains(it));
    let numbers = |trial: &Trial| -> Option<Vec<i64>> {
        trial.output.split_whitespace().filter(|word| !is_path(word)).map(plain_number).collect()
    };
    let gives_the_answer = |trial: &&&&Trial| {
        let right = problem.number_for(trial.right.tilts());
        let is_one_a_line = |all: &Vec<i64>| all.len() <= trial.output.lines().count();
        let with_a_label = trial.output.trim().lines().count() == 1
            && trial.output.trim().rsplit([' ', ':', '=']).next().and_then(plain_number) == Some(right);
        numbers(trial)
            .filter(is_one_a_line)
            .map_or(with_a_label && numbers(trial).is_none(), |all| all.first().is_none_or(|&first| first == right))
    };
    if heard.is_empty() {
        if trials.iter().all(|trial| trial.output.is_empty()) || problem == Problem::WithPath {
            Voice::Unheard
        } else {
            Voice::Blank
        }
    } else if 3 * heard.iter().filter(gives_the_answer).count() > 2 * heard.len() {
        Voice::Answer
    } else if heard.iter().all(|trial| numbers(trial).is_some_and(|all| all.len() <= 1)) {
        Voice::Number
    } else {
        Voice::Other
    }
}

/// All debug prints at once, since silencing only some shows nothing.
pub async fn silence<W: Workshop>(bench: &mut Bench<'_, W>, sample: &Sample) -> Option<Repair> {
    let words_in_an_answer = if bench.examination.problem == Problem::WithPath { 2 } else { 1 };
    let is_noisy = |run: &&Tried| {
        run.trial.symptom() == Some(Symptom::OtherText)
            || (run.trial.has_answered() || run.trial.was_stopped())
                && run.trial.output.split_whitespace().count() > words_in_an_answer
    };
    let noisy: Vec<&Tried> = sample.failing().chain(&sample.dear).filter(is_noisy).collect();
    let is_print = |&edit: &usize| {
        bench.edits[edit].kind == EditKind::Print
            && bench.goes_with(edit, &sample.edits)
            && bench.is_at_hand(edit, &sample.edits)
    };
    let prints: Vec<usize> = (0..bench.edits.len()).filter(is_print).filter(|_| !noisy.is_empty()).collect();

    let mut voices = Vec::new();
    for &print in &prints {
        let edits: Vec<usize> =
            sample.edits.iter().chain(prints.iter().filter(|&&other| other != print)).copied().collect();
        let tries: Vec<Try> =
            spread(&noisy, BOARDS).map(|run| Try::new(&run.trial.board, &edits, Sample::bound(bench, run))).collect();
        let runs = bench.run(&tries).await;
        let is_on_every_board = runs.iter().all(|run| !run.trial.is_silent());
        voices.push((
            print,
            voice(bench.examination.problem, &runs.iter().map(|run| &run.trial).collect::<Vec<_>>()),
            is_on_every_board,
        ));
    }
    let has = |voice| voices.iter().any(|it| it.1 == voice);
    let is_debug = |&&(_, voice, is_on_every_board): &&(usize, Voice, bool)| match voice {
        Voice::Other => true,
        Voice::Blank => has(Voice::Other),
        // Such as the size of the board, or the milliseconds that it took.
        Voice::Number => is_on_every_board && has(Voice::Answer) && noisy.len() >= sample.runs.len(),
        Voice::Answer | Voice::Unheard => false,
    };
    let debug: Vec<usize> = voices.iter().filter(is_debug).map(|it| it.0).collect();
    debug.first()?;

    let edits = [&sample.edits[..], &debug].concat();
    let tries: Vec<Try> =
        spread(&noisy, 2 * BOARDS).map(|run| Try::new(&run.trial.board, &edits, Sample::bound(bench, run))).collect();
    let after = bench.run(&tries).await;
    // A program whose only prints are these has no answer to uncover.
    let has_an_answer_left = debug.len() < prints.len() && after.iter().all(|run| run.trial.was_stopped())
        || after.iter().any(|run| run.trial.number().is_some());
    has_an_answer_left.then(|| Repair {
        edits: debug,
        mended: noisy.iter().map(|run| run.trial.clone()).collect(),
        is_proven: true,
        shallow: sample.shallow,
    })
}
