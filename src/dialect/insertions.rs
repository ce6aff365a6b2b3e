//! Puts calls of the helpers into a copy. Unlike a splice, a wrapping may lie within another.

use std::cmp::Reverse;
use std::ops::Range;

use super::splice::{Splice, holds, overlap};
use super::{Kind, Node, Outline};

pub struct Insertions<'o> {
    pub outline: &'o Outline<'o>,
    wrappings: Vec<Wrapping>,
}

struct Wrapping {
    range: Range<usize>,
    before: String,
    after: String,
    layer: Layer,
}

/// Of two wrappings of the same bytes, the earlier layer goes outside, and else the earlier wrapping.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// It stays where it is, whichever edit is on.
    Around,
    Switch,
    /// It goes with the text into each edit of it.
    Within,
}

impl<'o> Insertions<'o> {
    pub const fn new(outline: &'o Outline<'o>) -> Self {
        Self { outline, wrappings: Vec::new() }
    }

    pub fn wrap(&mut self, layer: Layer, range: Range<usize>, before: impl Into<String>, after: impl Into<String>) {
        self.wrappings.push(Wrapping { range, before: before.into(), after: after.into(), layer });
    }

    pub fn around(&mut self, node: Node, before: impl Into<String>, after: impl Into<String>) {
        self.wrap(Layer::Around, node.range(), before, after);
    }

    pub fn within(&mut self, node: Node, before: impl Into<String>, after: impl Into<String>) {
        self.wrap(Layer::Within, node.range(), before, after);
    }

    pub fn brace_bodies(&mut self) {
        for statement in self.outline.statements() {
            if statement.parent().is_some_and(|parent| !matches!(parent.kind(), Kind::Block | Kind::Labelled)) {
                self.around(statement, "{", "}");
            }
        }
    }

    /// A stretch of the text as an edit has it: with splices, and with the calls instrumented into what is left.
    pub fn edited(&self, range: &Range<usize>, splices: &[Splice]) -> String {
        let is_part = |it: &Wrapping| it.layer != Layer::Switch && (it.range != *range || it.layer == Layer::Within);
        self.wrapped(range, splices, is_part)
    }

    pub fn whole(&self) -> String {
        self.wrapped(&self.outline.root().range(), &[], |_| true)
    }

    fn wrapped(&self, range: &Range<usize>, splices: &[Splice], is_part: impl Fn(&Wrapping) -> bool) -> String {
        let splices: Vec<&Splice> = splices.iter().filter(|(spliced, _)| holds(range, spliced)).collect();
        let is_intact =
            |it: &Wrapping| splices.iter().all(|(cut, _)| !overlap(cut, &it.range) || holds(&it.range, cut));
        // At one place, what ends there comes first, from the inside out, then what starts, then a splice.
        let mut marks = Vec::new();
        for (order, it) in self.wrappings.iter().enumerate() {
            if holds(range, &it.range) && is_part(it) && is_intact(it) {
                let depth = (it.layer as usize) * self.wrappings.len() + order;
                marks.push(((it.range.start, 1, Reverse(it.range.end), depth), &*it.before, it.range.start));
                marks.push(((it.range.end, 0, Reverse(it.range.start), usize::MAX - depth), &*it.after, it.range.end));
            }
        }
        marks.extend(splices.iter().map(|(cut, with)| ((cut.start, 2, Reverse(0), cut.end), &**with, cut.end)));
        marks.sort_by_key(|(place, ..)| *place);

        let (text, mut wrapped, mut done) = (self.outline.text, String::new(), range.start);
        for ((offset, ..), mark, resumes) in marks {
            if offset >= done {
                wrapped.extend([&text[done..offset], mark]);
                done = resumes;
            }
        }
        wrapped + &text[done..range.end]
    }
}
