//! Says what a line holds: size lines, rows, or neither.

use std::ops::Range;

use super::row::{self, Row};
use super::source::Line;
use super::words::{Words, without_spaces};
use super::{ReadError, ReadErrorKind};
use crate::board::{MAX_SIDE, MIN_SIDE};

pub(super) enum Item {
    Size(Size),
    Row(Row),
    /// A broken row if it comes where one is due, and else prose.
    Markup(Row),
    /// The same, if it also has the width that is due.
    Doubtful(Row),
    /// No words, or a lone comment mark: a blank line, a fence, a bracket. Spaces are left out.
    Marks(String),
    /// With the number of comment marks that it starts with.
    Prose(Line, usize),
}

#[derive(Clone)]
pub(super) struct Size {
    pub rows: usize,
    pub cols: usize,
    /// Nothing else is said on the line, so the numbers are surely meant as a size.
    pub bare: bool,
    /// It follows a word for "input", so rows are due, though prose may come between.
    pub is_an_input: bool,
    /// The line starts with a `#` comment mark, and so will the rows.
    pub commented: bool,
    /// How many comment marks stand before it.
    pub marks: usize,
    line: Line,
    at: usize,
}

impl Size {
    pub fn is_too_small(&self) -> bool {
        self.rows.min(self.cols) < MIN_SIDE
    }

    pub fn is_too_large(&self) -> bool {
        self.rows.max(self.cols) > MAX_SIDE
    }

    pub fn error(&self, kind: ReadErrorKind) -> ReadError {
        self.line.error(self.at, kind)
    }
}

/// The items of a line, and what stands before its first row, spaces left out.
pub(super) fn of(line: &Line) -> (Vec<Item>, String) {
    let words = Words::of(&line.text);
    let rows = row::find(&words);
    if let Some(content) = row::with_markup(&words, &rows) {
        return (vec![Item::Markup(Row::alone(line, content.map(|at| words.symbol(at)).collect()))], String::new());
    }
    let is_speech = |index: &usize| words.is_speech(*index);
    let prefix_end = rows.first().map_or(0, |row| words.spans[row.start].start);
    let after_words = rows.first().is_some_and(|row| (0..row.start).any(|it| is_speech(&it)));
    let marks = words.comment_marks(0..prefix_end);
    let row_speech = rows.iter().map(|row| row.clone().filter(is_speech).count()).sum();
    let amid_words = (0..words.spans.len()).filter(is_speech).count() > row_speech;

    let mut items = Vec::new();
    let mut done = 0;
    for (index, row) in rows.iter().enumerate() {
        items.extend(
            size_ending(line, &words, done..row.start).filter(|it| done == 0 || !it.is_too_small()).map(Item::Size),
        );
        let places = row.clone().flat_map(|index| words.spans[index].clone());
        let symbols = places.map(|at| words.symbol(at)).collect();
        let spaced = row.len() > 1 && without_spaces(words.gap_after(row.start)).next().is_none();
        let mut remark = row.end..rows.get(index + 1).map_or(words.spans.len(), |next| next.start);
        let before_title = words.gap_after(row.end - 1).iter().all(|it| " [(<*`".contains(*it))
            && remark.clone().next().is_some_and(|first| !matches!(words.word(first), ['#' | '-']))
            && remark.any(|it| is_speech(&it));
        items.push(Item::Row(Row {
            line: line.clone(),
            symbols,
            amid_words,
            after_words,
            marks,
            before_title,
            spaced,
        }));
        done = row.end;
    }
    if rows.is_empty() {
        items.extend(size_ending(line, &words, 0..words.spans.len()).map(Item::Size));
    }
    if items.is_empty() {
        items.push(without_rows(line, &words));
    }
    (items, without_spaces(&words.chars[..prefix_end]).collect())
}

fn without_rows(line: &Line, words: &Words) -> Item {
    let (Some(first), Some(last)) = (words.spans.first(), words.spans.last()) else {
        return Item::Marks(without_spaces(&words.chars).collect());
    };
    let content = first.start..last.end;
    let as_row = || Row::alone(line, content.clone().map(|at| words.symbol(at)).collect());
    if row::has_gaps(&words.chars[content.clone()]) {
        Item::Row(as_row())
    } else if row::could_be_row(&words.chars[content.clone()]) {
        Item::Doubtful(as_row())
    } else if words.chars.iter().any(|it| it.is_alphanumeric()) || words.chars[content.clone()].contains(&'.') {
        let speech = words.chars.iter().position(|it| it.is_alphanumeric()).unwrap_or(0);
        Item::Prose(line.clone(), words.comment_marks(0..speech))
    } else {
        Item::Marks(without_spaces(&words.chars).collect())
    }
}

/// The size with which these words end: `6 7`, `6, 7`, `6 x 7` or `6x7`.
fn size_ending(line: &Line, words: &Words, span: Range<usize>) -> Option<Size> {
    let text = |index: usize| words.word(index).iter().collect::<String>();
    let last = span.clone().next_back()?;
    let (first, rows, cols) = (span.start.max(last.saturating_sub(2))..=last).rev().find_map(|first| {
        let joined = (first..=last).map(text).collect::<Vec<_>>().join(" ");
        let (rows, cols) = joined.split_once(['x', 'X', '×']).or_else(|| joined.split_once(' '))?;
        let plain_gaps = (first..last).all(|index| words.gap_after(index).iter().all(|it| " ,*".contains(*it)));
        plain_gaps.then_some((first, number(rows.trim())?, number(cols.trim())?))
    })?;
    let bare = (span.start..first).all(|index| !words.word(index).iter().any(|it| it.is_alphanumeric()));
    let is_a_label = |index| ["입력", "input"].iter().any(|label| text(index).to_lowercase().starts_with(label));
    let is_an_input = first - span.start <= 3 && (span.start..first).any(is_a_label);
    let commented = words.word(0) == ['#'];
    let marks = if span.start == 0 { words.comment_marks(0..words.spans[first].start) } else { 0 };
    let size = Size {
        rows,
        cols,
        bare,
        is_an_input,
        commented,
        marks,
        line: line.clone(),
        at: words.symbol(words.spans[first].start).1,
    };
    (bare || !(size.is_too_small() || size.is_too_large())).then_some(size)
}

fn number(text: &str) -> Option<usize> {
    (!text.is_empty() && text.bytes().all(|it| it.is_ascii_digit())).then(|| text.parse().unwrap_or(usize::MAX))
}
