//! Notices a board in lines that hold no row that we can read, so that it is refused and not skipped.

use super::items::Size;
use super::source::Line;
use super::words::is_unseen;
use super::{ReadError, ReadErrorKind as Kind};
use crate::board::{MAX_SIDE, MIN_SIDE};

/// The latest lines that hold no row, as far back as they are all of one width.
#[derive(Default)]
pub(super) struct Lookalike {
    /// The first of them, the place of its first symbol, and the rows that a size line announced for it.
    top: Option<(Line, usize, Option<usize>)>,
    rows: Vec<Vec<char>>,
}

impl Lookalike {
    pub fn forget(&mut self) {
        self.rows.clear();
    }

    /// `size` is that of a size line that still waits for its rows.
    pub fn take(&mut self, line: &Line, size: Option<&Size>) -> Result<(), ReadError> {
        let is_symbol = |symbol: char| !(symbol.is_whitespace() || is_unseen(symbol) || ",'\"`[]{}/>".contains(symbol));
        let symbols: Vec<char> = line.text.chars().filter(|&it| is_symbol(it)).collect();
        if symbols.is_empty() {
            return Ok(());
        }
        let width = symbols.len();
        let announced = size.filter(|size| size.cols == width).map(|size| size.rows);
        // A title or a size line may happen to be as wide as the board below it.
        let is_wall = |row: &[char]| row[0] != '.' && row.iter().all(|it| *it == row[0]);
        let was_announced = self.top.as_ref().is_some_and(|(.., rows)| rows.is_some());
        let is_better_top =
            |top: &[char]| !is_wall(top) && !was_announced && (is_wall(&symbols) || announced.is_some());
        if self.rows.first().is_none_or(|top| top.len() != width || is_better_top(top)) || self.rows.len() == MAX_SIDE {
            self.rows.clear();
            if !(MIN_SIDE..=MAX_SIDE).contains(&width) {
                return Ok(());
            }
            self.top = Some((line.clone(), line.text.chars().position(is_symbol).unwrap_or(0), announced));
        }
        self.rows.push(symbols);

        let Some((top, at, announced)) = self.top.as_ref().filter(|_| self.rows.len() >= MIN_SIDE) else {
            return Ok(());
        };
        let kind = match *announced {
            Some(expected) => Kind::UnreadableRows { expected },
            None if self.has_no_walls() => Kind::NoBorder,
            None if self.is_walled() => Kind::UnknownCell { found: self.rows[0][0] },
            None => return Ok(()),
        };
        Err(top.error(*at, kind))
    }

    fn has(&self, symbol: char) -> bool {
        self.rows.iter().any(|row| row.contains(&symbol))
    }

    fn has_no_walls(&self) -> bool {
        self.rows.iter().flatten().all(|it| ".RBO".contains(*it)) && self.has('R') && self.has('O')
    }

    /// One symbol all round, and at least two others within.
    fn is_walled(&self) -> bool {
        let (top, wall) = (&self.rows[0], self.rows[0][0]);
        let is_wall = |symbol: &char| *symbol == wall;
        let is_closed = top.iter().all(is_wall) && self.rows.last() == Some(top);
        let has_sides = || self.rows.iter().all(|row| is_wall(&row[0]) && is_wall(&row[row.len() - 1]));
        let mut inside = self.rows.iter().flatten().filter(|it| !is_wall(it));
        let first = inside.next();
        // A box round a title is drawn with punctuation too.
        let is_box = || wall.is_ascii_punctuation() && !(self.has('R') && self.has('O'));
        is_closed && has_sides() && inside.any(|it| Some(it) != first) && !is_box()
    }
}
