//! A graded class: as a table, as JSON, as a spreadsheet and as pages.

mod pages;
mod sheet;
mod table;

use std::cmp::Reverse;
use std::path::PathBuf;

use indexmap::IndexMap;
use serde_json::json;

use super::report;
use crate::explain::follow::DepartureKind;
use crate::explain::{Fault, Report};
use crate::judge::{Score, Verdict};
use crate::messages::{Locale, judge as words, say};
use crate::problem::Problem;
pub use pages::{INDEX, file_names, linked_pages};

pub struct Class {
    pub problem: Problem,
    pub grades: Vec<Grade>,
}

pub struct Grade {
    pub name: String,
    pub path: PathBuf,
    /// Or why there is none, in words.
    pub report: Result<Report, String>,
}

/// A mistake or an observation, or for a fault with neither, its crash or the way in which the search goes wrong.
struct Cause {
    id: &'static str,
    name: String,
}

impl Grade {
    fn verdict(&self) -> Option<Verdict> {
        self.report.as_ref().ok()?.verdict()
    }

    /// There is none where judging did not come to its end.
    fn score(&self) -> Option<Score> {
        Some(&self.report.as_ref().ok()?.examination).filter(|it| !it.is_partial)?.score
    }

    fn worded_verdict(&self, locale: Locale) -> String {
        if self.report.is_ok() { words::verdict(locale, self.verdict()) } else { say!(locale, "grade-ungraded") }
    }

    fn worded_score(&self) -> String {
        let worded =
            |score: Score| format!("{}/{}{}", score.passed, score.total, if score.cut_short > 0 { "*" } else { "" });
        self.score().map_or_else(|| "-".into(), worded)
    }

    fn causes(&self, locale: Locale) -> Vec<Cause> {
        let Ok(report) = &self.report else { return Vec::new() };
        let mistakes = report.mistakes().into_iter().map(|mistake| ("mistake", mistake.id()));
        let observations = report.observations().into_iter().map(|observation| ("observation", observation.id()));
        let mut causes: Vec<Cause> = mistakes
            .chain(observations)
            .map(|(kind, id)| Cause { id, name: say!(locale, format!("{kind}-{id}")) })
            .collect();
        let is_unnamed = |fault: &&Fault| fault.mistakes.is_empty() && fault.observation.is_none();
        for fault in report.faults.iter().filter(is_unnamed) {
            let (id, key) = match fault.departure.as_ref().map(|departure| departure.kind) {
                _ if fault.crash.is_some() => ("crash", "grade-crash"),
                Some(kind @ DepartureKind::WrongStep { .. }) => (kind.id(), "grade-wrong-step"),
                Some(kind @ DepartureKind::WentOnAfterLoss { .. }) => (kind.id(), "grade-went-on-after-loss"),
                Some(kind @ DepartureKind::MissedPosition(_)) => (kind.id(), "grade-missed-position"),
                // What is observed of the program as a whole says more than that.
                _ if report.faults.len() == 1 && !causes.is_empty() => continue,
                _ => ("", "grade-unnamed"),
            };
            causes.extend(causes.iter().all(|known| known.id != id).then(|| Cause { id, name: say!(locale, key) }));
        }
        causes
    }

    fn worded_causes(&self, locale: Locale) -> String {
        self.causes(locale).into_iter().map(|cause| cause.name).collect::<Vec<_>>().join("; ")
    }
}

impl Class {
    /// A line for each student: the fields of `judge --json`, and the marks. It is never translated.
    pub fn json(&self) -> String {
        let line = |grade: &Grade| {
            let mut fields = match &grade.report {
                Ok(report) => json!(report::fields(report)),
                Err(_) => json!({ "verdict": null, "problem": self.problem.number(), "mistakes": [] }),
            };
            let score = grade.score();
            fields["name"] = json!(grade.name);
            fields["file"] = json!(grade.path.to_string_lossy());
            fields["passed"] = json!(score.map(|score| score.passed));
            fields["total"] = json!(Score::nothing(self.problem).total);
            fields["cut_short"] = json!(score.map(|score| score.cut_short));
            report::json_line(&fields)
        };
        self.grades.iter().map(line).collect()
    }

    fn summary(&self, locale: Locale) -> String {
        let accepted = self.grades.iter().filter(|grade| grade.verdict() == Some(Verdict::Accepted)).count();
        say!(locale, "grade-summary", problem = self.problem.number(), accepted, all = self.grades.len())
    }

    fn footnote(&self, locale: Locale) -> Option<String> {
        self.grades
            .iter()
            .any(|grade| grade.score().is_some_and(|it| it.cut_short > 0))
            .then(|| say!(locale, "grade-cut-short"))
    }

    /// Each cause with the number of students who have it, the commonest first.
    fn tally(&self, locale: Locale) -> Vec<(Cause, usize)> {
        let mut tally = IndexMap::new();
        for cause in self.grades.iter().flat_map(|grade| grade.causes(locale)) {
            tally.entry(cause.id).or_insert((cause, 0)).1 += 1;
        }
        let mut tally: Vec<(Cause, usize)> = tally.into_values().collect();
        tally.sort_by_key(|(cause, students)| (cause.id.is_empty(), Reverse(*students)));
        tally
    }
}

fn headings(locale: Locale) -> [String; 4] {
    ["grade-name", "grade-verdict", "grade-passed", "grade-causes"].map(|key| say!(locale, key))
}
