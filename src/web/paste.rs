//! A paste of boards, in which one that cannot be read does not block the rest.

use crate::board::Board;
use crate::read::{ReadError, ReadErrorKind, Reader};

const MOST_BOARDS: usize = 200;
const MOST_ERRORS: usize = 5;

#[derive(Default)]
pub struct Paste {
    pub boards: Vec<Board>,
    pub errors: Vec<ReadError>,
    /// There are more boards.
    pub is_cut: bool,
}

impl Paste {
    pub fn of(text: &str) -> Self {
        let mut paste = Self::default();
        paste.read(text);
        if paste.errors.is_empty() {
            return paste;
        }
        // The reader ends at an error, so each board is given to it alone, on the lines that it has.
        let mut apart = Self::default();
        for (lines_before, piece) in pieces(text) {
            if !apart.is_cut && apart.errors.len() < MOST_BOARDS {
                apart.read(&("\n".repeat(lines_before) + piece));
                apart.errors.pop_if(|error| matches!(error.kind(), ReadErrorKind::NoBoard));
            }
        }
        apart.errors.truncate(MOST_ERRORS);
        if apart.errors.is_empty() || apart.boards.is_empty() { paste } else { apart }
    }

    fn read(&mut self, text: &str) {
        for result in Reader::new(text.as_bytes()) {
            self.is_cut = self.boards.len() == MOST_BOARDS;
            match result {
                _ if self.is_cut => break,
                Ok(board) => self.boards.push(board),
                Err(error) => self.errors.push(error),
            }
        }
    }
}

/// The text cut before each size line, or if it has none, at blank lines. Each piece has the count of lines before it.
fn pieces(text: &str) -> Vec<(usize, &str)> {
    let is_a_size = |line: &str| {
        matches!(line.split_whitespace().map(str::parse::<u8>).take(2).collect::<Vec<_>>()[..], [Ok(_), Ok(_)])
    };
    let has_sizes = text.lines().any(is_a_size);
    let (mut pieces, mut start, mut end) = (Vec::new(), (0, 0), 0);
    for (number, line) in text.split_inclusive('\n').enumerate() {
        if if has_sizes { is_a_size(line) } else { line.trim().is_empty() } {
            pieces.push((start.0, &text[start.1..end]));
            start = (number, end);
        }
        end += line.len();
    }
    pieces.push((start.0, &text[start.1..]));
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_board_is_named_by_its_line_and_blocks_no_other() {
        for (size, line) in [("3 5\n", 7), ("\n", 7)] {
            let text = ["#ROB#", "#RXB#", "#BOR#"].map(|row| format!("{size}#####\n{row}\n#####\n")).concat();
            let Paste { boards, errors, is_cut } = Paste::of(&text);
            assert_eq!((boards.len(), errors.len(), errors[0].place().unwrap().line, is_cut), (2, 1, line, false));
        }
        let of_count = |count| Paste::of(&"3 5 ##### #ROB# #####\n".repeat(count));
        assert!(!of_count(200).is_cut && of_count(250).is_cut && of_count(250).boards.len() == 200);
    }
}
