//! Random choices that come out the same on every machine: whole numbers only, no floating point.

use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::board::bits::members;

pub type Random = Pcg64Mcg;

/// A source for one numbered piece of work, so that results do not depend on who does it or when.
pub fn stream(seed: u64, piece: u64) -> Random {
    Random::seed_from_u64(
        Random::seed_from_u64(seed).next_u64().wrapping_add(piece.wrapping_mul(0x9E37_79B9_7F4A_7C15)),
    )
}

/// One cell of a set that is not empty.
pub fn member(set: u64, random: &mut impl Rng) -> u64 {
    let chosen = random.random_range(0..set.count_ones()) as usize;
    members(set).nth(chosen).map_or(0, |cell| 1 << cell)
}

/// Whether to take a step that is worse by `loss`, when each unit of loss passes `per_mille` times
/// in a thousand. This is the Metropolis rule.
pub fn tolerates(loss: usize, per_mille: u32, random: &mut impl Rng) -> bool {
    (0..loss).all(|_| random.random_ratio(per_mille, 1000))
}
