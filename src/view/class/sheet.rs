//! A class as CSV and as an Excel workbook.
//! Like all output for programs it is never translated, but for the reason, which is for the teacher.

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::{Class, Grade};
use crate::course::Report;
use crate::judge::{Mistake, Observation, Score, Verdict};
use crate::messages::safe;

/// Without it, Korean Excel reads the file as code page 949.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
/// What Excel allows.
const LONGEST_CELL: usize = 32_767;
const COLUMNS: [&str; 14] = [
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
    "other_files",
];

enum Cell {
    Text(String),
    Count(Option<usize>),
}

type Row = [Cell; COLUMNS.len()];

impl Class {
    pub(super) fn csv(&self) -> Vec<u8> {
        let mut writer =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
        for row in self.rows() {
            let fields = row.map(|cell| match cell {
                Cell::Text(text) => as_text(&text),
                Cell::Count(count) => count.map(|it| it.to_string()).unwrap_or_default(),
            });
            writer.write_record(fields).expect("a vector takes any bytes");
        }
        writer.into_inner().expect("a vector takes any bytes")
    }

    /// Its cells have types, so no name is taken for a number, a date or a formula.
    pub(super) fn workbook(&self) -> Vec<u8> {
        workbook(self.rows()).expect("no cell is too long, and no class has a million students")
    }

    fn rows(&self) -> impl Iterator<Item = Row> {
        let total = Score::nothing(self.problem).total;
        std::iter::once(COLUMNS.map(|name| Cell::Text(name.into())))
            .chain(self.grades.iter().map(move |it| row(it, total)))
    }
}

fn workbook(rows: impl Iterator<Item = Row>) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    // With this format a cell stays text when it is edited.
    let text_format = Format::new().set_num_format("@");
    for (number, row) in (0..).zip(rows) {
        for (column, cell) in (0..).zip(row) {
            match cell {
                Cell::Text(text) => {
                    let text: String = safe(text).chars().take(LONGEST_CELL).collect();
                    sheet.write_with_format(number, column, text, &text_format)?
                }
                Cell::Count(count) => sheet.write(number, column, count.and_then(|it| u32::try_from(it).ok()))?,
            };
        }
    }
    sheet.set_freeze_panes(1, 1)?.set_autofit_max_width(400).autofit();
    workbook.save_to_buffer()
}

fn row(grade: &Grade, total: usize) -> Row {
    let (report, score) = (grade.report.as_ref().into_iter(), grade.score());
    let person = grade.person.as_ref();
    let mistakes: Vec<&str> = report.clone().flat_map(Report::mistakes).map(Mistake::id).collect();
    let observations: Vec<&str> = report.clone().flat_map(Report::observations).map(Observation::id).collect();
    let lines: Vec<String> = report.flat_map(Report::lines).map(|line| line.to_string()).collect();
    [
        Cell::Text(grade.name.clone()),
        Cell::Text(grade.verdict().map_or("", Verdict::code).into()),
        Cell::Count(score.map(|score| score.passed)),
        Cell::Count(Some(total)),
        Cell::Text(mistakes.join(" ")),
        Cell::Text(observations.join(" ")),
        Cell::Text(lines.join(" ")),
        Cell::Count(score.map(|score| score.cut_short)),
        Cell::Text(grade.path.to_string_lossy().into()),
        Cell::Text(person.map(|it| it.name.clone()).unwrap_or_default()),
        Cell::Text(person.map(|it| it.id.clone()).unwrap_or_default()),
        Cell::Text(person.and_then(|it| it.is_late).map(|is_late| is_late.to_string()).unwrap_or_default()),
        Cell::Text(grade.reason().unwrap_or_default().replace('\n', " ")),
        Cell::Text(grade.files.others.join(", ")),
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
