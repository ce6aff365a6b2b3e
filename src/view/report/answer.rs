//! What is said of an answer that the learner got elsewhere. It opens the report.

use super::Block;
use super::compose::{Composer, quote};
use crate::course::{Other, Tally, Tell};
use crate::explain::Shown;
use crate::judge::{BuildFailure, Conclusion, Trial, Verdict};
use crate::messages::{judge as words, say};

impl Composer<'_> {
    pub(super) fn other(&self, other: &Other) -> Vec<Block> {
        let (locale, verdict) = (self.locale, other.examination.verdict());
        let label = match verdict {
            Some(Verdict::Accepted) => say!(locale, "other-passes"),
            Some(_) => say!(locale, "other-fails", verdict = words::verdict(locale, verdict)),
            None => say!(locale, "other-unjudged"),
        };
        let mut blocks = vec![Block::Label(label)];
        match &other.examination.conclusion {
            Conclusion::DoesNotBuild(BuildFailure::Rejected(said)) => blocks.push(quote(said)),
            Conclusion::Fails(case) => {
                let (trial, problem) = (&case.trial, other.examination.problem);
                blocks.extend([Block::Board(trial.board.to_string()), Block::Label(say!(locale, "report-expected"))]);
                blocks.extend([quote(&problem.answer(&trial.right)), Block::Label(say!(locale, "other-got"))]);
                blocks.extend(self.printed(trial));
                blocks.extend(self.what_it_mends(&other.retried));
            }
            _ if verdict.is_some() => blocks.extend(self.bearing(other).map(Block::Paragraph)),
            _ => {}
        }
        let is_of_no_use = verdict.is_some() && (verdict != Some(Verdict::Accepted) || other.is_rewrite);
        let offer = if self.report.is_for_a_page { "other-ask-again-here" } else { "other-ask-again" };
        blocks.extend(
            (is_of_no_use && self.report.counterexample().is_some()).then(|| Block::Paragraph(say!(locale, offer))),
        );
        blocks
    }

    /// What a program that passes shows of the learner's.
    fn bearing(&self, other: &Other) -> Option<String> {
        let (locale, report) = (self.locale, self.report);
        Some(match other.changes {
            Some(Tally { all, kept, for_speed: quickening @ 1.. }) => {
                say!(locale, "other-some-for-speed", all, kept, quickening)
            }
            Some(Tally { all, kept, .. }) if all == kept => say!(locale, "other-all-needed", all),
            Some(Tally { all, kept: needed, .. }) => {
                say!(locale, "other-some-needed", all, needed, needless = all - needed)
            }
            None if report.verdict() == Some(Verdict::Accepted) => say!(locale, "other-nothing-to-mend"),
            None if other.is_rewrite => say!(locale, "other-is-rewrite"),
            None if report.tell == Tell::Board || report.examination.is_partial => return None,
            None => say!(locale, "other-not-carried"),
        })
    }

    fn what_it_mends(&self, retried: &[Trial]) -> Vec<Block> {
        let (locale, right) = (self.locale, retried.iter().filter(|it| it.failure.is_none()).count());
        let mut faults = Vec::new();
        for (number, fault) in (1..).zip(&self.report.faults).filter(|(_, it)| it.shown == Shown::AsWritten) {
            if let Some(trial) = retried.iter().find(|it| it.board == fault.trial.board) {
                faults.push(say!(locale, if trial.failure.is_none() { "other-mends" } else { "other-leaves" }, number));
            }
        }
        let count = (!retried.is_empty()).then(|| say!(locale, "other-retried", right, boards = retried.len()));
        count.map(Block::Paragraph).into_iter().chain([Block::List(faults)]).collect()
    }
}
