//! The fast path: an official board in the clean form, taken straight from the bytes.
//!
//! It accepts or declines, and never reports an error: what it declines goes the general way.

use super::source::WINDOW;
use crate::board::Board;
use crate::board::bits::{Bits, FIRST_COLUMN, inside};

pub(super) enum Clean {
    Board {
        board: Board,
        bytes: usize,
    },
    /// It starts like a clean board, but the rest has not arrived.
    Incomplete,
    Declined,
}

#[inline(always)]
#[expect(clippy::inline_always, reason = "its result should stay in registers")]
pub(super) fn parse(text: &[u8; WINDOW], available: usize) -> Clean {
    let Some((rows, after_rows)) = side(text, 0) else { return Clean::Declined };
    let Some((cols, after_cols)) = side(text, after_rows + 1) else { return Clean::Declined };
    // Between the insides of two rows stand a wall, the line end and a wall.
    let (line_end, seam) = match text[after_cols..] {
        _ if text[after_rows] != b' ' => return Clean::Declined,
        [b'\n', ..] => (1, u64::from_le_bytes(*b"#\n#\0\0\0\0\0")),
        [b'\r', b'\n', ..] => (2, u64::from_le_bytes(*b"#\r\n#\0\0\0\0")),
        _ => return Clean::Declined,
    };
    let (first, stride) = (after_cols + line_end, cols + line_end);
    let bytes = first + rows * stride;
    if bytes > available {
        return Clean::Incomplete;
    }

    let eight = |row: usize, col: usize| &text[(first + row * stride + col) % 128..][..8];
    let word = |row, col| u64::from_le_bytes(eight(row, col).try_into().expect("eight bytes"));
    let low_bytes = |count: usize| u64::MAX >> (64 - 8 * count);
    let walls = u64::from(b'#') * FIRST_COLUMN;

    let mut seams = 0;
    for row in 0..rows - 1 {
        seams |= word(row, cols - 1) ^ seam;
    }
    let misfits = seams & low_bytes(line_end + 2)
        | (word(rows - 1, cols - 1) ^ seam) & low_bytes(line_end + 1)
        | ((word(0, 1) ^ walls) | (word(rows - 1, 1) ^ walls)) & low_bytes(cols - 2)
        | u64::from(text[first] ^ b'#');

    let mut cells = [0; 64];
    for (row, cells) in cells.chunks_exact_mut(8).enumerate() {
        cells.copy_from_slice(eight(row + 1, 1));
    }
    let inside = inside(rows, cols);
    // The compiler does not inline `map` here, which costs a quarter of the reading.
    let mut sets = [0; 5];
    for (set, &symbol) in sets.iter_mut().zip(b"#.ORB") {
        *set = places_of(symbol, &cells) & inside;
    }
    let [wall, floor, holes, reds, blues] = sets;
    let bits = Bits { open: floor | holes | reds | blues, holes, reds, blues };
    if misfits == 0 && wall | bits.open == inside && bits.is_one_of_each() {
        Clean::Board { board: Board::from_bits(rows, cols, bits), bytes }
    } else {
        Clean::Declined
    }
}

/// The set of places at which the cells have a symbol.
#[inline]
fn places_of(symbol: u8, cells: &[u8; 64]) -> u64 {
    /// A product with this has the lowest bit of each byte in its top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let matches = cells.map(|cell| u8::from(cell == symbol));
    let mut rows = [0; 8];
    for (row, &eight) in rows.iter_mut().zip(matches.as_chunks().0) {
        *row = u64::from_le_bytes(eight).wrapping_mul(GATHER).to_le_bytes()[7];
    }
    u64::from_le_bytes(rows)
}

/// A number from 3 to 10, and where it ends.
#[inline]
fn side(text: &[u8; WINDOW], at: usize) -> Option<(usize, usize)> {
    match text[at..] {
        [b'1', b'0', ..] => Some((10, at + 2)),
        [digit @ b'3'..=b'9', ..] => Some((usize::from(digit - b'0'), at + 1)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn takes_a_clean_board_of_every_official_size() {
        let sizes = (3..=10).flat_map(|rows| (3..=10).map(move |cols| (rows, cols)));
        for (rows, cols) in sizes.filter(|(rows, cols)| (rows - 2) * (cols - 2) >= 3) {
            let open = inside(rows, cols);
            let [reds, blues, holes] = [0, 1, 2].map(|nth| 1 << crate::board::bits::members(open).nth(nth).unwrap());
            let expected = Board::from_bits(rows, cols, Bits { open, holes, reds, blues });
            for line_end in ["\n", "\r\n"] {
                let text = expected.to_string().replace('\n', line_end);
                let mut window = [0; WINDOW];
                window[..text.len()].copy_from_slice(text.as_bytes());
                let Clean::Board { board, bytes } = parse(&window, text.len()) else { panic!("{text}") };
                assert_eq!((&board, bytes), (&expected, text.len()));
            }
        }
    }
}
