//! Finds the models with the fewest mistakes that reproduce every output of a program.

use std::collections::BTreeSet;

use super::reply::Reply;
use crate::board::Board;
use crate::judge::Directions;
use crate::judge::mistake::Part;
use crate::judge::model::{Model, Prediction, SearchVariant, Stop, Switch, Variant};
use crate::problem::{LIMIT, Problem};

/// A model that never wins, or never commits itself, fits any program that never works. So it
/// must predict this many outputs, and among them this many wins that take more than one tilt.
const FEWEST_PREDICTIONS: usize = 32;
const FEWEST_WINS: usize = 5;
/// "Any length" would also paper over another switch's misfits, so it needs evidence of its own:
/// this many counts above the right one.
const FEWEST_OVERSHOOTS: usize = 10;
const MOST_MISTAKES: usize = 3;
/// On this many boards that a switch would spoil, the program must be wrong now and then.
const SPOILT_SAMPLE: usize = 20;

pub struct Evidence {
    pub problem: Problem,
    /// The most tilts that the rules allow.
    pub limit: usize,
    /// Wrong and right replies in turn, small boards first.
    pub exhibits: Vec<Exhibit>,
}

pub struct Exhibit {
    pub board: Board,
    pub fewest: Option<usize>,
    pub reply: Reply,
}

pub struct Fit {
    pub model: Model,
    /// Where the model finds no win, the program does not print what the problem asks.
    pub has_wrong_no_solution: bool,
}

/// What is left for all the fitting of one diagnosis. A prediction costs the area of its board.
pub struct Budget(usize);

impl Budget {
    /// Ruling out every model usually takes 15 to 40 million.
    pub const WHOLE: Self = Self(60_000_000);
}

impl Evidence {
    /// Up to two mistakes in any directions, or three in all directions. There is no list if the budget
    /// or the user ends the work, since a part of one would hide the rivals.
    pub fn simplest_fits(&self, budget: &mut Budget, is_stopped: impl Fn() -> bool) -> Option<Vec<Fit>> {
        // With no win to reproduce, every model would be followed to the end only to be refused.
        if self.exhibits.iter().all(|exhibit| exhibit.reply == self.exhibits[0].reply) {
            return Some(Vec::new());
        }
        let limit = self.limit;
        let mut switches = Switch::all(limit, &self.likely_limits());
        if self.overshoots() < FEWEST_OVERSHOOTS {
            switches.retain(|switch| switch.variant != Variant::Search(SearchVariant::AnyLength));
        }
        let mut suspect = 0;
        for mistakes in 0..=MOST_MISTAKES {
            if mistakes == 2 {
                switches.retain(|&switch| self.is_plausible(switch));
            } else if mistakes == 3 {
                switches.retain(|switch| switch.directions == Directions::ALL);
            }
            let mut fits = Vec::new();
            for set in combinations(&switches, mistakes) {
                if budget.0 == 0 || is_stopped() {
                    return None;
                }
                fits.extend(Model::in_every_order(limit, &set).filter_map(|it| self.fit(it, &mut suspect, budget)));
            }
            if !fits.is_empty() {
                return Some(fits);
            }
        }
        Some(Vec::new())
    }

    /// One mistake seldom undoes another. So a switch is no part of the cause if the program gets
    /// nearly every board right that the switch alone would spoil.
    fn is_plausible(&self, switch: Switch) -> bool {
        let is_right = |exhibit: &Exhibit| exhibit.reply == Reply::Number(self.problem.number_for(exhibit.fewest));
        let is_borne_out = |model: Model| {
            let is_spoilt = |exhibit: &&Exhibit| {
                !self.allows(&model, &exhibit.board, &Reply::Number(self.problem.number_for(exhibit.fewest)))
            };
            let spoilt: Vec<&Exhibit> = self.exhibits.iter().filter(is_spoilt).take(SPOILT_SAMPLE).collect();
            spoilt.len() < SPOILT_SAMPLE || 3 * spoilt.iter().filter(|it| is_right(it)).count() < SPOILT_SAMPLE
        };
        // Any other mistake can hide a wrong limit.
        switch.mistake.part() == Part::Limit || Model::in_every_order(self.limit, &[switch]).any(is_borne_out)
    }

    fn overshoots(&self) -> usize {
        let is_too_long = |exhibit: &&Exhibit| {
            self.problem != Problem::Winnable
                && exhibit.fewest.is_some_and(|fewest| self.is_count_within(&exhibit.reply, fewest + 1, usize::MAX))
        };
        self.exhibits.iter().filter(is_too_long).count()
    }

    pub fn likely_limits(&self) -> Vec<usize> {
        let count = |exhibit: &Exhibit| match exhibit.reply {
            Reply::Number(count) => usize::try_from(count).ok(),
            Reply::Text(_) | Reply::Nothing => None,
        };
        let greatest = self.exhibits.iter().filter_map(count).max().filter(|&count| count > 1);
        let usual = self.limit.min(LIMIT);
        let limits: BTreeSet<usize> = (usual - 2..=usual + 2).chain([usize::MAX]).chain(greatest).collect();
        limits.into_iter().collect()
    }

