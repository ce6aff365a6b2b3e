//! A report as the page is given it: in steps of help, and in both languages.

use serde::Serialize;
use serde_json::Value;
use tsify::Tsify;

use super::InBothLanguages;
use super::recording::Watchable;
use crate::course::{Fix, Following, Report, Tell};
use crate::judge::{self, Standing};
use crate::messages::Locale;
use crate::submission::Submission;
use crate::view::page;
use crate::view::report::{self, Document};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Judgement {
    pub steps: Vec<ReportStep>,
    /// Those of `marbles judge --json`.
    #[tsify(type = "{ verdict: string | null }")]
    pub fields: Value,
    pub needs_the_command: bool,
    pub board: Option<String>,
    /// The edited program.
    pub fixed: Option<String>,
    pub can_look_for_fix: bool,
    /// That of `marbles judge --ask`.
    pub question: Option<InBothLanguages>,
}

/// A report, as far as it is told.
#[derive(Serialize, Tsify)]
pub struct ReportStep {
    /// What it adds to the step before.
    #[tsify(type = r#""board" | "cause" | "line" | "all""#)]
    pub reveals: &'static str,
    pub html: InBothLanguages,
    /// Those of every fault, the likeliest first.
    pub lines: Vec<usize>,
    pub watchable: Vec<Watchable>,
}

/// A failing board, a verdict or a measured search, ahead of the report.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct News {
    html: InBothLanguages,
    board: Option<String>,
    may_shrink: bool,
    watchable: Vec<Watchable>,
}

/// The report as far as it is known, while the search for faults goes on.
#[derive(Serialize, Tsify)]
pub struct Hints {
    judgement: Judgement,
}

pub fn html(document: impl Fn(Locale) -> Document) -> InBothLanguages {
    InBothLanguages::of(|locale| page::verdict(&document(locale)))
}

impl News {
    pub fn of(Submission { name, text, .. }: &Submission, news: &judge::News, tell: Tell) -> Self {
        Self {
            html: html(|locale| Document::of_news(locale, name, Some(text), news, tell)),
            board: news.examination.counterexample().map(|case| case.trial.board.to_string()),
            may_shrink: matches!(news.standing, Standing::Confirmed),
            watchable: Watchable::each(news.examination.form, Report::of(news.examination.clone()).known_runs()),
        }
    }

    pub fn of_work(name: &str, report: &Report) -> Self {
        let html = html(|locale| Document::of_work(locale, name, report));
        Self { html, board: None, may_shrink: false, watchable: Vec::new() }
    }
}

impl Hints {
    pub fn of(name: &str, report: &Report) -> Self {
        Self { judgement: Judgement { can_look_for_fix: false, question: None, ..Judgement::of(name, report) } }
    }
}

impl Judgement {
    pub fn of(name: &str, report: &Report) -> Self {
        let has_failed = report.counterexample().is_some() && report.limitation.is_none();
        let question = |locale| report::question(locale, report);
        Self {
            steps: steps(name, report),
            fields: serde_json::json!(report::fields(report)),
            fixed: if let Some(Fix::Whole(edited)) = &report.fix { Some(edited.text.clone()) } else { None },
            needs_the_command: report.limitation.is_some(),
            board: report.counterexample().map(|case| case.trial.board.to_string()),
            can_look_for_fix: has_failed
                && report.fix.is_none()
                && report.tilt_failure.is_none()
                && !report.lines().is_empty()
                && report.following != Following::NotInThisLanguage,
            question: question(Locale::English).map(|_| InBothLanguages::of(|it| question(it).unwrap_or_default())),
        }
    }
}

/// The report as far as each step that has something to add.
fn steps(name: &str, report: &Report) -> Vec<ReportStep> {
    let step = |&(tell, reveals): &(Tell, Tell)| {
        let told = report.told(tell);
        let of_faults = told.faults.iter().flat_map(|fault| fault.lines.numbers());
        ReportStep {
            reveals: reveals.into(),
            lines: told.lines().into_iter().chain(of_faults.copied()).collect(),
            html: html(|locale| Document::of(locale, name, &told)),
            watchable: Watchable::each(report.examination.form, told.known_runs()),
        }
    };
    let (board, cause) = ((Tell::Board, Tell::Board), (Tell::Cause, Tell::Cause));
    let tells: &[(Tell, Tell)] = if report.is_mended_by_an_answer() {
        &[board, cause, (Tell::Line, Tell::Line), (Tell::All, Tell::All)]
    } else if report.lines().is_empty() {
        &[board, (Tell::All, Tell::Cause)]
    } else {
        &[board, cause, (Tell::All, Tell::Line)]
    };
    let mut steps: Vec<ReportStep> = tells.iter().map(step).collect();
    steps.dedup_by(|next, one| next.html.0 == one.html.0);
    steps
}
