//! Shows a terminal the verdict and the failing board ahead of the report.

use std::sync::mpsc::Receiver;
use std::time::Duration;

use super::output;
use crate::board::Board;
use crate::explain::{Report, Tell};
use crate::judge::{Examination, News, Standing};
use crate::messages::{Locale, say};
use crate::view::report::Document;

/// A smaller board is waited for this long, since one board is easier to read than two.
const FOR_A_SMALLER_BOARD: Duration = Duration::from_secs(1);

pub struct Early<'a> {
    pub locale: Locale,
    pub name: &'a str,
    pub source: Option<&'a str>,
    pub tell: Tell,
}

/// A verdict that has been shown, with its failing board if it has one.
#[derive(PartialEq, Eq)]
pub struct Shown(Option<Board>);

impl Shown {
    fn of(examination: &Examination) -> Self {
        Self(examination.case().map(|case| case.trial.board.clone()))
    }
}

impl Early<'_> {
    /// Prints the news until there is no more, and gives the last verdict that it showed.
    pub fn show(&self, all: &Receiver<News>) -> Option<Shown> {
        let mut shown = None;
        while let Ok(mut news) = all.recv() {
            if matches!(news.standing, Standing::Confirmed) {
                news = all.recv_timeout(FOR_A_SMALLER_BOARD).unwrap_or(news);
            }
            let document = Document::of_news(self.locale, self.name, self.source, &news, self.tell);
            let now = Shown::of(&news.examination);
            let text = if document.verdict.is_none() {
                document.text() + "\n"
            } else {
                let text = self.unseen(&document, shown.as_ref(), &now);
                shown = Some(now);
                text
            };
            // The report meets the same error, and tells of it.
            _ = output::print_styled(text);
        }
        shown
    }

    /// The report without what has been shown.
    pub fn rest(&self, report: &Report, shown: Option<&Shown>) -> String {
        self.unseen(&Document::of(self.locale, self.name, report), shown, &Shown::of(&report.examination))
    }

    fn unseen(&self, document: &Document, shown: Option<&Shown>, now: &Shown) -> String {
        match shown {
            None => document.text(),
            Some(shown) if shown == now => document.text_after_opening(),
            Some(_) => {
                document.opening_under(&say!(self.locale, "report-smaller-board")) + &document.text_after_opening()
            }
        }
    }
}
