//! One self-contained page on which to play a board and watch it being searched, and a report for any page.
//!
//! The scripts and styles here are the site's components too.

pub mod data;

use askama::Template;
use serde_json::{Value, json};

use super::report::{Block, Document};
use crate::board::Board;
use crate::judge::Verdict;
use crate::messages::{Locale, say};
use crate::solve::{Outcome, Solver};

macro_rules! with_texts {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!($name))),*] };
}

/// The modules go into a page unchanged. Its import map gives each the name that `package.json` gives it on the site.
const MODULES: &[(&str, &str)] = with_texts![
    "backtrack.js",
    "board.js",
    "breadth.js",
    "common.js",
    "game.js",
    "graph.js",
    "idea.js",
    "layers.js",
    "main.js",
    "play.js",
    "recording.js",
    "run-board.js",
    "run.js",
    "stepper.js",
    "storage.js",
    "swipe.js",
    "understand.js",
    "verdict.js",
    "watch.js",
];

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    name: &'a str,
    locale: Locale,
    panel: Option<String>,
    data: Option<String>,
    recordings: Vec<String>,
}

#[derive(Template)]
#[template(path = "verdict.html")]
struct VerdictPanel<'a> {
    document: &'a Document,
}

/// A page with a report, a board, or both. The outcome is that of a search with no limit, and each recording is JSON.
pub fn html(
    locale: Locale,
    name: &str,
    board: Option<(&Board, &Outcome)>,
    document: Option<&Document>,
    recordings: &[String],
) -> String {
    let study = board.map(|(board, outcome)| data::study(board, outcome));
    let data = (study.is_some() || !recordings.is_empty()).then(|| script_data(locale, "study", &json!(study)));
    let recordings = recordings.iter().map(|json| inside_a_script(json)).collect();
    Page { name, locale, panel: document.map(verdict), data, recordings }.to_string()
}

/// There only `<` can end the element or open a comment.
fn inside_a_script(json: &str) -> String {
    json.replace('<', "\\u003c")
}

fn script_data(locale: Locale, name: &str, value: &Value) -> String {
    inside_a_script(&json!({ name: value, "words": locale.templates("page-") }).to_string())
}

pub fn verdict(document: &Document) -> String {
    VerdictPanel { document }.to_string()
}

/// A page of this markup, in which each element of the class `playable` gets the next of these boards.
pub fn around(locale: Locale, name: &str, panel: String, boards: &[&Board]) -> String {
    let studies: Vec<_> = boards.iter().map(|board| data::study(board, &Solver::new().solve(board))).collect();
    let data = (!boards.is_empty()).then(|| script_data(locale, "lessons", &json!(studies)));
    Page { name, locale, panel: Some(panel), data, recordings: Vec::new() }.to_string()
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
        include_str!("run.css"),
        include_str!("search.css"),
        include_str!("verdict.css")
    )
}
