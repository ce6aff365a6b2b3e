//! The forms in which learners' programs have each mistake.

use super::{Directions, Mistake};

/// Red, then blue.
pub type Marbles = [bool; 2];
pub const NEITHER: Marbles = [false, false];
const RED: Marbles = [true, false];
const BLUE: Marbles = [false, true];
const BOTH: Marbles = [true, true];

/// One form of a mistake in the search or the tilt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    Limit(usize),
    /// Both in the hole counts as a win: always, or only if red got there first.
    BothFall {
        always: bool,
    },
    /// Gives up when blue drops alone, when it drops with red, or either way.
    BlueEnds {
        alone: bool,
        with_red: bool,
    },
    BlueSkipsDirections,
    Visited(Memory, Marking),
    /// With the marble, if any, that steps back when both set out from one cell in another direction.
    Overlap(Marbles),
    /// The marbles that step back even when they are in front. The other never does.
    Yields(Marbles),
    /// One marble always rolls first, and is stopped by the other where that stood.
    FixedOrder {
        red_first: bool,
    },
    StartCells(Marbles),
    /// Skips a tilt if red has not moved, or only if a wall is next to it.
    RedStuck {
        at_wall: bool,
    },
    DepthFirst(Keeps),
    /// Prints the length of some solution within the limit.
    AnyLength,
    Miscount(isize),
    OneCell,
    OverHole(Marbles),
    NoTilt,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switch {
    pub mistake: Mistake,
    pub slip: Slip,
    pub directions: Directions,
}

impl Switch {
    /// Every switch for a problem with this limit. `limits` are the wrong limits to consider.
    pub fn all(limit: usize, limits: &[usize]) -> Vec<Self> {
        use Mistake as M;
        let mut switches = Vec::new();
        let mut add = |mistake, sets: &[Directions], slips: &[Slip]| {
            switches.extend(
                sets.iter().flat_map(|&directions| slips.iter().map(move |&slip| Self { mistake, slip, directions })),
            );
        };
        let (whole, any) =
            (&[Directions::ALL], &[&[Directions::ALL][..], &Directions::SINGLES, &Directions::PAIRS].concat());
        let visited =
            |memory| [Marking::Push, Marking::PushButNotTheStart, Marking::Pop].map(|it| Slip::Visited(memory, it));
        let blue_ends =
            [(true, true), (true, false), (false, true)].map(|(alone, with_red)| Slip::BlueEnds { alone, with_red });

        for &wrong in limits.iter().filter(|&&wrong| wrong != limit) {
            add(if wrong > limit { M::LimitTooHigh } else { M::LimitTooLow }, whole, &[Slip::Limit(wrong)]);
        }
        add(M::BothFallMissed, any, &[true, false].map(|always| Slip::BothFall { always }));
        add(M::BlueEndsSearch, any, &blue_ends);
        add(M::BlueSkipsDirections, whole, &[Slip::BlueSkipsDirections]);
        add(M::VisitedRedOnly, whole, &visited(Memory::Red));
        add(
            M::VisitedSeparately,
            whole,
            &[Memory::BothCells, Memory::EitherCell, Memory::EitherCellFirst].map(visited).concat(),
        );
        add(M::MarblesOverlap, whole, &[Slip::Overlap(NEITHER)]);
        add(M::MarblesOverlap, &any[1..], &[NEITHER, RED, BLUE].map(Slip::Overlap));
        add(M::WrongMarbleYields, any, &[BOTH, RED, BLUE].map(Slip::Yields));
        add(M::FixedMarbleOrder, any, &[true, false].map(|red_first| Slip::FixedOrder { red_first }));
        add(M::StartCellsBlock, whole, &[BOTH, RED, BLUE].map(Slip::StartCells));
        add(M::StartCellsBlock, &Directions::SINGLES, &[Slip::StartCells(BOTH)]);
        add(M::SkipsWhenRedStuck, any, &[false, true].map(|at_wall| Slip::RedStuck { at_wall }));
        add(
            M::NotShortest,
            whole,
            &[Keeps::First, Keeps::Least, Keeps::LeastAndReturns, Keeps::Last].map(Slip::DepthFirst),
        );
        add(M::NotShortest, if limit == usize::MAX { &[] } else { whole }, &[Slip::AnyLength]);
        add(M::CountOffByOne, whole, &[1, -1].map(Slip::Miscount));
        add(M::OneCellPerTilt, any, &[Slip::OneCell]);
        add(M::RollsOverHole, any, &[BOTH, RED, BLUE].map(Slip::OverHole));
        add(M::DirectionMissing, &Directions::SINGLES, &[Slip::NoTilt]);
        switches
    }

    /// Whether the order in which a program tries the directions can change its answers.
    pub const fn depends_on_order(self) -> bool {
        matches!(self.slip, Slip::BlueEnds { .. } | Slip::BlueSkipsDirections | Slip::Visited(..) | Slip::DepthFirst(_))
    }
}
