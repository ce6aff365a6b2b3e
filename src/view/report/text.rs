//! A report in a terminal.

use unicode_width::UnicodeWidthStr;

use super::{Block, Document};
use crate::view::{BOLD, DIM, GREEN, RED, YELLOW, board, paint, verdict_style};

const WIDTH: usize = 78;

impl Document {
    pub fn text(&self) -> String {
        let headline = format!("{}  {}\n", paint(verdict_style(self.verdict), &self.headline), self.about);
        headline + &section(None, &self.opening) + &self.text_after_opening()
    }

    pub fn opening_under(&self, heading: &str) -> String {
        section(Some(heading), &self.opening)
    }

    pub fn text_after_opening(&self) -> String {
        self.sections.iter().map(|it| section(it.heading.as_deref(), &it.blocks)).collect()
    }
}

fn section(heading: Option<&str>, blocks: &[Block]) -> String {
    if blocks.is_empty() {
        return String::new();
    }
    let heading = heading.map(|heading| paint(BOLD, format!("== {heading}")) + "\n").unwrap_or_default();
    format!("\n{heading}{}", blocks.iter().map(drawn).collect::<String>().trim_start_matches('\n'))
}

fn drawn(block: &Block) -> String {
    match block {
        Block::Label(text) => format!("\n{}\n", paint(BOLD, text)),
        Block::Paragraph(text) | Block::Lesson { pointer: text, .. } => wrapped(text, "", ""),
        Block::Named { name, text } if text.is_empty() => format!("* {}\n", paint(YELLOW, name)),
        Block::Named { name, text } => format!("* {}\n{}", paint(YELLOW, name), wrapped(text, "  ", "  ")),
        Block::Link { text, address } => wrapped(&format!("{text}: {address}"), "", ""),
        Block::List(items) => items.iter().map(|item| wrapped(item, "  - ", "    ")).collect(),
        Block::Quote(lines) => lines.iter().flat_map(|line| ["  | ", line, "\n"]).collect(),
        Block::Board(clean) => board::painted(clean),
        Block::Pictures(frames) => board::strips(frames, true),
        Block::Lines(lines) => lines
            .iter()
            .map(|(number, text)| format!("{} {text}\n", paint(DIM, format!("{number:>5} |"))))
            .collect::<Vec<_>>()
            .concat(),
        Block::Laid(lines) => lines.clone(),
        Block::Diff(lines) => lines.iter().map(|line| diff_line(line) + "\n").collect(),
        Block::Source { .. } | Block::Replay { .. } => String::new(),
    }
}

fn diff_line(line: &str) -> String {
    match line.chars().next() {
        Some('+') => paint(GREEN, line),
        Some('-') => paint(RED, line),
        _ => line.into(),
    }
}

fn wrapped(text: &str, first_indent: &str, indent: &str) -> String {
    let mut words = text.split(' ');
    let mut line = [first_indent, words.next().unwrap_or_default()].concat();
    let mut lines = String::new();
    for word in words {
        if line.width() + word.width() < WIDTH {
            line.extend([" ", word]);
        } else {
            lines.extend([&line, "\n"]);
            line = [indent, word].concat();
        }
    }
    lines + &line + "\n"
}
