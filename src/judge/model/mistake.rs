//! The mistakes that have a name, and the directions in which a program can have one.

use crate::board::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mistake {
    LimitTooHigh,
    LimitTooLow,
    BothFallMissed,
    BlueEndsSearch,
    BlueSkipsDirections,
    VisitedRedOnly,
    VisitedSeparately,
    MarblesOverlap,
    WrongMarbleYields,
    FixedMarbleOrder,
    StartCellsBlock,
    SkipsWhenRedStuck,
    NotShortest,
    CountOffByOne,
    OneCellPerTilt,
    RollsOverHole,
    DirectionMissing,
    WrongNoSolutionOutput,
    RowsColumnsSwapped,
    ExtraOutput,
    PathLettersSwapped,
    PathReversed,
}

impl Mistake {
    pub const IDS: [&str; 22] = [
        "limit-too-high",
        "limit-too-low",
        "both-fall-missed",
        "blue-ends-search",
        "blue-skips-directions",
        "visited-red-only",
        "visited-separately",
        "marbles-overlap",
        "wrong-marble-yields",
        "fixed-marble-order",
        "start-cells-block",
        "skips-when-red-stuck",
        "not-shortest",
        "count-off-by-one",
        "one-cell-per-tilt",
        "rolls-over-hole",
        "direction-missing",
        "wrong-no-solution-output",
        "rows-columns-swapped",
        "extra-output",
        "path-letters-swapped",
        "path-reversed",
    ];

    pub const fn id(self) -> &'static str {
        Self::IDS[self as usize]
    }
}

/// A set of directions, a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Directions(u8);

impl Directions {
    pub const ALL: Self = Self(0b1111);
    pub const SINGLES: [Self; 4] = [Self(1), Self(2), Self(4), Self(8)];
    /// Code is often shared by an axis, or by the two directions of one sign.
    pub const PAIRS: [Self; 4] = [Self(0b0011), Self(0b1100), Self(0b0101), Self(0b1010)];

    pub fn members(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&direction| self.0 >> direction as u8 & 1 == 1)
    }
}
