//! The table of the mistakes that have a name.
//!
//! A new mistake is a row here, its forms in `model`, and its words in the catalogues.

use super::model::{Switch, forms};
use crate::board::Direction;

macro_rules! mistakes {
    ($($name:ident $id:literal, $part:ident, $forms:ident;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Mistake {
            $($name,)*
        }

        impl Mistake {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub const fn id(self) -> &'static str {
                match self { $(Self::$name => $id,)* }
            }

            pub const fn part(self) -> Part {
                match self { $(Self::$name => Part::$part,)* }
            }

            /// The forms in which programs have it.
            pub(super) fn switches(self, bounds: &forms::Bounds) -> Vec<Switch> {
                let forms = match self { $(Self::$name => forms::$forms(bounds),)* };
                forms.into_iter().map(|(variant, directions)| Switch { mistake: self, variant, directions }).collect()
            }
        }
    };
}

mistakes! {
    LimitTooHigh "limit-too-high", Limit, limit_too_high;
    LimitTooLow "limit-too-low", Limit, limit_too_low;
    BothFallMissed "both-fall-missed", Outcome, both_fall_missed;
    BlueEndsSearch "blue-ends-search", Outcome, blue_ends_search;
    BlueSkipsDirections "blue-skips-directions", Outcome, blue_skips_directions;
    GoesOnAfterLoss "goes-on-after-loss", Outcome, goes_on_after_loss;
    VisitedRedOnly "visited-red-only", Search, visited_red_only;
    VisitedSeparately "visited-separately", Search, visited_separately;
    MarblesOverlap "marbles-overlap", Tilt, marbles_overlap;
    WrongMarbleYields "wrong-marble-yields", Tilt, wrong_marble_yields;
    FixedMarbleOrder "fixed-marble-order", Tilt, fixed_marble_order;
    WrongMarbleFirst "wrong-marble-first", Tilt, wrong_marble_first;
    TiltEndsEarly "tilt-ends-early", Tilt, tilt_ends_early;
    StartCellsBlock "start-cells-block", Tilt, start_cells_block;
    SkipsWhenRedStuck "skips-when-red-stuck", Search, skips_when_red_stuck;
    NotShortest "not-shortest", Search, not_shortest;
    CountOffByOne "count-off-by-one", Count, count_off_by_one;
    OneCellPerTilt "one-cell-per-tilt", Tilt, one_cell_per_tilt;
    RollsOverHole "rolls-over-hole", Tilt, rolls_over_hole;
    DirectionMissing "direction-missing", Search, direction_missing;
    WrongNoSolutionOutput "wrong-no-solution-output", Output, unmodelled;
    RowsColumnsSwapped "rows-columns-swapped", Reading, unmodelled;
    ExtraOutput "extra-output", Output, unmodelled;
    PathLettersSwapped "path-letters-swapped", Path, unmodelled;
    PathReversed "path-reversed", Path, unmodelled;
}

/// The part of a program in which a mistake lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Reading,
    /// Where the marbles come to rest.
    Tilt,
    /// What is made of a marble that drops.
    Outcome,
    /// Which positions are tried.
    Search,
    Limit,
    Count,
    Output,
    Path,
}

/// A set of directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Directions(u8);

impl Directions {
    pub const ALL: Self = Self::of(&Direction::ALL);
    pub const SINGLES: [Self; 4] = {
        use Direction::{Down, Left, Right, Up};
        [Self::of(&[Left]), Self::of(&[Right]), Self::of(&[Up]), Self::of(&[Down])]
    };
    /// Code is often shared by an axis, or by the two directions of one sign.
    pub const PAIRS: [Self; 4] = {
        use Direction::{Down, Left, Right, Up};
        [Self::of(&[Left, Right]), Self::of(&[Up, Down]), Self::of(&[Left, Up]), Self::of(&[Right, Down])]
    };

    pub const fn of(directions: &[Direction]) -> Self {
        match directions {
            [] => Self(0),
            [first, rest @ ..] => Self(1 << *first as u8 | Self::of(rest).0),
        }
    }

    pub fn members(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&direction| self.0 & Self::of(&[direction]).0 != 0)
    }
}
