//! The rules, each with the small boards on which only that rule is in doubt.

use crate::judge::Mistake;
use crate::problem::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Rule {
    Drop,
    NoSolution,
    Roll,
    Hole,
    Turn,
    BothDrop,
    BlueFirst,
    SearchOn,
    RedBehind,
    BlueBehind,
    Vacated,
    BlueOnly,
    AfterLoss,
    Path,
    Shortest,
    Ten,
    Eleven,
    Wide,
    Tall,
}

/// How a rule's boards are laid before the program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placing {
    /// The rule comes into play in a tilt to the right. The board is turned to test the others.
    EachDirection,
    /// All four turns of the board must go right.
    AllTurns,
    Square,
    /// The board keeps its shape; all others are filled up to squares.
    Oblong,
}

pub struct Check {
    pub placing: Placing,
    /// Each board with its twin, a similar board that has another answer.
    pub boards: &'static [(&'static str, &'static str)],
    /// The rules that its boards rely on.
    pub needs: &'static [Rule],
}

const TEN: &str = "R.#####B/#..#####/##..####/###..###/####..##/#####O##";
const TEN_SEALED: &str = "R.#####B/#..#####/##..####/###..###/####..##/#######O";
const ELEVEN: &str = "R.#####B/#..#####/##..####/###..###/####..##/#####.O#";
const PASSES_BY: &str = "R../#O#/B##";
const ONE_TURN: &str = "R.#/#O#/B##";

impl Rule {
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The mistakes that break this rule itself. Others may spoil its boards too.
    pub const fn broken_by(self) -> &'static [Mistake] {
        use Mistake as M;
        match self {
            Self::Drop => &[M::DirectionMissing, M::RollsOverHole],
            Self::NoSolution => &[M::WrongNoSolutionOutput],
            Self::Roll | Self::Turn => &[M::OneCellPerTilt, M::TiltEndsEarly],
            Self::Hole => &[M::RollsOverHole],
            Self::BothDrop | Self::BlueFirst => &[M::BothFallMissed],
            Self::SearchOn => &[M::BlueEndsSearch, M::BlueSkipsDirections],
            Self::RedBehind | Self::BlueBehind => &[M::MarblesOverlap, M::WrongMarbleYields],
            Self::Vacated => &[M::FixedMarbleOrder, M::WrongMarbleFirst, M::StartCellsBlock],
            Self::BlueOnly => &[M::SkipsWhenRedStuck, M::VisitedRedOnly, M::VisitedSeparately, M::TiltEndsEarly],
            Self::AfterLoss => &[M::GoesOnAfterLoss],
            Self::Path => &[M::PathLettersSwapped, M::PathReversed],
            Self::Shortest => &[M::NotShortest],
            Self::Ten => &[M::LimitTooLow],
            Self::Eleven => &[M::LimitTooHigh, M::LimitTooLow],
            Self::Wide | Self::Tall => &[M::RowsColumnsSwapped],
        }
    }

    /// Whether it is about where the marbles come to rest.
    pub const fn is_about_rolling(self) -> bool {
        matches!(self, Self::Roll | Self::Hole | Self::Turn | Self::RedBehind | Self::BlueBehind | Self::Vacated)
    }

    pub(super) fn check(self, problem: Problem) -> Check {
        use Placing::{AllTurns, EachDirection, Oblong, Square};
        let has_count = problem != Problem::Winnable;
        let (placing, boards, needs): (_, &[_], &[_]) = match self {
            Self::Drop => (EachDirection, &[("RO#B", "R#O/#B#")], &[]),
            Self::NoSolution => (Square, &[("R#O/#B#", "RO#B")], &[]),
            Self::Roll if has_count => (EachDirection, &[("R..O#B", "R.#O#B")], &[Self::Drop]),
            // Without a count, a short roll shows only by stopping where it should not.
            Self::Roll => (EachDirection, &[(PASSES_BY, ONE_TURN)], &[Self::Drop]),
            Self::Hole => (EachDirection, &[("RO.#B", PASSES_BY)], &[Self::Drop]),
            Self::Turn => (EachDirection, &[(ONE_TURN, "R.#/##O/B##")], &[Self::Drop]),
            Self::BothDrop => (EachDirection, &[("BRO", "B#RO")], &[Self::Drop]),
            Self::BlueFirst => (EachDirection, &[("RBO", "RO#B")], &[Self::Drop]),
            Self::SearchOn => (EachDirection, &[("BO#/#.R", "BO#/##R")], &[Self::Turn]),
            Self::RedBehind => (EachDirection, &[("R.B/#O#", PASSES_BY)], &[Self::Turn]),
            Self::BlueBehind => (EachDirection, &[("B.R./###O", "B.R#/###O")], &[Self::Turn]),
            Self::Vacated => (EachDirection, &[("RB./#O#", "RB#/#O#")], &[Self::RedBehind]),
            Self::BlueOnly => {
                (EachDirection, &[("#R#/#.O/B.#", "#R#/#.O/#.#/B##")], &[Self::Turn, Self::RedBehind, Self::SearchOn])
            }
            // Blue drops alone on the first board, and together with red on the second.
            Self::AfterLoss => (
                EachDirection,
                &[("R./BO/#.", ONE_TURN), ("B.RO/#.##", "B#RO")],
                &[Self::Turn, Self::Roll, Self::BothDrop, Self::BlueFirst, Self::RedBehind, Self::BlueBehind],
            ),
            Self::Path if problem == Problem::WithPath => (EachDirection, &[("R..O#B", "R.#O#B")], &[Self::Roll]),
            Self::Shortest if has_count => {
                (AllTurns, &[("R..#B/.#.##/O..##", "R..#B/##.##/O..##")], &[Self::Turn, Self::Roll])
            }
            Self::Path | Self::Shortest => (Square, &[], &[]),
            Self::Ten => (Square, &[(TEN, TEN_SEALED)], &[Self::Turn]),
            Self::Eleven => (Square, &[(ELEVEN, "RO#B")], &[Self::Turn]),
            Self::Wide => (Oblong, &[("B#.RO", "B#R#O")], &[Self::Drop]),
            Self::Tall => (Oblong, &[("B/#/./R/O", "B/#/R/#/O")], &[Self::Drop]),
        };
        Check { placing, boards, needs }
    }
}
