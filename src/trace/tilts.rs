//! Finds the steps at which a program starts a tilt.
//!
//! In a room of four cells, the wall that a program looks at tells the direction. A tilt is the largest
//! stretch of the run in which it looks in one direction only: a round of a loop, a call, or a statement.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::survey::{Directions, Survey};
use super::{Opening, Trace};

#[derive(Default)]
pub struct Openers {
    /// The statements that start a tilt, each with the directions that it was seen to serve.
    statements: BTreeMap<usize, Directions>,
    /// The probes that scan or copy the whole grid.
    pub scanning: BTreeSet<Option<usize>>,
    /// The headings of the functions by whose recursion the program searches.
    pub searching: BTreeSet<usize>,
}

/// The loops whose counter tells the direction. A search that ends early may never finish a round of one.
fn loops_over_directions(survey: &Survey, seen_under: &[Directions]) -> BTreeSet<usize> {
    let mut by_counter = BTreeMap::<usize, BTreeMap<String, Directions>>::new();
    for (number, step) in survey.trace.steps.iter().enumerate().filter(|(it, _)| seen_under[*it] != 0) {
        if let Some(counter) = survey.counter(number) {
            *by_counter.entry(step.statement).or_default().entry(counter).or_default() |= seen_under[number];
        }
    }
    let tells = |rounds: &BTreeMap<String, Directions>| {
        let all = rounds.values().fold(0, |all, it| all | it);
        rounds.len() > 1 && all.count_ones() as usize == rounds.len() && rounds.values().all(|it| it.is_power_of_two())
    };
    by_counter.into_iter().filter(|(_, rounds)| tells(rounds)).map(|(statement, _)| statement).collect()
}

impl Openers {
    pub fn learn(survey: &Survey) -> Self {
        let (Survey { trace, looks, scanning, searching }, seen_under) = (survey, survey.seen_under());
        // A loop over the directions looks in one only if the record ends within its first round.
        let mut votes = vec![0; trace.listing.statements.len()];
        for (step, directions) in trace.steps.iter().zip(&seen_under).filter(|(_, it)| **it != 0) {
            votes[step.statement] += if directions.is_power_of_two() { 1 } else { -1 };
        }
        let over_directions = loops_over_directions(survey, &seen_under);
        let mut statements = BTreeMap::new();
        for run in looks.chunk_by(|one, next| one.direction == next.direction) {
            let (step, direction) = (run[0].step, run[0].direction);
            let is_one_way = |it: &usize| votes[trace.steps[*it].statement] >= 0;
            let one_way = || survey.own_lineage(step).take_while(is_one_way);
            let round = one_way().filter(|&it| over_directions.contains(&trace.steps[it].statement)).last();
            if let Some(opener) = round.or_else(|| one_way().last()) {
                *statements.entry(trace.steps[opener].statement).or_default() |= direction;
            }
        }
        Self { statements, scanning: scanning.clone(), searching: searching.clone() }
    }

    #[must_use]
    pub fn merged(mut self, other: Self) -> Self {
        for (statement, directions) in other.statements {
            *self.statements.entry(statement).or_default() |= directions;
        }
        self.scanning.extend(other.scanning);
        self.searching.extend(other.searching);
        self
    }

    pub fn serve_each_direction(&self) -> bool {
        self.statements.values().fold(0, |all, it| all | it).count_ones() == 4
    }

    /// The steps from each that may start a tilt to the next. Where no cell is looked at, the tilt was skipped.
    pub fn stretches(&self, trace: &Trace) -> impl Iterator<Item = Range<usize>> + use<> {
        let opens = |&step: &usize| match (self.statements.get(&trace.steps[step].statement), trace.steps[step].opening)
        {
            (None, _) | (_, Opening::Resumed) => false,
            // The rounds of a loop that serves one direction are the cells of one roll.
            (Some(directions), Opening::Round) => directions.count_ones() > 1,
            (Some(_), _) => true,
        };
        let mut bounds: Vec<usize> = (0..trace.steps.len()).filter(opens).collect();
        // Which statement looks first may depend on which marble goes first, so two may open one tilt.
        bounds.dedup_by(|next, first| {
            let [one, other] = [*first, *next].map(|it| trace.steps[it].statement);
            let is_its_way =
                self.statements[&one].is_power_of_two() && self.statements[&one] == self.statements[&other];
            is_its_way
                && one != other
                && trace.steps[*first].call == trace.steps[*next].call
                && trace.statement(*first).offset < trace.statement(*next).offset
        });
        bounds.push(trace.steps.len());
        (1..bounds.len()).map(move |it| bounds[it - 1]..bounds[it])
    }
}
