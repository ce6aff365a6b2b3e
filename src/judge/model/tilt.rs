//! A tilt as learners write it, with their variants: roll each marble alone, then step one back.

use super::marbles::{Both, Colour, Spot};
use super::switch::{Afterlife, BlueDrops, Pick, Reach, TiltVariant};
use crate::board::{Board, Direction, Size};
use crate::judge::sketch;

/// What never changes in a game. `inside` and `open` are sets of cells.
pub struct Ground {
    inside: u64,
    open: u64,
    hole: Spot,
    pub start: Both<Spot>,
}

impl Ground {
    pub fn of(board: &Board) -> Self {
        let bits = sketch::bits(board);
        let start = Both { red: Spot::only(bits.reds), blue: Spot::only(bits.blues) };
        Self { inside: Size::of(board).inside(), open: bits.open, hole: Spot::only(bits.holes), start }
    }
}

/// The variants that one direction has.
#[derive(Clone, Copy, Debug, Default)]
pub struct TiltRule {
    /// With whether it does so even when blue got there first.
    both_fall_wins: Option<bool>,
    blue_ends_search: Option<BlueDrops>,
    blue_skips_directions: bool,
    plays_on: Option<(BlueDrops, Afterlife)>,
    overlaps: bool,
    /// The marble that steps back when both set out from one cell.
    parts_overlap: Option<Colour>,
    yields: Option<Pick>,
    rolls_first: Option<Pick>,
    ends_early: Option<EarlyEnd>,
    start_cells: Both<bool>,
    /// With whether only a wall beside red counts.
    skips_if_red_stuck: Option<bool>,
    over_hole: Both<bool>,
    reach: Reach,
}

#[derive(Clone, Copy, Debug)]
struct EarlyEnd {
    ends_for: Both<bool>,
    ends_when_red_drops: bool,
}

/// What the search makes of a tilt.
pub enum Move {
    To(Both<Spot>),
    Won { blue: Spot },
    Skip,
    SkipOtherDirections,
    GiveUp,
    Unknown,
}

/// Gives the rule for one direction a variant.
pub fn add_variant(rules: &mut [TiltRule; 4], direction: Direction, variant: TiltVariant) {
    let rule = &mut rules[direction as usize];
    match variant {
        TiltVariant::BothFall { always } => rule.both_fall_wins = Some(always),
        TiltVariant::BlueEndsSearch(drops) => rule.blue_ends_search = Some(drops),
        TiltVariant::BlueSkipsDirections => rule.blue_skips_directions = true,
        TiltVariant::PlaysOn(drops, afterlife) => rule.plays_on = Some((drops, afterlife)),
        TiltVariant::Overlap(parts) => {
            rule.overlaps = true;
            for rule in rules {
                rule.parts_overlap = parts;
            }
        }
        TiltVariant::Yields(pick) => rule.yields = Some(pick),
        TiltVariant::RollsFirst(pick) => rule.rolls_first = Some(pick),
        TiltVariant::RedFirstIn(set) => {
            let first = if set.members().any(|it| it == direction) { Colour::Red } else { Colour::Blue };
            rule.rolls_first = Some(Pick::Always(first));
        }
        TiltVariant::EndsEarly { ends_for, ends_when_red_drops } => {
            rule.ends_early = Some(EarlyEnd { ends_for, ends_when_red_drops });
        }
        TiltVariant::StartCells(marbles) => rule.start_cells = marbles,
        TiltVariant::RedStuck { at_wall } => rule.skips_if_red_stuck = Some(at_wall),
        TiltVariant::OverHole(marbles) => rule.over_hole = marbles,
        TiltVariant::Reach(reach) => rule.reach = reach,
    }
}

/// One tilt under way.
struct Tilting<'a> {
    rule: &'a TiltRule,
    ground: &'a Ground,
    from: Both<Spot>,
    direction: Direction,
    /// The cells that this program takes for open.
    open: u64,
    /// The marble that is further along the direction.
    leader: Colour,
}

impl TiltRule {
    pub fn tilt(&self, ground: &Ground, from: Both<Spot>, direction: Direction) -> Move {
        let mut open = ground.open;
        for colour in [Colour::Red, Colour::Blue] {
            if self.start_cells[colour] {
                open &= !ground.start[colour].as_set();
            }
        }
        let is_forward = matches!(direction, Direction::Right | Direction::Down);
        let leader = if (from.red > from.blue) == is_forward { Colour::Red } else { Colour::Blue };
        let tilting = Tilting { rule: self, ground, from, direction, open, leader };
        tilting.conclude(tilting.ends())
    }
}

