//! Reads and rewrites a learner's text. The user's file is never touched: every rewrite makes a copy.

pub mod c_family;
mod clues;
mod edits;
mod embedded;
pub mod files;
mod fix;
#[cfg(feature = "fuzzing")]
pub mod fuzzing;
mod inspect;
pub mod java;
pub mod language;
mod lex;
mod logging;
pub mod obstacles;
mod overrun;
mod patch;
mod recursion;
mod returns;
mod roles;
mod submitted;
mod syntax;
mod visual_studio;
pub mod weave;
mod workshop;

use std::ops::Range;

pub use inspect::{Source, inspect};
pub use language::Language;
pub use lex::Comments;
pub use submitted::{Candidate, MAX_SOURCE, Submission, Unusable};
pub use syntax::Dialect;
pub use workshop::{Purpose, Workshop};

/// The number, from 1, of the line that holds a byte.
pub fn line_of(text: &str, offset: usize) -> usize {
    1 + text[..offset].matches('\n').count()
}

/// Replacements of stretches of a text. Of two that overlap, the earlier stands.
#[derive(Default)]
struct Splices(Vec<(Range<usize>, String)>);

impl Splices {
    fn replace(&mut self, range: Range<usize>, with: impl Into<String>) {
        self.0.push((range, with.into()));
    }

    fn insert(&mut self, offset: usize, text: impl Into<String>) {
        self.replace(offset..offset, text);
    }

    /// Keeps the line ends of what is replaced, so that later lines keep their numbers.
    fn apply(mut self, text: &str) -> String {
        self.0.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut spliced, mut done) = (String::new(), 0);
        for (range, with) in self.0 {
            if range.start >= done {
                spliced.extend([&text[done..range.start], &with]);
                spliced.extend(text[range.clone()].matches('\n'));
                done = range.end;
            }
        }
        spliced + &text[done..]
    }
}
