//! A switch: one form of one mistake, in some directions.

use super::marbles::{Both, Colour};
use crate::judge::{Directions, Mistake};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switch {
    pub mistake: Mistake,
    pub variant: Variant,
    pub directions: Directions,
}

/// One form of a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Search(SearchVariant),
    Tilt(TiltVariant),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchVariant {
    Limit(usize),
    /// A win one tilt past the limit counts on some boards, by the order of the queue.
    LeakyLimit,
    Visited(Memory, Marking),
    DepthFirst(Keeps),
    /// Prints the length of some solution within the limit.
    AnyLength,
    Miscount(isize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TiltVariant {
    /// Both in the hole counts as a win: always, or only if red got there first.
    BothFall {
        always: bool,
    },
    BlueEndsSearch(BlueDrops),
    BlueSkipsDirections,
    PlaysOn(BlueDrops, Afterlife),
    /// With the marble, if any, that steps back when both set out from one cell in another direction.
    Overlap(Option<Colour>),
    Yields(Pick),
    /// The marble that rolls first, and is stopped by the other where that stood.
    RollsFirst(Pick),
    /// Red rolls first in the directions of this set, and blue in the switch's others.
    RedFirstIn(Directions),
    /// The marbles step together, and the tilt ends when one of `ends_for` stops.
    EndsEarly {
        ends_for: Both<bool>,
        ends_when_red_drops: bool,
    },
    StartCells(Both<bool>),
    /// Skips a tilt if red has not moved, or only if a wall is next to it.
    RedStuck {
        at_wall: bool,
    },
    OverHole(Both<bool>),
    Reach(Reach),
}

/// The drops of blue that a variant is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlueDrops {
    Alone,
    WithRed,
    EitherWay,
}

impl BlueDrops {
    pub const fn covers(self, has_red_dropped: bool) -> bool {
        match self {
            Self::Alone => !has_red_dropped,
            Self::WithRed => has_red_dropped,
            Self::EitherWay => true,
        }
    }
}

/// What becomes of a dropped marble when play goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Afterlife {
    /// It is left on the cell before the hole.
    BeforeHole,
    /// It is left on the hole, and rolls out again.
    InHole,
    /// It is out of the game.
    Gone,
}

/// The marble that a program picks, where it should go by which is in front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Always(Colour),
    TheOther,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reach {
    #[default]
    AllTheWay,
    OneCell,
    Nowhere,
}

impl Reach {
    pub const fn most_cells(self) -> usize {
        match self {
            Self::AllTheWay => 7,
            Self::OneCell => 1,
            Self::Nowhere => 0,
        }
    }
}

/// When a position counts as seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Memory {
    Pair,
    Red,
    BothCells,
    EitherCell,
    /// As `EitherCell`, and tested before a win is noticed.
    EitherCellFirst,
}

/// When a position is marked as seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    Push,
    PushButNotTheStart,
    Pop,
}

/// Which win a depth-first search with one visited set keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeps {
    First,
    Least,
    /// The least, and a win ends the loop over directions.
    LeastAndReturns,
    Last,
}

impl Switch {
    /// Every switch for a problem with this limit. `others` are the wrong limits to consider.
    pub fn all(limit: usize, others: &[usize]) -> Vec<Self> {
        let bounds = super::forms::Bounds { limit, others };
        Mistake::ALL.iter().flat_map(|mistake| mistake.switches(&bounds)).collect()
    }

    /// Whether the order in which a program tries the directions can change its answers.
    pub const fn depends_on_order(self) -> bool {
        matches!(
            self.variant,
            Variant::Tilt(TiltVariant::BlueEndsSearch(_) | TiltVariant::BlueSkipsDirections)
                | Variant::Search(SearchVariant::Visited(..) | SearchVariant::DepthFirst(_))
        )
    }
}
