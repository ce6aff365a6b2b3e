//! Reads each board of a text apart from the others, so that one that cannot be read hides none after it.

use std::sync::Arc;

use super::items::{self, Item};
use super::row::Row;
use super::source::Line;
use super::{ReadError, ReadErrorKind, Reader};
use crate::board::Board;

/// Every board, and one error for each that cannot be read, with its line in the whole text.
pub fn each_board(text: &str) -> impl Iterator<Item = Result<Board, ReadError>> {
    let is_only_prose =
        |read: &Result<_, ReadError>| read.as_ref().is_err_and(|it| matches!(it.kind(), ReadErrorKind::NoBoard));
    let reader = |(lines_before, piece): (usize, _)| {
        let mut reader = Reader::new(str::as_bytes(piece));
        reader.source.skip(0, lines_before);
        reader
    };
    pieces(text).into_iter().flat_map(reader).filter(move |read| !is_only_prose(read))
}

/// The text cut before each board. Each piece has the count of lines before it.
fn pieces(text: &str) -> Vec<(usize, &str)> {
    let mut pieces = Vec::new();
    let (mut seen, mut lines_before, mut start, mut end) = (Seen::Prose, 0, 0, 0);
    for (index, whole) in text.split_inclusive('\n').enumerate() {
        let line = Line { number: index as u64 + 1, text: Arc::from(whole.trim_end()) };
        let (items, _) = items::of(&line);
        if items.first().is_some_and(|first| seen.ends_before(first)) {
            pieces.push((lines_before, &text[start..end]));
            (seen, lines_before, start) = (Seen::Prose, index, end);
        }
        seen = items.into_iter().fold(seen, Seen::then);
        end += whole.len();
    }
    pieces.push((lines_before, &text[start..]));
    pieces
}

/// How far the piece has come.
enum Seen {
    Prose,
    /// A size line that waits for its rows.
    Size,
    Rows {
        last: Row,
        gap: Gap,
    },
}

/// What has come since the last row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    None,
    Blank,
    Prose,
}

impl Seen {
    fn ends_before(&self, item: &Item) -> bool {
        match (self, item) {
            (Self::Size, Item::Size(size)) => size.bare,
            (_, Item::Size(size)) => size.bare || !self.is_remark_within(size.marks),
            (Self::Prose, Item::Row(top)) => top.is_all_wall(),
            (Self::Rows { last, gap }, Item::Row(top)) if top.is_all_wall() => {
                let is_no_bottom = last.is_all_wall() || last.width() != top.width();
                *gap == Gap::Prose || is_no_bottom && (*gap == Gap::Blank || top.before_title)
            }
            _ => false,
        }
    }

    fn then(self, item: Item) -> Self {
        let gap = match item {
            Item::Size(size) if size.bare || !self.is_remark_within(size.marks) => return Self::Size,
            // A Markdown heading may stand between a size line and its rows.
            Item::Row(row) if matches!(self, Self::Size) && row.before_title => return self,
            Item::Row(last) => return Self::Rows { last, gap: Gap::None },
            Item::Prose(_, marks) if !self.is_remark_within(marks) => Gap::Prose,
            Item::Marks(_) | Item::Markup(_) | Item::Doubtful(_) => Gap::Blank,
            Item::Size(_) | Item::Prose(..) => Gap::None,
        };
        match self {
            Self::Rows { last, gap: before } => Self::Rows { last, gap: before.max(gap) },
            other => other,
        }
    }

    /// Whether a line with so many comment marks is a comment between the rows of a board.
    fn is_remark_within(&self, marks: usize) -> bool {
        matches!(self, Self::Rows { last, .. } if marks > last.marks && !last.is_all_wall())
    }
}
