//! One self-contained page on which to play a board and watch it being searched.

mod data;

use askama::Template;

use super::report::{Block, Document};
use crate::board::Board;
use crate::messages::{Locale, say};
use crate::solve::Outcome;

/// In the order in which they use each other.
const SCRIPTS: [&str; 9] = [
    include_str!("common.js"),
    include_str!("board.js"),
    include_str!("stepper.js"),
    include_str!("play.js"),
    include_str!("watch.js"),
    include_str!("breadth.js"),
    include_str!("backtrack.js"),
    include_str!("replay.js"),
    include_str!("main.js"),
];

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    name: &'a str,
    locale: Locale,
    document: Option<&'a Document>,
    data: String,
}

/// `outcome` is that of a search with no limit.
pub fn html(locale: Locale, name: &str, board: &Board, outcome: &Outcome, document: Option<&Document>) -> String {
    // Inside a script element only `<` can end it or open a comment.
    let data = data::of(locale, board, outcome.path().map_or(&[], |path| path)).to_string().replace('<', "\\u003c");
    Page { name, locale, document, data }.to_string()
}

impl Page<'_> {
    fn text(&self, key: &str) -> String {
        say!(self.locale, key)
    }
}

const fn style() -> &'static str {
    concat!(
        include_str!("page.css"),
        include_str!("board.css"),
        include_str!("search.css"),
        include_str!("verdict.css")
    )
}

/// The modules joined into one, which has no use for their imports.
fn script() -> String {
    SCRIPTS.iter().flat_map(|module| module.split_inclusive('\n')).filter(|line| !line.starts_with("import ")).collect()
}
