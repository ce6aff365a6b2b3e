//! A graded class: as a table, as JSON, as a spreadsheet and as pages.

mod cause;
mod lesson;
mod pages;
mod sheet;
mod table;

use std::path::PathBuf;

use indexmap::IndexMap;
use serde_json::json;

use super::report;
use crate::course::Report;
use crate::dialect::lex;
use crate::judge::{Score, Verdict};
use crate::messages::{Locale, judge as words, safe, say};
use crate::problem::Problem;
pub use pages::{INDEX, PAGES, file_names, linked_pages};

pub struct Class {
    pub problem: Problem,
    pub grades: Vec<Grade>,
}

pub struct Grade {
    pub name: String,
    pub person: Option<Person>,
    pub path: PathBuf,
    pub files: Files,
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

/// A student's files, by their paths within what the student handed in.
pub struct Files {
    pub chosen: Option<String>,
    /// The rest of those that hold code, or may.
    pub others: Vec<String>,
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

    /// Which file was graded, where the student handed in others too.
    fn choice(&self, locale: Locale) -> Option<String> {
        let Files { chosen, others } = &self.files;
        let file = chosen.as_ref().filter(|_| !others.is_empty())?;
        Some(say!(locale, "grade-choice", file = safe(file), others = listed(locale, others)))
    }

    /// What a row says that may hold a name, such as that of a file or a class.
    fn private_remarks(&self, locale: Locale) -> Vec<String> {
        self.hindrance(locale).into_iter().chain(self.choice(locale)).collect()
    }

    /// Why it is not graded, or does not compile.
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
            fields["other_files"] = json!(grade.files.others);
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
}

fn headings(locale: Locale) -> [String; 4] {
    ["grade-name", "grade-verdict", "grade-passed", "grade-causes"].map(|key| say!(locale, key))
}

/// Files' names for a message. The sheet and the JSON have them all.
pub fn listed(locale: Locale, files: &[String]) -> String {
    const MOST: usize = 8;
    let named: Vec<String> = files.iter().take(MOST).map(safe).collect();
    say!(locale, "grade-files", files = named.join(", "), more = files.len() - named.len())
}
