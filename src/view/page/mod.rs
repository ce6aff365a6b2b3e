//! One self-contained page on which to play a board and watch it being searched.

mod data;

use askama::Template;

use crate::board::Board;
use crate::judge::{AfterTimeOut, Case, Mark, Report};
use crate::messages::{Language, judge as words, safe, say};
use crate::solve::Outcome;

/// In the order in which they use each other.
const SCRIPTS: [&str; 8] = [
    include_str!("common.js"),
    include_str!("board.js"),
    include_str!("stepper.js"),
    include_str!("play.js"),
    include_str!("watch.js"),
    include_str!("breadth.js"),
    include_str!("backtrack.js"),
    include_str!("main.js"),
];

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    name: &'a str,
    judged: Option<(&'a Report, &'a Case)>,
    data: String,
}

/// `outcome` is that of a search with no limit.
pub fn html(name: &str, board: &Board, outcome: &Outcome, report: Option<&Report>) -> String {
    // Inside a script element only `<` can end it or open a comment.
    let data = data::of(board, outcome.path().map_or(&[], |path| path)).to_string().replace('<', "\\u003c");
    Page { name, judged: report.and_then(|report| Some((report, report.case()?))), data }.to_string()
}

fn text(key: &str) -> String {
    say!(key)
}

fn language() -> &'static str {
    Language::current().code()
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

/// Someone else's text, with its control characters spelt out and its lines kept.
fn printed(text: &str) -> String {
    text.trim_end().lines().map(|line| safe(line.replace('\t', "    "))).collect::<Vec<_>>().join("\n")
}

fn mark_word(mark: Mark) -> (&'static str, String) {
    match mark {
        Mark::Right => ("right", say!("page-right")),
        Mark::Wrong => ("wrong", say!("page-wrong")),
        Mark::Unclear => ("unclear", say!("page-unclear")),
    }
}
