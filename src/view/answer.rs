//! A solver's outcome, for a person or as JSON.

use crate::messages::{Locale, say};
use crate::solve::Outcome;

pub fn sentence(locale: Locale, outcome: &Outcome, limit: Option<usize>) -> String {
    match outcome {
        Outcome::Solved(path) => say!(locale, "answer-solved", tilts = path.len(), path = path.to_string()),
        Outcome::Unsolvable => say!(locale, "answer-unsolvable"),
        Outcome::OverLimit => say!(locale, "answer-over-limit", limit = limit.unwrap_or(0)),
        Outcome::OutOfBudget => say!(locale, "answer-out-of-budget"),
    }
}

pub fn json(outcome: &Outcome) -> String {
    let status = match outcome {
        Outcome::Solved(path) => return format!(r#"{{"status":"solved","tilts":{},"path":"{path}"}}"#, path.len()),
        Outcome::Unsolvable => "unsolvable",
        Outcome::OverLimit => "over-limit",
        Outcome::OutOfBudget => "out-of-budget",
    };
    format!(r#"{{"status":"{status}","tilts":null,"path":null}}"#)
}
