//! The files that `grade --out` writes.

use askama::Template;

use super::lesson::Chapter;
use super::{Class, Grade, headings};
use crate::course::Tell;
use crate::judge::Score;
use crate::messages::{Locale, safe, say};
use crate::solve::Solver;
use crate::view::page;
use crate::view::report::{Block, Document, Section};

pub const INDEX: &str = "index.html";
const CSV: &str = "grades.csv";
const WORKBOOK: &str = "grades.xlsx";
const SCRIPT: &str = include_str!("../page/class.js");
pub const PAGES: &str = "students/";
/// Keeps a page's name within every file system's limit, even in Hangul.
const LONGEST_NAME: usize = 48;

#[derive(Template)]
#[template(path = "class.html")]
struct Index<'a> {
    locale: Locale,
    headings: [String; 4],
    rows: Vec<Row>,
    summary: String,
    footnote: Option<String>,
    chapters: Vec<Chapter<'a>>,
}

struct Row {
    page: String,
    name: String,
    tone: &'static str,
    verdict: String,
    score: String,
    private: String,
    causes: String,
}

fn text(locale: Locale, key: &str) -> String {
    say!(locale, key)
}

/// The number keeps apart names that differ only in case or punctuation, and none is then a device's name.
fn page_name(number: usize, name: &str) -> String {
    let plain: String = name.chars().take(LONGEST_NAME).map(|it| if it.is_alphanumeric() { it } else { '_' }).collect();
    format!("{PAGES}{number:02}-{plain}.html")
}

pub fn file_names<'a>(students: impl Iterator<Item = &'a str>) -> Vec<String> {
    (1..)
        .zip(students)
        .map(|(number, name)| page_name(number, name))
        .chain([CSV, WORKBOOK, INDEX].map(Into::into))
        .collect()
}

/// The students' pages that an earlier index links to.
pub fn linked_pages(index: &str) -> impl Iterator<Item = &str> {
    let is_ours = |page: &&str| {
        let stem = page.strip_prefix(PAGES).and_then(|name| name.strip_suffix(".html"));
        stem.is_some_and(|stem| stem.chars().all(|it| it.is_alphanumeric() || "-_".contains(it)))
    };
    index.split("<a class=\"student\" href=\"").skip(1).filter_map(|rest| rest.split('"').next()).filter(is_ours)
}

impl Class {
    pub fn files(&self, locale: Locale, tell: Tell) -> Vec<(String, Vec<u8>)> {
        let names = file_names(self.grades.iter().map(|grade| &*grade.name));
        let row = |((grade, page), remarks): ((&Grade, &String), Vec<String>)| Row {
            page: page.clone(),
            name: grade.worded_name(locale),
            tone: page::tone(grade.verdict()),
            verdict: grade.worded_verdict(locale),
            score: grade.worded_score(),
            private: grade.private_remarks(locale).join("; "),
            causes: remarks.join("; "),
        };
        let index = Index {
            headings: headings(locale),
            rows: self.grades.iter().zip(&names).zip(self.remarks(locale)).map(row).collect(),
            summary: self.summary(locale),
            footnote: self.footnote(locale),
            locale,
            chapters: self.chapters(locale),
        };
        let boards: Vec<_> =
            index.chapters.iter().flat_map(|it| &it.lessons).filter_map(|lesson| lesson.board).collect();
        let index = page::around(locale, &say!(locale, "grade-title"), index.to_string(), &boards);
        let pages = self.grades.iter().map(|grade| student_page(locale, grade, tell).into_bytes());
        names.into_iter().zip(pages.chain([self.csv(), self.workbook(), index.into_bytes()])).collect()
    }
}

fn student_page(locale: Locale, grade: &Grade, tell: Tell) -> String {
    let file = safe(grade.path.file_name().unwrap_or_default().display());
    let mut document = match &grade.report {
        Ok(report) => Document::of(locale, &file, &report.told(tell)),
        Err(cause) => {
            let sections = vec![Section::new(None, vec![Block::Paragraph(cause.clone())])];
            Document {
                verdict: None,
                headline: grade.worded_verdict(locale),
                about: file,
                opening: Vec::new(),
                sections,
            }
        }
    };
    if let Some(choice) = grade.choice(locale) {
        document.opening.insert(0, Block::Paragraph(choice));
    }
    if let Some(score) = grade.score() {
        let Score { passed, total, cut_short } = score;
        let mark = say!(locale, "grade-score", passed, total, left = cut_short);
        document.opening.insert(0, Block::Paragraph(mark));
    }
    let board = grade.report.as_ref().ok().and_then(|report| report.first_board());
    let outcome = board.map(|board| Solver::new().solve(board));
    // The index tells all, of everyone.
    if tell == Tell::All {
        let back = Block::Link { text: say!(locale, "grade-to-index"), address: format!("../{INDEX}") };
        document.sections.push(Section::new(None, vec![back]));
    }
    page::html(locale, &grade.worded_name(locale), board.zip(outcome.as_ref()), Some(&document), &[])
}
