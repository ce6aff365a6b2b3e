//! Decides, line by line, where each board begins and ends.

use std::cmp::Ordering;
use std::collections::VecDeque;
use std::mem;

use super::items::{self, Item, Size};
use super::lookalike::Lookalike;
use super::row::Row;
use super::source::Line;
use super::{ReadError, ReadErrorKind as Kind, draft};
use crate::board::{Board, MAX_SIDE};

#[derive(Default)]
pub(super) struct Gatherer {
    /// The board being gathered: its size line, if it has one, and its rows so far.
    size: Option<Size>,
    rows: Vec<Row>,
    /// What stood before the latest row. A line with no more than that on it counts as blank.
    prefix: String,
    just_finished: Option<Finished>,
    /// A wall that was taken for a heading or a rule. It is a top row after all if the rest of a board follows.
    possible_top: Option<Row>,
    lookalike: Lookalike,
    pub boards: VecDeque<Board>,
}

/// A sized board after which nothing but blank lines has come.
#[derive(Clone, Copy)]
struct Finished {
    rows: usize,
    cols: usize,
    amid_words: bool,
    marks: usize,
}

impl Gatherer {
    #[inline]
    pub fn is_between_boards(&self) -> bool {
        self.size.is_none() && self.rows.is_empty()
    }

    /// Notes a sized board that was read some other way.
    #[inline]
    pub fn note_finished(&mut self, board: &Board) {
        self.just_finished = Some(Finished { rows: board.rows(), cols: board.cols(), amid_words: false, marks: 0 });
        self.possible_top = None;
        self.lookalike.forget();
    }

    pub fn take_line(&mut self, line: &Line) -> Result<(), ReadError> {
        let (items, prefix) = items::of(line);
        let items: Vec<Item> = items.into_iter().map(|item| self.settled(item, line)).collect();
        if items.iter().any(|item| matches!(item, Item::Row(_))) {
            self.prefix = prefix;
            self.lookalike.forget();
        } else {
            self.lookalike.take(line, self.size.as_ref().filter(|_| self.rows.is_empty()))?;
        }
        items.into_iter().try_for_each(|item| match item {
            Item::Size(size) => self.take_size(size),
            Item::Row(row) => self.take_row(row),
            Item::Marks(marks) if self.is_blank(&marks) => Ok(()),
            Item::Marks(_) => self.interrupt(None),
            Item::Prose(_, marks) if self.is_remark_within(marks) => Ok(()),
            Item::Prose(_, marks) if self.has_only_a_top(marks) => {
                self.possible_top = self.rows.drain(..).next();
                Ok(())
            }
            Item::Prose(line, _) | Item::Markup(Row { line, .. }) | Item::Doubtful(Row { line, .. }) => {
                self.interrupt(Some(&line))
            }
        })
    }

    /// What may be a row is one where a row is due, and numbers in a comment within a board are no size.
    fn settled(&self, item: Item, line: &Line) -> Item {
        let last = self.rows.last().or(self.possible_top.as_ref());
        let due = self.size.as_ref().map(|size| size.cols).or_else(|| last.map(Row::width));
        let is_closed = self.size.is_none() && self.rows.len() > 2 && last.is_some_and(Row::is_all_wall);
        match item {
            Item::Size(Size { bare: false, marks, .. })
                if self.is_remark_within(marks) || self.has_only_a_top(marks) =>
            {
                Item::Prose(line.clone(), marks)
            }
            Item::Markup(row) if due.is_some() => Item::Row(row),
            Item::Doubtful(row) if due == Some(row.width()) && !is_closed => Item::Row(row),
            item => item,
        }
    }

    /// Whether a line with so many comment marks is a comment between the rows of a board that has not ended.
    fn is_remark_within(&self, marks: usize) -> bool {
        let is_open = |last: &Row| self.size.is_some() || !last.is_all_wall();
        let last = self
            .last_row_within(self.rows.first().map_or(0, |top| top.marks))
            .filter(|last| is_open(last))
            .or(self.possible_top.as_ref());
        last.is_some_and(|last| marks > last.marks)
    }

    /// Whether a comment follows a lone wall, with at most a row that is commented out between.
    fn has_only_a_top(&self, marks: usize) -> bool {
        match &self.rows[..] {
            [top] => marks > top.marks,
            [top, next] => marks > top.marks && next.marks > top.marks,
            _ => false,
        }
    }

    /// The latest row that has no more than so many comment marks.
    fn last_row_within(&self, marks: usize) -> Option<&Row> {
        self.rows.iter().rfind(|row| row.marks <= marks)
    }

    fn is_blank(&self, marks: &str) -> bool {
        let is_table_rule = self.prefix.ends_with('|') && marks.chars().all(|it| "|-:".contains(it));
        marks.is_empty() || is_table_rule || (self.prefix.starts_with(marks) && !marks.contains(['`', '[', '{']))
    }

    /// Ends the board being gathered, as the input or the next size line does.
    pub fn finish(&mut self) -> Result<(), ReadError> {
        self.finish_at(None)
    }

