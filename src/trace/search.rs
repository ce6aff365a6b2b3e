//! Reads a program's search from its trace: each tilt, the position that it starts from, and what is handed on.
//!
//! A tilt starts from the coordinates that it reads, or from the letters on its grid. It hands on those that go into
//! a queue or a recursive call. Nothing here knows what the rules would give.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::coordinates::{Leaf, Pair};
use super::grid::letters;
use super::{Calibration, Colour, Key, Opening, Spot, Trace};
use crate::board::{Board, Direction};
use crate::dialect::Named;

const COLOURS: [Colour; 2] = [Colour::Red, Colour::Blue];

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

/// A trace with all that it takes to find the marbles in it.
struct Reader<'a> {
    calibration: &'a Calibration,
    trace: &'a Trace,
    board: &'a Board,
    search: &'a Search,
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

    /// The position whose coordinates a step writes, as one that takes from a queue does.
    pub fn written_at(&self, trace: &Trace, board: &Board, search: &Search, step: usize) -> Option<Position> {
        Reader { calibration: self, trace, board, search }.latest(step, step, &|_| true)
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

impl Reader<'_> {
    fn pairs(&self, colour: Colour) -> impl Iterator<Item = &Pair> {
        self.calibration.coordinates.pairs.iter().filter(move |it| it.colour() == colour)
    }

    fn spot(&self, pair: &Pair, step: usize) -> Option<(Spot, usize)> {
        self.calibration.coordinates.spot(pair, self.trace, step, self.board)
    }

    /// Before a step writes it. After a return, the step before has the callee's variables in place of the caller's.
    fn spot_read(&self, pair: &Pair, step: usize) -> Option<Spot> {
        let unchanged = self.spot(pair, step).filter(|(_, writer)| *writer < step);
        Some(unchanged.or_else(|| self.spot(pair, step.checked_sub(1)?))?.0)
    }

    /// Each marble's chosen pair that was written last, if that was at step `since` or later.
    fn latest(&self, step: usize, since: usize, is_chosen: &dyn Fn(&Pair) -> bool) -> Option<Position> {
        let [red, blue] = COLOURS.map(|colour| {
            let spots = self.pairs(colour).filter(|it| is_chosen(it)).filter_map(|it| self.spot(it, step));
            spots.filter(|it| it.1 >= since).max_by_key(|it| it.1)
        });
        Some([red?.0, blue?.0])
    }

    /// There are none if a letter stands twice.
    fn letters_in(rows: &[String]) -> Option<Spots> {
        let [red, blue] = ['R', 'B'].map(|letter| letters(rows, letter).collect::<Vec<_>>());
        (red.len() < 2 && blue.len() < 2).then(|| [red.first().copied(), blue.first().copied()])
    }

    /// On the grid that was used last, of those that still exist.
    fn letters_at(&self, step: usize) -> Option<Spots> {
        let used = &self.search.grids[..self.search.grids.partition_point(|it| it.0 <= step)];
        let rows = used.iter().rev().find_map(|(_, (variable, path))| {
            self.calibration.legend.rows(self.trace.value(*variable, step)?.at(path)?, self.board)
        });
        Self::letters_in(&rows?)
    }

    /// The round of a loop, or the call, that a tilt which starts here runs in.
    fn around(&self, start: usize) -> Option<usize> {
        self.trace
            .lineage(start)
            .skip(1)
            .find(|&it| self.trace.statement(it).kind.is_loop() || self.trace.is_a_call(it))
    }

    fn tilt(&self, steps: Range<usize>, looks: &[Look], number: usize) -> Tilt {
        let direction = self.calibration.cues.direction(self.trace, steps.start, looks[0].step, self.board);
        let [red, blue] = COLOURS.map(|colour| self.first_read(colour, &steps, looks));
        let in_letters = || {
            let mut backwards = (steps.start..=looks[0].step).rev().filter_map(|it| self.letters_at(it));
            backwards.find_map(|[red, blue]| Some([red?, blue?])).filter(|_| self.calibration.moves_letters)
        };
        let (from, read_from) = match red.zip(blue) {
            Some((red, blue)) => (Some([red.0, blue.0]), [Some(red.1), Some(blue.1)]),
            None => (in_letters(), [None, None]),
        };
        let (letters, looks) = (self.letters_at(steps.start).filter(|_| self.calibration.moves_letters), looks.into());
        Tilt { steps, direction, looks, from, letters, read_from, handoff: None, to: None, parent: None, visit: number }
    }

    /// A marble's coordinates that a tilt reads first. One that is only passed along to be filled points elsewhere.
    fn first_read(&self, colour: Colour, steps: &Range<usize>, looks: &[Look]) -> Option<(Spot, (usize, Vec<Leaf>))> {
        let is_looked_round = |spot: Spot| looks.iter().any(|it| it.spot.is_near(spot));
        steps.clone().filter(|&it| self.trace.steps[it].opening != Opening::Resumed).find_map(|step| {
            let read =
                self.pairs(colour).filter(|pair| self.trace.statement(step).reads.iter().any(|it| pair.is_in(it)));
            let spots = read.filter_map(|pair| Some((self.spot_read(pair, step)?, pair)));
            let (spot, pair) = spots.min_by_key(|(spot, _)| !is_looked_round(*spot))?;
            Some((spot, (step, pair.leaves().cloned().collect())))
        })
    }

    /// Where a tilt has the marbles when its first statement, with all that runs under it, is done.
    fn ended(&self, tilt: &Tilt) -> (usize, Option<Spots>) {
        let mut last = self.search.ends[tilt.steps.start].min(tilt.steps.end) - 1;
        if last + 1 < tilt.steps.end && self.trace.steps[last + 1].opening == Opening::Resumed {
            last += 1;
        }
        let is_read = |pair: &Pair| tilt.read_from.iter().flatten().any(|it| pair.leaves().eq(&it.1));
        let in_place = self.latest(last, tilt.steps.start, &is_read).map(|it| it.map(Some));
        (last, in_place.or_else(|| self.letters_at(last).filter(|_| self.calibration.moves_letters)))
    }

    /// The marbles in what these steps pass on as it is.
    fn passed_on(&self, steps: &[usize]) -> Option<Spots> {
        // What a function returns may be put as it is.
        let steps = steps.iter().map(|&it| self.trace.returning_to(it).unwrap_or(it)).collect::<Vec<_>>();
        let last = *steps.last()?;
        let is_the_queue =
            |named: &Named| steps.iter().any(|&it| self.trace.statement(it).collection == Some(named.variable));
        let named = || {
            steps
                .iter()
                .flat_map(|&it| &self.trace.statement(it).reads)
                .filter(|it| !it.is_worked_on && !is_the_queue(it))
        };
        let in_letters = || {
            let mut values = named().filter_map(|it| self.trace.value(it.variable, last)?.at(&Key::path_of(it)));
            Self::letters_in(&values.find_map(|it| self.calibration.legend.rows_within(it, self.board))?)
        };
        let is_whole = |pair: &Pair| {
            let is_named = |(variable, path): &Leaf| {
                named().any(|it| it.variable == *variable && path.starts_with(&Key::path_of(it)))
            };
            pair.leaves().all(is_named)
        };
        let in_numbers = self.latest(last, 0, &is_whole).map(|it| it.map(Some));
        in_numbers.or_else(|| in_letters().filter(|_| self.calibration.moves_letters))
    }

    /// The steps of a tilt that put into a queue, in a group for each item. A table of seen positions is no queue.
    fn puts(&self, tilt: &Tilt) -> Vec<Vec<usize>> {
        let listing = &self.trace.listing;
        let own = (tilt.looks[0].step..tilt.steps.end).filter(|&it| {
            let holds_looks =
                |step: usize| tilt.looks.iter().any(|look| (step + 1..self.search.ends[step]).contains(&look.step));
            // In `queue.append(tilt(position))` the item is what the call returns.
            match self.trace.returning_to(it) {
                Some(returning) => {
                    self.trace.steps[returning].call.is_some_and(holds_looks) && self.trace.statement(it).puts
                }
                None => self.trace.steps[it].opening == Opening::Start && !holds_looks(it),
            }
        });
        let into_a_queue =
            |&step: &usize| self.trace.statement(step).collection.is_some_and(|it| listing.variables[it].is_queue);
        let is_tested = |variable: usize| {
            let mut tests = listing.statements.iter().filter(|it| it.kind.is_test());
            tests.any(|test| test.reads.iter().any(|it| it.variable == variable))
        };
        let into_a_list = |&step: &usize| {
            let statement = self.trace.statement(step);
            let is_a_slot = |path: &[Key], variable| {
                matches!(path.first(), Some(Key::Index(_))) && !self.calibration.holds_a_marble(variable)
            };
            let stores =
                self.trace.steps[step].writes.iter().any(|it| it.variable.is_some_and(|of| is_a_slot(&it.path, of)));
            let carries =
                statement.reads.iter().any(|it| !it.is_worked_on && self.calibration.colours_in(it).next().is_some());
            let is_a_list = statement.collection.is_none_or(|it| !is_tested(it));
            if statement.puts { is_a_list && (carries || self.passed_on(&[step]).is_some()) } else { stores && carries }
        };
        let mut puts: Vec<usize> = own.clone().filter(into_a_queue).collect();
        if puts.is_empty() {
            puts.extend(own.filter(into_a_list));
        }
        // An item may go into two queues, or be stored field by field.
        let mut items: Vec<Vec<usize>> = Vec::new();
        for put in puts {
            match items.last_mut().filter(|item| self.passed_on(item).is_none()) {
                Some(item) => item.push(put),
                None => items.push(vec![put]),
            }
        }
        items
    }

    fn link_queue(&self, tilts: &mut [Tilt]) {
        for number in 0..tilts.len() {
            let is_the_same_visit = number.checked_sub(1).is_some_and(|earlier| {
                let [start, own] = [earlier, number].map(|it| tilts[it].steps.start);
                let starts_over = tilts[tilts[earlier].visit..number]
                    .iter()
                    .any(|it| it.direction.is_some() && it.direction == tilts[number].direction);
                self.around(start) == self.around(own) && !starts_over
            });
            if is_the_same_visit {
                tilts[number].visit = tilts[number - 1].visit;
            }
            for item in self.puts(&tilts[number]) {
                self.hand_on(tilts, number, item[item.len() - 1], self.passed_on(&item));
            }
        }
        if tilts.iter().all(|it| it.handoff.is_none()) && self.replays(tilts) {
            return;
        }
        let mut waiting = HashMap::<Spots, Vec<usize>>::new();
        for number in 0..tilts.len() {
            let Tilt { visit, from, .. } = tilts[number];
            let handed = from.and_then(|it| waiting.get_mut(&it.map(Some))).filter(|it| !it.is_empty());
            tilts[number].parent = if visit == number { handed.map(|it| it.remove(0)) } else { tilts[visit].parent };
            if let Some(to) = tilts[number].to {
                waiting.entry(to).or_default().push(number);
            }
        }
    }

    /// A program that counts through sequences of directions goes on with each result at once.
    fn replays(&self, tilts: &mut [Tilt]) -> bool {
        let statements = &self.trace.listing.statements;
        if statements
            .iter()
            .any(|it| it.takes && it.reads.iter().any(|it| self.trace.listing.variables[it.variable].is_queue))
        {
            return false;
        }
        let mut is_linked = false;
        for number in 1..tilts.len() {
            let (last, ended) = self.ended(&tilts[number - 1]);
            let [earlier, own] = [number - 1, number].map(|it| self.around(tilts[it].steps.start));
            if earlier == own && ended.is_some() && ended == tilts[number].from.map(|it| it.map(Some)) {
                (tilts[number - 1].handoff, tilts[number - 1].to) = (Some(last), ended);
                (tilts[number].parent, tilts[number].visit, is_linked) = (Some(number - 1), number, true);
            }
        }
        is_linked
    }

    /// Gives a result to the tilt that made it. Some programs make all four tilts before they hand on any.
    fn hand_on(&self, tilts: &mut [Tilt], latest: usize, step: usize, to: Option<Spots>) {
        let has_ended_there =
            |&it: &usize| tilts[it].handoff.is_none() && to.is_some() && self.ended(&tilts[it]).1 == to;
        let is_apart = step >= self.search.ends[tilts[latest].steps.start];
        let maker = (tilts[latest].visit..=latest)
            .rev()
            .filter(|_| is_apart && self.calibration.moves_letters)
            .find(has_ended_there);
        let tilt = &mut tilts[maker.unwrap_or(latest)];
        tilt.to = if tilt.handoff.is_some() && tilt.to != to { None } else { to };
        tilt.handoff = Some(step);
    }

    fn link_calls(&self, tilts: &mut [Tilt]) {
        let is_a_frame = |&step: &usize| self.calibration.openers.searching.contains(&self.trace.steps[step].statement);
        // For each call of the search, the tilt that led to it and the latest that it has made itself.
        let mut frames = HashMap::<Option<usize>, (Option<usize>, Option<usize>)>::new();
        let (mut visits, mut next) = (HashMap::new(), 0);
        for step in 0..self.trace.steps.len() {
            if is_a_frame(&step) {
                let (inherited, own) =
                    frames.get(&self.trace.lineage(step).skip(1).find(is_a_frame)).copied().unwrap_or_default();
                if let Some(own) = own.filter(|&it| tilts[it].handoff.is_none()) {
                    (tilts[own].handoff, tilts[own].to) = (Some(step), self.entered_with(step, &tilts[own]));
                }
                frames.insert(Some(step), (own.or(inherited), None));
            }
            if let Some(tilt) = tilts.get_mut(next).filter(|it| it.steps.start == step) {
                let frame = frames.entry(self.trace.lineage(step).find(is_a_frame)).or_default();
                (tilt.parent, tilt.visit, frame.1) = (frame.0, *visits.entry(frame.0).or_insert(next), Some(next));
                next += 1;
            }
        }
    }

    /// The marbles in a call's arguments, and else in the variables that the tilt has changed in place.
    fn entered_with(&self, step: usize, tilt: &Tilt) -> Option<Spots> {
        let Calibration { legend, moves_letters, .. } = self.calibration;
        if let Some(position) = self.latest(step, step, &|_| true) {
            return Some(position.map(Some));
        } else if *moves_letters {
            let given = self.trace.steps[step].writes.iter().find_map(|it| legend.rows_within(&it.value, self.board));
            return given.map_or_else(|| self.letters_at(step), |rows| Self::letters_in(&rows));
        }
        let is_read = |pair: &Pair| tilt.read_from.iter().flatten().any(|it| pair.leaves().eq(&it.1));
        self.latest(step, 0, &is_read).map(|it| it.map(Some))
    }
}
