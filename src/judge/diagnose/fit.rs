//! Finds the models with the fewest mistakes that reproduce every output of a program.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::reply::Reply;
use crate::board::Board;
use crate::judge::model::{Directions, Model, Prediction, Slip, Stop, Switch};
use crate::problem::Problem;

/// A model that never wins, or never commits itself, fits any program that never works. So it
/// must predict this many outputs, and among them this many wins that take more than one tilt.
const FEWEST_PREDICTIONS: usize = 32;
const FEWEST_WINS: usize = 5;
/// "Any length" would also paper over another switch's misfits, so it needs evidence of its own:
/// this many counts above the right one.
const FEWEST_OVERSHOOTS: usize = 10;

pub struct Evidence {
    pub problem: Problem,
    /// Wrong and right replies in turn, small boards first.
    pub replies: Vec<(Board, Reply)>,
}

pub struct Fit {
    pub model: Model,
    /// Where the model finds no win, the program does not print what the problem asks.
    pub has_wrong_no_solution: bool,
}

impl Evidence {
    /// Up to two mistakes in any directions, or three in all directions.
    pub fn simplest_fits(&self) -> Vec<Fit> {
        // With no win to reproduce, every model would be followed to the end only to be refused.
        if self.replies.iter().all(|it| it.1 == self.replies[0].1) {
            return Vec::new();
        }
        let mut all = Switch::all(self.problem.most_tilts(), &self.likely_limits());
        if self.overshoots() < FEWEST_OVERSHOOTS {
            all.retain(|switch| switch.slip != Slip::AnyLength);
        }
        let whole: Vec<Switch> = all.iter().copied().filter(|it| it.directions == Directions::ALL).collect();
        let fits_of = |(count, switches): (usize, &Vec<Switch>)| -> Vec<Fit> {
            let fits = |first: &mut usize, set: Vec<Switch>| -> Vec<Fit> {
                Model::in_every_order(self.problem.most_tilts(), &set)
                    .filter_map(|model| self.fit(model, first))
                    .collect()
            };
            combinations(switches, count).into_par_iter().map_init(|| 0, fits).flatten_iter().collect()
        };
        [&all, &all, &all, &whole]
            .into_iter()
            .enumerate()
            .map(fits_of)
            .find(|fits| !fits.is_empty())
            .unwrap_or_default()
    }

    fn overshoots(&self) -> usize {
        let mut solver = self.problem.solver();
        let is_too_long = |(board, reply): &&(Board, Reply)| {
            self.problem != Problem::Winnable
                && solver.solve(board).tilts().is_some_and(|fewest| self.is_count_within(reply, fewest + 1, usize::MAX))
        };
        self.replies.iter().filter(is_too_long).count()
    }

    fn likely_limits(&self) -> Vec<usize> {
        let counts = self
            .replies
            .iter()
            .filter_map(|it| if let Reply::Number(count) = it.1 { usize::try_from(count).ok() } else { None });
        let greatest = counts.max().filter(|&count| count > 1);
        let limits: BTreeSet<usize> = [8, 9, 10, 11, 12, usize::MAX].into_iter().chain(greatest).collect();
        limits.into_iter().collect()
    }

    /// Whether a program with the model's mistakes could give this reply.
    pub fn allows(&self, model: &Model, board: &Board, reply: &Reply) -> bool {
        match model.predict(board) {
            Prediction::Win { least, most } => self.is_count_within(reply, least, most),
            Prediction::NoWin(_) => !self.is_count_within(reply, 1, usize::MAX),
            Prediction::Unknown => true,
        }
    }

    fn is_count_within(&self, reply: &Reply, least: usize, most: usize) -> bool {
        let [least, most] = [least, most].map(|tilts| self.problem.number_for(Some(tilts)));
        matches!(reply, Reply::Number(count) if (least..=most).contains(count))
    }

    /// Starts at reply number `first`, and leaves there the one that rules the model out: it is
    /// likely to rule out the next model too.
    fn fit(&self, model: Model, first: &mut usize) -> Option<Fit> {
        let standard = Reply::Number(self.problem.number_for(None));
        // What it prints for no win, if not the standard; and whether each kind of stop got which.
        let (mut other, mut standard_at, mut other_at) = (None, [false; 2], [false; 2]);
        let (mut predictions, mut wins) = (0, 0);
        let suspect = *first;
        for index in std::iter::once(suspect).chain((0..self.replies.len()).filter(|&index| index != suspect)) {
            let (board, reply) = &self.replies[index];
            *first = index;
            let prediction = model.predict(board);
            predictions += usize::from(prediction != Prediction::Unknown);
            wins += usize::from(matches!(prediction, Prediction::Win { least: 2.., .. }));
            match prediction {
                Prediction::Unknown => {}
                Prediction::Win { least, most } => self.is_count_within(reply, least, most).then_some(())?,
                Prediction::NoWin(stop) if *reply == standard => standard_at[stop as usize] = true,
                Prediction::NoWin(stop) => {
                    (*other.get_or_insert(reply) == reply).then_some(())?;
                    other_at[stop as usize] = true;
                }
            }
            let exhausted = Stop::Exhausted as usize;
            let is_mixed = match other {
                // A count that comes only sometimes is a false win, as is any 1 for 13459.
                Some(Reply::Number(1..)) => {
                    standard_at.contains(&true) || self.problem == Problem::Winnable && other == Some(&Reply::Number(1))
                }
                Some(Reply::Crash) => standard_at[exhausted],
                _ => standard_at[exhausted] && other_at[exhausted],
            };
            if is_mixed {
                return None;
            }
        }
        (predictions >= FEWEST_PREDICTIONS && wins >= FEWEST_WINS)
            .then_some(Fit { model, has_wrong_no_solution: other.is_some() })
    }
}

/// The sets of `count` switches that are each of a different mistake.
fn combinations(switches: &[Switch], count: usize) -> Vec<Vec<Switch>> {
    (0..count).fold(vec![Vec::new()], |sets, _| {
        let longer = |set: &Vec<Switch>| {
            let later = switches.iter().filter(|switch| set.last().is_none_or(|last| last.mistake < switch.mistake));
            later.map(|&switch| [&set[..], &[switch]].concat()).collect::<Vec<_>>()
        };
        sets.iter().flat_map(longer).collect()
    })
}

/// Whether no one output on this board agrees with both models.
pub fn tells_apart(problem: Problem, board: &Board, [one, other]: [&Model; 2]) -> bool {
    use Prediction::{NoWin, Win};
    match (one.predict(board), other.predict(board)) {
        (Win { .. }, NoWin(_)) | (NoWin(_), Win { .. }) => true,
        (Win { least, most }, Win { least: other_least, most: other_most }) => {
            problem != Problem::Winnable && (most < other_least || other_most < least)
        }
        _ => false,
    }
}
