//! Words for what can be wrong with a file, a board or an order for boards.

use std::fmt::Display;
use std::io;

use super::say;
use crate::board::{Cell, MAX_MARBLES, MAX_SIDE};
use crate::generate::Impossible;
use crate::problem::{Breach, MAX_FILE, Problem, ViolationKind};
use crate::read::ReadErrorKind;

/// A user's text with every character that could steer a terminal, or hide in one, spelt out.
pub fn safe(text: impl Display) -> String {
    let is_hidden = |it: char| {
        it.is_control()
            || matches!(it, '\u{200B}'..='\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}')
    };
    let mut shown = String::new();
    for character in text.to_string().chars() {
        if is_hidden(character) { shown.extend(character.escape_default()) } else { shown.push(character) }
    }
    shown
}

pub fn io_cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => say!("io-not-found"),
        io::ErrorKind::PermissionDenied => say!("io-denied"),
        io::ErrorKind::IsADirectory => say!("io-is-folder"),
        io::ErrorKind::NotADirectory => say!("io-not-folder"),
        io::ErrorKind::AlreadyExists => say!("io-exists"),
        io::ErrorKind::StorageFull => say!("io-full"),
        _ => safe(error),
    }
}

fn cell_name(cell: Cell) -> String {
    match cell {
        Cell::Red => say!("red-marble"),
        Cell::Blue => say!("blue-marble"),
        _ => say!("hole"),
    }
}

/// The cause of a reading error, and its fix where that is plain.
pub fn read_cause(kind: &ReadErrorKind) -> (String, Option<String>) {
    use ReadErrorKind as Kind;
    match *kind {
        Kind::Io(ref error) => (io_cause(error), None),
        Kind::NoBoard => (say!("read-no-board"), Some(say!("fix-no-board"))),
        Kind::SeveralBoards => (say!("read-several-boards"), None),
        Kind::LineTooLong { limit } => (say!("read-line-too-long", kib = limit >> 10), None),
        Kind::SizeOutOfRange => (say!("read-size-range", most = MAX_SIDE), None),
        Kind::TooManyMarbles => (say!("too-many-marbles", most = MAX_MARBLES), None),
        Kind::UnknownCell { found } => (say!("unknown-cell", found = safe(found)), Some(say!("fix-unknown-cell"))),
        Kind::RowWidth { expected, found } => (say!("row-width", expected, found), None),
        Kind::SizeMismatch { said, found: (rows, cols) } => {
            let fix =
                if said == (cols, rows) { say!("fix-size-swapped", rows, cols) } else { say!("fix-size", rows, cols) };
            (say!("read-size-mismatch", said_rows = said.0, said_cols = said.1, rows, cols), Some(fix))
        }
        Kind::MissingRows { expected, found } => (say!("row-count", expected, found), None),
        Kind::SurplusRow { expected } => (say!("read-surplus-row", expected), Some(say!("fix-surplus-row"))),
        Kind::OpenBorder => (say!("open-border"), None),
        Kind::NoRed => (say!("missing", thing = cell_name(Cell::Red)), None),
        Kind::NoHole => (say!("missing", thing = cell_name(Cell::Hole)), None),
        Kind::RunTogether => (say!("read-run-together"), Some(say!("fix-size-lines"))),
        Kind::SideBySide => (say!("read-side-by-side"), Some(say!("fix-side-by-side"))),
        Kind::WallOrComment => (say!("read-wall-or-comment"), Some(say!("fix-size-lines"))),
    }
}

pub fn outside_problem(board: &str, problem: Problem, breach: Breach) -> String {
    let why = match breach {
        Breach::Size { rows, cols } => say!("breach-size", rows, cols),
        Breach::Count { cell, found } => say!("breach-count", thing = cell_name(cell), found),
    };
    say!("outside-problem", board, problem = problem.number(), why)
}

pub fn violation(kind: ViolationKind) -> String {
    use ViolationKind as Kind;
    match kind {
        Kind::Empty => say!("violation-empty"),
        Kind::TooLarge => say!("violation-too-large", kib = MAX_FILE >> 10),
        Kind::Utf16 => say!("violation-utf16"),
        Kind::ByteOrderMark => say!("violation-mark"),
        Kind::CarriageReturn => say!("violation-carriage-return"),
        Kind::NoFinalLineEnd => say!("violation-final-line-end"),
        Kind::BlankLine => say!("violation-blank-line"),
        Kind::StraySpace => say!("violation-space"),
        Kind::SizeLine => say!("violation-size-line"),
        Kind::SizeRange => say!("violation-size-range"),
        Kind::RowCount { expected, found } => say!("row-count", expected, found),
        Kind::RowWidth { expected, found } => say!("row-width", expected, found),
        Kind::UnknownCell(found) => say!("unknown-cell", found = safe(found)),
        Kind::OpenBorder => say!("open-border"),
        Kind::Missing(cell) => say!("missing", thing = cell_name(cell)),
        Kind::Repeated(cell) => say!("violation-repeated", thing = cell_name(cell)),
    }
}

pub fn impossible(reason: Impossible) -> String {
    let reason = match reason {
        Impossible::TooManyMarbles => say!("too-many-marbles", most = MAX_MARBLES),
        Impossible::NoRoom => say!("impossible-no-room"),
        Impossible::TooManyTilts { most } => say!("impossible-tilts", most),
        Impossible::BlueCannotHelp => say!("impossible-blue"),
        Impossible::TooFewBoards { exist } => say!("impossible-count", exist),
    };
    say!("impossible", reason)
}
