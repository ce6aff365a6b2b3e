//! All the vector code, and the run-time choice of instructions.

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, u8x64};

/// The best instructions that the processor has and `MARBLES_SIMD` allows.
#[inline]
pub(crate) fn level() -> Level {
    static LEVEL: LazyLock<Level> = LazyLock::new(|| capped(&std::env::var("MARBLES_SIMD").unwrap_or_default()));
    *LEVEL
}

/// Asking the processor what it has takes longer than a board does, so the first goes without.
#[inline]
pub(crate) fn level_for(is_first_board: bool) -> Level {
    if is_first_board { Level::baseline() } else { level() }
}

fn capped(setting: &str) -> Level {
    match setting {
        "off" => Level::baseline(),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        "avx2" => Level::new().as_avx2().map_or_else(Level::new, Level::Avx2),
        _ => Level::new(),
    }
}

/// Runs `work` compiled for `level`, which also brings the faster bit-counting and shift
/// instructions. Only code that is inlined into `work` gains.
#[inline]
pub(crate) fn with<R>(level: Level, work: impl FnOnce() -> R) -> R {
    fearless_simd::dispatch!(level, _simd => work())
}

/// For each of `symbols`, the set of places at which `text` has it.
#[inline]
pub(crate) fn find<const N: usize>(level: Level, text: &[u8; 64], symbols: [u8; N]) -> [u64; N] {
    fearless_simd::dispatch!(level, simd => {
        let text = u8x64::from_slice(simd, text);
        let mut sets = [0; N];
        for (set, symbol) in sets.iter_mut().zip(symbols) {
            *set = text.simd_eq(symbol).to_bitmask();
        }
        sets
    })
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};

    #[test]
    fn every_level_finds_what_a_plain_loop_finds() {
        let mut random = rand_pcg::Pcg64::seed_from_u64(1);
        for setting in ["off", "avx2", ""].repeat(200) {
            let mut text = [0; 64];
            random.fill_bytes(&mut text);
            let symbols = [text[0], text[63], b'#', 0xFF];
            let plain = symbols.map(|it| (0..64).filter(|&at| text[at] == it).map(|at| 1 << at).sum::<u64>());
            assert_eq!(super::find(super::capped(setting), &text, symbols), plain);
        }
    }
}
