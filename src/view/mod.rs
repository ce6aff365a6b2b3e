//! Draws boards, results and reports, in a terminal or a page.
//!
//! Terminal text always carries its colours; the streams strip them where they are not wanted.

pub mod answer;
pub mod board;
#[cfg(feature = "cli")]
pub mod class;
pub mod notice;
pub mod page;
pub mod recording;
pub mod report;

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

use crate::judge::Verdict;

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
const RED: Style = AnsiColor::Red.on_default().bold();
const GREEN: Style = AnsiColor::Green.on_default().bold();
const YELLOW: Style = AnsiColor::Yellow.on_default().bold();
const BLUE: Style = AnsiColor::BrightBlue.on_default().bold();

/// Terminal text without its colours.
pub fn plain(text: &str) -> String {
    let mut pieces = text.split('\x1b');
    let first = pieces.next().unwrap_or_default();
    pieces.fold(first.to_owned(), |plain, piece| plain + piece.split_once('m').map_or(piece, |(_, rest)| rest))
}

const fn verdict_style(verdict: Option<Verdict>) -> Style {
    match verdict {
        Some(Verdict::Accepted) => GREEN,
        Some(_) => RED,
        None => YELLOW,
    }
}

fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}
