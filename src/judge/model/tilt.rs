//! A tilt as learners write it, with their slips: roll each marble alone, then step one back.

use super::switch::{Marbles, NEITHER, Slip};
use crate::board::Direction;
use crate::board::bits::{Bits, shift};

/// Red's cell and blue's, each a set of one.
pub type Position = [u64; 2];

/// The slips that one direction has.
#[derive(Clone, Copy, Debug, Default)]
pub struct TiltRule {
    both_fall: Option<bool>,
    /// Whether the search ends when blue drops alone, and when it drops with red.
    blue_ends: [bool; 2],
    overlap: Option<Marbles>,
    yields: Marbles,
    red_first: Option<bool>,
    start_cells: Marbles,
    red_stuck: Option<bool>,
    over_hole: Marbles,
    reach: Reach,
    blue_skips_directions: bool,
}

#[derive(Clone, Copy, Debug, Default)]
enum Reach {
    #[default]
    AllTheWay,
    OneCell,
    Nowhere,
}

pub enum Step {
    To(Position),
    /// Carries where blue ended.
    Won(u64),
    Skip,
    SkipOtherDirections,
    GiveUp,
    Unknown,
}

impl TiltRule {
    pub fn add(&mut self, slip: Slip) {
        match slip {
            Slip::BothFall { always } => self.both_fall = Some(always),
            Slip::BlueEnds { alone, with_red } => self.blue_ends = [alone, with_red],
            Slip::BlueSkipsDirections => self.blue_skips_directions = true,
            Slip::Overlap(marbles) => self.overlap = Some(marbles),
            Slip::Yields(marbles) => self.yields = marbles,
            Slip::FixedOrder { red_first } => self.red_first = Some(red_first),
            Slip::StartCells(marbles) => self.start_cells = marbles,
            Slip::RedStuck { at_wall } => self.red_stuck = Some(at_wall),
            Slip::OverHole(marbles) => self.over_hole = marbles,
            Slip::OneCell => self.reach = Reach::OneCell,
            Slip::NoTilt => self.reach = Reach::Nowhere,
            Slip::Limit(_) | Slip::Visited(..) | Slip::DepthFirst(_) | Slip::AnyLength | Slip::Miscount(_) => {}
        }
    }

    fn roll(&self, marble: usize, mut cell: u64, open: u64, hole: u64, direction: Direction) -> u64 {
        for _ in 0..[7, 1, 0][self.reach as usize] {
            if shift(cell, direction) & open == 0 || cell == hole && !self.over_hole[marble] {
                break;
            }
            cell = shift(cell, direction);
        }
        cell
    }
}

pub fn tilt(rules: &[TiltRule; 4], (board, inside): &(Bits, u64), from: Position, direction: Direction) -> Step {
    let (rule, hole) = (&rules[direction as usize], board.holes);
    let blocked = |marble: usize, cell| if rule.start_cells[marble] { cell } else { 0 };
    let open = board.open & !blocked(0, board.reds) & !blocked(1, board.blues);
    let mut to = [0, 1].map(|marble| rule.roll(marble, from[marble], open, hole, direction));
    if let Some(red_first) = rule.red_first {
        let (first, second) = (usize::from(!red_first), usize::from(red_first));
        to[first] = rule.roll(first, from[first], open & !from[second], hole, direction);
        to[second] = rule.roll(second, from[second], open & !to[first] | hole, hole, direction);
    }
    let red_leads = (from[0] > from[1]) == matches!(direction, Direction::Right | Direction::Down);

    match to.map(|cell| cell == hole) {
        [true, false] => return Step::Won(to[1]),
        [true, true] if rule.both_fall.is_some_and(|always| always || red_leads) => return Step::Won(hole),
        [with_red, true] if rule.blue_ends[usize::from(with_red)] => return Step::GiveUp,
        [_, true] => return if rule.blue_skips_directions { Step::SkipOtherDirections } else { Step::Skip },
        [false, false] => {}
    }

    let steps_back = match rule.yields {
        _ if to[0] != to[1] || rule.overlap.is_some() => NEITHER,
        _ if from[0] == from[1] => rules.iter().find_map(|it| it.overlap).unwrap_or(NEITHER),
        NEITHER => [!red_leads, red_leads],
        [true, true] => [red_leads, !red_leads],
        one => one,
    };
    if let Some(marble) = steps_back.iter().position(|&it| it) {
        to[marble] = shift(to[marble], direction.opposite());
        if to[marble] & inside & !hole == 0 {
            return Step::Unknown;
        }
    }
    let is_stuck = |at_wall| if at_wall { shift(from[0], direction) & open == 0 } else { to[0] == from[0] };
    if rule.red_stuck.is_some_and(is_stuck) { Step::Skip } else { Step::To(to) }
}
