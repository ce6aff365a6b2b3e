//! Shows a terminal the failing board ahead of the report.

use std::sync::mpsc::Receiver;
use std::time::Duration;

use super::output;
use crate::board::Board;
use crate::explain::Report;
use crate::judge::{News, Standing};
use crate::messages::{Locale, say};
use crate::view::report::Document;

/// A smaller board is waited for this long, since one board is easier to read than two.
const FOR_A_SMALLER_BOARD: Duration = Duration::from_secs(1);

pub struct Early<'a> {
    pub locale: Locale,
    pub name: &'a str,
    pub source: Option<&'a str>,
}

impl Early<'_> {
    /// Prints the news until there is no more, and gives the last board that it showed with a verdict.
    pub fn show(&self, all: &Receiver<News>) -> Option<Board> {
        let mut shown = None;
        while let Ok(mut news) = all.recv() {
            if matches!(news.standing, Standing::Confirmed) {
                news = all.recv_timeout(FOR_A_SMALLER_BOARD).unwrap_or(news);
            }
            let document = Document::of_news(self.locale, self.name, self.source, &news);
            let board = news.examination.case().map(|case| case.trial.board.clone());
            let text = if document.verdict.is_none() {
                document.text() + "\n"
            } else {
                let text = self.unseen(&document, shown.as_ref(), board.as_ref());
                shown = board;
                text
            };
            // The report meets the same error, and tells of it.
            _ = output::print_styled(text);
        }
        shown
    }

    /// The report without what has been shown.
    pub fn rest(&self, report: &Report, shown: Option<&Board>) -> String {
        self.unseen(&Document::of(self.locale, self.name, report), shown, report.first_board())
    }

    fn unseen(&self, document: &Document, shown: Option<&Board>, board: Option<&Board>) -> String {
        match shown {
            None => document.text(),
            Some(_) if shown == board => document.text_after_opening(),
            Some(_) => {
                document.opening_under(&say!(self.locale, "report-smaller-board")) + &document.text_after_opening()
            }
        }
    }
}