    fn finish_at(&mut self, prose: Option<&Line>) -> Result<(), ReadError> {
        self.just_finished = None;
        let rows = mem::take(&mut self.rows);
        self.possible_top = None;
        let board = match self.size.take() {
            Some(size) if rows.is_empty() && (!size.bare && !size.is_an_input || size.is_too_small()) => None,
            Some(size) => {
                let missing = Kind::MissingRows { expected: size.rows, found: rows.len() };
                Some(draft::sized(&size, &rows, prose.map(|line| line.error(0, missing)))?)
            }
            None => draft::without_size(&rows)?,
        };
        self.boards.extend(board);
        Ok(())
    }

    /// Takes a line that is no part of a board.
    fn interrupt(&mut self, prose: Option<&Line>) -> Result<(), ReadError> {
        match &self.size {
            // A fence or a heading may stand between a size line and its rows.
            Some(size) if self.rows.is_empty() && (size.bare || size.is_an_input) && !size.is_too_small() => Ok(()),
            Some(size) if prose.is_none() && !size.is_too_small() => Ok(()),
            _ => self.finish_at(prose),
        }
    }

    fn take_size(&mut self, size: Size) -> Result<(), ReadError> {
        // A heading such as "the 6x7 board" does not cancel the size line before it.
        if !size.bare && self.rows.is_empty() && self.size.as_ref().is_some_and(|it| it.bare && !it.is_too_small()) {
            return Ok(());
        }
        // "Input: 5 6" may only be the heading of a board that has its own size line.
        self.size.take_if(|it| self.rows.is_empty() && !it.bare && (it.rows, it.cols) == (size.rows, size.cols));
        self.finish()?;
        if size.is_too_large() && !size.is_too_small() {
            return Err(size.error(Kind::SizeOutOfRange));
        }
        self.size = Some(size);
        Ok(())
    }

    fn take_row(&mut self, mut row: Row) -> Result<(), ReadError> {
        if self.is_heading(&row) {
            self.interrupt(Some(&row.line))?;
            self.possible_top = Some(row);
            return Ok(());
        }
        // One row that is commented out may come between.
        let top = self.possible_top.take_if(|top| row.marks <= top.marks || !self.rows.is_empty());
        if let Some(top) = top.filter(|top| top.width() == row.width() && row.marks <= top.marks && !row.is_all_wall())
        {
            self.rows.clear();
            self.take_row(Row { before_title: false, ..top })?;
        }
        let Some(size) = &self.size else { return self.take_unsized_row(row) };
        if size.is_too_small() {
            return Err(size.error(Kind::SizeOutOfRange));
        }
        if size.commented && row.spaced && row.width() % size.cols == 1 {
            row.symbols.remove(0);
        }
        let cols = size.cols;
        if self.rows.is_empty() && row.width() == size.rows * cols {
            let symbols = mem::take(&mut row.symbols);
            let mut pieces = symbols.chunks(cols).map(|piece| Row { symbols: piece.to_vec(), ..row.clone() });
            return pieces.try_for_each(|piece| self.take_row(piece));
        }

        match self.rows.first().filter(|first| first.width() == row.width()).map(|first| row.marks.cmp(&first.marks)) {
            Some(Ordering::Greater) => return Ok(()),
            // It was the rows so far that were commented out.
            Some(Ordering::Less) => self.rows.clear(),
            Some(Ordering::Equal) | None => {}
        }

        // Rows that agree with each other but not with the size line are gathered to tell their size.
        let width = self.rows.first().unwrap_or(&row).width();
        let wanted = if width == cols { size.rows } else { MAX_SIDE };
        let is_broken = draft::check_row(&row, width).is_err() || width > MAX_SIDE;
        let finished = Finished { rows: size.rows, cols, amid_words: row.amid_words, marks: row.marks };
        self.rows.push(row);
        if is_broken || self.rows.len() == wanted {
            self.finish()?;
            self.just_finished = Some(finished);
        }
        Ok(())
    }

    fn take_unsized_row(&mut self, row: Row) -> Result<(), ReadError> {
        if let Some(board) = self.just_finished.take() {
            let is_remark = row.amid_words && !board.amid_words || row.marks > board.marks;
            if !row.is_rule_beside(board.cols) && !is_remark {
                return Err(row.error(0, Kind::SurplusRow { expected: board.rows }));
            }
        }
        let is_too_wide = row.width() > MAX_SIDE;
        if is_too_wide && !row.is_all_wall() {
            return Err(row.error(MAX_SIDE, Kind::SizeOutOfRange));
        }
        if !is_too_wide {
            self.rows.push(row);
        }
        // Room for the largest board with rules above and below; past that, this is an error.
        if self.rows.len() > MAX_SIDE + 4 { self.finish() } else { Ok(()) }
    }

    /// Whether a run of `#` before a title is a heading or a banner, and not a wall with a remark.
    fn is_heading(&self, row: &Row) -> bool {
        let is_awaited = match (&self.size, self.last_row_within(row.marks)) {
            (Some(size), Some(_)) => row.width() == size.cols,
            (Some(size), None) => row.width() == size.cols && size.cols > DEEPEST_HEADING,
            (None, last) => last.is_some_and(|last| !last.is_all_wall() && row.width() == last.width()),
        };
        row.before_title && row.is_all_wall() && !is_awaited
    }
}

/// The most `#` that start a Markdown heading.
const DEEPEST_HEADING: usize = 6;
