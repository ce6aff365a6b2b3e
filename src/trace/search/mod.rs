//! Reads a program's search from its trace: each tilt, the position that it starts from, and what is handed on.
//!
//! A tilt starts from the coordinates that it reads, or from the letters on its grid. It hands on those that go into
//! a queue or a recursive call. Nothing here knows what the rules would give.

mod calls;
mod queue;
mod reader;

use std::collections::HashSet;
use std::ops::{Range, RangeInclusive};

use super::coordinates::{Leaf, Pair};
use super::{Calibration, Spot, Trace};
use crate::board::{Board, Direction};
use crate::dialect::Named;
use reader::Reader;

/// Where red and blue are.
pub type Position = [Spot; 2];
/// The same, where a marble that has dropped is nowhere.
pub type Spots = [Option<Spot>; 2];

/// A read or a write of one cell of a grid.
#[derive(Clone, Copy)]
pub struct Look {
    pub step: usize,
    pub spot: Spot,
    pub letter: char,
}

pub struct Tilt {
    /// Up to the next tilt, or to where the search is done with the position.
    pub steps: Range<usize>,
    pub direction: Option<Direction>,
    /// The cells that it reads, apart from scans and copies of the whole grid. There is at least one.
    pub looks: Vec<Look>,
    pub from: Option<Position>,
    /// Where the letters stand when it starts, if the program moves those.
    pub letters: Option<Spots>,
    /// For red and blue, the step that read `from`, and the numbers that it read. Letters have none.
    pub read_from: [Option<(usize, Vec<Leaf>)>; 2],
    /// The step that puts its result into a queue, or enters the search with it.
    pub handoff: Option<usize>,
    /// What it hands on.
    pub to: Option<Spots>,
    /// The tilt that handed on the position.
    pub parent: Option<usize>,
    /// The first of the tilts that are made in one visit of the position.
    pub visit: usize,
}

#[derive(Default)]
pub struct Search {
    pub tilts: Vec<Tilt>,
    /// The writes to cells of a grid.
    pub marks: Vec<Look>,
    pub is_recursive: bool,
    /// The grid that each step uses last, as a part of a variable.
    grids: Vec<(usize, Leaf)>,
    /// Those that are a grid themselves.
    grid_variables: HashSet<usize>,
    ends: Vec<usize>,
}

impl Calibration {
    /// The cells that a run reads, apart from scans and copies of the whole grid, and a search with no tilts yet.
    pub(super) fn looks(&self, trace: &Trace, board: &Board) -> (Vec<Look>, Search) {
        let (mut looks, mut search) = (Vec::new(), Search { ends: trace.ends(), ..Search::default() });
        for (number, step) in trace.steps.iter().enumerate() {
            let accesses = step.reads.iter().map(|it| (it, false)).chain(step.writes.iter().map(|it| (it, true)));
            for (access, is_write) in accesses {
                let Some((path, cell)) = self.legend.touched(trace, number, access, board) else { continue };
                search.grid_variables.extend(access.variable.filter(|_| path.is_empty()));
                search.grids.extend(access.variable.map(|variable| (number, (variable, path))));
                let look =
                    cell.map(|spot| Look { step: number, spot, letter: self.legend.letter(access.value.code()) });
                if is_write {
                    search.marks.extend(look);
                } else if !self.openers.scanning.contains(&access.probe) {
                    looks.extend(look);
                }
            }
        }
        (looks, search)
    }

    pub fn search(&self, trace: &Trace, board: &Board) -> Search {
        let (looks, mut search) = self.looks(trace, board);
        search.is_recursive = !self.openers.searching.is_empty();
        let reader = Reader { calibration: self, trace, board, search: &search };
        let mut tilts = Vec::new();
        for mut steps in self.openers.stretches(trace) {
            if let Some(around) = reader.around(steps.start).filter(|_| !search.is_recursive) {
                steps.end = steps.end.min(search.ends[around]);
            }
            let [first, end] = [steps.start, steps.end].map(|step| looks.partition_point(|it| it.step < step));
            if first < end {
                tilts.push(reader.tilt(steps, &looks[first..end], tilts.len()));
            }
        }
        if search.is_recursive {
            reader.link_calls(&mut tilts);
        } else {
            reader.link_queue(&mut tilts);
        }
        Search { tilts, ..search }
    }

    /// Where a tilt that hands nothing on has the marbles at a step. `handoffs` are statements that hand on others.
    pub fn held(
        &self,
        trace: &Trace,
        board: &Board,
        search: &Search,
        tilt: &Tilt,
        step: usize,
        handoffs: &[usize],
    ) -> Option<Spots> {
        let reader = Reader { calibration: self, trace, board, search };
        let named: Vec<&Named> = handoffs.iter().flat_map(|&it| &trace.listing.statements[it].reads).collect();
        let carries = |pair: &Pair| named.iter().any(|it| !it.is_worked_on && pair.is_in(it));
        let written = reader.latest(step, tilt.steps.start, &carries);
        written.map(|it| it.map(Some)).or_else(|| reader.letters_at(step).filter(|_| self.moves_letters))
    }

    /// The position whose coordinates these steps write last, as one that takes from a queue does.
    pub fn written_in(
        &self,
        trace: &Trace,
        board: &Board,
        search: &Search,
        steps: RangeInclusive<usize>,
    ) -> Option<Position> {
        Reader { calibration: self, trace, board, search }.latest(*steps.end(), *steps.start(), &|_| true)
    }
}

impl Search {
    /// The first step that does not run under this one.
    pub fn end_of(&self, step: usize) -> usize {
        self.ends[step]
    }

    pub fn holds_a_grid(&self, variable: usize) -> bool {
        self.grid_variables.contains(&variable)
    }

    /// The tilt whose own steps these include.
    pub fn tilt_at(&self, step: usize) -> Option<usize> {
        let tilt = self.tilts.partition_point(|it| it.steps.start <= step).checked_sub(1)?;
        self.tilts[tilt].steps.contains(&step).then_some(tilt)
    }

    /// The tilts that led to this one, and itself, from the start on.
    pub fn way_to(&self, tilt: usize) -> Vec<usize> {
        let mut way: Vec<usize> = std::iter::successors(Some(tilt), |&it| self.tilts[it].parent).collect();
        way.reverse();
        way
    }
}