impl Tilting<'_> {
    /// Where the marbles end, before a shared cell is dealt with.
    fn ends(&self) -> Both<Spot> {
        if let Some(early_end) = self.rule.ends_early {
            return self.step_together(early_end);
        }
        let Some(pick) = self.rule.rolls_first else {
            return Both::from_fn(|colour| self.roll(colour, Spot::NOWHERE));
        };
        let first = match pick {
            Pick::Always(colour) => colour,
            Pick::TheOther => self.leader.other(),
        };
        let mut ends = self.from;
        for colour in [first, first.other()] {
            ends[colour] = self.roll(colour, ends[colour.other()]);
        }
        ends
    }

    fn roll(&self, colour: Colour, obstacle: Spot) -> Spot {
        let open = self.open & !obstacle.as_set() | self.ground.hole.as_set();
        let mut spot = self.from[colour];
        for _ in 0..self.rule.reach.most_cells() {
            if !spot.toward(self.direction).is_in(open) {
                break;
            }
            spot = spot.toward(self.direction);
            if spot == self.ground.hole && !self.rule.over_hole[colour] {
                break;
            }
        }
        spot
    }

    fn step_together(&self, EarlyEnd { ends_for, ends_when_red_drops }: EarlyEnd) -> Both<Spot> {
        let (hole, mut spots) = (self.ground.hole, self.from);
        loop {
            let ahead = Both::from_fn(|colour| spots[colour].toward(self.direction));
            let is_walled = Both::from_fn(|colour| spots[colour] != hole && !ahead[colour].is_in(self.open));
            let is_stopped = Both::from_fn(|colour: Colour| {
                is_walled[colour] || is_walled[colour.other()] && ahead[colour] == spots[colour.other()]
            });
            let is_rolling = Both::from_fn(|colour| spots[colour] != hole && !is_stopped[colour]);
            let ends_early = ends_for.red && is_stopped.red
                || ends_for.blue && is_stopped.blue
                || ends_when_red_drops && spots.red == hole;
            if ends_early || !(is_rolling.red || is_rolling.blue) {
                return spots;
            }
            spots = Both::from_fn(|colour| if is_rolling[colour] { ahead[colour] } else { spots[colour] });
        }
    }

    fn conclude(&self, mut ends: Both<Spot>) -> Move {
        let (rule, hole) = (self.rule, self.ground.hole);
        let has_red_dropped = ends.red == hole;
        if ends.blue == hole {
            if has_red_dropped && rule.both_fall_wins.is_some_and(|always| always || self.leader == Colour::Red) {
                return Move::Won { blue: hole };
            }
            if rule.blue_ends_search.is_some_and(|drops| drops.covers(has_red_dropped)) {
                return Move::GiveUp;
            }
            match rule.plays_on.filter(|(drops, _)| drops.covers(has_red_dropped)) {
                None if rule.blue_skips_directions => return Move::SkipOtherDirections,
                None => return Move::Skip,
                Some((_, Afterlife::BeforeHole)) => {
                    let before = hole.toward(self.direction.opposite());
                    ends = Both::from_fn(|colour| if ends[colour] == hole { before } else { ends[colour] });
                }
                Some((_, Afterlife::InHole)) => {}
                Some((_, Afterlife::Gone)) => ends.blue = Spot::NOWHERE,
            }
        } else if has_red_dropped {
            return Move::Won { blue: ends.blue };
        }

        if let Some(colour) = self.yielding(ends) {
            ends[colour] = ends[colour].toward(self.direction.opposite());
            if !ends[colour].is_in(self.ground.inside & !hole.as_set()) {
                return Move::Unknown;
            }
        }
        let is_red_stuck = |at_wall| {
            if at_wall { !self.from.red.toward(self.direction).is_in(self.open) } else { ends.red == self.from.red }
        };
        if rule.skips_if_red_stuck.is_some_and(is_red_stuck) { Move::Skip } else { Move::To(ends) }
    }

    /// The marble that steps back from a shared cell.
    fn yielding(&self, ends: Both<Spot>) -> Option<Colour> {
        if ends.red != ends.blue || self.rule.overlaps {
            return None;
        }
        if self.from.red == self.from.blue {
            return self.rule.parts_overlap;
        }
        Some(match self.rule.yields {
            None => self.leader.other(),
            Some(Pick::TheOther) => self.leader,
            Some(Pick::Always(colour)) => colour,
        })
    }
}
