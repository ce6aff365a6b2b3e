//! Replacing stretches of a text.

use std::ops::Range;

pub type Splice = (Range<usize>, String);

/// The number, from 1, of the line that holds a byte.
pub fn line_of(text: &str, offset: usize) -> usize {
    1 + text[..offset].matches('\n').count()
}

/// Of two splices that overlap, the earlier stands.
#[derive(Default)]
pub struct Splices(pub Vec<Splice>);

impl Splices {
    pub fn replace(&mut self, range: Range<usize>, with: impl Into<String>) {
        self.0.push((range, with.into()));
    }

    pub fn insert(&mut self, offset: usize, text: impl Into<String>) {
        self.replace(offset..offset, text);
    }

    pub fn apply(mut self, text: &str) -> String {
        self.0.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut spliced, mut done) = (String::new(), 0);
        for (range, with) in self.0 {
            if range.start >= done {
                spliced.extend([&text[done..range.start], &with]);
                done = range.end;
            }
        }
        spliced + &text[done..]
    }

    /// Keeps the line ends of what is replaced, so that later lines keep their numbers.
    pub fn apply_keeping_lines(mut self, text: &str) -> String {
        for (range, with) in &mut self.0 {
            with.extend(text[range.clone()].matches('\n'));
        }
        self.apply(text)
    }
}

pub fn overlap(one: &Range<usize>, other: &Range<usize>) -> bool {
    one.start < other.end && other.start < one.end
}

pub fn holds(outer: &Range<usize>, inner: &Range<usize>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}
