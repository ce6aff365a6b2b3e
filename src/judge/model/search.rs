//! A search as learners write it, with their slips.

use smallvec::{SmallVec, smallvec};

use super::switch::{Keeps, Marking, Memory};
use super::tilt::{Position, Step, tilt};
use super::{Model, Prediction, Stop};
use crate::board::Board;
use crate::board::bits::Bits;
use crate::generate::Size;
use crate::judge::sketch;

/// The positions that are marked: for each red cell a set of blue cells, and each marble's cells.
struct Seen {
    pairs: [u64; 64],
    cells: [u64; 2],
}

impl Seen {
    const NONE: Self = Self { pairs: [0; 64], cells: [0; 2] };

    fn mark(&mut self, [red, blue]: Position) {
        self.pairs[red.trailing_zeros() as usize] |= blue;
        self.cells = [self.cells[0] | red, self.cells[1] | blue];
    }

    fn has(&self, [red, blue]: Position, memory: Memory) -> bool {
        let (has_red, has_blue) = (self.cells[0] & red != 0, self.cells[1] & blue != 0);
        match memory {
            Memory::Pair => self.pairs[red.trailing_zeros() as usize] & blue != 0,
            Memory::Red => has_red,
            Memory::BothCells => has_red && has_blue,
            Memory::EitherCell | Memory::EitherCellFirst => has_red || has_blue,
        }
    }
}

struct Search<'a> {
    model: &'a Model,
    /// With the set of its inside cells.
    board: (Bits, u64),
    seen: Seen,
    /// The win that depth-first search has kept so far.
    kept: Option<usize>,
}

const fn win(tilts: usize) -> Prediction {
    Prediction::Win { least: tilts, most: tilts }
}

pub fn run(model: &Model, board: &Board) -> Prediction {
    let bits = sketch::bits(board);
    let mut search = Search { model, board: (bits, Size::of(board).inside()), seen: Seen::NONE, kept: None };
    let start = [bits.reds, bits.blues];
    if model.marking == Marking::Push {
        search.seen.mark(start);
    }
    match model.depth_first {
        None => search.breadth_first(start),
        Some(keeps) => {
            search.depth_first(start, 1, keeps).or(search.kept.map(win)).unwrap_or(Prediction::NoWin(Stop::Unclear))
        }
    }
}

impl Search<'_> {
    fn breadth_first(&mut self, start: Position) -> Prediction {
        let model = self.model;
        let mut queue: SmallVec<[(Position, usize); 32]> = smallvec![(start, 0)];
        // Marking on pop queues a position many times over, to no effect.
        let mut queued = Seen::NONE;
        let mut next = 0;
        while let Some(&(from, tilts)) = queue.get(next).filter(|it| it.1 < model.limit) {
            next += 1;
            if model.marking == Marking::Pop {
                self.seen.mark(from);
            }
            for direction in model.order {
                match tilt(&model.rules, &self.board, from, direction) {
                    Step::Won(blue) if model.memory == Memory::EitherCellFirst && self.seen.cells[1] & blue != 0 => {}
                    Step::Won(_) => return win(tilts + 1),
                    Step::To(to) if !self.seen.has(to, model.memory) && !queued.has(to, Memory::Pair) => {
                        queue.push((to, tilts + 1));
                        if model.marking == Marking::Pop { queued.mark(to) } else { self.seen.mark(to) }
                    }
                    Step::To(_) | Step::Skip => {}
                    Step::SkipOtherDirections => break,
                    Step::GiveUp => return Prediction::NoWin(Stop::Unclear),
                    Step::Unknown => return Prediction::Unknown,
                }
            }
        }
        // Just where a program tests its limit is not known, so an end near the limit could be either.
        let is_near_limit = queue[queue.len() - 1].1 + 2 >= model.limit;
        Prediction::NoWin(if is_near_limit { Stop::Unclear } else { Stop::Exhausted })
    }

    /// Gives a prediction as soon as the search is over.
    fn depth_first(&mut self, from: Position, tilts: usize, keeps: Keeps) -> Option<Prediction> {
        let model = self.model;
        for direction in model.order {
            match tilt(&model.rules, &self.board, from, direction) {
                Step::Won(_) if keeps == Keeps::First => return Some(win(tilts)),
                Step::Won(_) => {
                    self.kept = Some(self.kept.filter(|_| keeps != Keeps::Last).map_or(tilts, |kept| kept.min(tilts)));
                    if keeps == Keeps::LeastAndReturns {
                        break;
                    }
                }
                Step::To(to) if !self.seen.has(to, model.memory) => {
                    self.seen.mark(to);
                    if let Some(end) = (tilts < model.limit).then(|| self.depth_first(to, tilts + 1, keeps)).flatten() {
                        return Some(end);
                    }
                }
                Step::To(_) | Step::Skip => {}
                Step::SkipOtherDirections => break,
                Step::GiveUp => return Some(Prediction::NoWin(Stop::Unclear)),
                Step::Unknown => return Some(Prediction::Unknown),
            }
        }
        None
    }
}
