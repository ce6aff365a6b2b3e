//! The judge's report. It is worded once, as a [`Document`] that the terminal and the page both draw.

mod answer;
mod compose;
mod exercise;
mod fault;
mod json;
mod question;
mod text;
mod tryout;
mod work;

use super::board::Frame;
use crate::judge::Verdict;
pub use compose::{asides, harmless};
pub use json::{board_run_json, fields, json, json_line};
pub use question::question;

pub struct Document {
    pub verdict: Option<Verdict>,
    pub headline: String,
    /// The file, the problem and the number of boards.
    pub about: String,
    /// The failing board with both answers. It can be shown ahead of the rest.
    pub opening: Vec<Block>,
    pub sections: Vec<Section>,
}

impl Document {
    /// Takes out the sections that have a heading of one of the other's.
    pub fn leave_out(&mut self, shown: &Self) {
        self.sections.retain(|own| own.heading.is_none() || shown.sections.iter().all(|it| it.heading != own.heading));
    }

    /// The opening and the sections, each with its heading and its card.
    pub fn parts(&self) -> impl Iterator<Item = (Option<&str>, &[Block], Option<&Card>)> {
        let sections = self.sections.iter().map(|it| (it.heading.as_deref(), &it.blocks[..], it.card.as_ref()));
        std::iter::once((None, &self.opening[..], None)).chain(sections)
    }
}

pub struct Section {
    pub heading: Option<String>,
    pub blocks: Vec<Block>,
    pub card: Option<Card>,
}

impl Section {
    pub const fn new(heading: Option<String>, blocks: Vec<Block>) -> Self {
        Self { heading, blocks, card: None }
    }
}

/// A page draws such a section in its verdict's colour, and can fold it.
pub struct Card {
    pub verdict: Option<Verdict>,
    pub is_open: bool,
}

#[derive(Clone)]
pub enum Block {
    /// The heading of a part of a section.
    Label(String),
    Paragraph(String),
    /// A mistake or an observation.
    Named {
        name: String,
        text: String,
    },
    List(Vec<String>),
    Link {
        text: String,
        address: String,
    },
    /// Someone else's text, made harmless.
    Quote(Vec<String>),
    /// A board in the clean form, to be copied and fed to a program.
    Board(String),
    Pictures(Vec<Frame>),
    /// Lines of the source, made harmless, each with its number.
    Lines(Vec<(usize, String)>),
    /// Lines that are laid out already, and harmless. Only a terminal shows them.
    Laid(String),
    /// The lines of a unified diff, made harmless.
    Diff(Vec<String>),
    /// The whole source, each line with whether it is marked, and the line to open at. Only a page has room for it.
    Source {
        lines: Vec<(String, bool)>,
        first: usize,
    },
    /// The program's steps, each beside another search's. Only a page can step through them.
    Replay {
        title: String,
        steps: Vec<Vec<Frame>>,
    },
    /// One of the tutorial's programs before and after its change. Only a page has room for them.
    Lesson {
        title: String,
        /// Each has its caption, and its lines with whether they differ.
        listings: [(String, Vec<(String, bool)>); 2],
        /// What a terminal says in their place.
        pointer: String,
    },
}
