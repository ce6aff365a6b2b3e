//! A solver's outcome, for a person or as JSON.

use crate::messages::say;
use crate::solve::Outcome;

pub fn sentence(outcome: &Outcome, limit: Option<usize>) -> String {
    match outcome {
        Outcome::Solved(path) => say!("answer-solved", tilts = path.len(), path = path.to_string()),
        Outcome::Unsolvable => say!("answer-unsolvable"),
        Outcome::OverLimit => say!("answer-over-limit", limit = limit.unwrap_or(0)),
        Outcome::OutOfBudget => say!("answer-out-of-budget"),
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
