//! Turning and mirroring small boards, which never changes how many tilts they need.

use super::bits::Bits;
use super::{Board, Direction, Size};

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

impl Board {
    /// The eight images of an official board, some of which may be equal. The first is the board itself.
    pub(crate) fn images(&self) -> [Self; 8] {
        let reflected = |which: usize| self.with_sets(Size::of(self), |set| reflections(set, Size::of(self))[which]);
        std::array::from_fn(|image| if image < 4 { reflected(image) } else { reflected(image - 4).transposed() })
    }

    /// The official board with its rows as columns.
    pub(crate) fn transposed(&self) -> Self {
        self.with_sets(Size::of(self).transposed(), transposed)
    }

    /// The image of an official board on which a tilt in `direction` does what one to the right does here.
    pub(crate) fn turned_toward(&self, direction: Direction) -> Self {
        let size = Size::of(self);
        match direction {
            Direction::Right => self.clone(),
            Direction::Left => self.with_sets(size, |set| mirrored(set, size)),
            Direction::Down => self.transposed(),
            Direction::Up => self.turned_toward(Direction::Left).transposed(),
        }
    }

    fn with_sets(&self, size: Size, image: impl Fn(u64) -> u64) -> Self {
        let &Bits { open, holes, reds, blues } = self.official_bits().expect("an official board");
        let [open, holes, reds, blues] = [open, holes, reds, blues].map(image);
        Self::from_bits(size.rows, size.cols, Bits { open, holes, reds, blues })
    }
}
