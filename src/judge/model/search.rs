//! A search as learners write it, with their variants.

use smallvec::{SmallVec, smallvec};

use super::marbles::{Both, Spot};
use super::switch::{Keeps, Marking, Memory};
use super::tilt::{Ground, Move};
use super::{Model, Prediction, Stop};
use crate::board::{Board, Direction};

/// The positions that are marked.
struct Seen {
    /// For each cell of blue, and for none, the set of red's cells.
    pairs: [u64; 65],
    /// The set of cells that red has been on.
    reds: u64,
}

impl Seen {
    const NONE: Self = Self { pairs: [0; 65], reds: 0 };

    fn mark(&mut self, Both { red, blue }: Both<Spot>) {
        self.pairs[blue.number()] |= red.as_set();
        self.reds |= red.as_set();
    }

    /// Being out of the game counts as a place too, or a search with blue gone would mark nothing and never end.
    const fn has_blue(&self, blue: Spot) -> bool {
        self.pairs[blue.number()] != 0
    }

    fn has(&self, Both { red, blue }: Both<Spot>, memory: Memory) -> bool {
        let (has_red, has_blue) = (red.is_in(self.reds), self.has_blue(blue));
        match memory {
            Memory::Pair => red.is_in(self.pairs[blue.number()]),
            Memory::Red => has_red,
            Memory::BothCells => has_red && has_blue,
            Memory::EitherCell | Memory::EitherCellFirst => has_red || has_blue,
        }
    }
}

struct Search<'a> {
    model: &'a Model,
    ground: Ground,
    seen: Seen,
    /// The win that depth-first search has kept so far.
    kept: Option<usize>,
}

const fn win(tilts: usize) -> Prediction {
    Prediction::Win { least: tilts, most: tilts }
}

pub fn run(model: &Model, board: &Board) -> Prediction {
    let mut search = Search { model, ground: Ground::of(board), seen: Seen::NONE, kept: None };
    let start = search.ground.start;
    if model.marking == Marking::Push {
        search.seen.mark(start);
    }
    let Some(keeps) = model.depth_first else { return search.breadth_first(start) };
    let early_end = search.depth_first(start, 1, keeps);
    early_end.or(search.kept.map(win)).unwrap_or(Prediction::NoWin(Stop::Unclear))
}

impl Search<'_> {
    fn tilt(&self, from: Both<Spot>, direction: Direction) -> Move {
        self.model.rules[direction as usize].tilt(&self.ground, from, direction)
    }

    fn breadth_first(&mut self, start: Both<Spot>) -> Prediction {
        let model = self.model;
        let mut queue: SmallVec<[(Both<Spot>, usize); 32]> = smallvec![(start, 0)];
        // Marking on pop queues a position many times over, to no effect.
        let mut queued = Seen::NONE;
        let mut next = 0;
        while let Some(&(from, tilts)) = queue.get(next).filter(|(_, tilts)| *tilts < model.limit) {
            next += 1;
            if model.marking == Marking::Pop {
                self.seen.mark(from);
            }
            for direction in model.order {
                match self.tilt(from, direction) {
                    Move::Won { blue } if model.memory == Memory::EitherCellFirst && self.seen.has_blue(blue) => {}
                    Move::Won { .. } => return win(tilts + 1),
                    Move::To(to) if !self.seen.has(to, model.memory) && !queued.has(to, Memory::Pair) => {
                        queue.push((to, tilts + 1));
                        if model.marking == Marking::Pop { queued.mark(to) } else { self.seen.mark(to) }
                    }
                    Move::To(_) | Move::Skip => {}
                    Move::SkipOtherDirections => break,
                    Move::GiveUp => return Prediction::NoWin(Stop::Unclear),
                    Move::Unknown => return Prediction::Unknown,
                }
            }
        }
        // Just where a program tests its limit is not known, so an end near the limit could be either.
        let (_, deepest) = queue[queue.len() - 1];
        Prediction::NoWin(if deepest + 2 >= model.limit { Stop::Unclear } else { Stop::Exhausted })
    }

    /// Gives a prediction as soon as the search is over.
    fn depth_first(&mut self, from: Both<Spot>, tilts: usize, keeps: Keeps) -> Option<Prediction> {
        let model = self.model;
        for direction in model.order {
            match self.tilt(from, direction) {
                Move::Won { .. } if keeps == Keeps::First => return Some(win(tilts)),
                Move::Won { .. } => {
                    if keeps == Keeps::Last || self.kept.is_none_or(|kept| tilts < kept) {
                        self.kept = Some(tilts);
                    }
                    if keeps == Keeps::LeastAndReturns {
                        break;
                    }
                }
                Move::To(to) if !self.seen.has(to, model.memory) => {
                    self.seen.mark(to);
                    if tilts < model.limit
                        && let Some(end) = self.depth_first(to, tilts + 1, keeps)
                    {
                        return Some(end);
                    }
                }
                Move::To(_) | Move::Skip => {}
                Move::SkipOtherDirections => break,
                Move::GiveUp => return Some(Prediction::NoWin(Stop::Unclear)),
                Move::Unknown => return Some(Prediction::Unknown),
            }
        }
        None
    }
}
