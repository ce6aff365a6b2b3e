//! Where a trace has the marbles at a step, and where a tilt takes them from.

use std::ops::Range;

use super::{Look, Position, Search, Spots, Tilt};
use crate::board::Board;
use crate::trace::coordinates::{Leaf, Pair};
use crate::trace::grid::letters;
use crate::trace::{Calibration, Colour, Opening, Spot, Trace};

const COLOURS: [Colour; 2] = [Colour::Red, Colour::Blue];

/// A trace with all that it takes to find the marbles in it.
pub struct Reader<'a> {
    pub calibration: &'a Calibration,
    pub trace: &'a Trace,
    pub board: &'a Board,
    pub search: &'a Search,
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
    pub(super) fn latest(&self, step: usize, since: usize, is_chosen: &dyn Fn(&Pair) -> bool) -> Option<Position> {
        let [red, blue] = COLOURS.map(|colour| {
            let spots = self.pairs(colour).filter(|it| is_chosen(it)).filter_map(|it| self.spot(it, step));
            spots.filter(|it| it.1 >= since).max_by_key(|it| it.1)
        });
        Some([red?.0, blue?.0])
    }

    /// There are none if a letter stands twice.
    pub(super) fn letters_in(rows: &[String]) -> Option<Spots> {
        let [red, blue] = ['R', 'B'].map(|letter| letters(rows, letter).collect::<Vec<_>>());
        (red.len() < 2 && blue.len() < 2).then(|| [red.first().copied(), blue.first().copied()])
    }

    /// On the grid that was used last, of those that still exist.
    pub(super) fn letters_at(&self, step: usize) -> Option<Spots> {
        let used = &self.search.grids[..self.search.grids.partition_point(|it| it.0 <= step)];
        let rows = used.iter().rev().find_map(|(_, (variable, path))| {
            self.calibration.legend.rows(self.trace.value(*variable, step)?.at(path)?, self.board)
        });
        Self::letters_in(&rows?)
    }

    /// The round of a loop, or the call, that a tilt which starts here runs in.
    pub(super) fn around(&self, start: usize) -> Option<usize> {
        self.trace
            .lineage(start)
            .skip(1)
            .find(|&it| self.trace.statement(it).kind.is_loop() || self.trace.is_a_call(it))
    }

    pub(super) fn tilt(&self, steps: Range<usize>, looks: &[Look], number: usize) -> Tilt {
        let direction = self.calibration.cues.direction(self.trace, steps.start, looks[0].step, self.board);
        // A program that moves letters may look them up afterwards, and those coordinates are its result.
        let end = if self.calibration.moves_letters { looks[looks.len() - 1].step + 1 } else { steps.end };
        let [red, blue] = COLOURS.map(|colour| self.first_read(colour, &(steps.start..end), looks));
        let backwards = || (steps.start..=looks[0].step).rev().filter_map(|it| self.letters_at(it));
        let in_letters =
            || backwards().find_map(|[red, blue]| Some([red?, blue?])).filter(|_| self.calibration.moves_letters);
        let (from, read_from) = match red.zip(blue) {
            Some((red, blue)) => (Some([red.0, blue.0]), [Some(red.1), Some(blue.1)]),
            None => (in_letters(), [None, None]),
        };
        // At its start, the grid that was used last may be the copy of the tilt before.
        let letters =
            || backwards().find(|&it| Some(it) == from.map(|it| it.map(Some))).or_else(|| self.letters_at(steps.start));
        let (letters, looks) = (self.calibration.moves_letters.then(letters).flatten(), looks.into());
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
    pub(super) fn ended(&self, tilt: &Tilt) -> (usize, Option<Spots>) {
        let mut last = self.search.ends[tilt.steps.start].min(tilt.steps.end) - 1;
        if last + 1 < tilt.steps.end && self.trace.steps[last + 1].opening == Opening::Resumed {
            last += 1;
        }
        let is_read = |pair: &Pair| tilt.read_from.iter().flatten().any(|it| pair.leaves().eq(&it.1));
        let in_place = self.latest(last, tilt.steps.start, &is_read).map(|it| it.map(Some));
        (last, in_place.or_else(|| self.letters_at(last).filter(|_| self.calibration.moves_letters)))
    }
}
