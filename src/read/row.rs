//! Finds what looks like a board's row among the words of a line, whole or broken.

use std::ops::Range;

use super::source::Line;
use super::words::{Words, cell, without_spaces};
use super::{ReadError, ReadErrorKind};

#[derive(Clone)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own about the line")]
pub(super) struct Row {
    pub line: Line,
    /// Each would-be cell, and its place in the line.
    pub symbols: Vec<(char, usize)>,
    /// The line has other words, so it may be a sentence that only mentions a row.
    pub amid_words: bool,
    /// Some of them stand before it.
    pub after_words: bool,
    /// How many comment marks stand before it.
    pub marks: usize,
    /// A word follows with no quote or comment mark between, as in a heading.
    pub before_title: bool,
    /// The cells are set apart by spaces alone, so a leading `#` could be a comment mark.
    pub spaced: bool,
}

impl Row {
    /// A row with nothing else on its line.
    pub fn alone(line: &Line, symbols: Vec<(char, usize)>) -> Self {
        let line = line.clone();
        Self { line, symbols, amid_words: false, after_words: false, marks: 0, before_title: false, spaced: false }
    }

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

/// The words that make each row: one word, or a run of words of one character each. A comment after a
/// row ends the line.
pub(super) fn find(words: &Words) -> Vec<Range<usize>> {
    let mut rows: Vec<Range<usize>> = Vec::new();
    let mut next = 0;
    while next < words.spans.len() {
        let run = run_from(words, next);
        next = run.end;
        let row = if run.len() == 1 { run } else { trim(words, run) };
        let symbols: Vec<char> = row.clone().flat_map(|index| words.word(index).iter().copied()).collect();
        if looks_like_row(&symbols, row.len() > 1) {
            let since = |last: &Range<usize>| words.spans[last.end - 1].end..words.spans[row.start].start;
            if rows.last().is_some_and(|last| opens_comment(words, since(last))) {
                break;
            }
            rows.push(row);
        }
    }
    rows
}

/// In a string whose lines are spelt out, each line may have a mark of its own.
fn opens_comment(words: &Words, between: Range<usize>) -> bool {
    words.comment_marks(between.clone()) > 0 && !words.chars[between].contains(&'\n')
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

/// The characters from wall to wall, if punctuation that is not between rows or cells breaks them up,
/// as in `#<b>R</b>.O#`.
pub(super) fn with_markup(words: &Words, rows: &[Range<usize>]) -> Option<Range<usize>> {
    let first = (0..words.spans.len()).find(|&index| {
        words.word(index)[0] == '#' && (words.word(index).len() > 1 || !words.gap_after(index).starts_with(&[' ']))
    })?;
    let last = (first..words.spans.len()).rfind(|&index| words.word(index).ends_with(&['#']))?;
    let content = words.spans[first].start..words.spans[last].end;
    let is_glued = words.gap_after(first).first().is_some_and(|it| !" \n\"'`,;".contains(*it));
    let in_rows: usize = rows.iter().map(|row| (row.start.max(first)..row.end.min(last + 1)).len()).sum();
    let has_tag = words.chars[content.clone()].windows(2).any(|pair| matches!(pair, ['<', '/'] | ['*', '*']));
    let has_inside = words.chars[content.clone()].iter().any(|it| ".RBO".contains(*it));
    let is_broken_up = (has_tag && rows.len() < 3) || in_rows < last + 1 - first;
    (first < last && is_glued && has_inside && is_broken_up).then_some(content)
}

/// Whether a whole line could be a row that has lost its walls, or whose inside is in another script.
pub(super) fn could_be_row(line: &[char]) -> bool {
    let is_walled = matches!(line, ['#', .., '#']) && !line.contains(&' ');
    line.len() >= 3 && (is_walled || line.iter().all(|it| "#.RBO".contains(*it)))
}
