//! Programs whose faults are labelled, and how a report measures up to the labels.

use std::path::Path;

use serde_json::Value;

/// A longer stretch does not count as pointing at a line.
const MOST_LINES: usize = 8;

/// One line of a folder's `cases.jsonl`.
pub struct Labelled {
    pub file: String,
    pub problem: u64,
    /// For each fault, the lines that a reviewer would point at.
    faults: Vec<Vec<u64>>,
    /// The named mistakes that are true of the program, where the labels say.
    mistakes: Option<Vec<Value>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub is_first_line_faulty: bool,
    pub is_first_fault_right: bool,
    pub located: usize,
    pub labelled: usize,
    /// Of the reported faults that quote lines, those that quote no faulty one.
    pub misplaced: usize,
    pub placed: usize,
    /// Of the named mistakes that the labels can check, those that no fault has.
    pub misnamed: usize,
    pub named: usize,
}

/// A report that never came has empty lists.
fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn lines(owner: &Value) -> Vec<u64> {
    list(&owner["lines"]).iter().map(|line| line.as_u64().unwrap()).collect()
}

impl Labelled {
    pub fn all_in(folder: &Path) -> Vec<Self> {
        let path = folder.join("cases.jsonl");
        let text = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        text.lines().map(|line| Self::of(&serde_json::from_str(line).unwrap())).collect()
    }

    pub fn of(case: &Value) -> Self {
        let faults = list(&case["faults"]);
        let mistakes: Option<Vec<_>> = faults.iter().map(|fault| fault["mistakes"].as_array().cloned()).collect();
        Self {
            file: case["file"].as_str().unwrap().into(),
            problem: case["problem"].as_u64().unwrap(),
            faults: faults.iter().map(lines).collect(),
            mistakes: mistakes.map(|each| each.concat()),
        }
    }

    pub fn score(&self, report: &Value) -> Score {
        let is_faulty = |line: &u64| self.faults.iter().any(|lines| lines.contains(line));
        let reported: Vec<Vec<u64>> = list(&report["faults"]).iter().map(lines).collect();
        let pointed_at: Vec<&u64> = reported.iter().flat_map(|lines| lines.iter().take(MOST_LINES)).collect();
        let placed = || reported.iter().filter(|lines| !lines.is_empty());
        let named = if self.mistakes.is_some() { list(&report["mistakes"]) } else { &[] };
        Score {
            is_first_line_faulty: lines(report).first().is_some_and(is_faulty),
            is_first_fault_right: reported.first().is_some_and(|lines| lines.iter().take(MOST_LINES).any(is_faulty)),
            located: self.faults.iter().filter(|lines| lines.iter().any(|line| pointed_at.contains(&line))).count(),
            labelled: self.faults.len(),
            misplaced: placed().filter(|lines| !lines.iter().any(is_faulty)).count(),
            placed: placed().count(),
            misnamed: named.iter().filter(|name| !self.mistakes.iter().flatten().any(|it| it == *name)).count(),
            named: named.len(),
        }
    }
}
