//! One solver with a switch for each mistake. It predicts what a mistaken program prints.

pub mod forms;
mod marbles;
mod search;
mod switch;
mod tilt;

use smallvec::SmallVec;

use crate::board::{Board, Direction};
use crate::judge::Mistake;
use switch::{Keeps, Marking, Memory};
pub use switch::{SearchVariant, Switch, Variant};
use tilt::TiltRule;

#[derive(Clone, Debug)]
pub struct Model {
    pub switches: SmallVec<[Switch; 3]>,
    order: [Direction; 4],
    rules: [TiltRule; 4],
    /// The most tilts that it tries; `usize::MAX` for no limit.
    limit: usize,
    is_limit_leaky: bool,
    memory: Memory,
    marking: Marking,
    depth_first: Option<Keeps>,
    any_length: bool,
    miscount: isize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prediction {
    /// It reports a win, with a count in this range.
    Win {
        least: usize,
        most: usize,
    },
    /// It reports either a win with this count, or none.
    MayWin(usize),
    NoWin(Stop),
    /// Programs with this mistake differ here, or read outside the board.
    Unknown,
}

/// How a search ended without a win. Programs often forget the output for one way and not another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// It ran out of positions well before its limit.
    Exhausted,
    Unclear,
}

impl Model {
    /// The models with these switches: one for each order of directions, where that matters.
    pub fn in_every_order(limit: usize, switches: &[Switch]) -> impl Iterator<Item = Self> + use<> {
        let model = Self::new(limit, switches, Direction::ALL);
        let count = if switches.iter().any(|it| it.depends_on_order()) { 24 } else { 1 };
        orders().take(count).map(move |order| Self { order, ..model.clone() })
    }

    fn new(limit: usize, switches: &[Switch], order: [Direction; 4]) -> Self {
        let mut model = Self {
            switches: switches.into(),
            order,
            rules: [TiltRule::default(); 4],
            limit,
            is_limit_leaky: false,
            memory: Memory::Pair,
            marking: Marking::Push,
            depth_first: None,
            any_length: false,
            miscount: 0,
        };
        for switch in switches {
            match switch.variant {
                Variant::Search(variant) => model.add_variant(variant),
                Variant::Tilt(variant) => {
                    for direction in switch.directions.members() {
                        tilt::add_variant(&mut model.rules, direction, variant);
                    }
                }
            }
        }
        model
    }

    const fn add_variant(&mut self, variant: SearchVariant) {
        match variant {
            SearchVariant::Limit(limit) => self.limit = limit,
            SearchVariant::LeakyLimit => (self.limit, self.is_limit_leaky) = (self.limit + 1, true),
            SearchVariant::Visited(memory, marking) => (self.memory, self.marking) = (memory, marking),
            SearchVariant::DepthFirst(keeps) => self.depth_first = Some(keeps),
            SearchVariant::AnyLength => self.any_length = true,
            SearchVariant::Miscount(by) => self.miscount = by,
        }
    }

    /// The same model with one mistake put right, under a problem's `limit`.
    pub fn without(&self, mistake: Mistake, limit: usize) -> Self {
        let rest: Vec<Switch> = self.switches.iter().copied().filter(|it| it.mistake != mistake).collect();
        Self::new(limit, &rest, self.order)
    }

    pub fn predict(&self, board: &Board) -> Prediction {
        let prediction = search::run(self, board);
        let Prediction::Win { least, .. } = prediction else { return prediction };
        let counted = |tilts: usize| tilts.saturating_add_signed(self.miscount);
        if self.is_limit_leaky && least == self.limit {
            return Prediction::MayWin(counted(least));
        }
        Prediction::Win { least: counted(least), most: counted(if self.any_length { self.limit } else { least }) }
    }
}

/// The 24 orders of the four directions, L, R, U, D first.
pub fn orders() -> impl Iterator<Item = [Direction; 4]> {
    (0..24).map(|mut number| {
        let mut order = Direction::ALL;
        for place in 0..3 {
            order.swap(place, place + number % (4 - place));
            number /= 4 - place;
        }
        order
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::sketch::from_inside;
    use crate::judge::suite;
    use crate::problem::Problem;

    #[test]
    fn with_no_switch_it_is_right_in_every_order() {
        assert_eq!(orders().collect::<std::collections::HashSet<_>>().len(), 24);
        for problem in [Problem::Fewest, Problem::Unlimited] {
            for (board, order) in
                suite::fresh(problem, 1, 0).iter().zip(orders().collect::<Vec<_>>().into_iter().cycle())
            {
                let found = match Model::new(problem.most_tilts(), &[], order).predict(board) {
                    Prediction::Win { least, .. } => Some(least),
                    Prediction::NoWin(_) => None,
                    Prediction::MayWin(_) | Prediction::Unknown => panic!("{board}"),
                };
                assert_eq!(found, problem.solver().solve(board).tilts(), "{board}");
            }
        }
    }

    /// With blue gone and no limit, red could go to and fro for ever.
    #[test]
    fn every_memory_ends_a_search_that_has_lost_blue() {
        let (all, board) = (Switch::all(usize::MAX, &[]), from_inside("BO#R."));
        let of = |mistake| all.iter().copied().filter(move |it| it.mistake == mistake);
        for plays_on in of(Mistake::GoesOnAfterLoss) {
            for memory in of(Mistake::VisitedSeparately).chain(of(Mistake::VisitedRedOnly)) {
                let prediction = Model::new(usize::MAX, &[plays_on, memory], Direction::ALL).predict(&board);
                assert!(matches!(prediction, Prediction::NoWin(Stop::Exhausted)), "{plays_on:?} {memory:?}");
            }
        }
    }

    #[test]
    fn the_smallest_failing_boards_fail() {
        for (mistake, inside, printed) in [
            (Mistake::BothFallMissed, "BRO", Some(1)),
            (Mistake::BlueEndsSearch, "ROB", None),
            (Mistake::VisitedRedOnly, "RBO/#..", None),
            (Mistake::LimitTooHigh, "OB#R.../#...#.#", Some(11)),
        ] {
            let switch = Switch::all(10, &[11]).into_iter().find(|it| it.mistake == mistake).unwrap();
            let prediction = Model::new(10, &[switch], Direction::ALL).predict(&from_inside(inside));
            assert_eq!(if let Prediction::Win { least, .. } = prediction { Some(least) } else { None }, printed);
        }
    }
}