    /// Whether a program with the model's mistakes could give this reply.
    pub fn allows(&self, model: &Model, board: &Board, reply: &Reply) -> bool {
        let is_no_win = !self.is_count_within(reply, 1, usize::MAX);
        match model.predict(board) {
            Prediction::Win { least, most } => self.is_count_within(reply, least, most),
            Prediction::MayWin(tilts) => is_no_win || self.is_count_within(reply, tilts, tilts),
            Prediction::NoWin(_) => is_no_win,
            Prediction::Unknown => true,
        }
    }

    fn is_count_within(&self, reply: &Reply, least: usize, most: usize) -> bool {
        let [least, most] = [least, most].map(|tilts| self.problem.number_for(Some(tilts)));
        matches!(reply, Reply::Number(count) if (least..=most).contains(count))
    }

    /// Starts at exhibit number `suspect`, and leaves there the one that rules the model out: it is
    /// likely to rule out the next model too.
    fn fit(&self, model: Model, suspect: &mut usize, budget: &mut Budget) -> Option<Fit> {
        let mut no_wins = NoWinReplies::default();
        let (mut predictions, mut wins) = (0, 0);
        let first = *suspect;
        for index in std::iter::once(first).chain((0..self.exhibits.len()).filter(|&index| index != first)) {
            let Exhibit { board, reply, .. } = &self.exhibits[index];
            *suspect = index;
            budget.0 = budget.0.saturating_sub(board.rows() * board.cols());
            let prediction = model.predict(board);
            let agrees = match prediction {
                Prediction::Unknown => continue,
                Prediction::Win { least, most } => self.is_count_within(reply, least, most),
                Prediction::MayWin(tilts) if self.is_count_within(reply, tilts, tilts) => true,
                Prediction::MayWin(_) => no_wins.admits(self.problem, Stop::Unclear, reply),
                Prediction::NoWin(stop) => no_wins.admits(self.problem, stop, reply),
            };
            if !agrees {
                return None;
            }
            predictions += 1;
            wins += usize::from(matches!(prediction, Prediction::Win { least: 2.., .. }));
        }
        (predictions >= FEWEST_PREDICTIONS && wins >= FEWEST_WINS)
            .then_some(Fit { model, has_wrong_no_solution: no_wins.other.is_some() })
    }
}

/// What a program has printed where the model finds no win: the standard output, and at most one other.
#[derive(Default)]
struct NoWinReplies<'a> {
    other: Option<&'a Reply>,
    has_standard: bool,
    has_standard_when_exhausted: bool,
    has_other_when_exhausted: bool,
}

impl<'a> NoWinReplies<'a> {
    fn admits(&mut self, problem: Problem, stop: Stop, reply: &'a Reply) -> bool {
        let is_exhausted = stop == Stop::Exhausted;
        if *reply == Reply::Number(problem.number_for(None)) {
            self.has_standard = true;
            self.has_standard_when_exhausted |= is_exhausted;
        } else if *self.other.get_or_insert(reply) == reply {
            self.has_other_when_exhausted |= is_exhausted;
        } else {
            return false;
        }
        match self.other {
            // A count that comes only sometimes is a false win, as is any 1 for 13459.
            Some(Reply::Number(1)) if problem == Problem::Winnable => false,
            Some(Reply::Number(1..)) => !self.has_standard,
            _ => !(self.has_standard_when_exhausted && self.has_other_when_exhausted),
        }
    }
}

/// The sets of `count` switches that are each of a different mistake.
fn combinations(switches: &[Switch], count: usize) -> Vec<Vec<Switch>> {
    let mut sets = vec![Vec::<Switch>::new()];
    for _ in 0..count {
        for set in std::mem::take(&mut sets) {
            let later = switches.iter().filter(|switch| set.last().is_none_or(|last| last.mistake < switch.mistake));
            sets.extend(later.map(|&switch| [&set[..], &[switch]].concat()));
        }
    }
    sets
}

/// Whether the output on this board can speak for one model and against the other.
pub fn tells_apart(problem: Problem, board: &Board, [one, other]: [&Model; 2]) -> bool {
    use Prediction::{MayWin, NoWin, Win};
    match (one.predict(board), other.predict(board)) {
        (Win { .. } | MayWin(_), NoWin(_)) | (NoWin(_), Win { .. } | MayWin(_)) => true,
        (Win { least, most }, Win { least: other_least, most: other_most }) => {
            problem != Problem::Winnable && (most < other_least || other_most < least)
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::suite;

    #[test]
    fn fitting_gives_nothing_once_it_is_out_of_work_or_stopped() {
        let mut solver = Problem::Fewest.solver();
        let exhibit = |board: Board| {
            let fewest = solver.solve(&board).tilts();
            Exhibit { board, fewest, reply: Reply::Number(Problem::Fewest.number_for(fewest.map(|tilts| tilts + 1))) }
        };
        let exhibits = suite::boards(Problem::Fewest).into_iter().map(exhibit).collect();
        let evidence = Evidence { problem: Problem::Fewest, limit: LIMIT, exhibits };
        let fits = |mut budget, is_stopped| evidence.simplest_fits(&mut budget, || is_stopped).map(|fits| fits.len());
        assert_eq!(
            [fits(Budget::WHOLE, false), fits(Budget(1000), false), fits(Budget::WHOLE, true)],
            [Some(1), None, None]
        );
    }
}
