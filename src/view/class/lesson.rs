//! What a class can learn from its own faults: for each, one student's board, output and lines.

use super::cause::{Cause, Tally};
use super::{Class, Grade};
use crate::board::Board;
use crate::dialect::{lex, line_of};
use crate::explain::Shown;
use crate::judge::{Trial, sketch};
use crate::messages::{Locale, judge::excerpt, say};
use crate::view::report::harmless;

const MOST_LINES: usize = 4;

/// The lessons of one tally.
pub struct Chapter<'a> {
    pub heading: String,
    pub lessons: Vec<Lesson<'a>>,
}

/// All but its heading is of one program.
pub struct Lesson<'a> {
    pub heading: String,
    pub author: String,
    pub board: Option<&'a Board>,
    /// The right answer on that board, and what was printed.
    pub answers: String,
    pub lines: Vec<(usize, String)>,
}

/// How one student's program shows a cause.
struct Example<'a> {
    grade: &'a Grade,
    run: Option<(&'a Trial, Shown)>,
    lines: Vec<(usize, String)>,
}

impl Class {
    pub(super) fn chapters(&self, locale: Locale) -> Vec<Chapter<'_>> {
        let chapter = |Tally { heading, causes }| Chapter {
            heading,
            lessons: causes.iter().map(|having| self.lesson(locale, having)).collect(),
        };
        self.tallies(locale).into_iter().map(chapter).collect()
    }

    fn lesson<'a>(&self, locale: Locale, having: &[(&'a Grade, Cause<'a>)]) -> Lesson<'a> {
        let examples = having.iter().map(|(grade, cause)| Example {
            grade,
            run: showing(locale, grade, cause),
            lines: lines(grade, cause).unwrap_or_default(),
        });
        let plainest = examples.min_by_key(|Example { run, lines, .. }| {
            (run.is_none(), lines.is_empty(), run.map(|(trial, shown)| (shown, sketch::simplicity(&trial.board))))
        });
        let Example { grade, run, lines } = plainest.expect("a cause is tallied because a student has it");
        Lesson {
            heading: say!(locale, "grade-lesson", name = &having[0].1.name, students = having.len()),
            author: grade.worded_name(locale),
            board: run.map(|(trial, _)| &trial.board),
            answers: run.map(|(trial, shown)| self.answers(locale, trial, shown)).unwrap_or_default(),
            lines,
        }
    }

    fn answers(&self, locale: Locale, trial: &Trial, shown: Shown) -> String {
        let on_one_line = |text: &str| excerpt(&text.split_whitespace().collect::<Vec<_>>().join(" "));
        let (expected, got) = (on_one_line(&self.problem.answer(&trial.right)), on_one_line(&trial.output));
        match (trial.number(), shown) {
            (Some(_), Shown::AsWritten) => say!(locale, "grade-answers", expected, got),
            (Some(_), _) => say!(locale, "grade-answers-mended", expected, got),
            (None, Shown::AsWritten) => say!(locale, "grade-right-answer", expected),
            (None, _) => say!(locale, "grade-right-answer-mended", expected),
        }
    }
}

/// The run that shows a cause. A program's failing board shows one that has no run of its own only if it has no other.
fn showing<'a>(locale: Locale, grade: &'a Grade, cause: &Cause<'a>) -> Option<(&'a Trial, Shown)> {
    match cause.fault {
        Some(fault) => Some((&fault.trial, fault.shown)),
        None if cause.id == "needs-edit-to-submit" || grade.causes(locale).len() > 1 => None,
        None => Some((&grade.report.as_ref().ok()?.counterexample()?.trial, Shown::AsWritten)),
    }
}

/// They go without their comments, in which students sign their work.
fn lines(grade: &Grade, cause: &Cause) -> Option<Vec<(usize, String)>> {
    let report = grade.report.as_ref().ok()?;
    let (source, language) = report.source.as_ref().zip(report.language)?;
    let tokens = lex::tokens(source, language.comments);
    let mut numbers: Vec<usize> = cause.fault?.lines.numbers().iter().copied().take(MOST_LINES).collect();
    numbers.sort_unstable();
    let code = |number: usize| {
        let [first, end] =
            [number, number + 1].map(|it| tokens.partition_point(|token| line_of(source, token.start) < it));
        Some((number, harmless(source[lex::span(&tokens[first..end])].lines().next()?)))
    };
    Some(numbers.into_iter().filter_map(code).collect())
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::course::Report;
    use crate::explain::{Evidence, Fault, Lines};
    use crate::judge::{Conclusion, Ending, Examination, Form, Observation, Plan, Run};
    use crate::problem::{Problem, Task};
    use crate::submission::language::PYTHON;
    use crate::view::class::Files;

    const SMALL: &str = "3 5\n#####\n#BOR#\n#####\n";
    const LARGE: &str = "4 5\n#####\n#RBO#\n##..#\n#####\n";

    fn fault(board: &str, shown: Shown, lines: &[usize]) -> Fault {
        let run = Run { ending: Ending::Exited(0), output: "7".into(), errors: String::new(), time: Duration::ZERO };
        let trial = Trial::new(Problem::Fewest, Form::default(), board.parse().unwrap(), &run);
        Fault { shown, ..Fault::new(Evidence::Outputs, Lines::proven(lines.iter().copied()), &trial) }
    }

    /// Each student's program is the student's name.
    fn class(students: Vec<(&str, Fault)>) -> Class {
        let plan = Plan::usual(Task::Problem(Problem::Fewest), PYTHON.limits);
        let grade = |(name, fault): (&str, Fault)| {
            let report = Report::explained(Examination::new(&plan, Conclusion::Nothing), vec![fault], None);
            Grade {
                name: name.into(),
                person: None,
                path: name.into(),
                files: Files { chosen: None, others: Vec::new() },
                report: Ok(Report { source: Some(name.into()), language: Some(&PYTHON), ..report }),
            }
        };
        Class { problem: Problem::Fewest, grades: students.into_iter().map(grade).collect() }
    }

    #[test]
    fn a_lesson_s_board_and_lines_are_of_one_program() {
        for kim_s in [fault(SMALL, Shown::AsWritten, &[]), fault(SMALL, Shown::WithOthersMended, &[1])] {
            let class = class(vec![("kim", kim_s), ("lee", fault(LARGE, Shown::AsWritten, &[1]))]);
            let lesson = &class.chapters(Locale::English)[0].lessons[0];
            assert_eq!((&*lesson.author, &*lesson.lines[0].1), ("lee", "lee"));
            assert_eq!(lesson.board.unwrap().to_string(), LARGE);
        }
    }

    #[test]
    fn a_symptom_is_not_counted_among_the_mistakes() {
        let zero = Evidence::Observed(Observation::ZeroForHole { line: 1 });
        let named = Fault { evidence: zero, ..fault(SMALL, Shown::WithOthersMended, &[1]) };
        let class = class(vec![("kim", fault(SMALL, Shown::AsWritten, &[1])), ("lee", named)]);
        let [mistakes, symptoms] = &class.chapters(Locale::English)[..] else { panic!("two chapters") };
        assert!(mistakes.lessons[0].author == "lee" && mistakes.lessons[0].answers.contains("other faults mended"));
        assert!(symptoms.lessons[0].author == "kim" && symptoms.heading.starts_with("Symptoms"));
    }
}
