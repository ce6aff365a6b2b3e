//! A paste of boards, in which one that cannot be read does not block the rest.

use crate::board::Board;
use crate::read::{ReadError, Reader, apart};

const MOST_BOARDS: usize = 200;
const MOST_ERRORS: usize = 5;

#[derive(Default)]
pub struct Paste {
    pub boards: Vec<Board>,
    pub errors: Vec<ReadError>,
    /// How many more boards cannot be read.
    pub more_errors: usize,
    /// There are more boards.
    pub is_cut: bool,
}

impl Paste {
    pub fn of(text: &str) -> Self {
        let whole = Self::gathered(Reader::new(text.as_bytes()));
        if whole.errors.is_empty() {
            return whole;
        }
        // The reader ends at an error.
        match Self::gathered(apart::each_board(text)) {
            apart if apart.boards.is_empty() => whole,
            // The doubt is about where one board ends and the next begins.
            apart if apart.errors.is_empty() => Self { errors: whole.errors, ..apart },
            apart => apart,
        }
    }

    fn gathered(results: impl Iterator<Item = Result<Board, ReadError>>) -> Self {
        let mut paste = Self::default();
        for result in results {
            paste.is_cut = paste.boards.len() == MOST_BOARDS;
            match result {
                _ if paste.is_cut => break,
                Ok(board) => paste.boards.push(board),
                Err(_) if paste.errors.len() == MOST_ERRORS => paste.more_errors += 1,
                Err(error) => paste.errors.push(error),
            }
        }
        paste
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_board_is_named_by_its_line_and_blocks_no_other() {
        for (size, line) in [("3 5\n", 7), ("\n", 7)] {
            let text = ["#ROB#", "#RXB#", "#BOR#"].map(|row| format!("{size}#####\n{row}\n#####\n")).concat();
            let Paste { boards, errors, is_cut, .. } = Paste::of(&text);
            assert_eq!((boards.len(), errors.len(), errors[0].place().unwrap().line, is_cut), (2, 1, line, false));
        }
        let of_count = |count| Paste::of(&"3 5 ##### #ROB# #####\n".repeat(count));
        assert!(!of_count(200).is_cut && of_count(250).is_cut && of_count(250).boards.len() == 200);
    }
}
