//! The walls that a program looks at on a calibration board, each with the direction that it means to tilt in.
//!
//! That is the wall's side of the room, unless the look is a stray one: a line that was copied from another
//! direction's code, and still looks that way.

use std::collections::{BTreeMap, BTreeSet};

use super::calibration::{ROOMS, Room};
use super::grid::Legend;
use super::{Opening, Spot, Trace};
use crate::board::{Board, Direction};
use crate::dialect::Kind;

/// A set of directions, one bit for each.
pub type Directions = u8;

#[derive(Clone, Copy)]
pub struct WallLook {
    pub step: usize,
    pub direction: Directions,
    is_reds: bool,
}

pub struct Survey<'t> {
    pub trace: &'t Trace,
    pub looks: Vec<WallLook>,
    /// The probes that are left out, since they scan or copy the whole grid.
    pub scanning: BTreeSet<Option<usize>>,
    /// The headings of the functions by whose recursion the program searches.
    pub searching: BTreeSet<usize>,
}

/// Of a cell of a room's wall.
fn side_of(spot: Spot, room: Room) -> Option<Direction> {
    match (spot.row - room.corner.row, spot.col - room.corner.col) {
        (-1, 0 | 1) => Some(Direction::Up),
        (2, 0 | 1) => Some(Direction::Down),
        (0 | 1, -1) => Some(Direction::Left),
        (0 | 1, 2) => Some(Direction::Right),
        _ => None,
    }
}

