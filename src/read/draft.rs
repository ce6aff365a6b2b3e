//! Turns the rows gathered for one board into that board, or says what is wrong with them.

use super::items::Size;
use super::row::Row;
use super::words::cell;
use super::{ReadError, ReadErrorKind as Kind, remarks};
use crate::board::{Board, Cell, Flaw, Grid, MAX_SIDE};

/// Checks one row by itself, against the width that it should have.
pub(super) fn check_row(row: &Row, expected: usize) -> Result<(), ReadError> {
    if let Some(col) = row.symbols.iter().position(|it| cell(it.0).is_none()) {
        return Err(row.error(col, Kind::UnknownCell { found: row.symbols[col].0 }));
    }
    match row.width() {
        found if found == expected => Ok(()),
        found => Err(row.error(found.min(expected), Kind::RowWidth { expected, found })),
    }
}

/// The board that `rows` make under a size line. `instead` is an error at what ended them early.
pub(super) fn sized(size: &Size, rows: &[Row], instead: Option<ReadError>) -> Result<Board, ReadError> {
    let width = rows.first().map_or(size.cols, Row::width);
    if width != size.cols && rows.len() > 1 && rows.iter().all(|row| row.width() == width) {
        return Err(size.error(Kind::SizeMismatch { said: (size.rows, size.cols), found: (rows.len(), width) }));
    }
    rows.iter().try_for_each(|row| check_row(row, size.cols))?;
    if rows.len() < size.rows {
        let missing = Kind::MissingRows { expected: size.rows, found: rows.len() };
        return Err(instead.unwrap_or_else(|| size.error(missing)));
    }
    // A row in a remark makes the board end a row early.
    build(rows)
        .map_err(|error| remarks::check(rows).err().filter(|_| !rows[rows.len() - 1].is_all_wall()).unwrap_or(error))
}

/// The board that `rows` make with no size line, or `None` if they are only a rule or a remark.
pub(super) fn without_size(mut rows: &[Row]) -> Result<Option<Board>, ReadError> {
    let is_rule = |outer: &Row, border: &Row| {
        let is_heading = outer.amid_words && !border.amid_words && border.marks <= outer.marks;
        border.is_all_wall() && (outer.is_rule_beside(border.width()) || is_heading)
    };
    while matches!(rows, [outer, border, ..] if is_rule(outer, border)) {
        rows = &rows[1..];
    }
    while matches!(rows, [.., border, outer] if is_rule(outer, border)) {
        rows = &rows[..rows.len() - 1];
    }
    match rows {
        [only] if only.amid_words || only.marks > 0 => return Ok(None),
        _ if rows.len() < 3 && rows.iter().all(Row::is_all_wall) => return Ok(None),
        _ => {}
    }

    if let Some(second) = second_board(rows) {
        return Err(second.error(0, Kind::RunTogether));
    }
    if let Some(surplus) = rows.get(MAX_SIDE) {
        return Err(surplus.error(0, Kind::SizeOutOfRange));
    }
    let rows = &remarks::uncommented(rows)?[..];
    let votes = |width: &usize| rows.iter().filter(|row| row.width() == *width).count();
    let width = rows.iter().rev().map(Row::width).max_by_key(votes).unwrap_or(0);
    rows.iter().try_for_each(|row| check_row(row, width))?;
    if width > 3 && rows.iter().all(|row| row.spaced && row.symbols[1].0 == '#') {
        return Err(rows[0].error(0, Kind::WallOrComment));
    }
    remarks::check(rows)?;
    build(rows).map(Some)
}

/// The top row of a second board, if two walls meet with a game on one side and at least the
/// makings of one on the other.
fn second_board(rows: &[Row]) -> Option<&Row> {
    let makings = |rows: &[Row]| {
        let has = |wanted| rows.iter().any(|row| row.symbols.iter().any(|it| cell(it.0) == Some(wanted)));
        u8::from(has(Cell::Red)) + u8::from(has(Cell::Hole))
    };
    let walls_meet = |at: &usize| rows[at - 1].is_all_wall() && rows[*at].is_all_wall();
    let top = (1..rows.len()).filter(walls_meet).find(|&at| makings(&rows[..at]) + makings(&rows[at..]) >= 3)?;
    Some(&rows[top])
}

fn build(rows: &[Row]) -> Result<Board, ReadError> {
    let top = &rows[0];
    let on_top_line = || rows.iter().take_while(|row| row.line.number == top.line.number);
    if (2..rows.len()).contains(&on_top_line().count()) && on_top_line().all(Row::is_all_wall) {
        return Err(rows[1].error(0, Kind::SideBySide));
    }
    let cells = rows.iter().flat_map(|row| &row.symbols).filter_map(|it| cell(it.0)).collect();
    Board::new(Grid { rows: rows.len(), cols: top.width(), cells }).map_err(|flaw| {
        let (row, col, kind) = match flaw {
            Flaw::Size => (0, 0, Kind::SizeOutOfRange),
            Flaw::OpenBorder(_) if has_no_border(rows) => (0, 0, Kind::NoBorder),
            Flaw::OpenBorder(at) => (at.row, at.col, Kind::OpenBorder),
            Flaw::TooManyMarbles(at) => (at.row, at.col, Kind::TooManyMarbles),
            Flaw::NoRed => (0, 0, Kind::NoRed),
            Flaw::NoHole => (0, 0, Kind::NoHole),
        };
        rows[usize::from(row)].error(col.into(), kind)
    })
}

/// No side is a whole wall.
fn has_no_border(rows: &[Row]) -> bool {
    let is_wall_at = |col: usize| rows.iter().all(|row| row.symbols[col].0 == '#');
    !(rows[0].is_all_wall() || rows[rows.len() - 1].is_all_wall() || is_wall_at(0) || is_wall_at(rows[0].width() - 1))
}
