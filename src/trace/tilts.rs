//! Finds the steps at which a program starts a tilt.
//!
//! In a room of four cells, the wall that a program looks at tells the direction. A tilt is the largest
//! stretch of the run in which it looks in one direction only: a round of a loop, a call, or a statement.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::calibration::ROOMS;
use super::grid::Legend;
use super::{Opening, Spot, Trace};
use crate::board::{Board, Direction};
use crate::dialect::Kind;

/// A set of directions, one bit for each.
pub type Directions = u8;

#[derive(Default)]
pub struct Openers {
    /// The statements that start a tilt, each with the directions that it was seen to serve.
    statements: BTreeMap<usize, Directions>,
    /// The probes that scan or copy the whole grid.
    pub scanning: BTreeSet<Option<usize>>,
    /// The headings of the functions by whose recursion the program searches.
    pub searching: BTreeSet<usize>,
}

/// Of a look at a room's wall.
pub fn direction_of(wall: Spot) -> Option<Direction> {
    let room = ROOMS.into_iter().find(|room| room.holds(wall, 1))?;
    match (wall.row - room.corner.row, wall.col - room.corner.col) {
        (-1, 0 | 1) => Some(Direction::Up),
        (2, 0 | 1) => Some(Direction::Down),
        (0 | 1, -1) => Some(Direction::Left),
        (0 | 1, 2) => Some(Direction::Right),
        _ => None,
    }
}

/// The steps that look at a room's wall, and the probes that are left out since they scan or copy the whole grid.
fn looks(trace: &Trace, legend: &Legend, board: &Board) -> (Vec<(usize, Directions)>, BTreeSet<Option<usize>>) {
    let mut reads = Vec::new();
    for (number, step) in trace.steps.iter().enumerate() {
        let cell = |read| legend.touched(trace, number, read, board)?.1;
        reads.extend(step.reads.iter().filter_map(|read| Some((number, read.probe, cell(read)?))));
    }
    let is_far = |spot: Spot| ROOMS.iter().all(|room| !room.holds(spot, 2));
    let scanning: BTreeSet<_> = reads.iter().filter(|(.., spot)| is_far(*spot)).map(|(_, probe, _)| *probe).collect();
    let rolling = reads.into_iter().filter(|(_, probe, _)| !scanning.contains(probe));
    (rolling.filter_map(|(step, _, spot)| Some((step, 1 << direction_of(spot)? as u8))).collect(), scanning)
}

/// A roll may be recursive too, but it looks in one direction only. A function that calls itself on what it has just
/// taken from a queue searches with that queue.
fn searching(trace: &Trace, looks: &[(usize, Directions)]) -> BTreeSet<usize> {
    let mut seen_under: Vec<Directions> = vec![0; trace.steps.len()];
    for &(step, direction) in looks {
        seen_under[step] |= direction;
    }
    for (number, step) in trace.steps.iter().enumerate().rev() {
        if let Some(parent) = step.parent {
            seen_under[parent] |= seen_under[number];
        }
    }
    let follows_a_take = |caller: usize| (caller.saturating_sub(1)..=caller).any(|it| trace.statement(it).takes);
    let recursions = trace.steps.iter().filter(|step| step.opening == Opening::Recursion);
    let recursive: BTreeSet<usize> =
        recursions.filter(|step| !step.parent.is_some_and(follows_a_take)).map(|step| step.statement).collect();
    let turning =
        trace.steps.iter().zip(&seen_under).filter(|(_, seen)| seen.count_ones() > 1).map(|(step, _)| step.statement);
    turning.filter(|it| recursive.contains(it)).collect()
}

/// The loops whose counter tells the direction. A search that ends early may never finish a round of one.
fn loops_over_directions(trace: &Trace, seen_under: &[Directions]) -> BTreeSet<usize> {
    let mut by_counter = BTreeMap::<usize, BTreeMap<String, Directions>>::new();
    for (number, step) in trace.steps.iter().enumerate().filter(|(it, _)| seen_under[*it] != 0) {
        if matches!(trace.statement(number).kind, Kind::For | Kind::Each) {
            let counter: String = step.writes.iter().map(|it| it.value.to_string() + " ").collect();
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
    pub fn learn(trace: &Trace, legend: &Legend, board: &Board) -> Self {
        let (looks, scanning) = looks(trace, legend, board);
        let searching = searching(trace, &looks);
        // A tilt holds the deeper search that it leads to, but those tilts are not its own.
        let own_lineage = |step| {
            std::iter::successors(Some(step), |&it: &usize| {
                trace.steps[it].parent.filter(|_| !searching.contains(&trace.steps[it].statement))
            })
        };
        let mut seen_under: Vec<Directions> = vec![0; trace.steps.len()];
        for &(step, direction) in &looks {
            own_lineage(step).for_each(|it| seen_under[it] |= direction);
        }
        // A loop over the directions looks in one only if the record ends within its first round.
        let mut votes = vec![0; trace.listing.statements.len()];
        for (step, directions) in trace.steps.iter().zip(&seen_under).filter(|(_, it)| **it != 0) {
            votes[step.statement] += if directions.is_power_of_two() { 1 } else { -1 };
        }
        let over_directions = loops_over_directions(trace, &seen_under);
        let mut statements = BTreeMap::new();
        for run in looks.chunk_by(|one, next| one.1 == next.1) {
            let (step, direction) = run[0];
            let is_one_way = |it: &usize| votes[trace.steps[*it].statement] >= 0;
            let one_way = || own_lineage(step).take_while(is_one_way);
            let round = one_way().filter(|&it| over_directions.contains(&trace.steps[it].statement)).last();
            if let Some(opener) = round.or_else(|| one_way().last()) {
                *statements.entry(trace.steps[opener].statement).or_default() |= direction;
            }
        }
        Self { statements, scanning, searching }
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