impl<'t> Survey<'t> {
    /// Of the first calibration board, and of the one on which the marbles have each other's rooms.
    pub fn of([first, swapped]: [&'t Trace; 2], legend: &Legend, board: &Board) -> [Self; 2] {
        let mut surveys = [Self::as_seen(first, 0, legend, board), Self::as_seen(swapped, 1, legend, board)];
        for _ in Direction::ALL {
            let Some((strays, meant)) = strays_in_a_block(&surveys).or_else(|| strays_of_a_marble(&surveys)) else {
                break;
            };
            for (survey, look) in strays {
                surveys[survey].looks[look].direction = meant;
            }
        }
        surveys
    }

    fn as_seen(trace: &'t Trace, reds_room: usize, legend: &Legend, board: &Board) -> Self {
        let mut reads = Vec::new();
        for (number, step) in trace.steps.iter().enumerate() {
            let cell = |read| legend.touched(trace, number, read, board)?.1;
            reads.extend(step.reads.iter().filter_map(|read| Some((number, read.probe, cell(read)?))));
        }
        let is_far = |spot: Spot| ROOMS.iter().all(|room| !room.holds(spot, 2));
        let scanning: BTreeSet<_> =
            reads.iter().filter(|(.., spot)| is_far(*spot)).map(|(_, probe, _)| *probe).collect();
        // A marble that a wrong tilt has taken out of its room sees the walls from their other side.
        let (mut looks, mut is_out) = (Vec::new(), [false; 2]);
        for (step, _, spot) in reads.into_iter().filter(|(_, probe, _)| !scanning.contains(probe)) {
            let Some(room) = ROOMS.iter().position(|it| it.holds(spot, 2)) else { continue };
            match side_of(spot, ROOMS[room]) {
                Some(_) if is_out[room] => {}
                Some(side) => looks.push(WallLook { step, direction: 1 << side as u8, is_reds: room == reds_room }),
                None => is_out[room] = !ROOMS[room].holds(spot, 0),
            }
        }
        Self { trace, searching: searching(trace, &looks), looks, scanning }
    }

    /// A step and those that it runs under. A tilt holds the deeper search that it leads to, but that is not its own.
    pub fn own_lineage(&self, step: usize) -> impl Iterator<Item = usize> {
        let steps = &self.trace.steps;
        std::iter::successors(Some(step), |&it| {
            steps[it].parent.filter(|_| !self.searching.contains(&steps[it].statement))
        })
    }

    /// For each step, the directions of its own looks.
    pub fn seen_under(&self) -> Vec<Directions> {
        let mut seen = vec![0; self.trace.steps.len()];
        for look in &self.looks {
            self.own_lineage(look.step).for_each(|it| seen[it] |= look.direction);
        }
        seen
    }

    /// What tells this round of a counting loop from its others.
    pub fn counter(&self, step: usize) -> Option<String> {
        let written = self.trace.steps[step].writes.iter().map(|it| it.value.to_string() + " ");
        matches!(self.trace.statement(step).kind, Kind::For | Kind::Each).then(|| written.collect())
    }
}

/// A roll may be recursive too, but it looks in one direction only. A function that calls itself on what it has just
/// taken from a queue searches with that queue.
fn searching(trace: &Trace, looks: &[WallLook]) -> BTreeSet<usize> {
    let mut seen_under: Vec<Directions> = vec![0; trace.steps.len()];
    for look in looks {
        seen_under[look.step] |= look.direction;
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

/// A look, by its survey and its place there.
type Place = (usize, usize);

fn all_looks<'s>(surveys: &'s [Survey]) -> impl Iterator<Item = (Place, WallLook)> + 's {
    let looks = surveys.iter().enumerate();
    looks.flat_map(|(number, it)| it.looks.iter().enumerate().map(move |(place, &look)| ((number, place), look)))
}

/// A branch, a function or a round of a loop looks in two directions at once. One is its own, since nothing else looks
/// that way, and the other is not. Gives the looks in the other, and its own.
fn strays_in_a_block(surveys: &[Survey]) -> Option<(Vec<Place>, Directions)> {
    let seen: Vec<_> = surveys.iter().map(Survey::seen_under).collect();
    let mut blocks = BTreeMap::<_, (bool, BTreeMap<Directions, BTreeSet<Place>>)>::new();
    let mut totals = BTreeMap::<Directions, usize>::new();
    for (place, look) in all_looks(surveys) {
        let survey = &surveys[place.0];
        *totals.entry(look.direction).or_default() += 1;
        for step in survey.own_lineage(look.step) {
            let name = (survey.trace.steps[step].statement, survey.trace.steps[step].outcome, survey.counter(step));
            let (is_torn, by_direction) = blocks.entry(name).or_default();
            *is_torn |= seen[place.0][step].count_ones() > 1;
            by_direction.entry(look.direction).or_default().insert(place);
        }
    }
    let torn = blocks.into_values().filter(|(is_torn, by_direction)| *is_torn && by_direction.len() == 2);
    let strays = torn.filter_map(|(_, by_direction)| {
        let (own, others): (Vec<_>, Vec<_>) = by_direction.into_iter().partition(|it| it.1.len() == totals[&it.0]);
        Some((Vec::from_iter(others.into_iter().next()?.1), own.first()?.0))
    });
    strays.min_by_key(|(strays, _)| strays.len())
}

/// Each marble has lines of its own for each direction, and in the order of the text one pair of them disagrees. The
/// stray line is the one whose direction has the more lines.
fn strays_of_a_marble(surveys: &[Survey]) -> Option<(Vec<Place>, Directions)> {
    let mut lines = BTreeMap::<usize, Vec<(Place, WallLook)>>::new();
    for (place, look) in all_looks(surveys) {
        lines.entry(surveys[place.0].trace.statement(look.step).offset).or_default().push((place, look));
    }
    let way = |line: &[(Place, WallLook)]| line[0].1.direction;
    lines.retain(|_, line| line.iter().all(|(_, it)| (it.direction, it.is_reds) == (way(line), line[0].1.is_reds)));
    let (reds, blues): (Vec<_>, Vec<_>) = lines.values().partition(|line| line[0].1.is_reds);
    let disagreeing: Vec<_> = reds.iter().zip(&blues).filter(|(red, blue)| way(red) != way(blue)).collect();
    let (&[(red, blue)], true) = (&disagreeing[..], reds.len() == blues.len()) else { return None };
    let count = |line| lines.values().filter(|it| way(it) == way(line)).count();
    let (stray, sound) = if count(red) > count(blue) { (red, blue) } else { (blue, red) };
    (count(stray) > count(sound)).then(|| (stray.iter().map(|it| it.0).collect(), way(sound)))
}
