//! A class as CSV. Like all output for programs it is never translated, but for the reason, which is for the teacher.

use super::{Class, Grade};
use crate::explain::Report;
use crate::judge::{Mistake, Observation, Score, Verdict};
use crate::messages::safe;

/// Without it, Korean Excel reads the file as code page 949.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
const COLUMNS: [&str; 13] = [
    "name",
    "verdict",
    "passed",
    "total",
    "mistakes",
    "observations",
    "lines",
    "cut_short",
    "file",
    "student_name",
    "student_id",
    "late",
    "reason",
];

impl Class {
    pub(super) fn csv(&self) -> String {
        let mut writer =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
        let total = Score::nothing(self.problem).total;
        for row in std::iter::once(COLUMNS.map(String::from)).chain(self.grades.iter().map(|grade| row(grade, total))) {
            writer.write_record(row).expect("a vector takes any bytes");
        }
        String::from_utf8(writer.into_inner().expect("a vector takes any bytes")).expect("it was given text")
    }
}

fn row(grade: &Grade, total: usize) -> [String; 13] {
    let (report, score) = (grade.report.as_ref().into_iter(), grade.score());
    let person = grade.person.as_ref();
    let mistakes: Vec<&str> = report.clone().flat_map(Report::mistakes).map(Mistake::id).collect();
    let observations: Vec<&str> = report.clone().flat_map(Report::observations).map(Observation::id).collect();
    let lines: Vec<String> = report.flat_map(Report::lines).map(|line| line.to_string()).collect();
    [
        as_text(&grade.name),
        grade.verdict().map_or("", Verdict::code).into(),
        score.map(|score| score.passed.to_string()).unwrap_or_default(),
        total.to_string(),
        mistakes.join(" "),
        observations.join(" "),
        lines.join(" "),
        score.map(|score| score.cut_short.to_string()).unwrap_or_default(),
        as_text(&grade.path.to_string_lossy()),
        person.map(|it| as_text(&it.name)).unwrap_or_default(),
        person.map(|it| as_text(&it.id)).unwrap_or_default(),
        person.and_then(|it| it.is_late).map(|is_late| is_late.to_string()).unwrap_or_default(),
        as_text(&grade.reason().unwrap_or_default().replace('\n', " ")),
    ]
}

/// A spreadsheet takes a cell that starts with one of these signs for a formula, unless an apostrophe leads.
/// Where the list separator is a semicolon, a cell starts after each of those too.
fn as_text(name: &str) -> String {
    let guarded = |piece: &str| {
        let start = piece.trim_start_matches(|it: char| it.is_whitespace() || it == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{piece}", if is_formula { "'" } else { "" })
    };
    safe(name).split_inclusive(';').map(guarded).collect()
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn no_name_starts_a_formula() {
        for (name, cell) in
            [("=1+1", "'=1+1"), (" @a", "' @a"), ("-김", "'-김"), ("a;=b", "a;'=b"), ("김-철수", "김-철수")]
        {
            assert_eq!(as_text(name), cell);
        }
        assert!(as_text("\t=1").starts_with('\\'));
    }
}
