//! Boards to test on, made without the library.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::naive::Naive;

pub fn seeded(seed: u64) -> Pcg64 {
    Pcg64::seed_from_u64(seed)
}

/// Puts a border round the cells of an inside that is `width` wide.
pub fn walled(inside: &[u8], width: usize) -> Naive {
    let wall = vec![b'#'; width + 2];
    let rows = inside.chunks(width).flat_map(|row| [b"#", row, b"#"].concat());
    Naive { cols: width + 2, cells: wall.iter().copied().chain(rows).chain(wall.iter().copied()).collect() }
}

/// A uniform random board with these pieces and, as far as there is room, this many walls inside.
pub fn scattered(random: &mut Pcg64, (rows, cols): (usize, usize), pieces: &str, walls: usize) -> Naive {
    let filling = std::iter::repeat_n(b'#', walls).chain(std::iter::repeat(b'.'));
    let mut inside: Vec<u8> = pieces.bytes().chain(filling).take((rows - 2) * (cols - 2)).collect();
    inside.shuffle(random);
    walled(&inside, cols - 2)
}

/// Every size up to 10 by 10 with room for two marbles and a hole.
pub fn official_sizes() -> impl Iterator<Item = (usize, usize)> + Clone {
    (3..=10).flat_map(|rows| (3..=10).map(move |cols| (rows, cols))).filter(|(rows, cols)| (rows - 2) * (cols - 2) >= 3)
}

/// Official boards of every shape.
pub fn official(seed: u64, count: usize) -> Vec<Naive> {
    let mut random = seeded(seed);
    let board = |(rows, cols)| {
        let walls = random.random_range(0..=(rows - 2) * (cols - 2) * 2 / 5);
        scattered(&mut random, (rows, cols), "RBO", walls)
    };
    official_sizes().cycle().take(count).map(board).collect()
}

/// Boards of the general game: crowded small ones, long thin ones, and large ones.
pub fn general(seed: u64, count: usize) -> Vec<Naive> {
    let mut random = seeded(seed);
    let board = |index: usize| {
        let (rows, cols, most_of_each) = [(6, 6, 6), (8, 8, 3), (4, 128, 2), (128, 4, 2), (18, 18, 2)][index % 5];
        let size = (random.random_range(3..=rows), random.random_range(4..=cols));
        let mut some = |piece: &str| piece.repeat(random.random_range(0..=most_of_each));
        let pieces = format!("RO{}{}{}", some("B"), some("R"), some("O"));
        let walls = random.random_range(0..=(size.0 - 2) * (size.1 - 2) / 3);
        scattered(&mut random, size, &pieces, walls)
    };
    (0..count).map(board).collect()
}

/// Every board with one red, one blue and one hole, and up to nine inside cells.
pub fn all_small() -> Vec<Naive> {
    let mut boards = Vec::new();
    for (height, width) in (1..=9).flat_map(|height| (1..=9 / height).map(move |width| (height, width))) {
        let area: usize = height * width;
        for places in 0..area.pow(3) {
            let [red, blue, hole] = [places % area, places / area % area, places / area / area];
            let taken = 1_u32 << red | 1 << blue | 1 << hole;
            for walls in (0..1 << area).filter(|walls| taken.count_ones() == 3 && walls & taken == 0) {
                let mut inside: Vec<u8> = (0..area).map(|at| if walls >> at & 1 == 1 { b'#' } else { b'.' }).collect();
                (inside[red], inside[blue], inside[hole]) = (b'R', b'B', b'O');
                boards.push(walled(&inside, width));
            }
        }
    }
    boards
}

/// The boards of a text in the clean form.
pub fn split(text: &str) -> Vec<Naive> {
    let lines: Vec<&str> = text.lines().collect();
    lines.chunk_by(|_, next| next.starts_with('#')).map(|board| Naive::parse(&board.join("\n"))).collect()
}
