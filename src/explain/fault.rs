//! A fault: one board, one cause, and its lines.

use super::game::Game;
use super::{Crash, Move};
use crate::judge::{Directions, Mistake, Named, Observation, Part, Trial};
use crate::trace::{Position, Spot, Spots};

/// More would not point anywhere.
pub const MOST_LINES: usize = 8;

#[derive(Clone, Debug)]
pub struct Fault {
    pub evidence: Evidence,
    pub lines: Lines,
    /// What a program with this fault does on the board that shows it.
    pub trial: Trial,
    pub shown: Shown,
    pub mistakes: Vec<Named>,
    /// Of a tilt: what its lines did.
    pub excerpt: Vec<Seen>,
    /// The program with an edit that mends this fault, if a fix was asked for.
    pub edited: Option<Edited>,
}

/// The likeliest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lines {
    /// They do what the evidence says.
    Proven(Vec<usize>),
    /// It happens while they run.
    ToWatch(Vec<usize>),
    Unknown,
}

/// What a run shows.
#[derive(Clone, Debug)]
pub enum Evidence {
    Crash(Crash),
    Observed(Observation),
    DebugPrints,
    AnswersTwice,
    /// The one thing that it prints is no number.
    NotANumber,
    /// No tilt that it made wins, and it does not say so.
    WrongNoWin,
    NoAnswer,
    /// It drops what a function returns.
    NeverPrinted {
        value: String,
    },
    NeverCalled,
    WrongPath,
    /// The loops that read the board or look for the marbles go by the wrong size.
    WrongShape,
    WrongStart {
        right: Position,
        got: Position,
    },
    /// It tilts on from where an earlier tilt left the marbles.
    NotRestored {
        right: Position,
        got: Spots,
    },
    /// It tilts from a position that it never handed on.
    Garbled {
        got: Position,
    },
    WrongTilt {
        right: Move,
        got: Spots,
        misstep: Option<Misstep>,
    },
    /// A tilt is wrong since the grid has a letter that an earlier tilt, or the input, left there.
    StaleCell {
        right: Move,
        got: Spots,
        spot: Spot,
        letter: char,
        is_of_the_input: bool,
    },
    /// It searches on after a marble has dropped.
    PlayedOn {
        right: Move,
        got: Spots,
    },
    LossCounted(Move),
    /// It makes the tilt that wins soonest, which is the tilt of this number.
    WinMissed {
        right: Move,
        tilts: usize,
    },
    /// After a loss it never makes a tilt of a shortest win.
    LossEnds {
        loss: Move,
        untried: Move,
        ends_all: bool,
    },
    /// A tilt of a shortest win is made, and its result is not searched.
    TurnedAway {
        right: Move,
        by_a_table: bool,
    },
    NotTried(Move),
    /// A position of a shortest win is handed on, and never tilted.
    NotTilted(Position),
    /// It takes up a position of so many tilts while one of fewer waits.
    OutOfOrder {
        taken: usize,
        waiting: usize,
    },
    /// It wins in so many tilts, and prints another number.
    WrongCount {
        tilts: usize,
    },
    /// It prints the length of a win that it found, which is not the shortest.
    NotFewest {
        tilts: usize,
    },
    WrongLimit {
        is_too_high: bool,
    },
    NoLimit,
    /// It passes with an answer's changes, and fails if those on these lines are left out.
    Changed,
    /// Only its outputs show the fault.
    Outputs,
}

/// What a tilt's first line does that no tilt should.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misstep {
    LooksAside(Spot),
    MovesAside,
    MovesBack,
    /// It takes one marble's row with the other's column, or a row for a column.
    Mixes,
    /// The marbles had come to the right cells.
    Discards,
    /// It has the right cells in variables, and puts others into the queue or the call.
    HandsOnTheOld,
}

/// The last time that a line ran in a tilt.
#[derive(Clone, Debug)]
pub struct Seen {
    pub line: usize,
    /// Each name that it wrote, with the value.
    pub values: Vec<(String, String)>,
    pub outcome: Option<bool>,
}

/// Whose run a fault's trial is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shown {
    AsWritten,
    /// A copy's, in which earlier faults are mended.
    WithOthersMended,
}

#[derive(Clone, Debug)]
pub struct Edited {
    pub text: String,
    /// As a diff of the user's file, where that has the program's lines.
    pub patch: Option<String>,
}

/// Where a search departs from the rules, in the terms of the JSON.
pub struct Departure {
    pub kind: &'static str,
    pub from: Position,
    pub got: Option<Spots>,
}

impl Lines {
    fn distinct(lines: impl IntoIterator<Item = usize>) -> Vec<usize> {
        lines.into_iter().collect::<indexmap::IndexSet<_>>().into_iter().collect()
    }

    pub fn proven(lines: impl IntoIterator<Item = usize>) -> Self {
        Some(Self::distinct(lines)).filter(|it| !it.is_empty()).map_or(Self::Unknown, Self::Proven)
    }

    pub fn to_watch(lines: impl IntoIterator<Item = usize>) -> Self {
        let mut lines = Self::distinct(lines);
        lines.truncate(MOST_LINES);
        if lines.is_empty() { Self::Unknown } else { Self::ToWatch(lines) }
    }

    pub fn numbers(&self) -> &[usize] {
        match self {
            Self::Proven(lines) | Self::ToWatch(lines) => lines,
            Self::Unknown => &[],
        }
    }
}

