//! Finds the steps at which a program starts a tilt.
//!
//! In a room of four cells, the wall that a program looks at tells the direction. A tilt is the largest
//! stretch of the run in which it looks in one direction only: a round of a loop, a call, or a statement.

use std::collections::{BTreeMap, BTreeSet};

use super::calibration::ROOMS;
use super::grid::Legend;
use super::{Opening, Spot, Trace};
use crate::board::{Board, Direction};

/// A set of directions, one bit for each.
type Directions = u8;

/// The statements that start a tilt, each with the directions that it was seen to serve.
#[derive(Default)]
pub struct Openers(BTreeMap<usize, Directions>);

fn direction_of(wall: Spot) -> Option<Direction> {
    let room = ROOMS.into_iter().find(|room| room.holds(wall, 1))?;
    match (wall.row - room.corner.row, wall.col - room.corner.col) {
        (-1, 0 | 1) => Some(Direction::Up),
        (2, 0 | 1) => Some(Direction::Down),
        (0 | 1, -1) => Some(Direction::Left),
        (0 | 1, 2) => Some(Direction::Right),
        _ => None,
    }
}

/// The steps that look at a room's wall, apart from those that scan or copy the whole grid.
fn looks(trace: &Trace, legend: &Legend, board: &Board) -> Vec<(usize, Directions)> {
    let mut reads = Vec::new();
    for (number, step) in trace.steps.iter().enumerate() {
        let cell = |read| legend.touched(trace, number, read, board)?.1;
        reads.extend(step.reads.iter().filter_map(|read| Some((number, read.probe, cell(read)?))));
    }
    let is_far = |spot: Spot| ROOMS.iter().all(|room| !room.holds(spot, 2));
    let scanning: BTreeSet<_> = reads.iter().filter(|(.., spot)| is_far(*spot)).map(|(_, probe, _)| *probe).collect();
    let rolling = reads.into_iter().filter(|(_, probe, _)| !scanning.contains(probe));
    rolling.filter_map(|(step, _, spot)| Some((step, 1 << direction_of(spot)? as u8))).collect()
}

impl Openers {
    pub fn learn(trace: &Trace, legend: &Legend, board: &Board) -> Self {
        // A tilt holds the deeper search that it leads to, but those tilts are not its own.
        let recursive: BTreeSet<usize> =
            trace.steps.iter().filter(|it| it.opening == Opening::Recursion).map(|it| it.statement).collect();
        let own_lineage = |step| {
            std::iter::successors(Some(step), |&it: &usize| {
                trace.steps[it].parent.filter(|_| !recursive.contains(&trace.steps[it].statement))
            })
        };
        let looks = looks(trace, legend, board);
        let mut seen_under: Vec<Directions> = vec![0; trace.steps.len()];
        for &(step, direction) in &looks {
            own_lineage(step).for_each(|it| seen_under[it] |= direction);
        }
        // A loop over the directions looks in one only if the record ends within its first round.
        let mut votes = vec![0; trace.listing.statements.len()];
        for (step, directions) in trace.steps.iter().zip(&seen_under).filter(|(_, it)| **it != 0) {
            votes[step.statement] += if directions.is_power_of_two() { 1 } else { -1 };
        }
        let mut openers = Self::default();
        for run in looks.chunk_by(|one, next| one.1 == next.1) {
            let (step, direction) = run[0];
            let is_one_way = |it: &usize| votes[trace.steps[*it].statement] >= 0;
            if let Some(opener) = own_lineage(step).take_while(is_one_way).last() {
                *openers.0.entry(trace.steps[opener].statement).or_default() |= direction;
            }
        }
        openers
    }

    pub fn serve_each_direction(&self) -> bool {
        self.0.values().fold(0, |all, it| all | it).count_ones() == 4
    }

    /// `has_looked` says of each step whether it reads a cell of a grid.
    pub fn starts(&self, trace: &Trace, has_looked: &[bool]) -> Vec<usize> {
        let opens = |&step: &usize| match (self.0.get(&trace.steps[step].statement), trace.steps[step].opening) {
            (None, _) | (_, Opening::Resumed) => false,
            // The rounds of a loop that serves one direction are the cells of one roll.
            (Some(directions), Opening::Round) => directions.count_ones() > 1,
            (Some(_), _) => true,
        };
        let starts: Vec<usize> = (0..trace.steps.len()).filter(opens).collect();
        let ends = starts.iter().skip(1).copied().chain([trace.steps.len()]);
        starts
            .iter()
            .zip(ends)
            .filter(|&(&start, end)| has_looked[start..end].contains(&true))
            .map(|(it, _)| *it)
            .collect()
    }
}
