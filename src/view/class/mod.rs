//! A graded class: as a table, as JSON, as a spreadsheet and as pages.

mod lesson;
mod pages;
mod sheet;
mod table;

use std::cmp::Reverse;
use std::path::PathBuf;

use indexmap::IndexMap;
use serde_json::json;

use super::report;
use crate::dialect::lex;
use crate::explain::follow::DepartureKind;
use crate::explain::{Fault, Report};
use crate::judge::{Score, Verdict};
use crate::messages::{Locale, judge as words, safe, say};
use crate::problem::Problem;
pub use pages::{INDEX, file_names, linked_pages};

pub struct Class {
    pub problem: Problem,
    pub grades: Vec<Grade>,
}

pub struct Grade {
    pub name: String,
    pub person: Option<Person>,
    pub path: PathBuf,
    /// Or why there is none, in words.
    pub report: Result<Report, String>,
}

/// What a learning system tells of a student.
pub struct Person {
    pub name: String,
    pub id: String,
    /// Not every system tells.
    pub is_late: Option<bool>,
}

/// A mistake or an observation, or for a fault with neither, its crash or the way in which the search goes wrong.
struct Cause<'a> {
    id: &'static str,
    name: String,
    /// There is none for what is seen of the program as a whole.
    fault: Option<&'a Fault>,
}

impl Grade {
    fn verdict(&self) -> Option<Verdict> {
        self.report.as_ref().ok()?.verdict()
    }

    fn score(&self) -> Option<Score> {
        self.report.as_ref().ok()?.examination.score.filter(|score| score.cut_short < score.total)
    }

    fn worded_name(&self, locale: Locale) -> String {
        let Some(Person { name, id, is_late }) = &self.person else { return safe(&self.name) };
        let remarks =
            [Some(safe(id)).filter(|id| !id.is_empty()), (*is_late == Some(true)).then(|| say!(locale, "grade-late"))];
        let remarks: Vec<String> = remarks.into_iter().flatten().collect();
        if remarks.is_empty() { safe(name) } else { format!("{} ({})", safe(name), remarks.join(", ")) }
    }

    fn worded_verdict(&self, locale: Locale) -> String {
        if self.report.is_ok() { words::verdict(locale, self.verdict()) } else { say!(locale, "grade-ungraded") }
    }

    fn worded_score(&self) -> String {
        match self.score() {
            None => "-".into(),
            Some(score) if score.cut_short > 0 => format!("{}–{}/{}*", score.passed, score.at_best(), score.total),
            Some(score) => format!("{}/{}", score.passed, score.total),
        }
    }

    /// Why the student is not graded.
    fn reason(&self) -> Option<&str> {
        self.report.as_ref().err().map(String::as_str)
    }

    fn causes(&self, locale: Locale) -> Vec<Cause<'_>> {
        let Ok(report) = &self.report else { return Vec::new() };
        let mistakes = report.mistakes().into_iter().map(|mistake| ("mistake", mistake.id()));
        let observations = report.observations().into_iter().map(|observation| ("observation", observation.id()));
        let fault_with = |id| {
            let has_it = |it: &&Fault| {
                it.mistakes.iter().any(|it| it.mistake.id() == id)
                    || it.observation.as_ref().is_some_and(|it| it.id() == id)
            };
            report.faults.iter().find(has_it)
        };
        let mut causes: Vec<Cause> = mistakes
            .chain(observations)
            .map(|(kind, id)| Cause { id, name: say!(locale, format!("{kind}-{id}")), fault: fault_with(id) })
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
            let is_new = causes.iter().all(|known| known.id != id);
            causes.extend(is_new.then(|| Cause { id, name: say!(locale, key), fault: Some(fault) }));
        }
        causes
    }

    /// Why it is not graded, or does not compile. It may hold a name, such as that of a file or a class.
    fn hindrance(&self, locale: Locale) -> Option<String> {
        let Ok(report) = &self.report else { return Some(self.reason()?.lines().next()?.into()) };
        let text = report::harmless(report.refusal()?);
        Some(
            report
                .refused_lines
                .first()
                .map_or_else(|| text.clone(), |&line| say!(locale, "on-line", line, text = &text)),
        )
    }

    /// Its program without white space and comments.
    fn tokens(&self) -> Option<Vec<&str>> {
        let report = self.report.as_ref().ok()?;
        let tokens = lex::tokens(report.source.as_ref()?, report.language?.comments);
        Some(tokens.iter().map(|token| token.text).collect::<Vec<_>>()).filter(|it| !it.is_empty())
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
            fields["student_name"] = json!(grade.person.as_ref().map(|it| &it.name));
            fields["student_id"] = json!(grade.person.as_ref().map(|it| &it.id));
            fields["late"] = json!(grade.person.as_ref().and_then(|it| it.is_late));
            fields["reason"] = json!(grade.reason());
            report::json_line(&fields)
        };
        self.grades.iter().map(line).collect()
    }

    /// For each student, the causes, and the mark of a program that another has handed in too.
    fn remarks(&self, locale: Locale) -> Vec<Vec<String>> {
        let mut remarks: Vec<Vec<String>> =
            self.grades.iter().map(|grade| grade.causes(locale).into_iter().map(|it| it.name).collect()).collect();
        let mut alike = IndexMap::<Vec<&str>, Vec<usize>>::new();
        for (student, tokens) in self.grades.iter().enumerate().filter_map(|(at, it)| Some((at, it.tokens()?))) {
            alike.entry(tokens).or_default().push(student);
        }
        for (group, students) in (1_usize..).zip(alike.values().filter(|students| students.len() > 1)) {
            for &student in students {
                remarks[student].push(say!(locale, "grade-identical", group));
            }
        }
        remarks
    }

    fn summary(&self, locale: Locale) -> String {
        let accepted = self.grades.iter().filter(|grade| grade.verdict() == Some(Verdict::Accepted)).count();
        let all = self.grades.iter().filter(|grade| grade.verdict().is_some()).count();
        say!(locale, "grade-summary", problem = self.problem.number(), accepted, all, others = self.grades.len() - all)
    }

    fn footnote(&self, locale: Locale) -> Option<String> {
        self.grades
            .iter()
            .any(|grade| grade.score().is_some_and(|it| it.cut_short > 0))
            .then(|| say!(locale, "grade-cut-short"))
    }

    /// Each cause with the number of students who have it, the commonest first.
    fn tally(&self, locale: Locale) -> Vec<(Cause<'_>, usize)> {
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