impl Fault {
    pub fn new(evidence: Evidence, lines: Lines, trial: &Trial) -> Self {
        let named = |mistake| Named { mistake, directions: Directions::ALL, sign: None, board: None };
        let mistakes = Vec::from_iter(evidence.mistake().map(named));
        Self {
            evidence,
            lines,
            trial: trial.clone(),
            shown: Shown::AsWritten,
            mistakes,
            excerpt: Vec::new(),
            edited: None,
        }
    }

    pub fn mistake(&self) -> Option<Mistake> {
        self.mistakes.first().map(|named| named.mistake)
    }

    pub const fn observation(&self) -> Option<&Observation> {
        if let Evidence::Observed(observation) = &self.evidence { Some(observation) } else { None }
    }

    /// A wrong result that another tilt leads to is no departure, since a search may go on to it.
    pub fn departure(&self) -> Option<Departure> {
        let game = Game::of(&self.trial.board);
        self.evidence
            .departure()
            .filter(|it| game.moves(it.from).all(|made| made.next().is_none() || Some(made.to) != it.got))
    }

    /// With each line's number put through a function.
    #[must_use]
    pub fn renumbered(mut self, number: &dyn Fn(usize) -> usize) -> Self {
        let own = match &mut self.evidence {
            Evidence::Crash(crash) => crash.line.as_mut(),
            Evidence::Observed(observation) => observation.line_mut(),
            _ => None,
        };
        for line in own.into_iter().chain(self.excerpt.iter_mut().map(|it| &mut it.line)) {
            *line = number(*line);
        }
        if let Lines::Proven(lines) | Lines::ToWatch(lines) = &mut self.lines {
            *lines = Lines::distinct(lines.iter().map(|&line| number(line)));
        }
        self
    }

    /// Whether one check found both, on lines that they share.
    pub fn is_like(&self, other: &Self) -> bool {
        let (lines, others) = (self.lines.numbers(), other.lines.numbers());
        let shares_lines =
            lines.first().is_some_and(|it| others.contains(it)) || others.first().is_some_and(|it| lines.contains(it));
        let is_named_alike = self.mistake().is_some() && self.mistake() == other.mistake();
        let kind = |fault: &Self| (std::mem::discriminant(&fault.evidence), fault.observation().map(Observation::id));
        if lines.is_empty() || others.is_empty() {
            return is_named_alike || kind(self) == kind(other) && self.mistake() == other.mistake();
        }
        kind(self) == kind(other) && (shares_lines || is_named_alike)
    }
}

impl Evidence {
    /// The mistake that it proves.
    pub const fn mistake(&self) -> Option<Mistake> {
        Some(match *self {
            Self::StaleCell { is_of_the_input: true, .. } => Mistake::StartCellsBlock,
            Self::DebugPrints | Self::AnswersTwice => Mistake::ExtraOutput,
            Self::PlayedOn { right, .. } if right.loses() => Mistake::GoesOnAfterLoss,
            Self::LossCounted(Move { to: [None, None], .. }) => Mistake::BothFallMissed,
            Self::LossEnds { ends_all: true, .. } => Mistake::BlueEndsSearch,
            Self::LossEnds { ends_all: false, .. } => Mistake::BlueSkipsDirections,
            Self::OutOfOrder { .. } | Self::NotFewest { .. } => Mistake::NotShortest,
            Self::WrongLimit { is_too_high: true } | Self::NoLimit => Mistake::LimitTooHigh,
            Self::WrongLimit { is_too_high: false } => Mistake::LimitTooLow,
            _ => return None,
        })
    }

    /// Whether a program with this mistake leaves such evidence.
    pub fn goes_with(&self, mistake: Mistake) -> bool {
        use Mistake as M;
        match self {
            _ if self.mistake() == Some(mistake) => true,
            Self::WrongTilt { .. } | Self::StaleCell { .. } => mistake.part() == Part::Tilt,
            Self::PlayedOn { .. } | Self::Observed(Observation::ZeroForHole { .. }) => mistake == M::RollsOverHole,
            Self::LossEnds { .. } => matches!(mistake, M::BlueEndsSearch | M::BlueSkipsDirections),
            Self::TurnedAway { by_a_table: false, .. } => mistake == M::SkipsWhenRedStuck,
            Self::TurnedAway { .. } | Self::NotTilted(_) => {
                matches!(mistake, M::VisitedRedOnly | M::VisitedSeparately | M::NotShortest)
            }
            Self::NotTried(_) => matches!(mistake, M::DirectionMissing | M::SkipsWhenRedStuck),
            Self::WrongCount { .. } => mistake == M::CountOffByOne,
            Self::NotANumber | Self::WrongNoWin | Self::NoAnswer => mistake == M::WrongNoSolutionOutput,
            Self::WrongPath => mistake.part() == Part::Path,
            Self::Crash(_) | Self::WrongShape | Self::WrongStart { .. } => mistake == M::RowsColumnsSwapped,
            _ => false,
        }
    }

    const fn departure(&self) -> Option<Departure> {
        let (kind, from, got) = match *self {
            Self::WrongTilt { right, got, .. } | Self::StaleCell { right, got, .. } => {
                ("wrong-step", right.from, Some(got))
            }
            Self::PlayedOn { right, got } if right.loses() => ("went-on-after-loss", right.from, Some(got)),
            Self::PlayedOn { right, got } => ("wrong-step", right.from, Some(got)),
            Self::TurnedAway { right, .. } | Self::NotTried(right) | Self::LossEnds { untried: right, .. } => {
                (if right.wins() { "wrong-result" } else { "missed-position" }, right.from, None)
            }
            Self::LossCounted(right) | Self::WinMissed { right, .. } => ("wrong-result", right.from, None),
            Self::NotTilted(from) => ("wrong-result", from, None),
            _ => return None,
        };
        Some(Departure { kind, from, got })
    }
}
