//! What a class can learn from its own faults: for each, the smallest board, and a few lines that have it.

use super::{Cause, Class, Grade};
use crate::board::Board;
use crate::dialect::{lex, line_of};
use crate::explain::Shown;
use crate::judge::{Trial, sketch};
use crate::messages::{Locale, judge::excerpt, say};
use crate::view::report::harmless;

const MOST_LINES: usize = 4;

pub struct Lesson<'a> {
    pub heading: String,
    pub board: Option<&'a Board>,
    /// The right answer on that board, and what was printed.
    pub answers: String,
    pub lines: Vec<(usize, String)>,
    /// Whose lines they are.
    pub author: String,
}

impl Class {
    pub(super) fn lessons(&self, locale: Locale) -> Vec<Lesson<'_>> {
        let all: Vec<(&Grade, Cause)> =
            self.grades.iter().flat_map(|grade| grade.causes(locale).into_iter().map(move |it| (grade, it))).collect();
        let lesson = |(tallied, students): (Cause, usize)| {
            let having = all.iter().filter(|(_, cause)| cause.id == tallied.id);
            let mut cases: Vec<_> = having.map(|(grade, cause)| (*grade, cause, showing(grade, cause))).collect();
            cases.sort_by_cached_key(|(.., trial)| (trial.is_none(), trial.map(|it| sketch::simplicity(&it.board))));
            let quoted = cases.iter().find_map(|(grade, cause, _)| Some((*grade, lines(grade, cause)?)));
            let trial = cases.first().and_then(|(.., trial)| *trial);
            Lesson {
                heading: say!(locale, "grade-lesson", name = tallied.name, students),
                board: trial.map(|trial| &trial.board),
                answers: trial.map(|trial| self.answers(locale, trial)).unwrap_or_default(),
                author: quoted.as_ref().map(|(grade, _)| grade.worded_name(locale)).unwrap_or_default(),
                lines: quoted.map(|(_, lines)| lines).unwrap_or_default(),
            }
        };
        self.tally(locale).into_iter().map(lesson).collect()
    }

    fn answers(&self, locale: Locale, trial: &Trial) -> String {
        let on_one_line = |text: &str| excerpt(&text.split_whitespace().collect::<Vec<_>>().join(" "));
        let expected = on_one_line(&self.problem.answer(&trial.right));
        if trial.number().is_none() {
            return say!(locale, "grade-right-answer", expected);
        }
        say!(locale, "grade-answers", expected, got = on_one_line(&trial.output))
    }
}

/// The run that shows a cause. What a program only needs to be submitted has none.
fn showing<'a>(grade: &'a Grade, cause: &Cause<'a>) -> Option<&'a Trial> {
    match cause.fault {
        Some(fault) => (fault.shown != Shown::Nowhere).then_some(&fault.trial),
        None if cause.id == "needs-edit-to-submit" => None,
        None => Some(&grade.report.as_ref().ok()?.case()?.trial),
    }
}

/// They go without their comments, in which students sign their work.
fn lines(grade: &Grade, cause: &Cause) -> Option<Vec<(usize, String)>> {
    let report = grade.report.as_ref().ok()?;
    let (source, language) = report.source.as_ref().zip(report.language)?;
    let tokens = lex::tokens(source, language.comments);
    let mut numbers: Vec<usize> = cause.fault?.lines.iter().copied().take(MOST_LINES).collect();
    numbers.sort_unstable();
    let code = |number: usize| {
        let [first, end] =
            [number, number + 1].map(|it| tokens.partition_point(|token| line_of(source, token.start) < it));
        Some((number, harmless(source[lex::span(&tokens[first..end])].lines().next()?)))
    };
    Some(numbers.into_iter().filter_map(code).collect::<Vec<_>>()).filter(|lines| !lines.is_empty())
}
