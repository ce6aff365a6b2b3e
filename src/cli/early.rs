//! Shows a terminal the verdict and the failing board ahead of the report.

use std::sync::mpsc::Receiver;
use std::time::Duration;

use super::output;
use crate::board::Board;
use crate::course::{Report, Tell};
use crate::host::Bulletin;
use crate::judge::{Examination, Standing};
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

#[derive(Default)]
pub struct Shown {
    verdict: Option<ShownVerdict>,
    has_work: bool,
}

/// With its failing board, if it has one.
#[derive(PartialEq, Eq)]
struct ShownVerdict(Option<Board>);

impl ShownVerdict {
    fn of(examination: &Examination) -> Self {
        Self(examination.counterexample().map(|case| case.trial.board.clone()))
    }
}

impl Early<'_> {
    /// Prints the bulletins until there are no more, and says what it showed.
    pub fn show(&self, all: &Receiver<Bulletin>) -> Shown {
        let mut shown = Shown::default();
        while let Ok(mut bulletin) = all.recv() {
            if matches!(&bulletin, Bulletin::News(news) if matches!(news.standing, Standing::Confirmed)) {
                bulletin = all.recv_timeout(FOR_A_SMALLER_BOARD).unwrap_or(bulletin);
            }
            let (document, now) = match &bulletin {
                Bulletin::News(news) => {
                    (Document::of_news(self.locale, self.name, self.source, news, self.tell), &news.examination)
                }
                Bulletin::Work(report) => (Document::of_work(self.locale, self.name, report), &report.examination),
            };
            shown.has_work |= matches!(bulletin, Bulletin::Work(_));
            let text = if document.verdict.is_none() {
                document.text() + "\n"
            } else {
                let text = unseen(&document, &shown, now, &say!(self.locale, "report-smaller-board"));
                shown.verdict = Some(ShownVerdict::of(now));
                text
            };
            // The report meets the same error, and tells of it.
            _ = output::print_styled(text);
        }
        shown
    }

    /// The report without what has been shown.
    pub fn rest(&self, report: &Report, shown: &Shown) -> String {
        let mut document = Document::of(self.locale, self.name, report);
        if shown.has_work {
            document.leave_out(&Document::of_work(self.locale, self.name, report));
        }
        unseen(&document, shown, &report.examination, &say!(self.locale, "report-other-board"))
    }
}

/// `heading` goes over a failing board that takes the place of one that was shown.
fn unseen(document: &Document, shown: &Shown, now: &Examination, heading: &str) -> String {
    match &shown.verdict {
        None => document.text(),
        Some(shown) if *shown == ShownVerdict::of(now) => document.text_after_opening(),
        Some(_) => document.opening_under(heading) + &document.text_after_opening(),
    }
}
