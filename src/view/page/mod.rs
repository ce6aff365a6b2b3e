//! One self-contained page on which to play a board and watch it being searched, and a report for any page.
//!
//! The scripts and styles here are the site's components too.

pub mod data;

use askama::Template;
use serde_json::json;

use super::report::{Block, Document};
use crate::board::Board;
use crate::judge::Verdict;
use crate::messages::{Locale, say};
use crate::solve::Outcome;

/// In the order in which they use each other.
const SCRIPTS: [&str; 16] = [
    include_str!("common.js"),
    include_str!("storage.js"),
    include_str!("graph.js"),
    include_str!("board.js"),
    include_str!("stepper.js"),
    include_str!("swipe.js"),
    include_str!("play.js"),
    include_str!("watch.js"),
    include_str!("idea.js"),
    include_str!("layers.js"),
    include_str!("breadth.js"),
    include_str!("backtrack.js"),
    include_str!("understand.js"),
    include_str!("game.js"),
    include_str!("verdict.js"),
    include_str!("main.js"),
];

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    name: &'a str,
    locale: Locale,
    panel: Option<String>,
    data: Option<String>,
}

#[derive(Template)]
#[template(path = "verdict.html")]
struct VerdictPanel<'a> {
    locale: Locale,
    document: &'a Document,
}

/// A page with a report, a board, or both. The outcome is that of a search with no limit.
pub fn html(locale: Locale, name: &str, board: Option<(&Board, &Outcome)>, document: Option<&Document>) -> String {
    let data = board
        .map(|(board, outcome)| json!({ "study": data::study(board, outcome), "words": locale.templates("page-") }));
    // Inside a script element only `<` can end it or open a comment.
    let data = data.map(|data| data.to_string().replace('<', "\\u003c"));
    Page { name, locale, panel: document.map(|document| verdict(locale, document)), data }.to_string()
}

pub fn verdict(locale: Locale, document: &Document) -> String {
    VerdictPanel { locale, document }.to_string()
}

/// A page that holds this markup alone.
pub fn around(locale: Locale, name: &str, panel: String) -> String {
    Page { name, locale, panel: Some(panel), data: None }.to_string()
}

/// The class that gives a verdict its colour.
pub const fn tone(verdict: Option<Verdict>) -> &'static str {
    match verdict {
        Some(Verdict::Accepted) => "good",
        Some(_) => "bad",
        None => "warn",
    }
}

fn text(locale: Locale, key: &str) -> String {
    say!(locale, key)
}

const fn style() -> &'static str {
    concat!(
        include_str!("page.css"),
        include_str!("board.css"),
        include_str!("game.css"),
        include_str!("search.css"),
        include_str!("verdict.css")
    )
}

/// The modules joined into one, which has no use for their imports.
fn script() -> String {
    let without_imports = |module: &'static str| module.rsplit_once(".js\";\n").map_or(module, |(_, rest)| rest);
    SCRIPTS.map(without_imports).concat()
}
