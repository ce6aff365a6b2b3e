//! Tells which tilt a step was meant to be, from the round of the loop over directions that made it.

use std::collections::{BTreeMap, BTreeSet};

use super::Chart;
use super::check::Checker;
use super::search::{Search, Visit};
use crate::board::Direction;

/// The statement that makes a step, and the round that it is made in.
type Key = (usize, usize);

#[derive(Default)]
pub struct Rounds {
    /// The loop over the four directions, if the program has one.
    pub over_directions: Option<usize>,
    directions: BTreeMap<Key, Direction>,
}

fn round_starts(chart: &Chart, visit: &Visit, of: Option<usize>) -> Vec<usize> {
    (0..visit.trail.len()).filter(|&at| of.is_some() && chart.round_of[visit.trail[at]] == of).collect()
}

impl Rounds {
    pub fn learn(chart: &Chart, checkers: &[Checker]) -> Self {
        let mut rounds = Self { over_directions: loop_over_directions(chart, checkers), directions: BTreeMap::new() };
        let mut votes = BTreeMap::<Key, [usize; 4]>::new();
        for checker in checkers {
            for visit in checker.search.visits.iter().filter(|visit| checker.game.tilts_to(visit.at).is_some()) {
                let effects = checker.game.effects(visit.at);
                for (step, (key, _)) in visit.steps.iter().zip(rounds.keys(chart, visit)) {
                    let votes = votes.entry(key).or_default();
                    for effect in effects.iter().filter(|effect| effect.to == step.to && step.to != visit.at) {
                        votes[effect.direction as usize] += 1;
                    }
                }
            }
        }
        for (&key, votes) in &votes {
            let is_clear = |direction: &Direction| 5 * votes[*direction as usize] > 4 * votes.iter().sum::<usize>();
            rounds.directions.extend(Direction::ALL.into_iter().find(is_clear).map(|direction| (key, direction)));
        }
        // A direction in which every step is wrong is the one that is left over.
        let unknown: Vec<Key> = votes.keys().copied().filter(|key| !rounds.directions.contains_key(key)).collect();
        let left: Vec<Direction> =
            Direction::ALL.into_iter().filter(|it| !rounds.directions.values().any(|known| known == it)).collect();
        match (&unknown[..], &left[..]) {
            (&[key], &[direction]) if votes[&key] == [0; 4] => _ = rounds.directions.insert(key, direction),
            // Where the rounds are not the directions, a few may look so by chance.
            _ if unknown.iter().any(|key| votes[key] != [0; 4]) => rounds.directions.clear(),
            _ => {}
        }
        rounds
    }

    /// Whether a statement is the first of the loop over the directions.
    pub fn starts_a_round(&self, chart: &Chart, statement: usize) -> bool {
        self.over_directions.is_some() && chart.round_of[statement] == self.over_directions
    }

    /// For each step of a visit, its key and where its round starts in the trail.
    fn keys(&self, chart: &Chart, visit: &Visit) -> Vec<(Key, usize)> {
        let starts = round_starts(chart, visit, self.over_directions);
        let mut after_last_step = 0;
        let mut keys = Vec::new();
        for step in &visit.steps {
            let round = starts.partition_point(|&at| at < step.trail.end);
            let start = round.checked_sub(1).map_or(0, |round| starts[round]).max(after_last_step);
            keys.push(((visit.trail[..step.trail.end].last().copied().unwrap_or(0), round), start));
            after_last_step = step.trail.end;
        }
        keys
    }

    pub fn label(&self, chart: &Chart, search: &mut Search) {
        for visit in &mut search.visits {
            let keys = self.keys(chart, visit);
            for (step, (key, start)) in visit.steps.iter_mut().zip(keys) {
                step.direction = self.directions.get(&key).copied();
                // Where the rounds are not the directions, the tilt is made before them.
                step.trail.start = if step.direction.is_some() { start } else { 0 };
            }
        }
    }
}

/// The loop that most often goes round four times in a visit, with its steps in different rounds.
fn loop_over_directions(chart: &Chart, checkers: &[Checker]) -> Option<usize> {
    let mut votes = BTreeMap::<usize, usize>::new();
    for visit in checkers.iter().flat_map(|checker| &checker.search.visits).filter(|visit| !visit.steps.is_empty()) {
        for candidate in visit.trail.iter().filter_map(|&it| chart.round_of[it]).collect::<BTreeSet<_>>() {
            let starts = round_starts(chart, visit, Some(candidate));
            let rounds: BTreeSet<usize> =
                visit.steps.iter().map(|it| starts.partition_point(|&at| at < it.trail.end)).collect();
            let is_entered_once = visit.trail.iter().filter(|&&it| it == candidate).count() == 1;
            if starts.len() == 4 && rounds.len() == visit.steps.len() && is_entered_once {
                *votes.entry(candidate).or_default() += 1;
            }
        }
    }
    votes.into_iter().max_by_key(|&(candidate, votes)| (votes, candidate)).map(|(candidate, _)| candidate)
}
