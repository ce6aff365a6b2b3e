//! Finds what looks like a board's row among the words of a line, whole or broken.

use std::ops::Range;

use super::source::Line;
use super::words::{Words, cell, without_spaces};
use super::{ReadError, ReadErrorKind};

#[derive(Clone)]
pub(super) struct Row {
    pub line: Line,
    /// Each would-be cell, and its place in the line.
    pub symbols: Vec<(char, usize)>,
    /// The line has other words, so it may be a sentence that only mentions a row.
    pub amid_words: bool,
    /// A word follows with no quote or comment mark between, as in a heading.
    pub before_title: bool,
    /// The cells are set apart by spaces alone, so a leading `#` could be a comment mark.
    pub spaced: bool,
}

impl Row {
    pub fn width(&self) -> usize {
        self.symbols.len()
    }

    pub fn is_all_wall(&self) -> bool {
        self.symbols.iter().all(|it| it.0 == '#')
    }

    /// Whether it is a rule of `#` drawn beside a board of this width. One that is off by a single
    /// cell is a mistyped row.
    pub fn is_rule_beside(&self, width: usize) -> bool {
        self.is_all_wall() && self.width().abs_diff(width) > 1
    }

    /// An error at a cell of this row, or just after its last.
    pub fn error(&self, col: usize, kind: ReadErrorKind) -> ReadError {
        let after_last = self.symbols.last().map_or(0, |it| it.1 + 1);
        self.line.error(self.symbols.get(col).map_or(after_last, |it| it.1), kind)
    }
}

/// The words that make each row: one word, or a run of words of one character each.
pub(super) fn find(words: &Words) -> Vec<Range<usize>> {
    let mut rows = Vec::new();
    let mut next = 0;
    while next < words.spans.len() {
        let run = run_from(words, next);
        next = run.end;
        let row = if run.len() == 1 { run } else { trim(words, run) };
        let symbols: Vec<char> = row.clone().flat_map(|index| words.word(index).iter().copied()).collect();
        if looks_like_row(&symbols, row.len() > 1) {
            rows.push(row);
        }
    }
    rows
}

fn run_from(words: &Words, first: usize) -> Range<usize> {
    let is_single = |index: usize| words.spans.get(index).is_some_and(|span| span.len() == 1);
    let ends_row = |index| words.gap_after(index).iter().any(|it| "\n])}/".contains(*it));
    let mut last = first;
    while is_single(last) && is_single(last + 1) && !ends_row(last) {
        last += 1;
    }
    first..last + 1
}

/// Drops what stands round a run of cells: a line number, a variable's name, a comment mark.
fn trim(words: &Words, mut run: Range<usize>) -> Range<usize> {
    let is_ground = |index: &usize| matches!(words.word(*index), ['#' | '.']);
    run = run.clone().find(is_ground).unwrap_or(run.end)..run.rfind(is_ground).map_or(0, |last| last + 1);
    let gap = |index| without_spaces(words.gap_after(index));
    let set_apart = run.len() > 3 && !gap(run.start).eq(gap(run.start + 1));
    run.start + usize::from(set_apart)..run.end
}

/// Generous, because a broken row must be reported and not skipped as prose.
fn looks_like_row(symbols: &[char], separated: bool) -> bool {
    let [first, _, .., last] = *symbols else { return false };
    let count = |test: fn(char) -> bool| symbols.iter().filter(|&&it| test(it)).count();
    let mostly_cells = 3 * count(|it| cell(it).is_some()) >= 2 * symbols.len();
    let walled = first == '#' && last == '#';
    match symbols.len() {
        ..3 => false,
        _ if walled && !separated => !symbols.iter().any(|it| it.is_alphabetic() && !it.is_ascii()) || mostly_cells,
        // One `#` before a few letters is more likely a tag, such as `#BOJ`.
        _ if count(|it| matches!(it, '#' | '.')) < 2 && count(|it| "#ORB".contains(it)) < 4 => false,
        _ => mostly_cells && symbols.contains(&'#'),
    }
}

/// Whether a whole line is a row but for gaps, as when spaces stand for the floor.
pub(super) fn has_gaps(line: &[char]) -> bool {
    matches!(line, ['#', .., '#'])
        && line.iter().all(|&it| it == ' ' || cell(it).is_some())
        && line.iter().any(|it| matches!(it, 'R' | 'B' | 'O'))
}
