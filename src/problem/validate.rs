//! The strict check of a test file: one board, exactly in the problems' format and constraints.

use crate::board::bits::SMALL_SIDE;
use crate::board::{Cell, MIN_SIDE};
use crate::read::Place;
use crate::read::decode::{UTF8_MARK, decode_file, utf16_of};

/// Hundreds of times the largest valid file. Nothing past it is examined.
pub const MAX_FILE: usize = 64 << 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    pub kind: ViolationKind,
    pub place: Option<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViolationKind {
    Empty,
    TooLarge,
    Utf16,
    ByteOrderMark,
    CarriageReturn,
    NoFinalLineEnd,
    BlankLine,
    StraySpace,
    SizeLine,
    SizeRange,
    RowCount { expected: usize, found: usize },
    RowWidth { expected: usize, found: usize },
    UnknownCell(char),
    OpenBorder,
    Missing(Cell),
    Repeated(Cell),
}

use ViolationKind as Kind;

/// A line without the white space round it, which starts `indent` characters in.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: u64,
    whole: &'a str,
    text: &'a str,
    indent: usize,
}

#[derive(Default)]
struct Violations(Vec<Violation>);

/// Every violation in a file, in the order of their places.
pub fn validate(file: &[u8]) -> Vec<Violation> {
    let mut found = Violations::default();
    if file.is_empty() || file.len() > MAX_FILE {
        found.anywhere(if file.is_empty() { Kind::Empty } else { Kind::TooLarge });
        return found.0;
    }
    if utf16_of(file).is_some() {
        found.anywhere(Kind::Utf16);
    } else if file.starts_with(UTF8_MARK) {
        found.anywhere(Kind::ByteOrderMark);
    }
    let text = decode_file(file);
    if text.contains('\r') {
        found.anywhere(Kind::CarriageReturn);
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if !text.ends_with('\n') {
        found.anywhere(Kind::NoFinalLineEnd);
    }

    let lines = found.check_spacing(&text);
    let (size, rows) = match lines.split_first() {
        Some((first, _)) if first.text.starts_with('#') => (found.check_size(*first), &lines[..]),
        Some((first, rest)) => (found.check_size(*first), rest),
        None => (None, &lines[..]),
    };
    found.check_rows(size, rows);
    found.0.sort_by_key(|it| it.place.as_ref().map(|place| (place.line, place.column)));
    found.0
}

impl Violations {
    fn anywhere(&mut self, kind: Kind) {
        self.0.push(Violation { kind, place: None });
    }

    fn at(&mut self, line: Line, col: usize, kind: Kind) {
        let text = line.whole.chars().take(200).collect();
        self.0.push(Violation { kind, place: Some(Place { line: line.number, column: line.indent + col + 1, text }) });
    }

    /// Returns the lines that are not blank.
    fn check_spacing<'a>(&mut self, text: &'a str) -> Vec<Line<'a>> {
        let mut lines = Vec::new();
        for (number, whole) in (1..).zip(text.lines()) {
            let indent = whole.chars().take_while(|it| it.is_whitespace()).count();
            let line = Line { number, whole, text: whole.trim(), indent };
            if line.text.is_empty() {
                self.at(Line { indent: 0, ..line }, 0, Kind::BlankLine);
                continue;
            }
            if indent > 0 {
                self.at(Line { indent: 0, ..line }, 0, Kind::StraySpace);
            }
            if whole.ends_with(char::is_whitespace) {
                self.at(line, line.text.chars().count(), Kind::StraySpace);
            }
            lines.push(line);
        }
        lines
    }

    fn check_size(&mut self, line: Line) -> Option<(usize, usize)> {
        let size = match line.text.split_whitespace().map(str::parse).collect::<Vec<_>>()[..] {
            [Ok(rows), Ok(cols)] => Some((rows, cols)),
            _ => None,
        };
        if size.is_none_or(|(rows, cols)| line.text != format!("{rows} {cols}")) {
            self.at(line, 0, Kind::SizeLine);
        }
        if size.is_some_and(|(rows, cols): (usize, usize)| rows.min(cols) < MIN_SIDE || rows.max(cols) > SMALL_SIDE) {
            self.at(line, 0, Kind::SizeRange);
        }
        size
    }

    fn check_rows(&mut self, size: Option<(usize, usize)>, rows: &[Line]) {
        let first_width = rows.first().map_or(0, |row| row.text.chars().count());
        let (height, width) = size.unwrap_or((rows.len(), first_width));
        let count = Kind::RowCount { expected: height, found: rows.len() };
        match rows.get(height) {
            Some(&surplus) => self.at(surplus, 0, count),
            None if rows.len() < height => self.anywhere(count),
            None => {}
        }

        let mut missing = vec![Cell::Red, Cell::Blue, Cell::Hole];
        for (row, &line) in rows.iter().take(height).enumerate() {
            let found = line.text.chars().count();
            if found != width {
                self.at(line, found.min(width), Kind::RowWidth { expected: width, found });
            }
            for (col, symbol) in line.text.chars().enumerate() {
                let on_border = row == 0 || row + 1 == height || col == 0 || col + 1 == found;
                let cell = Cell::from_letter(symbol);
                match cell {
                    None => self.at(line, col, Kind::UnknownCell(symbol)),
                    Some(cell) if on_border && cell != Cell::Wall => self.at(line, col, Kind::OpenBorder),
                    Some(_) => {}
                }
                match cell {
                    Some(cell) if missing.contains(&cell) => missing.retain(|&it| it != cell),
                    Some(cell @ (Cell::Red | Cell::Blue | Cell::Hole)) => self.at(line, col, Kind::Repeated(cell)),
                    _ => {}
                }
            }
        }
        for cell in missing {
            self.anywhere(Kind::Missing(cell));
        }
    }
}
