//! Mistakes in writing down a path that was found rightly.

use crate::board::Direction;
use crate::judge::model::orders;
use crate::judge::{Mistake, Trial};
use crate::problem::{Mismatch, Problem};

const ENOUGH_PATHS: usize = 10;

/// The mistakes whose undoing makes every path with a right count a right one.
pub fn mistakes<'a>(trials: impl Iterator<Item = &'a Trial>) -> Vec<Mistake> {
    let has_path = |trial: &&Trial| match &trial.mismatch {
        None => trial.right.path().is_some(),
        Some(fault) => matches!(fault, Mismatch::BlueDrops(_) | Mismatch::NoWin(_)),
    };
    let trials: Vec<&Trial> = trials.filter(has_path).collect();
    let is_mended = |&(letters, is_reversed): &([Direction; 4], bool)| {
        trials.iter().all(|trial| {
            let mut path: Vec<char> = trial
                .output
                .chars()
                .filter_map(Direction::from_letter)
                .map(|it| letters[it as usize].letter())
                .collect();
            if is_reversed {
                path.reverse();
            }
            let output = format!("{} {}", path.len(), String::from_iter(path));
            Problem::WithPath.check(&trial.board, &trial.right, &output).is_ok()
        })
    };
    let mending = orders().flat_map(|letters| [(letters, false), (letters, true)]).find(is_mended);
    let Some((letters, is_reversed)) = mending.filter(|_| trials.len() >= ENOUGH_PATHS) else { return Vec::new() };
    let found = [(letters != Direction::ALL, Mistake::PathLettersSwapped), (is_reversed, Mistake::PathReversed)];
    found.into_iter().filter_map(|(is_found, mistake)| is_found.then_some(mistake)).collect()
}
