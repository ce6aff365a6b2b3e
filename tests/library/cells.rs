//! Building a board from cells, and the letters of cells and directions.

use marble_escape::{Board, BoardError, Cell, Direction};

fn built(rows: usize, cols: usize, letters: &str) -> Result<Board, BoardError> {
    Board::from_cells(rows, cols, letters.chars().filter_map(Cell::from_letter))
}

#[test]
fn cells_make_the_board_that_their_letters_read_as() {
    for naive in crate::support::boards::official(1, 61) {
        let letters = String::from_utf8(naive.cells.clone()).unwrap();
        assert_eq!(built(letters.len() / naive.cols, naive.cols, &letters), Ok(crate::board(&naive)));
    }
}

#[test]
fn bad_cells_are_refused_with_the_cause() {
    assert_eq!(built(usize::MAX, 5, ""), Err(BoardError::SizeOutOfRange));
    assert_eq!(built(3, 5, "##### #ROB#"), Err(BoardError::CellCount));
    assert_eq!(Board::from_cells(3, 5, std::iter::repeat(Cell::Wall)), Err(BoardError::CellCount));
    assert_eq!(built(3, 5, "##### #.OB# #####"), Err(BoardError::NoRed));
    assert_eq!(built(3, 5, "##### #R.B# #####"), Err(BoardError::NoHole));
    assert!(matches!(built(3, 5, "##### #ROB. #####"), Err(BoardError::OpenBorder { row: 1, col: 4, .. })));
}

#[test]
fn letters_convert_both_ways() {
    assert!("#.ORB".chars().all(|letter| Cell::from_letter(letter).map(Cell::letter) == Some(letter)));
    assert!(Direction::ALL.into_iter().all(|it| Direction::from_letter(it.letter()) == Some(it)));
    assert_eq!((Cell::from_letter('0'), Direction::from_letter('l')), (None, None));
}
