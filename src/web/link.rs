//! A board in a link's fragment: `board/VERSION/ROWSxCOLS/CELLS/CHECK`. docs/site.md describes it.

use crate::board::{Board, Cell};

const VERSION: u32 = 1;
/// Letters alone, since messengers end a link at `#` or drop a last `.`.
const LETTERS: [(Cell, char); 5] =
    [(Cell::Wall, 'w'), (Cell::Floor, 'e'), (Cell::Hole, 'o'), (Cell::Red, 'r'), (Cell::Blue, 'b')];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    /// It has a version that we do not know yet.
    Newer,
    CutShort,
    Changed,
}

pub fn to(board: &Board) -> String {
    let letter = |cell| LETTERS.into_iter().find(|it| it.0 == cell).map(|it| it.1);
    let cells: String = board.to_grid().cells.into_iter().filter_map(letter).collect();
    let body = format!("{}x{}/{cells}", board.rows(), board.cols());
    format!("board/{VERSION}/{body}/{}", check(&body))
}

pub fn board_in(fragment: &str) -> Result<Board, Damage> {
    let parts: Vec<&str> = fragment.split('/').collect();
    if parts.get(1).and_then(|version| version.parse::<u32>().ok()).is_some_and(|version| version > VERSION) {
        return Err(Damage::Newer);
    }
    let [_, _, size, cells, sum, ..] = parts[..] else { return Err(Damage::CutShort) };
    if sum.len() < check("").len() {
        return Err(Damage::CutShort);
    }
    let read = || {
        let (rows, cols) = size.split_once('x')?;
        let cell = |letter| LETTERS.into_iter().find(|it| it.1 == letter).map(|it| it.0);
        Board::from_cells(rows.parse().ok()?, cols.parse().ok()?, cells.chars().map_while(cell)).ok()
    };
    read().filter(|board| to(board) == fragment).ok_or(Damage::Changed)
}

/// The 32-bit FNV-1a hash, so that a changed letter does not quietly give another board.
fn check(body: &str) -> String {
    let hash = body.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{hash:08x}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_of_version_1_opens() {
        let board = board_in("board/1/3x5/wwwwwwrobwwwwww/5c7caa51");
        assert_eq!(board, Ok("##### #ROB# #####".parse().unwrap()));
        assert_eq!(board_in("board/2/anything"), Err(Damage::Newer));
    }

    #[test]
    fn no_cut_and_no_changed_letter_goes_unnoticed() {
        let board: Board = include_str!("../../boards/four-marbles.txt").parse().unwrap();
        let link = to(&board);
        assert_eq!(board_in(&link), Ok(board));
        for place in 0..link.len() {
            assert_eq!(board_in(&link[..place]), Err(Damage::CutShort), "{place}");
            for letter in "weorb019x/%한".chars().filter(|&it| !link[place..].starts_with(it)) {
                let changed = format!("{}{letter}{}", &link[..place], &link[place + 1..]);
                assert!(board_in(&changed).is_err(), "{changed}");
            }
        }
    }
}
