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
pub use json::{fields, json, json_line, shot_json};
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

    /// The opening and the sections, each with its heading.
    pub fn parts(&self) -> impl Iterator<Item = (Option<&str>, &[Block])> {
        let sections = self.sections.iter().map(|it| (it.heading.as_deref(), &it.blocks[..]));
        std::iter::once((None, &self.opening[..])).chain(sections)
    }
}

pub struct Section {
    pub heading: Option<String>,
    pub blocks: Vec<Block>,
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
    /// A change to one of the tutorial's programs. A page holds it, and a terminal says where it is.
    Lesson {
        title: String,
        address: String,
        diff: Vec<String>,
    },
}
