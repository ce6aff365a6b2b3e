//! Words for what can be wrong with a file, a board or an order for boards.

use std::fmt::Display;
use std::io;

use super::{Locale, say};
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

pub fn io_cause(locale: Locale, error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => say!(locale, "io-not-found"),
        io::ErrorKind::PermissionDenied => say!(locale, "io-denied"),
        io::ErrorKind::IsADirectory => say!(locale, "io-is-folder"),
        io::ErrorKind::NotADirectory => say!(locale, "io-not-folder"),
        io::ErrorKind::AlreadyExists => say!(locale, "io-exists"),
        io::ErrorKind::StorageFull => say!(locale, "io-full"),
        _ => safe(error),
    }
}

fn cell_name(locale: Locale, cell: Cell) -> String {
    match cell {
        Cell::Red => say!(locale, "red-marble"),
        Cell::Blue => say!(locale, "blue-marble"),
        _ => say!(locale, "hole"),
    }
}

/// The cause of a reading error, and its fix where that is plain.
pub fn read_cause(locale: Locale, kind: &ReadErrorKind) -> (String, Option<String>) {
    use ReadErrorKind as Kind;
    match *kind {
        Kind::Io(ref error) => (io_cause(locale, error), None),
        Kind::NoBoard => (say!(locale, "read-no-board"), Some(say!(locale, "fix-no-board"))),
        Kind::SeveralBoards => (say!(locale, "read-several-boards"), None),
        Kind::LineTooLong { limit } => (say!(locale, "read-line-too-long", kib = limit >> 10), None),
        Kind::SizeOutOfRange => (say!(locale, "read-size-range", most = MAX_SIDE), None),
        Kind::TooManyMarbles => (say!(locale, "too-many-marbles", most = MAX_MARBLES), None),
        Kind::UnknownCell { found } => {
            (say!(locale, "unknown-cell", found = safe(found)), Some(say!(locale, "fix-unknown-cell")))
        }
        Kind::RowWidth { expected, found } => (say!(locale, "row-width", expected, found), None),
        Kind::SizeMismatch { said, found: (rows, cols) } => {
            let fix = if said == (cols, rows) {
                say!(locale, "fix-size-swapped", rows, cols)
            } else {
                say!(locale, "fix-size", rows, cols)
            };
            (say!(locale, "read-size-mismatch", said_rows = said.0, said_cols = said.1, rows, cols), Some(fix))
        }
        Kind::MissingRows { expected, found } => (say!(locale, "row-count", expected, found), None),
        Kind::SurplusRow { expected } => {
            (say!(locale, "read-surplus-row", expected), Some(say!(locale, "fix-surplus-row")))
        }
        Kind::OpenBorder => (say!(locale, "open-border"), None),
        Kind::NoBorder => (say!(locale, "read-no-border"), Some(say!(locale, "fix-no-border"))),
        Kind::UnreadableRows { expected } => {
            (say!(locale, "read-unreadable-rows", expected), Some(say!(locale, "fix-unknown-cell")))
        }
        Kind::RowOrRemark => (say!(locale, "read-row-or-remark"), Some(say!(locale, "fix-row-or-remark"))),
        Kind::NoRed => (say!(locale, "missing", thing = cell_name(locale, Cell::Red)), None),
        Kind::NoHole => (say!(locale, "missing", thing = cell_name(locale, Cell::Hole)), None),
        Kind::RunTogether => (say!(locale, "read-run-together"), Some(say!(locale, "fix-size-lines"))),
        Kind::SideBySide => (say!(locale, "read-side-by-side"), Some(say!(locale, "fix-side-by-side"))),
        Kind::WallOrComment => (say!(locale, "read-wall-or-comment"), Some(say!(locale, "fix-size-lines"))),
    }
}

pub fn breach(locale: Locale, breach: Breach) -> String {
    match breach {
        Breach::Size { rows, cols } => say!(locale, "breach-size", rows, cols),
        Breach::Count { cell, found } => say!(locale, "breach-count", thing = cell_name(locale, cell), found),
    }
}

pub fn outside_problem(locale: Locale, board: &str, problem: Problem, how: Breach) -> String {
    say!(locale, "outside-problem", board, problem = problem.number(), why = breach(locale, how))
}

pub fn violation(locale: Locale, kind: ViolationKind) -> String {
    use ViolationKind as Kind;
    match kind {
        Kind::Empty => say!(locale, "violation-empty"),
        Kind::TooLarge => say!(locale, "violation-too-large", kib = MAX_FILE >> 10),
        Kind::Utf16 => say!(locale, "violation-utf16"),
        Kind::ByteOrderMark => say!(locale, "violation-mark"),
        Kind::CarriageReturn => say!(locale, "violation-carriage-return"),
        Kind::NoFinalLineEnd => say!(locale, "violation-final-line-end"),
        Kind::BlankLine => say!(locale, "violation-blank-line"),
        Kind::StraySpace => say!(locale, "violation-space"),
        Kind::SizeLine => say!(locale, "violation-size-line"),
        Kind::SizeRange => say!(locale, "violation-size-range"),
        Kind::RowCount { expected, found } => say!(locale, "row-count", expected, found),
        Kind::RowWidth { expected, found } => say!(locale, "row-width", expected, found),
        Kind::UnknownCell(found) => say!(locale, "unknown-cell", found = safe(found)),
        Kind::OpenBorder => say!(locale, "open-border"),
        Kind::Missing(cell) => say!(locale, "missing", thing = cell_name(locale, cell)),
        Kind::Repeated(cell) => say!(locale, "violation-repeated", thing = cell_name(locale, cell)),
    }
}

pub fn impossible(locale: Locale, reason: Impossible) -> String {
    let reason = match reason {
        Impossible::TooManyMarbles => say!(locale, "too-many-marbles", most = MAX_MARBLES),
        Impossible::NoRoom => say!(locale, "impossible-no-room"),
        Impossible::TooManyTilts { most } => say!(locale, "impossible-tilts", most),
        Impossible::BlueCannotHelp => say!(locale, "impossible-blue"),
        Impossible::TooFewBoards { exist } => say!(locale, "impossible-count", exist),
    };
    say!(locale, "impossible", reason)
}
