//! What can be wrong with input, and where.

use std::{fmt, io};

use crate::board::{MAX_MARBLES, MAX_SIDE, MIN_SIDE};

/// Why input could not be read as boards.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant and fields")]
pub enum ReadErrorKind {
    #[error("{0}")]
    Io(io::Error),
    #[error("no board found")]
    NoBoard,
    #[error("more than one board found")]
    SeveralBoards,
    #[error("the line is longer than {limit} bytes")]
    #[non_exhaustive]
    LineTooLong { limit: usize },
    #[error("a board has {MIN_SIDE} to {MAX_SIDE} rows and columns")]
    SizeOutOfRange,
    #[error("a board has at most {MAX_MARBLES} marbles")]
    TooManyMarbles,
    #[error("{found:?} is not a cell")]
    #[non_exhaustive]
    UnknownCell { found: char },
    #[error("the row has {found} cells, not {expected}")]
    #[non_exhaustive]
    RowWidth { expected: usize, found: usize },
    #[error("the size line says {} by {}, but the rows are {} by {}", said.0, said.1, found.0, found.1)]
    #[non_exhaustive]
    SizeMismatch { said: (usize, usize), found: (usize, usize) },
    #[error("{expected} rows announced, {found} found")]
    #[non_exhaustive]
    MissingRows { expected: usize, found: usize },
    #[error("a row follows the {expected} that were announced")]
    #[non_exhaustive]
    SurplusRow { expected: usize },
    #[error("the border is not all wall")]
    OpenBorder,
    #[error("the board has no red marble")]
    NoRed,
    #[error("the board has no hole")]
    NoHole,
    #[error("this may be one board or two; give each a size line")]
    RunTogether,
    #[error("these may be rows of one board, or boards side by side")]
    SideBySide,
    #[error("the first `#` of each row may be a wall or a comment mark; add a size line")]
    WallOrComment,
    #[error("this may be a row of the board, or part of a remark")]
    RowOrRemark,
    #[error("{expected} rows announced, none that can be read")]
    #[non_exhaustive]
    UnreadableRows { expected: usize },
    #[error("the border of walls is missing")]
    NoBorder,
}

/// A place in the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The line's number, counted from 1.
    pub line: u64,
    /// The character's number within the line, counted from 1.
    pub column: usize,
    /// The line as it was read. It may be long and hold control characters.
    pub text: String,
}

/// An error in the input, with its place when it has one.
#[derive(Debug)]
pub struct ReadError(Box<(ReadErrorKind, Option<Place>)>);

impl ReadError {
    pub(super) fn new(kind: ReadErrorKind, place: Option<Place>) -> Self {
        Self(Box::new((kind, place)))
    }

    /// The cause.
    #[must_use]
    pub fn kind(&self) -> &ReadErrorKind {
        &self.0.0
    }

    /// The place, unless the error is about the input as a whole.
    #[must_use]
    pub fn place(&self) -> Option<&Place> {
        self.0.1.as_ref()
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column, .. }) = self.place() {
            write!(out, "line {line}, column {column}: ")?;
        }
        self.kind().fmt(out)
    }
}

impl std::error::Error for ReadError {}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::new(ReadErrorKind::Io(error), None)
    }
}
