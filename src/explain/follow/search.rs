//! A program's search, as recovered from its log under a mapping.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;

use super::log::{Event, Record};
use super::mapping::Mapping;
use super::{Chart, Followed};
use crate::board::{Board, Direction, Square};
use crate::dialect::Action;

/// Where the marbles are said to be. One that is off the board, or not to be found, is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Marbles {
    pub red: Option<Square>,
    pub blue: Option<Square>,
}

pub struct Search {
    /// In the order in which they were taken up.
    pub visits: Vec<Visit>,
    pub is_recursive: bool,
    /// The visit during which the program ended, or the log did.
    pub last: usize,
    /// The statements run before the first visit.
    pub preamble: Vec<usize>,
}

/// The program's work on one position.
pub struct Visit {
    pub at: Marbles,
    /// The steps that moved something, from the start to here.
    pub depth: usize,
    pub parent: Option<usize>,
    pub steps: Vec<Step>,
    /// The statements run, without those of deeper visits.
    pub trail: Vec<usize>,
    pub tests: Vec<Test>,
    /// A loop went round in it, so the position was not just thrown away.
    pub has_looped: bool,
    /// The number of the event with which it began.
    pub began: usize,
}

impl Visit {
    /// It went on to something, but in none of that could a marble be found.
    pub fn has_only_unread_steps(&self) -> bool {
        !self.steps.is_empty() && self.steps.iter().all(|step| step.to.red.is_none() && step.to.blue.is_none())
    }
}

pub struct Test {
    pub statement: usize,
    /// Its place among all the tests of the run.
    pub ordinal: u64,
    /// How much of the visit's trail came before.
    pub trail_end: usize,
}

/// A position that the program went on to.
pub struct Step {
    pub to: Marbles,
    /// The tilt that it was meant to be, where the program's rounds tell.
    pub direction: Option<Direction>,
    /// The stretch of the visit's trail that led to it.
    pub trail: Range<usize>,
    /// The visit that came of it.
    pub visit: Option<usize>,
    pub happened: usize,
}

/// Gathers a position from coordinates that may be logged one by one.
#[derive(Default)]
struct Gathering {
    coordinates: [Option<usize>; 4],
    is_fresh: [bool; 4],
    hashes: [u64; 4],
}

impl Gathering {
    /// Gives the position, and the hashes of its records, once every coordinate has come anew.
    fn add(
        &mut self,
        mapping: &Mapping,
        is_at: [bool; 4],
        record: &Record,
        board: &Board,
    ) -> Option<(Marbles, [u64; 4])> {
        for which in (0..4).filter(|&which| is_at[which]) {
            self.coordinates[which] = mapping.0[which].read(record, board);
            (self.is_fresh[which], self.hashes[which]) = (true, record.hash);
        }
        if self.is_fresh.contains(&false) {
            return None;
        }
        self.is_fresh = [false; 4];
        let square = |row: Option<usize>, col: Option<usize>| {
            row.zip(col)
                .filter(|&(row, col)| row < board.rows() && col < board.cols())
                .map(|(row, col)| Square::new(row, col))
        };
        let [red_row, red_col, blue_row, blue_col] = self.coordinates;
        Some((Marbles { red: square(red_row, red_col), blue: square(blue_row, blue_col) }, self.hashes))
    }
}

impl Search {
    pub fn recover(chart: &Chart, followed: Followed, mapping: &Mapping) -> Self {
        let is_recursive = chart.sites[mapping.0[0].takes[0]].action == Action::Call;
        let mut search = Self { visits: Vec::new(), is_recursive, last: 0, preamble: Vec::new() };
        let (mut taking, mut putting) = (Gathering::default(), Gathering::default());
        // For each open call, the visit that goes on after it.
        let mut callers: Vec<Option<usize>> = Vec::new();
        let mut waiting = HashMap::<Marbles, VecDeque<(usize, usize)>>::new();
        let (mut current, mut taken) = (None::<usize>, None);

        for (time, event) in followed.log.events.iter().enumerate() {
            match event {
                Event::Ran(statement) => {
                    if let Some(visit) = current {
                        search.visits[visit].trail.push(*statement);
                        search.visits[visit].has_looped |= chart.round_of[*statement].is_some();
                        search.last = visit;
                    } else {
                        search.preamble.push(*statement);
                    }
                }
                &Event::Tested { statement, ordinal } => {
                    if let Some(Visit { tests, trail, .. }) = current.map(|visit| &mut search.visits[visit]) {
                        tests.push(Test { statement, ordinal, trail_end: trail.len() });
                    }
                }
                Event::Returned => current = callers.pop().unwrap_or(current),
                Event::Value { site, record } => {
                    let board = followed.board;
                    if chart.sites[*site].action == Action::Call {
                        callers.push(current);
                    }
                    let is_put = mapping.0.each_ref().map(|coordinate| coordinate.puts.contains(site));
                    if let Some((to, _)) = putting.add(mapping, is_put, record, board)
                        && let Some(visit) = current
                    {
                        let Visit { steps, trail, .. } = &mut search.visits[visit];
                        waiting.entry(to).or_default().push_back((visit, steps.len()));
                        steps.push(Step { to, direction: None, trail: 0..trail.len(), visit: None, happened: time });
                    }
                    let is_taken = mapping.0.each_ref().map(|coordinate| coordinate.takes.contains(site));
                    let Some((at, hashes)) = taking.add(mapping, is_taken, record, board) else { continue };
                    // Some programs look at the front of the queue many times before they pop it.
                    if taken.replace(hashes) != Some(hashes) || is_recursive {
                        let origin = waiting.get_mut(&at).and_then(VecDeque::pop_front);
                        current = Some(search.begin(at, origin, time));
                    }
                }
            }
        }
        search
    }

    /// `origin` is the visit, and the step of it, that put the position.
    fn begin(&mut self, at: Marbles, origin: Option<(usize, usize)>, began: usize) -> usize {
        let number = self.visits.len();
        let mut depth = 0;
        if let Some((parent, step)) = origin {
            let parent = &mut self.visits[parent];
            parent.steps[step].visit = Some(number);
            depth = parent.depth + usize::from(parent.at != at);
        }
        let parent = origin.map(|(parent, _)| parent);
        self.visits.push(Visit {
            at,
            depth,
            parent,
            steps: Vec::new(),
            trail: Vec::new(),
            tests: Vec::new(),
            has_looped: false,
            began,
        });
        number
    }

    pub fn is_within(&self, visit: usize, ancestor: usize) -> bool {
        std::iter::successors(Some(visit), |&it| self.visits[it].parent).any(|it| it == ancestor)
    }
}
