//! Turning and mirroring small boards, which never changes how many tilts they need.

use super::Size;
use crate::board::Board;
use crate::board::bits::Bits;

#[inline]
pub const fn upside_down(set: u64, size: Size) -> u64 {
    set.swap_bytes() >> (8 * (10 - size.rows))
}

#[inline]
pub const fn mirrored(set: u64, size: Size) -> u64 {
    set.reverse_bits().swap_bytes() >> (10 - size.cols)
}

/// Swaps rows with columns: blocks of one, two and four cells change places across the diagonal.
#[inline]
pub const fn transposed(set: u64) -> u64 {
    const fn exchange(set: u64, mask: u64, distance: u32) -> u64 {
        let differing = (set ^ (set >> distance)) & mask;
        set ^ differing ^ (differing << distance)
    }
    let set = exchange(set, 0x00AA_00AA_00AA_00AA, 7);
    let set = exchange(set, 0x0000_CCCC_0000_CCCC, 14);
    exchange(set, 0x0000_0000_F0F0_F0F0, 28)
}

/// A set with its three mirror images.
#[inline]
pub const fn reflections(set: u64, size: Size) -> [u64; 4] {
    let mirror = mirrored(set, size);
    [set, upside_down(set, size), mirror, upside_down(mirror, size)]
}

/// The eight images of an official board, some of which may be equal. The first is the board
/// itself, and the fifth its transpose.
pub fn images(board: &Board) -> [Board; 8] {
    let &Bits { open, holes, reds, blues } = board.official_bits().expect("an official board");
    std::array::from_fn(|image| {
        let size = Size::of(board);
        let reflect = |set| reflections(set, size)[image % 4];
        let turn = |set| if image < 4 { reflect(set) } else { transposed(reflect(set)) };
        let Size { rows, cols } = if image < 4 { size } else { size.transposed() };
        let [open, holes, reds, blues] = [open, holes, reds, blues].map(turn);
        Board::from_bits(rows, cols, Bits { open, holes, reds, blues })
    })
}
